"""All the models of the output behind one state: words, word classes, and the overlay."""

from typing import NamedTuple

import numpy as np

from core.decoding.features import CLASS_MODEL, LANGUAGE_MODEL, OVERLAY
from core.hashing import SEED, mix
from core.kernel import step
from core.lm.model import ROOT, advance, expect, state_of
from core.lm.overlay import Overlay, adapt, extend_history
from core.scalars import float32, int64
from core.text.symbols import BOUNDARY, UNKNOWN

WORD_ORDER = 5
CLASS_ORDER = 6

type State = tuple[int, int, int]  # of the word model, of the class model, and the overlay's history


class Fluency(NamedTuple):
    words: np.ndarray
    word_cache: np.ndarray
    class_of: np.ndarray
    classes: np.ndarray
    class_cache: np.ndarray
    overlay: Overlay


@step
def no_context() -> State:
    return int64(ROOT), int64(ROOT), int64(0)


@step
def sentence_start(fluency: Fluency) -> State:
    history = extend_history(0, BOUNDARY) if len(fluency.overlay.entries) else 0
    return int64(state_of(fluency.words, BOUNDARY)), int64(state_of(fluency.classes, BOUNDARY)), history


@step
def _class_of(fluency: Fluency, word: int) -> int:
    return fluency.class_of[word if word < len(fluency.class_of) else UNKNOWN]


@step
def expect_word(fluency: Fluency, word_state: int, class_state: int, word: int) -> None:
    expect(fluency.words, fluency.word_cache, word_state, word)
    expect(fluency.classes, fluency.class_cache, class_state, _class_of(fluency, word))


@step
def rate(fluency: Fluency, state: State, word: int) -> tuple[float, float, float, State]:
    """Each model's score of `word`, and the state after it."""
    word_class = _class_of(fluency, word)
    expect(fluency.classes, fluency.class_cache, state[1], word_class)
    by_word, word_state = advance(fluency.words, fluency.word_cache, state[0], word)
    by_class, class_state = advance(fluency.classes, fluency.class_cache, state[1], word_class)
    by_overlay, history = float32(0), 0  # without an overlay, a history would only hinder recombination
    if len(fluency.overlay.entries):
        by_overlay = float32(adapt(fluency.overlay, state[2], word, by_word))
        history = extend_history(state[2], word)
    return by_word, by_class, by_overlay, (int64(word_state), int64(class_state), history)


@step
def score_word(fluency: Fluency, weights: np.ndarray, state: State, word: int) -> tuple[float, State]:
    by_word, by_class, by_overlay, state = rate(fluency, state, word)
    return weights[LANGUAGE_MODEL] * by_word + weights[CLASS_MODEL] * by_class + weights[
        OVERLAY
    ] * by_overlay, state


@step
def state_key(state: State) -> int:
    return mix(mix(SEED, state[0] << 32 ^ state[1]), state[2])
