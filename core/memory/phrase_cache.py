"""The phrase pairs of a growing list of lessons, counted when a sentence asks for them.

Each source word is chained to its previous occurrence, so adding a lesson costs only its own length, and a
look-up meets the newest lessons first (after Denkowski et al. 2014, who sample a suffix array).
"""

from typing import NamedTuple

import numpy as np

from core.kernel import kernel, step
from core.text.symbols import LONGEST_PHRASE

NONE = -1
MOST_STEPS = 500  # along one word's chain
SAMPLE = 24  # occurrences of a source phrase
RIVALS = 32  # translations of a source phrase that are counted
KEPT = 4  # and of those, reported

WORD = np.dtype([("id", np.int32), ("previous", np.int32), ("lesson", np.int32), ("phrases", np.int32)])
FOUND = np.dtype(
    [
        *((name, np.int32) for name in ("start", "end", "lesson", "phrase")),  # its newest occurrence
        *((name, np.float32) for name in ("count", "total", "weight", "total_weight")),
    ]
)


class Cache(NamedTuple):
    """A NONE follows each lesson's source words. Arrays have room to spare."""

    heads: np.ndarray  # by the low bits of a word: its newest position
    source: np.ndarray  # WORD; `phrases` is the first that starts here
    target: np.ndarray
    target_starts: np.ndarray  # by lesson
    phrases: np.ndarray  # as in a lesson
    filled: np.ndarray  # how much of `source`, `target`, `target_starts` and `phrases`


def new_cache(lessons: int, source_words: int, target_words: int, phrases: int) -> Cache:
    heads = np.full(1 << min(source_words.bit_length(), 18), NONE, np.int32)
    words = np.zeros(source_words + lessons, WORD), np.zeros(target_words, np.int32)
    return Cache(
        heads, *words, np.zeros(lessons, np.int32), np.zeros((phrases, 4), np.uint8), np.zeros(4, np.int64)
    )


@kernel
def add_lesson(cache: Cache, source: np.ndarray, target: np.ndarray, phrases: np.ndarray) -> bool:
    """False if there is no room. Other threads may search meanwhile."""
    first, first_target, lesson, first_phrase = cache.filled
    if (
        first + len(source) >= len(cache.source)
        or first_target + len(target) > len(cache.target)
        or lesson == len(cache.target_starts)
        or first_phrase + len(phrases) > len(cache.phrases)
    ):
        return False
    cache.target_starts[lesson] = first_target
    for j in range(len(target)):
        cache.target[first_target + j] = target[j]
    for phrase in range(len(phrases)):
        for edge in range(4):
            # A saved lesson may be damaged, and must not lead outside its words.
            cache.phrases[first_phrase + phrase, edge] = min(
                phrases[phrase, edge], len(target if edge > 1 else source)
            )
    phrase = 0
    for i in range(len(source) + 1):
        while phrase < len(phrases) and phrases[phrase, 0] < i:
            phrase += 1
        word = cache.source[first + i]
        word.id, word.lesson, word.phrases = (
            source[i] if i < len(source) else NONE,
            lesson,
            first_phrase + phrase,
        )
    for i in range(len(source)):
        bucket = source[i] & (len(cache.heads) - 1)
        cache.source[first + i].previous, cache.heads[bucket] = cache.heads[bucket], first + i
    cache.filled[0] += len(source) + 1
    cache.filled[1] += len(target)
    cache.filled[2] += 1
    cache.filled[3] += len(phrases)
    return True


@step
def _same_target(cache: Cache, rival: np.record, lesson: int, phrase: int) -> bool:
    one, other = cache.phrases[rival.phrase], cache.phrases[phrase]
    size = np.int64(one[3]) - one[2]
    if size != np.int64(other[3]) - other[2]:
        return False
    first, second = cache.target_starts[rival.lesson] + one[2], cache.target_starts[lesson] + other[2]
    while size > 0 and cache.target[first + size - 1] == cache.target[second + size - 1]:
        size -= 1
    return size == 0


@step
def _tally(cache: Cache, rivals: np.ndarray, lesson: int, phrase: int, weight: float) -> None:
    for rival in rivals:
        if rival.count == 0:
            rival.lesson, rival.phrase, rival.weight = lesson, phrase, 0
        if _same_target(cache, rival, lesson, phrase):
            rival.count += 1
            rival.weight += weight
            return


@step
def _count_from(
    cache: Cache, weights: np.ndarray, words: np.ndarray, rivals: np.ndarray, totals: np.ndarray
) -> None:
    """Tally the phrases that `words` begin with, by their length."""
    position = cache.heads[words[0] & (len(cache.heads) - 1)]
    for _ in range(MOST_STEPS):
        if position == NONE:
            break
        word, size = cache.source[position], 0
        weight = weights[word.lesson] if word.lesson < len(weights) else 0
        while weight and size < len(words) and cache.source[position + size].id == words[size]:
            size += 1
        for phrase in range(word.phrases, cache.source[position + 1].phrases if size else 0):
            length = np.int64(cache.phrases[phrase, 1]) - cache.phrases[phrase, 0]
            if 0 < length <= size and totals[length - 1, 0] < SAMPLE:
                _tally(cache, rivals[length - 1], word.lesson, phrase, weight)
        for length in range(size):
            if totals[length, 0] < SAMPLE:
                totals[length, 0] += 1
                totals[length, 1] += weight
        position = word.previous


@kernel
def _find(
    cache: Cache,
    weights: np.ndarray,
    words: np.ndarray,
    rivals: np.ndarray,
    totals: np.ndarray,
    found: np.ndarray,
) -> int:
    count = 0
    for start in range(len(words)):
        totals[:] = 0
        _count_from(cache, weights, words[start : start + LONGEST_PHRASE], rivals, totals)
        for length in range(LONGEST_PHRASE):
            for _ in range(KEPT if rivals[length, 0].count else 0):
                best = rivals[length, 0]
                for rival in rivals[length]:
                    best = rival if rival.count and rival.weight > best.weight else best
                if best.weight > 0:
                    best.start, best.end = start, start + length + 1
                    best.total, best.total_weight = totals[length, 0], totals[length, 1]
                    found[count] = best
                    count, best.weight = count + 1, 0
            for rival in rivals[length]:
                rival.count = 0
    return count


def find_phrases(cache: Cache, weights: np.ndarray, words: np.ndarray) -> np.ndarray:
    """The weightiest translations of each span of `words`, as FOUND. A lesson of weight 0 is passed over."""
    found = np.empty(len(words) * LONGEST_PHRASE * KEPT, FOUND)
    scratch = np.zeros((LONGEST_PHRASE, RIVALS), FOUND), np.empty((LONGEST_PHRASE, 2), np.float32)
    return found[: _find(cache, weights, words, *scratch, found)]
