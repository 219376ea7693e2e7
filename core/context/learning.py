"""Training the network on the aligned corpus, a sentence at a time, by AdaGrad with one rate for each row.

The word head learns to tell a target word from other translations of its source word (noise-contrastive
estimation, as in Zhang et al. 2015). So it learns just what the context adds to the phrase table.
"""

from typing import NamedTuple

import numpy as np

from core.adagrad import mean_square, nudge
from core.alignment.hmm import STATES
from core.context import network as n
from core.context.network import JUMP_UNITS, UNITS, WORD_UNITS, Embeddings, Network
from core.hashing import SEED, mix
from core.kernel import kernel, step
from core.lm.word_classes import WORD_CLASSES
from core.parallel import chunks
from core.progress import Progress
from core.rules.bitext import UNLINKED, Bitext
from core.rules.phrases import tokens_of
from core.scalars import float32, int64
from core.text.suffixes import sort_suffixes
from core.text.symbols import BOUNDARY, UNKNOWN

EPOCHS = 3
MOST_WORDS = 12_000_000  # over all epochs
RATE, TOPIC_PACE = 0.2, 0.5
PRIOR = 20.0  # each row's sum of squares at first, which keeps a rare word's row near its class's
NOISE_WORDS = 3
FORGETTING = 16  # one history in so many is hidden, as it is when an option is judged out of context
LEAST_CONTEXT_COUNT, LEAST_OWN_COUNT = (
    200,
    12,
)  # occurrences for a row: as a neighbour, and as the word itself
MOST_CONTEXT_ROWS, MOST_OWN_ROWS = 4000, 16000


class Noise(NamedTuple):
    """The target words that each source word is linked to, with repeats. UNKNOWN has the unlinked ones."""

    starts: np.ndarray
    words: np.ndarray


class Trainer(NamedTuple):
    source_squares: np.ndarray  # by row: the sum of its squared gradients
    target_squares: np.ndarray
    jump_squares: np.ndarray
    words: np.ndarray
    encoded: np.ndarray
    slopes: np.ndarray  # of the likelihood, by the same
    jump_slopes: np.ndarray
    hidden: np.ndarray
    hidden_slopes: np.ndarray
    chances: np.ndarray


@step
def _sigmoid(odds: float) -> float:
    return float32(1) / (float32(1) + np.exp(-float32(odds)))


@step
def _learn_word(
    target: Embeddings,
    noise: Noise,
    given: int,
    word: int,
    previous: int,
    before: int,
    row: int,
    key: int,
    rate: float,
    work: Trainer,
) -> None:
    hidden, slopes, squares = work.hidden, work.hidden_slopes, work.target_squares
    n.activate(target, work.encoded[row], given != UNKNOWN, previous, before, hidden)
    square, choices = mean_square(hidden, WORD_UNITS), noise.starts[given + 1] - noise.starts[given]
    for unit in range(WORD_UNITS):
        slopes[unit] = 0
    for sample in range(NOISE_WORDS + 1):
        other = (
            noise.words[noise.starts[given] + ((mix(key, sample) & 0xFFFFFFFF) * choices >> 32)]
            if sample
            else word
        )
        error = float32(sample == 0) - _sigmoid(n.word_odds(target, hidden, other) - np.log(NOISE_WORDS))
        for output in n.rows_of(target, n.PREDICTED, other):
            for unit in range(WORD_UNITS):
                slopes[unit] += error * target.rows[output, unit]
            nudge(target.rows, squares, output, hidden, error * error * square, rate * error, WORD_UNITS)
    for unit in range(WORD_UNITS):
        slopes[unit] = slopes[unit] if hidden[unit] > 0 else float32(0)
        work.slopes[row, unit] += slopes[unit]
    square = mean_square(slopes, WORD_UNITS)
    if given == UNKNOWN:
        nudge(target.rows, squares, n.UNLINKED_ROW, slopes, square, rate, WORD_UNITS)
    for slot in range(n.PREVIOUS, n.BEFORE_PREVIOUS + 1):
        earlier = previous if slot == n.PREVIOUS else before
        if earlier != n.NO_WORD:
            for input_row in n.rows_of(target, slot, earlier):
                nudge(target.rows, squares, input_row, slopes, square, rate, WORD_UNITS)


@step
def _learn_jump(jumps: np.ndarray, leaving: int, landing: int, length: int, work: Trainer) -> None:
    first, end = n.jump_range(leaving, length)
    if first <= landing < end:
        n.jump_chances(jumps, work.encoded, leaving, length, work.chances)
        left = work.encoded[leaving]
        left_slopes = work.slopes[leaving]
        head = jumps[n.JUMPS]
        head_slopes = work.jump_slopes[n.JUMPS]
        work.chances[landing] = rivals = float32(0)
        for other in range(first, end):  # faint rivals are left out on both sides, or the scores would drift
            work.chances[other] *= work.chances[other] > 0.01
            rivals += work.chances[other]
        for other in range(first, end):
            error = rivals if other == landing else -work.chances[other]
            if error:
                right, right_slopes = work.encoded[other], work.slopes[other]
                distance = jumps[other - leaving + n.FARTHEST]
                distance_slopes = work.jump_slopes[other - leaving + n.FARTHEST]
                for unit in range(JUMP_UNITS):
                    active = max(
                        left[n.LEAVING + unit] + right[n.LANDING + unit] + distance[unit], float32(0)
                    )
                    work.hidden[unit] = error * active
                    work.hidden_slopes[unit] = error * head[unit] if active > 0 else float32(0)
                for unit in range(JUMP_UNITS):
                    head_slopes[unit] += work.hidden[unit]
                    distance_slopes[unit] += work.hidden_slopes[unit]
                for unit in range(JUMP_UNITS):
                    left_slopes[n.LEAVING + unit] += work.hidden_slopes[unit]
                for unit in range(JUMP_UNITS):
                    right_slopes[n.LANDING + unit] += work.hidden_slopes[unit]


@step
def _learn_drop(target: Embeddings, row: int, dropped: bool, rate: float, work: Trainer) -> None:
    error = float32(dropped) - _sigmoid(n.drop_odds(target, work.encoded[row]))
    for unit in range(WORD_UNITS):
        work.hidden[unit] = error * max(work.encoded[row, unit], float32(0))
        work.slopes[row, unit] += error * target.rows[n.DROP_ROW, unit] * (work.encoded[row, unit] > 0)
    nudge(
        target.rows,
        work.target_squares,
        n.DROP_ROW,
        work.hidden,
        mean_square(work.hidden, WORD_UNITS),
        rate,
        WORD_UNITS,
    )


@step
def _learn_source(source: Embeddings, words: np.ndarray, rate: float, work: Trainer) -> None:
    """Pass the slopes of `encoded` on to the rows that it was summed from."""
    squares, total = work.source_squares, work.slopes[0]
    for row in range(len(words) + 2):
        slopes = work.slopes[row]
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


@kernel
def _learn(
    network: Network,
    bitext: Bitext,
    noise: Noise,
    sentences: np.ndarray,
    key: int,
    rate: float,
    work: Trainer,
) -> None:
    for sentence in sentences:
        source, target = tokens_of(bitext.source, sentence), tokens_of(bitext.target, sentence)
        words = work.words[: len(source)]
        for position in range(len(source)):
            words[position] = source[position].word
        n.encode(network.source, words, work.encoded)
        for row in range(len(words) + 2):
            for unit in range(UNITS):
                work.slopes[row, unit] = 0
        work.jump_slopes[:] = 0
        row, previous, before = 0, int64(BOUNDARY), int64(n.NO_WORD)
        for position in range(len(target) + 1):
            landing = int64(target[position].first) + 1 if position < len(target) else len(source) + 1
            linked = position == len(target) or landing <= UNLINKED
            if linked and landing != row:
                _learn_jump(network.jumps, row, landing, len(words), work)
                row = landing
            if position < len(target):
                key, word = mix(key, position), int64(target[position].word)
                forgotten = (key >> 40) % FORGETTING
                history = n.NO_WORD if forgotten == 0 else previous, n.NO_WORD if forgotten <= 1 else before
                given = int64(words[row - 1]) if linked else UNKNOWN
                _learn_word(network.target, noise, given, word, history[0], history[1], row, key, rate, work)
                previous, before = word, previous
        for position in range(len(source)):
            _learn_drop(network.target, position + 1, source[position].first == UNLINKED, rate, work)
        for row in range(n.JUMPS + 1):
            slopes = work.jump_slopes[row]
            nudge(
                network.jumps,
                work.jump_squares,
                row,
                slopes,
                mean_square(slopes, JUMP_UNITS),
                rate,
                JUMP_UNITS,
            )
        _learn_source(network.source, words, rate, work)


def _embeddings(
    words: np.ndarray,
    class_of: np.ndarray,
    slots: int,
    own: int,
    first: int,
    units: int,
    random: np.random.Generator,
) -> Embeddings:
    counts = np.bincount(words)
    sizes = np.full(slots, min(np.count_nonzero(counts >= LEAST_CONTEXT_COUNT), MOST_CONTEXT_ROWS))
    sizes[own] = min(np.count_nonzero(counts >= LEAST_OWN_COUNT), MOST_OWN_ROWS)
    edges = np.cumsum([first, *(sizes + WORD_CLASSES + 32)])
    rows = np.zeros((edges[-1], units), np.float32)
    for start in edges[:-1]:  # the classes' rows break the symmetry; a word's row starts as no different
        rows[start : start + WORD_CLASSES] = random.normal(0, 0.05, (WORD_CLASSES, units))
    return Embeddings(rows, edges, class_of)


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


def _new_trainer(network: Network) -> Trainer:
    tables = network.source.rows, network.target.rows, network.jumps
    source, target, jumps = (np.full(len(rows), PRIOR, np.float32) for rows in tables)
    words, (encoded, slopes) = np.zeros(STATES, np.int32), np.zeros((2, STATES, UNITS), np.float32)
    scratch = np.zeros((3, max(STATES, WORD_UNITS)), np.float32)
    return Trainer(source, target, jumps, words, encoded, slopes, np.zeros_like(network.jumps), *scratch)


def train_network(
    bitext: Bitext,
    sentences: np.ndarray,
    source_classes: np.ndarray,
    target_classes: np.ndarray,
    progress: Progress,
) -> Network:
    """Learn from the numbered sentences, which have links."""
    random = np.random.default_rng(0)
    source_words, target_words = (
        side.tokens["word"][: side.starts[bitext.first_entry]] for side in bitext[:2]
    )
    network = Network(
        _embeddings(source_words, source_classes, n.TOPIC + 1, n.REACH, 0, UNITS, random),
        _embeddings(target_words, target_classes, 3, n.PREDICTED, 2, WORD_UNITS, random),
        random.normal(0, 0.1, (n.JUMPS + 1, JUMP_UNITS)).astype(np.float32),
    )
    work = _new_trainer(network)
    noise = _noise(bitext, len(source_classes))
    order = np.concatenate([random.permutation(sentences) for _ in range(EPOCHS)])
    order = order[np.cumsum(np.diff(bitext.target.starts)[order]) <= MOST_WORDS]
    parts = chunks(len(order), 1000)
    for part in progress.track(parts, len(parts)):
        rate = RATE * min(2 - 2 * part.start / len(order), 1)
        _learn(network, bitext, noise, order[part.start : part.stop], SEED + part.start, rate, work)
    return network
