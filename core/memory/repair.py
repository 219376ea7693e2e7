"""Which parts of a near match's translation must give way, and to which words of the new segment."""

from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel

from core.memory.lesson import Link


class Run(NamedTuple):
    """Words that the new segment and the match's source have in common."""

    new: int
    old: int
    size: int


class Hole(NamedTuple):
    """The `new` words are translated, and take the place of the `target` words."""

    new: range
    old: range
    target: range


def common_runs(new: Sequence[str], old: Sequence[str]) -> list[Run]:
    return [Run(*block) for block in Indel.editops(new, old).as_matching_blocks() if block.size]


def _linked(links: Sequence[Link], words: range) -> range:
    targets = [j for i, j in links if i in words]
    return range(min(targets), max(targets) + 1) if targets else range(0)


def _gaps(places: dict[int, int], new_length: int, old_length: int) -> list[tuple[range, range]]:
    """The stretches of both sides between the kept words; `places` maps an old word to its new place."""
    gaps, old, new = [], 0, 0
    for next_old, next_new in [*places.items(), (old_length, new_length)]:
        if (old, new) != (next_old, next_new):
            gaps.append((range(new, next_new), range(old, next_old)))
        old, new = next_old + 1, next_new + 1
    return gaps


def find_holes(new: Sequence[str], old: Sequence[str], links: Sequence[Link]) -> list[Hole] | None:
    """In source order. Each difference is widened until its translation is a stretch of its own.

    None if nothing could be kept.
    """
    places = {run.old + k: run.new + k for run in common_runs(new, old) for k in range(run.size)}
    while places:
        holes = [Hole(*gap, _linked(links, gap[1])) for gap in _gaps(places, len(new), len(old))]
        given_up = {i for hole in holes for i in _intruders(hole, links, len(old))}
        if not given_up:
            return holes
        places = {i: place for i, place in places.items() if i not in given_up}
    return None


def _intruders(hole: Hole, links: Sequence[Link], old_length: int) -> range:
    """The words that the hole must take in before it can be filled."""
    if not hole.target:  # nothing says where new words belong, so they go with a neighbour
        start = hole.old.stop if hole.old.stop < old_length else hole.old.start - 1
        return range(start, start + 1)
    sources = [i for i, j in links if j in hole.target]
    if min(sources) in hole.old and max(sources) in hole.old:
        return range(0)
    return range(min(sources), max(sources) + 1)
