"""Finding the stored texts nearest to a query, with the answer of a full scan.

Similarity is 1 - edit distance / the longer length, in units. Two texts are no more similar than the units
that they share allow, so counting shared units in an inverted index leaves few distances to work out.
"""

from typing import NamedTuple

import numpy as np

from core.bisection import first_from
from core.kernel import kernel, step
from core.memory.distance import Pattern, edit_distance, fill_pattern, new_pattern
from core.memory.units import Units

LONGEST_TEXT = 2000  # units; a longer text is only ever matched exactly
MOST_BUCKETS = 1 << 20
UNCOUNTED_SHARE = 0.6  # of the units that a match must share, the commonest are taken as shared unseen


class MemoryIndex(NamedTuple):
    """Distinct texts are numbered from shortest to longest, so that a range of lengths is one of numbers."""

    keys: np.ndarray  # of all texts, sorted
    key_ids: np.ndarray  # the caller's id for each, rising among equal keys
    text_keys: np.ndarray  # by number
    hashes: np.ndarray  # the units, in the caller's order
    firsts: np.ndarray  # by number: where its units begin
    lengths: np.ndarray  # by number
    buckets: np.ndarray  # by the low bits of a unit: where its postings begin
    postings: np.ndarray  # the numbers of the texts that hold the unit, rising


class Best(NamedTuple):
    """The best texts so far, best first."""

    similarities: np.ndarray
    keys: np.ndarray


@kernel
def _post(index: MemoryIndex, cursors: np.ndarray, latest: np.ndarray) -> None:
    """Move each bucket's cursor past its postings, and write them if there is room."""
    for number in range(len(index.firsts)):
        for unit in index.hashes[index.firsts[number] : index.firsts[number] + index.lengths[number]]:
            bucket = unit & (len(cursors) - 1)
            if latest[bucket] != number:
                latest[bucket] = number
                if len(index.postings):
                    index.postings[cursors[bucket]] = number
                cursors[bucket] += 1


def build_index(units: Units, ids: np.ndarray) -> MemoryIndex:
    by_key = np.argsort(units.keys, kind="stable")
    keys, lengths = units.keys[by_key], np.diff(units.starts)
    texts = np.sort(by_key[np.flatnonzero(np.diff(keys, append=keys[-1:] + 1))])[::-1]  # newer wins a tie
    texts = texts[np.argsort(lengths[texts], kind="stable")]
    size = min(1 << len(units.hashes).bit_length(), MOST_BUCKETS)
    buckets = np.zeros(size + 1, np.int64)
    by_number = units.keys[texts], units.hashes, units.starts[texts], lengths[texts].astype(np.int32)
    index = MemoryIndex(keys, ids[by_key], *by_number, buckets, np.empty(0, np.int32))
    _post(index, buckets[1:], np.full(size, -1, np.int32))
    np.cumsum(buckets, out=buckets)
    index = index._replace(postings=np.empty(buckets[-1], np.int32))
    _post(index, buckets[:-1].copy(), np.full(size, -1, np.int32))
    return index


def find_exact(index: MemoryIndex, key: int) -> np.ndarray:
    """The ids of the texts with this key, rising."""
    return index.key_ids[index.keys.searchsorted(key) : index.keys.searchsorted(key, "right")]


@step
def _postings(index: MemoryIndex, unit: int) -> tuple[int, int]:
    bucket = unit & (len(index.buckets) - 2)
    return index.buckets[bucket], index.buckets[bucket + 1]


@step
def _count_shared(
    index: MemoryIndex, query: np.ndarray, uncounted: int, first: int, shared: np.ndarray, sizes: np.ndarray
) -> None:
    """An upper bound on the units that texts `first` onwards share with the query, its commonest aside."""
    for position in range(len(query)):
        start, end = _postings(index, query[position])
        sizes[position] = end - start
    for _ in range(uncounted):
        sizes[np.argmax(sizes)] = -1
    shared[:] = 0
    for position in range(len(query)):
        if sizes[position] > 0:
            start, end = _postings(index, query[position])
            numbers = index.postings[start:end]
            for number in numbers[first_from(numbers, first) : first_from(numbers, first + len(shared))]:
                shared[np.uint32(number - first)] += 1


@step
def _keep(best: Best, similarity: float, key: int) -> None:
    for known in best.keys:
        if known == key:
            return
    place = len(best.keys) - 1
    while place and best.similarities[place - 1] < similarity:
        best.similarities[place], best.keys[place] = best.similarities[place - 1], best.keys[place - 1]
        place -= 1
    best.similarities[place], best.keys[place] = similarity, key


@kernel
def _search(
    index: MemoryIndex, query: np.ndarray, pattern: Pattern, shared: np.ndarray, sizes: np.ndarray, best: Best
) -> None:
    length, floor = len(query), best.similarities[-1]
    first = first_from(index.lengths, length * floor)
    end = first_from(index.lengths, length / max(floor, 1e-3) + 1)
    uncounted = int(length * floor * UNCOUNTED_SHARE)
    _count_shared(index, query, uncounted, first, shared[: end - first], sizes)
    fill_pattern(pattern, query)
    needed = int(length * floor) - uncounted
    for offset in range(end - first):
        if shared[offset] <= needed:
            continue
        number = first + offset
        size = index.lengths[number]
        longer = max(length, size)
        if min(shared[offset] + uncounted, size) / longer > best.similarities[-1]:
            text = index.hashes[index.firsts[number] : index.firsts[number] + size]
            similarity = (longer - edit_distance(pattern, length, text)) / longer
            if similarity > best.similarities[-1]:
                _keep(best, similarity, index.text_keys[number])
                needed = int(length * best.similarities[-1] - 1e-9) - uncounted


def find_near(indexes: list[MemoryIndex], query: np.ndarray, count: int, least: float) -> dict[int, float]:
    """The similarity of the best texts by their keys, best first. An earlier index wins a tie."""
    if not 0 < len(query) <= LONGEST_TEXT:
        return {}
    best = Best(np.full(count, max(least - 1e-9, 0.0)), np.zeros(count, np.int64))
    pattern, sizes = new_pattern(len(query)), np.empty(len(query), np.int64)
    for index in indexes:
        _search(index, query, pattern, np.empty(len(index.firsts), np.int16), sizes, best)
    return {
        key: value for key, value in zip(best.keys.tolist(), best.similarities.tolist(), strict=True) if key
    }
