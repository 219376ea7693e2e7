"""Finding the stored texts nearest to a query, with the answer of a full scan.

Similarity is 1 - edit distance / the longer length, in units. Two texts are no more similar than the units
that they share allow, so counting shared units in an inverted index leaves few distances to work out. The
counting is done on bits, for 64 texts in each word.
"""

from typing import NamedTuple

import numpy as np

from core.bisection import first_from
from core.kernel import kernel, step
from core.memory.distance import Pattern, edit_distance, fill_pattern, new_pattern
from core.memory.units import Units
from core.prefetch import LINE_BYTES, prefetch
from core.scalars import leading_zeros, trailing_zeros

LONGEST_TEXT = 2000  # units; a longer text is only ever matched exactly
MOST_BUCKETS = 1 << 20
COMMON = 128  # a unit that one text in so many holds has a bitmap, in place of postings
NO_BITMAP = -1
TILE_WORDS = 128  # so many are counted at a time, which keeps the counters in the nearest cache
COUNTER_BITS = LONGEST_TEXT.bit_length()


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
    bitmap_of: np.ndarray  # by bucket
    bitmaps: np.ndarray  # (bitmap, word): bit n says that text n holds the unit


class Best(NamedTuple):
    """The best texts so far, best first."""

    similarities: np.ndarray
    keys: np.ndarray


class Counters(NamedTuple):
    """For one tile of texts, as rows of words with a bit for each text."""

    digits: np.ndarray  # the binary digits of the counts, lowest first
    carry: np.ndarray
    overflow: np.ndarray
    cursors: np.ndarray  # by query position: how many of its postings are passed


@kernel
def _post(index: MemoryIndex, cursors: np.ndarray, latest: np.ndarray) -> None:
    """Move each bucket's cursor past its postings, and write them if there is room. Fill any bitmaps."""
    for number in range(len(index.firsts)):
        for unit in index.hashes[index.firsts[number] : index.firsts[number] + index.lengths[number]]:
            bucket = unit & (len(cursors) - 1)
            if index.bitmap_of[bucket] != NO_BITMAP:
                index.bitmaps[index.bitmap_of[bucket], number >> 6] |= 1 << (number & 63)
            elif latest[bucket] != number:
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
    lists = buckets, np.empty(0, np.int32), np.full(size, NO_BITMAP, np.int32), np.empty((0, 0), np.int64)
    index = MemoryIndex(keys, ids[by_key], *by_number, *lists)
    _post(index, buckets[1:], np.full(size, -1, np.int32))
    common = np.flatnonzero(buckets[1:] * COMMON > len(texts))
    index.bitmap_of[common], buckets[common + 1] = np.arange(len(common)), 0
    np.cumsum(buckets, out=buckets)
    bitmaps = np.zeros((len(common), len(texts) // 64 + 1), np.int64)
    index = index._replace(postings=np.empty(buckets[-1], np.int32), bitmaps=bitmaps)
    _post(index, buckets[:-1].copy(), np.full(size, -1, np.int32))
    return index


def find_exact(index: MemoryIndex, key: int) -> np.ndarray:
    """The ids of the texts with this key, rising."""
    return index.key_ids[index.keys.searchsorted(key) : index.keys.searchsorted(key, "right")]


@step
def _mark_holders(
    index: MemoryIndex, unit: int, position: int, tile: int, words: int, counters: Counters
) -> None:
    """Set `carry` to the texts that hold the unit, from word `tile` on."""
    bucket = unit & (len(index.bitmap_of) - 1)
    if index.bitmap_of[bucket] != NO_BITMAP:
        bitmap = index.bitmaps[index.bitmap_of[bucket], tile:]
        for word in range(words):
            counters.carry[word] = bitmap[word]
        for word in range(words, 2 * words, LINE_BYTES // 8):  # the next tile
            prefetch(bitmap, word)
        return
    for word in range(words):
        counters.carry[word] = 0
    holders = index.postings[index.buckets[bucket] : index.buckets[bucket + 1]]
    for number in holders[counters.cursors[position] :]:
        if number >> 6 >= tile + words:
            break
        if number >> 6 >= tile:
            counters.carry[(number >> 6) - tile] |= 1 << (number & 63)
        counters.cursors[position] += 1


@step
def _mark_sharers(
    index: MemoryIndex, query: np.ndarray, needed: int, tile: int, words: int, counters: Counters
) -> None:
    """Set `overflow` to the texts that hold `needed` of the query's units, by counting up from -`needed`."""
    digits = 64 - leading_zeros(needed - 1)
    for digit in range(digits):
        for word in range(words):
            counters.digits[digit, word] = -(-needed >> digit & 1)
    for word in range(words):
        counters.overflow[word] = 0
    for position in range(len(query)):
        _mark_holders(index, query[position], position, tile, words, counters)
        for digit in range(digits):
            row, carry = counters.digits[digit], counters.carry
            for word in range(words):
                row[word], carry[word] = row[word] ^ carry[word], row[word] & carry[word]
        for word in range(words):
            counters.overflow[word] |= counters.carry[word]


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
def _search(index: MemoryIndex, query: np.ndarray, pattern: Pattern, counters: Counters, best: Best) -> None:
    length, floor = len(query), best.similarities[-1]
    first = first_from(index.lengths, length * floor)
    end = first_from(index.lengths, length / max(floor, 1e-3) + 1)
    fill_pattern(pattern, query)
    counters.cursors[:] = 0
    for tile in range(first >> 6, (end + 63) >> 6, TILE_WORDS):
        words = min(((end + 63) >> 6) - tile, TILE_WORDS)
        needed = int(max(length, index.lengths[tile << 6]) * best.similarities[-1] - 1e-10) + 1
        if needed > length:
            break
        _mark_sharers(index, query, needed, tile, words, counters)
        for word in range(words):
            marks = counters.overflow[word]
            while marks:
                number = (tile + word << 6) + trailing_zeros(marks)
                marks ^= 1 << (number & 63)
                if first <= number < end:
                    text = index.hashes[index.firsts[number] : index.firsts[number] + index.lengths[number]]
                    longer = max(length, len(text))
                    similarity = (longer - edit_distance(pattern, length, text)) / longer
                    if similarity > best.similarities[-1]:
                        _keep(best, similarity, index.text_keys[number])


def find_near(indexes: list[MemoryIndex], query: np.ndarray, count: int, least: float) -> dict[int, float]:
    """The similarity of the best texts by their keys, best first. An earlier index wins a tie."""
    if not 0 < len(query) <= LONGEST_TEXT:
        return {}
    best = Best(np.full(count, max(least - 1e-9, 0.0)), np.zeros(count, np.int64))
    pattern, rows = new_pattern(len(query)), np.empty((COUNTER_BITS + 2, TILE_WORDS), np.int64)
    counters = Counters(rows[2:], rows[0], rows[1], np.empty(len(query), np.int64))
    for index in indexes:
        _search(index, query, pattern, counters, best)
    return {
        key: value for key, value in zip(best.keys.tolist(), best.similarities.tolist(), strict=True) if key
    }
