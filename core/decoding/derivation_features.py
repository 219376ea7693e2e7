"""The features of a whole derivation. The searches keep only their weighted sum."""

import numpy as np

from core.decoding import features as f
from core.decoding.context import follow, trail_after
from core.decoding.fluency import rate, sentence_start
from core.decoding.forest import NONE, Frame
from core.decoding.options import GLUE, Model, Options, target_of
from core.decoding.reordering import crosses_wall, orientation, span_bits
from core.decoding.syntax import Syntax, crossing_odds
from core.index.rule import ORIENTATIONS, WORD_MASK
from core.kernel import step
from core.scalars import int64
from core.text.symbols import BOUNDARY


@step
def _add_order_features(options: Options, steps: np.ndarray, walls: int, features: np.ndarray) -> None:
    coverage = last_end = 0
    for number in range(len(steps) - 1, -1, -1):
        start, end = int64(steps[number].start), int64(steps[number].end)
        way = orientation(coverage, last_end, start, end)
        features[f.ORIENTATION + way] += options.table[steps[number].option].orientations[way]
        if number + 1 < len(steps):
            leaving = options.table[steps[number + 1].option].orientations[ORIENTATIONS + way]
            features[f.ORIENTATION + ORIENTATIONS + way] += leaving
        features[f.DISTORTION] += abs(start - last_end)
        features[f.WALLS] += crosses_wall(coverage, walls, start, end)
        coverage, last_end = coverage | span_bits(start, end), end


@step
def _add_context_features(
    model: Model, options: Options, frame: Frame, steps: np.ndarray, features: np.ndarray
) -> None:
    trail, length = trail_after(0, frame.context), 0
    for number in range(len(steps) - 1, -1, -1):
        length = max(length, steps[number].end)
        for symbol in target_of(options, options.table[steps[number].option]):
            jump, odds, trail = follow(model.context, trail, steps[number].start, symbol)
            features[f.JUMP_IN_CONTEXT] += jump
            features[f.WORD_IN_CONTEXT] += odds
    features[f.JUMP_IN_CONTEXT] += model.context.jumps[trail.row, length + 1]


@step
def _add_syntax_features(options: Options, syntax: Syntax, steps: np.ndarray, features: np.ndarray) -> None:
    for made in steps:
        one, two = steps[made.children[0]], steps[made.children[1]]
        ends = int64(one.end) * (made.children[0] != NONE), int64(two.end) * (made.children[1] != NONE)
        gaps = int64(one.start), ends[0], int64(two.start), ends[1]
        option = options.table[made.option]
        features[f.PP_ORDER] += crossing_odds(syntax, target_of(options, option), int64(made.start), gaps)
        features[f.PP_CUT] += syntax.cuts[made.start, made.end] * (option.rule != GLUE)


@step
def _add_fluency_features(model: Model, frame: Frame, words: np.ndarray, features: np.ndarray) -> None:
    state = sentence_start(model.fluency)
    for k in range(-len(frame.context), len(words) + frame.closes):
        word = frame.context[k] if k < 0 else words[k] & WORD_MASK if k < len(words) else BOUNDARY
        by_word, by_class, by_overlay, state = rate(model.fluency, state, word)
        if k >= 0:
            features[f.LANGUAGE_MODEL] += by_word
            features[f.CLASS_MODEL] += by_class
            features[f.OVERLAY] += by_overlay


@step
def sum_features(
    model: Model,
    options: Options,
    frame: Frame,
    walls: int,
    syntax: Syntax,
    steps: np.ndarray,
    words: np.ndarray,
    features: np.ndarray,
) -> None:
    features[:] = 0
    for made in steps:
        for k in range(f.FEATURES):
            features[k] += options.features[made.option, k]
    if len(syntax.pps):
        _add_syntax_features(options, syntax, steps, features)
    else:
        _add_order_features(options, steps, walls, features)
        _add_context_features(model, options, frame, steps, features)
    _add_fluency_features(model, frame, words, features)
