"""The reranker: two recurrent translation models that follow the word links (after Alkhouli et al. 2016).

One reads a pair from left to right, and the other from right to left. Unlike the context network, they see
the whole source and all of the translation so far, which is too slow for the search itself.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from core.lm.word_classes import WORD_CLASSES
from core.neural.batch import Minibatch, make_batch
from core.neural.inputs import CLASS, known, source_inputs, target_inputs
from core.neural.landing import PLACES, landings_back, score_landings
from core.neural.shortlists import Shortlists, lists_of, score_words, words_back
from core.neural.softmax import MOST_RIVALS
from core.neural.tape import NO_ROW, Tape, Tensor
from core.rules.bitext import LinkedText
from core.text.symbols import UNKNOWN

WIDTH, HIDDEN, OUTPUT, KEY = 128, 256, 96, 48
ANY_ROWS = -1
LANDING, WORD, WORD_CLASS, LINKED = range(4)  # the scores of a step
SCORES = ("landing", "word", "class", "link")
LEAST_CHANCE = 1e-4


class Layers(NamedTuple):
    source: np.ndarray  # embeddings
    target: np.ndarray
    outputs: np.ndarray  # of the listed words
    lower_encoder: np.ndarray
    upper_encoder: np.ndarray
    lower_decoder: np.ndarray
    upper_decoder: np.ndarray
    feed: np.ndarray  # from the source word that the last step landed on, to the decoder
    keys: np.ndarray
    queries: np.ndarray
    places: np.ndarray
    context: np.ndarray  # from the source words that this step lands on, to the hidden layer
    history: np.ndarray  # from the decoder to the hidden layer
    projection: np.ndarray
    classes: np.ndarray  # the word's class, and then whether it is linked


SHAPES = {
    **dict.fromkeys(("source", "target"), (ANY_ROWS, WIDTH)),
    "outputs": (ANY_ROWS, OUTPUT),
    **dict.fromkeys(("lower_encoder", "upper_encoder", "lower_decoder", "upper_decoder"), (WIDTH, 3 * WIDTH)),
    "feed": (WIDTH, WIDTH),
    **dict.fromkeys(("keys", "queries"), (WIDTH, KEY)),
    "places": (PLACES, KEY),
    **dict.fromkeys(("context", "history"), (WIDTH, HIDDEN)),
    "projection": (HIDDEN, OUTPUT),
    "classes": (OUTPUT, WORD_CLASSES + 2),
}


class Wordlists(NamedTuple):
    """What both networks know of words before they are trained."""

    source_rows: np.ndarray
    target_rows: np.ndarray
    shortlists: Shortlists


class Reranker(NamedTuple):
    wordlists: Wordlists
    forwards: Layers
    mirrored: Layers


def _choose(odds: np.ndarray, chosen: np.ndarray) -> np.ndarray:
    """A softmax over each row. Returns the log probabilities of the chosen, and leaves their slopes."""
    rows = np.arange(len(odds))
    odds *= -1 / odds.sum(1, keepdims=True)
    scores = np.log(LEAST_CHANCE - odds[rows, chosen])
    odds[rows, chosen] += 1
    return scores


def score_steps(
    tape: Tape,
    layers: Mapping[str, Tensor],
    wordlists: Wordlists,
    batch: Minibatch,
    inputs: tuple[np.ndarray, ...],
) -> np.ndarray:
    """(score, step). `inputs` are the rows that the source tokens and the steps read."""
    steps, previous = batch.steps, np.ascontiguousarray(batch.steps["previous"])
    source = tape.embed(layers["source"], inputs[0])
    for name in ("lower_encoder", "upper_encoder"):
        source = tape.recurrent(source, layers[name], batch.previous, WIDTH // 2)
    state, left = tape.embed(layers["target"], inputs[1]), np.where(previous >= 0, steps["left"], NO_ROW)
    tape.add_rows(state, tape.dense(source, layers["feed"]), left.reshape(-1, 1))
    for name in ("lower_decoder", "upper_decoder"):
        state = tape.recurrent(state, layers[name], previous, WIDTH)
    queries, keys = tape.dense(state, layers["queries"]), tape.dense(source, layers["keys"])
    context, hidden = tape.dense(source, layers["context"]), tape.dense(state, layers["history"])
    tape.add_rows(hidden, context, np.column_stack([steps["first"], steps["last"]]))
    tape.rectify(hidden)
    output = tape.dense(hidden, layers["projection"])
    classes, places, outputs = tape.dense(output, layers["classes"]), layers["places"], layers["outputs"]

    scores = np.empty((len(SCORES), len(steps)), np.float32)
    landing_errors, word_errors = np.empty((2, len(steps), MOST_RIVALS), np.float32)
    pointing = steps, queries.value, keys.value, places.value, landing_errors
    score_landings(*pointing, scores[LANDING])
    words = known(steps["word"], wordlists.target_rows)
    listing = wordlists.shortlists, lists_of(batch), output.value, outputs.value, word_errors
    score_words(*listing, words, scores[WORD])
    odds = classes.slopes = np.exp(np.clip(classes.value, -40, 40, out=classes.value), out=classes.value)
    word_classes = wordlists.target_rows[words, CLASS]
    # No word of the corpus is in the class of the unseen ones, so the network cannot judge those.
    scores[WORD_CLASS] = _choose(odds[:, :WORD_CLASSES], word_classes) * (word_classes != UNKNOWN)
    scores[LINKED] = _choose(odds[:, WORD_CLASSES:], steps["linked"])
    tape.record(lambda: landings_back(*pointing, queries.slopes, keys.slopes, places.slopes))
    tape.record(lambda: words_back(*listing, output.slopes, outputs.slopes, outputs.touched))
    return scores


def inputs_of(wordlists: Wordlists, batch: Minibatch) -> tuple[np.ndarray, np.ndarray]:
    return source_inputs(batch, wordlists.source_rows), target_inputs(batch, wordlists.target_rows)


def score_translations(reranker: Reranker, source: LinkedText, translations: LinkedText) -> np.ndarray:
    """For each translation of one sentence: the SCORES of the one network, and then of the other."""
    numbers, wordlists, sums = np.arange(len(translations.starts) - 1), reranker.wordlists, []
    for layers in (reranker.forwards, reranker.mirrored):
        batch = make_batch(source, translations, np.zeros_like(numbers), numbers, layers is reranker.mirrored)
        tensors = {name: Tensor(value) for name, value in layers._asdict().items()}
        scores = score_steps(Tape(), tensors, wordlists, batch, inputs_of(wordlists, batch))
        sums.append(np.add.reduceat(scores.take(batch.paths, 1), translations.starts[:-1] - 1, 1))
    return np.concatenate(sums).T
