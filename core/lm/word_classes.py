"""Word classes by the exchange algorithm (Kneser and Ney 1993), for a model that generalises further."""

from typing import NamedTuple

import numpy as np

from core.kernel import kernel, step
from core.parallel import chunks
from core.progress import Progress
from core.scalars import uint64
from core.text.suffixes import sort_suffixes
from core.text.symbols import BOUNDARY, UNKNOWN, Sentences

WORD_CLASSES = 256
FIRST_FREE = UNKNOWN + 1  # the boundary and the unseen words have classes of their own
ROUNDS = 3
MOST_WORDS = 4_000_000  # of text; more changes the classes little
TABULATED = 1 << 16


class Clustering(NamedTuple):
    classes: np.ndarray  # by word
    bigrams: np.ndarray  # (2, class, class): by left then right class, and its transpose
    sizes: np.ndarray  # occurrences by class
    n_log_n: np.ndarray
    neighbours: np.ndarray  # (2, class): what stands to the left and to the right of one word
    gains: np.ndarray


@step
def _n_log_n(table: np.ndarray, n: int) -> float:
    return table[uint64(n)] if n < TABULATED else n * np.log(n)


@step
def _shift(state: Clustering, own: int, occurrences: int, repeats: int, sign: int) -> None:
    """Put the word whose neighbours were counted into class `own`, or take it out."""
    for side in range(2):
        for other in range(WORD_CLASSES):
            if state.neighbours[side, other]:
                state.bigrams[side, other, own] += sign * state.neighbours[side, other]
                state.bigrams[1 - side, own, other] += sign * state.neighbours[side, other]
        state.bigrams[side, own, own] += sign * repeats
    state.sizes[own] += sign * occurrences


@kernel
def _exchange(
    words: np.ndarray, positions: np.ndarray, ends: np.ndarray, movers: np.ndarray, state: Clustering
) -> None:
    """Move each word to the class where the text is likeliest under a class bigram model."""
    table, gains = state.n_log_n, state.gains
    for word in movers:
        occurrences, repeats = ends[word] - ends[word - 1], 0
        state.neighbours[:] = 0
        for position in positions[ends[word - 1] : ends[word]]:
            repeats += words[position + 1] == word
            for side in range(2):
                neighbour = words[position - 1 + 2 * side]
                state.neighbours[side, state.classes[neighbour]] += neighbour != word
        _shift(state, state.classes[word], occurrences, repeats, -1)
        for own in range(WORD_CLASSES):
            gains[own] = 2 * (
                _n_log_n(table, state.sizes[own]) - _n_log_n(table, state.sizes[own] + occurrences)
            )
        for side in range(2):
            for other in range(WORD_CLASSES):
                count, row = state.neighbours[side, other], state.bigrams[side, other]
                for own in range(WORD_CLASSES if count else 0):
                    gains[own] += _n_log_n(table, row[own] + count) - _n_log_n(table, row[own])
        best = FIRST_FREE
        for own in range(FIRST_FREE, WORD_CLASSES):
            best = own if gains[own] > gains[best] else best
        state.classes[word] = best
        _shift(state, best, occurrences, repeats, 1)


def cluster(text: Sentences, vocabulary_size: int, progress: Progress) -> np.ndarray:
    """The class of each word."""
    words = text.select(np.arange(text.size) % (len(text.words) // MOST_WORDS + 1) == 0).words
    counts = np.bincount(words, minlength=vocabulary_size)
    counts_but_boundary = np.where(np.arange(vocabulary_size) == BOUNDARY, 0, counts)
    movers = np.argsort(-counts_but_boundary, kind="stable")[: np.count_nonzero(counts_but_boundary)]
    classes = np.full(vocabulary_size, UNKNOWN, np.int32)
    classes[BOUNDARY] = BOUNDARY
    classes[movers] = np.minimum(FIRST_FREE + np.arange(len(movers)), WORD_CLASSES - 1)

    pairs = np.bincount(classes[words[:-1]] * WORD_CLASSES + classes[words[1:]], minlength=WORD_CLASSES**2)
    bigrams = pairs.reshape(WORD_CLASSES, WORD_CLASSES)
    n = np.arange(TABULATED)
    state = Clustering(
        classes,
        np.array([bigrams, bigrams.T]),
        bigrams.sum(1),
        n * np.log(np.maximum(n, 1)),
        np.zeros((2, WORD_CLASSES), np.int64),
        np.zeros(WORD_CLASSES),
    )
    positions, ends = sort_suffixes(words, np.arange(len(words)), 1, vocabulary_size), np.cumsum(counts)
    parts = chunks(len(movers), 2000) * ROUNDS
    for part in progress.track(parts, len(parts)):
        _exchange(words, positions, ends, movers[part.start : part.stop], state)
    return classes
