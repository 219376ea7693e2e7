"""Training the word network on the aligned corpus.

It learns to tell a target word from other translations of its source word (noise-contrastive estimation, as
in Zhang et al. 2015). So it learns just what the context adds to the phrase table.
"""

from typing import NamedTuple

import numpy as np

from core.adagrad import mean_square, nudge
from core.alignment.hmm import STATES
from core.context import network as n
from core.context.network import UNITS, Embeddings, WordNetwork
from core.context.source_learning import (
    Reading,
    corpus_words,
    first_squares,
    learn_source,
    lessons,
    new_embeddings,
    new_reading,
    new_source,
    read_source,
)
from core.hashing import SEED, mix
from core.kernel import kernel, step
from core.progress import Progress
from core.rules.bitext import UNLINKED, Bitext
from core.rules.phrases import tokens_of
from core.scalars import float32, int64
from core.text.suffixes import sort_suffixes
from core.text.symbols import BOUNDARY, UNKNOWN

NOISE_WORDS = 3
FORGETTING = 16  # one history in so many is hidden, as it is when an option is judged out of context


class Noise(NamedTuple):
    """The target words that each source word is linked to, with repeats. UNKNOWN has the unlinked ones."""

    starts: np.ndarray
    words: np.ndarray


class Trainer(NamedTuple):
    reading: Reading
    squares: np.ndarray  # by row of the target side
    samples: np.ndarray  # by target position: its word, and then the noise words
    hidden: np.ndarray
    slopes: np.ndarray  # of the likelihood, by the same


@step
def _sigmoid(odds: float) -> float:
    return float32(1) / (float32(1) + np.exp(-float32(odds)))


@step
def _draw(noise: Noise, source: np.ndarray, target: np.ndarray, key: int, samples: np.ndarray) -> None:
    """For the whole sentence at once, so that the loads overlap."""
    for position in range(len(target)):
        token = target[position]
        given = int64(source[token.first].word) if token.first != UNLINKED else UNKNOWN
        first, choices = noise.starts[given], noise.starts[given + 1] - noise.starts[given]
        samples[position, 0] = token.word
        for sample in range(1, NOISE_WORDS + 1):
            key = mix(key, sample)
            samples[position, sample] = noise.words[first + ((key & 0xFFFFFFFF) * choices >> 32)]


@step
def _learn_word(
    target: Embeddings,
    position: int,
    row: int,
    linked: bool,
    history: tuple[int, int],
    rate: float,
    work: Trainer,
) -> None:
    hidden, slopes, squares = work.hidden, work.slopes, work.squares
    n.activate(target, work.reading.encoded[row], linked, history[0], history[1], hidden)
    square = mean_square(hidden, UNITS)
    for unit in range(UNITS):
        slopes[unit] = 0
    for sample in range(NOISE_WORDS + 1):
        word = int64(work.samples[position, sample])
        n.expect_row(target, n.PREDICTED, int64(work.samples[position + 1, sample]))
        error = float32(sample == 0) - _sigmoid(n.word_odds(target, hidden, word) - np.log(NOISE_WORDS))
        for output in n.rows_of(target, n.PREDICTED, word):
            for unit in range(UNITS):
                slopes[unit] += error * target.rows[output, unit]
            nudge(target.rows, squares, output, hidden, error * error * square, rate * error, UNITS)
    for unit in range(UNITS):
        slopes[unit] = slopes[unit] if hidden[unit] > 0 else float32(0)
        work.reading.slopes[row, unit] += slopes[unit]
    square = mean_square(slopes, UNITS)
    if not linked:
        nudge(target.rows, squares, n.UNLINKED_ROW, slopes, square, rate, UNITS)
    for slot in range(n.PREVIOUS, n.BEFORE_PREVIOUS + 1):
        earlier = history[0] if slot == n.PREVIOUS else history[1]
        if earlier != n.NO_WORD:
            for input_row in n.rows_of(target, slot, earlier):
                nudge(target.rows, squares, input_row, slopes, square, rate, UNITS)


@step
def _learn_drop(target: Embeddings, row: int, dropped: bool, rate: float, work: Trainer) -> None:
    encoded, slopes = work.reading.encoded[row], work.reading.slopes[row]
    error = float32(dropped) - _sigmoid(n.drop_odds(target, encoded))
    for unit in range(UNITS):
        work.hidden[unit] = error * max(encoded[unit], float32(0))
        slopes[unit] += error * target.rows[n.DROP_ROW, unit] * (encoded[unit] > 0)
    nudge(target.rows, work.squares, n.DROP_ROW, work.hidden, mean_square(work.hidden, UNITS), rate, UNITS)


@kernel
def _learn(
    network: WordNetwork,
    bitext: Bitext,
    noise: Noise,
    sentences: np.ndarray,
    key: int,
    rate: float,
    work: Trainer,
) -> None:
    for sentence in sentences:
        source, target = tokens_of(bitext.source, sentence), tokens_of(bitext.target, sentence)
        key = mix(key, sentence)
        _draw(noise, source, target, key, work.samples)
        read_source(network.source, source, work.reading)
        row, previous, before = 0, int64(BOUNDARY), int64(n.NO_WORD)
        for position in range(len(target)):
            word, linked = int64(target[position].word), target[position].first != UNLINKED
            n.expect_row(network.target, n.PREVIOUS, word)
            n.expect_row(network.target, n.BEFORE_PREVIOUS, word)
            row = int64(target[position].first) + 1 if linked else row
            forgotten = (mix(key, ~position) >> 40) % FORGETTING
            history = n.NO_WORD if forgotten == 0 else previous, n.NO_WORD if forgotten <= 1 else before
            _learn_word(network.target, position, row, linked, history, rate, work)
            previous, before = word, previous
        for position in range(len(source)):
            _learn_drop(network.target, position + 1, source[position].first == UNLINKED, rate, work)
        learn_source(network.source, len(source), rate, work.reading)


def _noise(bitext: Bitext, source_size: int) -> Noise:
    source, target = bitext.source, bitext.target
    tokens = target.tokens[1 : target.starts[bitext.first_entry]]
    firsts = np.repeat(
        source.starts[: bitext.first_entry].astype(np.int32), np.diff(target.starts[: bitext.first_entry + 1])
    )
    given = np.where(
        tokens["first"] == UNLINKED,
        UNKNOWN,
        source.tokens["word"].take(firsts + tokens["first"], mode="clip"),
    )
    given[tokens["word"] == BOUNDARY] = BOUNDARY
    order = sort_suffixes(given, np.arange(len(given), dtype=np.int32), 1, source_size)
    return Noise(np.cumsum(np.append(0, np.bincount(given, minlength=source_size))), tokens["word"][order])


def train_word_network(
    bitext: Bitext,
    sentences: np.ndarray,
    source_classes: np.ndarray,
    target_classes: np.ndarray,
    progress: Progress,
) -> WordNetwork:
    """Learn from the numbered sentences, which have links."""
    random = np.random.default_rng(0)
    source = new_source(bitext, source_classes, random)
    target = new_embeddings(corpus_words(bitext, bitext.target), target_classes, 3, n.PREDICTED, 2, random)
    network, noise = WordNetwork(source, target), _noise(bitext, len(source_classes))
    samples, scratch = np.zeros((STATES, NOISE_WORDS + 1), np.int32), np.zeros((2, UNITS), np.float32)
    work = Trainer(new_reading(source), first_squares(target.rows), samples, *scratch)
    for number, (batch, rate) in enumerate(lessons(bitext, sentences, random, progress)):
        _learn(network, bitext, noise, batch, SEED + number, rate, work)
    return network
