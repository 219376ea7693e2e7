"""Linked sentence pairs as the network reads them: source tokens, and a step for each target word.

A step lands on a source word and writes a word there. An unlinked word lands where the next linked one does.
"""

from typing import NamedTuple

import numpy as np

from core.hashing import SEED, mix
from core.kernel import kernel, step
from core.rules.bitext import UNLINKED, LinkedText
from core.rules.phrases import tokens_of
from core.scalars import Record, int64
from core.text.symbols import BOUNDARY

LONGEST_SOURCE = 62  # with its end, it fits the bits of one integer
# Translations of one source share a step if the five before it and the coverage are the same, although the
# network remembers more. So a list of hundreds costs no more than twenty would.
HISTORY_BITS = 10
HISTORY_MASK = (1 << 5 * HISTORY_BITS) - 1
SLOT = np.dtype([("key", np.int64), ("step", np.int32)])
WORD_STEP = np.dtype(
    [
        ("covered", np.int64),  # the source words that earlier steps translated
        ("previous", np.int32),
        ("word", np.int32),
        ("start", np.int32),  # the first source token of its sentence
        ("left", np.int32),  # the source token that the step before it landed on, or `start - 1`
        ("first", np.int32),  # the source tokens that it lands on
        ("last", np.int32),
        ("length", np.int32),  # of the source, with its end
        ("linked", np.int32),
    ]
)


class Minibatch(NamedTuple):
    words: np.ndarray  # of the sources, each with a BOUNDARY after it
    previous: np.ndarray  # by source token
    steps: np.ndarray
    paths: np.ndarray  # the steps of each pair, one pair after another


@step
def _read(tokens: np.ndarray, position: int, mirrored: bool) -> Record:
    return tokens[len(tokens) - 1 - position if mirrored else position]


@step
def _landing(target: np.ndarray, position: int, length: int, mirrored: bool) -> tuple[int, int, int]:
    """The first and last source word of a step, and the bits of those that it translates."""
    for ahead in range(position, len(target)):
        token, links = _read(target, ahead, mirrored), 0
        if token.first != UNLINKED:
            first, last = int64(token.first), int64(token.last)
            for k in range(8 if ahead == position else 0):
                if token.links >> k & 1:
                    links |= 1 << (length - 1 - first - k if mirrored else first + k)
            return (length - 1 - last, length - 1 - first, links) if mirrored else (first, last, links)
    return length, length, int64(position == len(target)) << length


@kernel
def _fill(
    source: LinkedText,
    target: LinkedText,
    sources: np.ndarray,
    targets: np.ndarray,
    mirrored: bool,
    slots: np.ndarray,
    batch: Minibatch,
) -> tuple[int, int]:
    tokens = steps = start = walked = 0
    for pair in range(len(targets)):
        given, written = tokens_of(source, sources[pair]), tokens_of(target, targets[pair])
        if pair == 0 or sources[pair] != sources[pair - 1]:
            start = tokens
            for position in range(len(given) + 1):
                batch.words[tokens] = (
                    _read(given, position, mirrored).word if position < len(given) else BOUNDARY
                )
                batch.previous[tokens] = tokens - 1 if position else -1
                tokens += 1
        history, previous, covered = 0, -1, 0
        for position in range(len(written) + 1):
            first, last, links = _landing(written, position, len(given), mirrored)
            word = int64(_read(written, position, mirrored).word) if position < len(written) else BOUNDARY
            own = mix(mix(mix(SEED, word), first << 8 | last), links)
            history = (history & HISTORY_MASK) << HISTORY_BITS | own >> 40 & (1 << HISTORY_BITS) - 1
            key = mix(mix(mix(own, history), covered), start)
            place = (key >> 20) & (len(slots) - 1)
            while slots[place].key != key and slots[place].key != 0:
                place = (place + 1) & (len(slots) - 1)
            slot = slots[place]
            if slot.key != key:
                slot.key, slot.step, made = key, steps, batch.steps[steps]
                made.covered, made.previous, made.word, made.linked = covered, previous, word, links != 0
                made.start, made.length = start, len(given) + 1
                made.first, made.last = start + first, start + last
                made.left = batch.steps[previous].first if position else start - 1
                steps += 1
            batch.paths[walked] = previous = slot.step
            covered, walked = covered | links, walked + 1
    return tokens, steps


def make_batch(
    source: LinkedText, target: LinkedText, sources: np.ndarray, targets: np.ndarray, mirrored: bool
) -> Minibatch:
    """Pair i is sentence `sources[i]` of one side and `targets[i]` of the other. A mirror reverses both."""
    tokens, steps = (
        int((side.starts[numbers + 1] - side.starts[numbers]).sum())
        for side, numbers in ((source, sources), (target, targets))
    )
    words, previous = np.empty((2, tokens), np.int32)
    batch = Minibatch(words, previous, np.empty(steps, WORD_STEP), np.empty(steps, np.int32))
    slots = np.zeros(2 << steps.bit_length(), SLOT)
    tokens, steps = _fill(source, target, sources, targets, mirrored, slots, batch)
    return Minibatch(words[:tokens], previous[:tokens], batch.steps[:steps], batch.paths)
