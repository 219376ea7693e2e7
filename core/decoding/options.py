"""The table of a sentence's translation options, which either search reads."""

from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding.context import Context
from core.decoding.fluency import Fluency
from core.index.inverted import Index
from core.index.rule import (
    ORIENTATIONS,
    WORD_MASK,
)
from core.kernel import step, view
from core.scalars import Record
from core.text.symbols import GAP_X, GAP_Y

LONGEST_INPUT = 62  # coverage is the bits of one integer
MOST_OPTIONS = 1 << 15
MOST_OFFERS = 4000
SYMBOL_ROOM = 1 << 20
COPY, GLUE, FIRST_OFFER = -1, -2, -3  # in place of a rule's number; offers count downwards
PRIOR_ORIENTATIONS = tuple(np.log([0.7, 0.1, 0.2] * 2).tolist())

OPTION = np.dtype(
    [
        ("rule", np.int32),
        ("target", np.int32),  # where its symbols begin
        ("length", np.int32),
        ("score", np.float32),  # of the features that need no context
        ("estimate", np.float32),  # the same with the language models, out of context
        ("orientations", np.float32, 2 * ORIENTATIONS),
        ("start", np.int16),  # for the phrase engine, and for offers
        ("end", np.int16),
        ("entry", np.int32),  # the context's row for its first linked word, or 0
    ],
)
RANGE = np.dtype([("first", np.int32), ("end", np.int32)])
OPTIONS, SYMBOLS, RANKED = range(3)


class Options(NamedTuple):
    table: np.ndarray
    features: np.ndarray  # (option, feature)
    symbols: np.ndarray  # as the phrase file stores them
    ranked: np.ndarray  # option numbers; each span or source side has a range of them, best first
    spans: np.ndarray  # (start, end): the range for those source words
    filled: np.ndarray  # OPTIONS, SYMBOLS, RANKED


class Model(NamedTuple):
    index: Index  # type: ignore[assignment]  # hides a method of tuples that no kernel needs
    banned: np.ndarray  # rule numbers, sorted
    fluency: Fluency
    context: Context
    characters: np.ndarray  # by target word: its value of that feature
    weights: np.ndarray


def new_options() -> Options:
    table, features = np.zeros(MOST_OPTIONS, OPTION), np.zeros((MOST_OPTIONS, f.FEATURES), np.float32)
    symbols, ranked = np.zeros(SYMBOL_ROOM, np.int32), np.zeros(MOST_OPTIONS, np.int32)
    return Options(
        table, features, symbols, ranked, np.zeros((LONGEST_INPUT + 1,) * 2, RANGE), np.zeros(3, np.int64)
    )


@step
def is_gap(symbol: int) -> bool:
    return GAP_X <= symbol & WORD_MASK <= GAP_Y


@view
def target_of(options: Options, option: Record) -> np.ndarray:
    return options.symbols[option.target : option.target + option.length]


@step
def new_option(options: Options, rule: int, length: int) -> int:
    number = options.filled[OPTIONS]
    option = options.table[number]
    option.rule, option.target, option.length = rule, options.filled[SYMBOLS], length
    options.features[number] = 0
    options.filled[OPTIONS] += 1
    options.filled[SYMBOLS] += length
    return number
