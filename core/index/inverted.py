"""The inverted index from source words to phrases.

The distinct source sides are numbered in sorted order. A bucket lists, as runs, the numbers of the phrases
that have one word at one position. Phrases with a common beginning form one range of numbers, so adding a
word is one binary search in one bucket, however frequent the word is.
"""

from typing import NamedTuple

import numpy as np

from core.bisection import first_from
from core.kernel import kernel, step
from core.text.suffixes import sort_suffixes
from core.text.symbols import BOUNDARY, LONGEST_PHRASE

ENTRY = np.dtype([("phrases", np.int32), ("buckets", np.int32, LONGEST_PHRASE + 1)])
RUN = np.dtype([("first", np.int32), ("end", np.int32)])
NO_PHRASE = -1


class Index(NamedTuple):
    dictionary: np.ndarray  # by word: how many phrases hold it, and where its bucket for each position begins
    buckets: np.ndarray  # runs of phrase numbers
    lengths: np.ndarray  # by phrase number
    offsets: np.ndarray  # by phrase number: where its rules begin
    rules: np.ndarray  # the phrase file, in three parts; each phrase's best rules come first
    targets: np.ndarray
    sources: np.ndarray  # phrase after phrase; only for showing them


def build_index(
    sources: np.ndarray, sizes: np.ndarray, rules: np.ndarray, targets: np.ndarray, vocabulary_size: int
) -> Index:
    """Row i of `sources`, padded with BOUNDARY, has the next `sizes[i]` rules. Equal rows are merged."""
    rows = np.arange(len(sources)) * LONGEST_PHRASE
    order = sort_suffixes(sources.reshape(-1), rows, LONGEST_PHRASE, vocabulary_size) // LONGEST_PHRASE
    old_offsets = (np.cumsum(sizes) - sizes)[order]
    sources, sizes = sources[order], sizes[order]
    offsets = np.cumsum(sizes) - sizes
    rules = rules.take(np.repeat(old_offsets - offsets, sizes) + np.arange(len(rules)))
    distinct = np.ones(len(sources), bool)
    distinct[1:] = (sources[1:] != sources[:-1]).any(1)
    sources, offsets = sources[distinct], np.append(offsets[distinct], len(rules))

    dictionary = np.zeros(vocabulary_size, ENTRY)
    cursors = np.zeros((vocabulary_size, LONGEST_PHRASE + 1), np.int32)
    _list_runs(sources, dictionary, cursors, np.empty(0, RUN))
    ends = np.cumsum(cursors, dtype=np.int32).reshape(cursors.shape)
    dictionary["buckets"] = cursors = ends - cursors
    buckets = np.empty(ends[-1, -1], RUN)
    _list_runs(sources, dictionary, cursors, buckets)
    filled = sources != BOUNDARY
    return Index(
        dictionary,
        buckets,
        filled.sum(1, np.uint8),
        offsets.astype(np.int32),
        rules,
        targets,
        sources[filled],
    )


@kernel
def _list_runs(sources: np.ndarray, dictionary: np.ndarray, cursors: np.ndarray, buckets: np.ndarray) -> None:
    """Move each bucket's cursor past its runs. Given `buckets`, write them and count the phrases too."""
    for phrase in range(len(sources)):
        for position in range(LONGEST_PHRASE):
            word = sources[phrase, position]
            if word == BOUNDARY:
                break
            starts_run = phrase == 0 or sources[phrase - 1, position] != word
            cursors[word, position] += starts_run
            if len(buckets):
                run = buckets[cursors[word, position] - 1]
                run.first, run.end = phrase if starts_run else run.first, phrase + 1
                repeated = False
                for earlier in sources[phrase, :position]:
                    repeated |= earlier == word
                dictionary[word].phrases += not repeated


@step
def narrow(index: Index, word: int, position: int, first: int, end: int) -> tuple[int, int]:
    """Of a range of phrases that agree before `position`, those that have `word` there."""
    low, last = index.dictionary[word].buckets[position], index.dictionary[word].buckets[position + 1]
    low += first_from(index.buckets[low:last]["end"], first + 1)
    if low == last or index.buckets[low].first >= end:
        return 0, 0
    return max(first, index.buckets[low].first), min(end, index.buckets[low].end)


@kernel
def find_phrase(index: Index, words: np.ndarray) -> int:
    """The number of the phrase with exactly these known words, or NO_PHRASE."""
    if not 0 < len(words) <= LONGEST_PHRASE:
        return NO_PHRASE
    first, end = 0, len(index.lengths)
    for position in range(len(words)):
        first, end = narrow(index, words[position], position, first, end)
    return first if first < end and index.lengths[first] == len(words) else NO_PHRASE


def word_counts(index: Index) -> np.ndarray:
    """By word: how often it was seen as a whole source side."""
    firsts, ends = index.dictionary["buckets"][:, :2].T
    words = np.flatnonzero(firsts < ends)
    phrases, counts = index.buckets["first"][firsts[words]], np.zeros(len(firsts), np.uint16)
    alone = index.lengths[phrases] == 1
    counts[words[alone]] = index.rules["source_count"][index.offsets[phrases[alone]]]
    return counts
