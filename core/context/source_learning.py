"""What the training of both networks shares: new rows, the order of lessons, and learning the source side.

They learn a sentence at a time, by AdaGrad with one rate for each row.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from core.adagrad import mean_square, nudge
from core.alignment.hmm import STATES
from core.context import network as n
from core.context.network import UNITS, Embeddings
from core.kernel import step
from core.lm.word_classes import WORD_CLASSES
from core.parallel import chunks
from core.progress import Progress
from core.rules.bitext import Bitext, LinkedText

EPOCHS = 3
MOST_WORDS = 12_000_000  # over all epochs
RATE, TOPIC_PACE = 0.2, 0.5
PRIOR = 20.0  # each row's sum of squares at first, which keeps a rare word's row near its class's
LEAST_CONTEXT_COUNT, LEAST_OWN_COUNT = 200, 12  # to have a row: as a neighbour, and as the word itself
MOST_CONTEXT_ROWS, MOST_OWN_ROWS = 4000, 16000


class Reading(NamedTuple):
    """Of the source sentence that is being learned."""

    squares: np.ndarray  # by row of the embeddings: the sum of its squared gradients
    words: np.ndarray
    encoded: np.ndarray
    slopes: np.ndarray  # of the likelihood, by the same


def first_squares(rows: np.ndarray) -> np.ndarray:
    return np.full(len(rows), PRIOR, np.float32)


def new_reading(source: Embeddings) -> Reading:
    encoded, slopes = np.zeros((2, STATES, UNITS), np.float32)
    return Reading(first_squares(source.rows), np.zeros(STATES, np.int32), encoded, slopes)


def corpus_words(bitext: Bitext, side: LinkedText) -> np.ndarray:
    return side.tokens["word"][: side.starts[bitext.first_entry]]


def new_embeddings(
    words: np.ndarray, class_of: np.ndarray, slots: int, own: int, first: int, random: np.random.Generator
) -> Embeddings:
    counts = np.bincount(words)
    sizes = np.full(slots, min(np.count_nonzero(counts >= LEAST_CONTEXT_COUNT), MOST_CONTEXT_ROWS))
    sizes[own] = min(np.count_nonzero(counts >= LEAST_OWN_COUNT), MOST_OWN_ROWS)
    edges = np.cumsum([first, *(sizes + WORD_CLASSES + 32)])
    rows = np.zeros((edges[-1], UNITS), np.float32)
    for start in edges[:-1]:  # the classes' rows break the symmetry; a word's row starts as no different
        rows[start : start + WORD_CLASSES] = random.normal(0, 0.05, (WORD_CLASSES, UNITS))
    return Embeddings(rows, edges, class_of)


def new_source(bitext: Bitext, class_of: np.ndarray, random: np.random.Generator) -> Embeddings:
    return new_embeddings(corpus_words(bitext, bitext.source), class_of, n.TOPIC + 1, n.REACH, 0, random)


def lessons(
    bitext: Bitext, sentences: np.ndarray, random: np.random.Generator, progress: Progress
) -> Iterator[tuple[np.ndarray, float]]:
    """Batches of sentence numbers, each with its rate of learning."""
    order = np.concatenate([random.permutation(sentences) for _ in range(EPOCHS)])
    order = order[np.cumsum(np.diff(bitext.target.starts)[order]) <= MOST_WORDS]
    parts = chunks(len(order), 1000)
    for part in progress.track(parts, len(parts)):
        yield order[part.start : part.stop], RATE * min(2 - 2 * part.start / len(order), 1)


@step
def read_source(source: Embeddings, tokens: np.ndarray, reading: Reading) -> None:
    for position in range(len(tokens)):
        reading.words[position] = tokens[position].word
    n.encode(source, reading.words[: len(tokens)], reading.encoded)
    for row in range(len(tokens) + 2):
        for unit in range(UNITS):
            reading.slopes[row, unit] = 0


@step
def learn_source(source: Embeddings, length: int, rate: float, reading: Reading) -> None:
    """Pass the slopes of `encoded` on to the rows that it was summed from."""
    words, squares, total = reading.words[:length], reading.squares, reading.slopes[0]
    for row in range(length + 2):
        slopes = reading.slopes[row]
        square = mean_square(slopes, UNITS)
        for slot in range(n.WINDOW):
            for input_row in n.rows_of(source, slot, n.word_at(words, row - 1 + slot - n.REACH)):
                nudge(source.rows, squares, input_row, slopes, square, rate, UNITS)
        for unit in range(UNITS if row else 0):
            total[unit] += slopes[unit]
    share = n.topic_share(words)
    square = mean_square(total, UNITS) * share * share
    for word in words:
        for input_row in n.rows_of(source, n.TOPIC, word):
            nudge(source.rows, squares, input_row, total, square, TOPIC_PACE * rate * share, UNITS)
