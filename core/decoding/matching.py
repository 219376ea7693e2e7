"""Finding the hierarchical rules that fit each span of a sentence, through the index."""

from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding.forest import NONE, Nodes, find_slot, new_nodes, take_node
from core.decoding.options import (
    GLUE,
    LONGEST_INPUT,
    MOST_OPTIONS,
    OPTIONS,
    RANGE,
    RANKED,
    Model,
    Options,
    new_option,
)
from core.decoding.ranking import add_rules, rank
from core.index.inverted import Index, narrow
from core.index.rule import LABEL_Y, LINK_SHIFT
from core.kernel import kernel, step
from core.rules.hierarchical import LONGEST_SPAN, MOST_SOURCE_SYMBOLS
from core.scalars import Record, int64
from core.text.symbols import GAP_X, GAP_Y

X, Y, S = range(3)  # the labels of cells
FIRST_GLUE, STRAIGHT_GLUE, X_FROM_Y, FRONTING_GLUE = range(4)  # S → X; S → S X; X → Y; X → ⟨X Y, Y X⟩
START, END, LABEL = range(3)  # of a gap
MOST_MATCHES = 1 << 16
MOST_SIDES = 1 << 13

MATCH = np.dtype(
    [
        ("first", np.int32),  # its options, in `ranked`
        ("end", np.int32),
        ("start", np.int16),  # its source words
        ("stop", np.int16),
        ("gaps", np.int16, (2, 3)),  # an absent one is empty
        ("next", np.int32),  # of the same span and label
    ],
)
DOTTED = np.dtype(
    [
        ("first", np.int32),  # the range of phrases that begin with `symbols`
        ("last", np.int32),
        ("symbols", np.int32, MOST_SOURCE_SYMBOLS),
        ("gaps", np.int16, (2, 3)),
        ("length", np.int16),
        ("end", np.int16),
    ],
)


class Matches(NamedTuple):
    table: np.ndarray
    heads: np.ndarray  # (start, end, label): the first match
    glue: np.ndarray  # the range of options of each kind
    sides: Nodes  # the source sides met so far: a side's options are made once, wherever its gaps fall
    met: np.ndarray  # how many they are, as one element
    ranges: np.ndarray  # by side
    dotted: np.ndarray  # a stack of partly matched source sides


def new_matches() -> Matches:
    heads = np.zeros((LONGEST_INPUT + 1, LONGEST_INPUT + 1, 3), np.int32)
    sides = (
        new_nodes(MOST_SIDES),
        np.zeros(1, np.int64),
        np.zeros(MOST_SIDES, RANGE),
        np.zeros(4 * LONGEST_INPUT * MOST_SOURCE_SYMBOLS, DOTTED),
    )
    return Matches(np.zeros(MOST_MATCHES, MATCH), heads, np.zeros(4, RANGE), *sides)


@step
def is_pp(pps: np.ndarray, start: int, end: int) -> bool:
    """Bit n of `pps[start]` says that the n words from there are a prepositional phrase."""
    return pps[start] >> (end - start) & 1 > 0


@step
def _add(matches: Matches, count: int, start: int, end: int, label: int, ranking: Record) -> Record:
    match = matches.table[count]
    match.first, match.end, match.next = ranking.first, ranking.end, matches.heads[start, end, label]
    match.start, match.stop, match.gaps[:] = start, end, 0
    matches.heads[start, end, label] = count
    return match


@step
def _set_gap(gaps: np.ndarray, gap: int, start: int, end: int, label: int) -> None:
    gaps[gap, START], gaps[gap, END], gaps[gap, LABEL] = start, end, label


@step
def _make_glue(model: Model, options: Options, matches: Matches) -> None:
    for kind in range(4):
        length = 2 if kind in (STRAIGHT_GLUE, FRONTING_GLUE) else 1
        number = new_option(options, GLUE, length)
        for k in range(length):
            source = 1 - k if kind == FRONTING_GLUE else k
            symbol = GAP_Y if kind >= X_FROM_Y and k == 0 else GAP_X
            options.symbols[options.table[number].target + k] = 1 << source + LINK_SHIFT | symbol
        options.features[number, f.GLUE] = kind == STRAIGHT_GLUE
        options.features[number, f.PP_FRONTED] = kind == FRONTING_GLUE
        matches.glue[kind].first = matches.glue[kind].end = options.filled[RANKED]
        rank(model, number, 0.0, 1, matches.glue[kind], options)


@step
def _match_without_index(options: Options, pps: np.ndarray, improved: bool, matches: Matches) -> int:
    """The rules that have no gaps, which are ranked already, and the glue. Returns their number."""
    count = 0
    for start in range(len(pps)):
        for end in range(start + 1, len(pps) + 1):
            matches.heads[start, end] = NONE
    for start in range(len(pps)):
        for end in range(start + 1, len(pps) + 1):
            if options.spans[start, end].end > options.spans[start, end].first:
                _add(matches, count, start, end, X, options.spans[start, end])
                count += 1
            match = _add(matches, count, 0, end, S, matches.glue[STRAIGHT_GLUE if start else FIRST_GLUE])
            _set_gap(match.gaps, 0, 0, start, S)
            _set_gap(match.gaps, int64(start > 0), start, end, X)
            count += 1
            if is_pp(pps, start, end):
                # The paper's Y has its own rules. The improved Y is any translation of the span.
                if not improved:
                    match = _add(matches, count, start, end, X, matches.glue[X_FROM_Y])
                    _set_gap(match.gaps, 0, start, end, Y)
                    count += 1
                for before in range(max(start - LONGEST_SPAN, 0), start if improved else 0):
                    match = _add(matches, count, before, end, X, matches.glue[FRONTING_GLUE])
                    _set_gap(match.gaps, 0, before, start, X)
                    _set_gap(match.gaps, 1, start, end, X)
                    count += 1
    return count


@step
def _count_gaps(dotted: Record) -> int:
    return int64(dotted.gaps[0, END] > 0) + int64(dotted.gaps[1, END] > 0)


@step
def _find_side(
    model: Model, dotted: Record, label: int, limit: int, options: Options, matches: Matches
) -> int:
    """The number of a complete source side, whose options are made if it is new; NONE if there is no room."""
    sides, slot = matches.sides, find_slot(matches.sides, 2 * dotted.first + label)
    room = matches.met[0] < MOST_SIDES and options.filled[OPTIONS] <= MOST_OPTIONS - 4 * LONGEST_INPUT
    if sides.best[slot] == NONE and room:
        number, first = matches.met[0], options.filled[OPTIONS]
        sides.best[slot], sides.slots[number], matches.met[0] = number, slot, number + 1
        ranking = matches.ranges[number]
        ranking.first = ranking.end = options.filled[RANKED]
        add_rules(model, dotted.first, dotted.symbols[: dotted.length], LABEL_Y * label, limit, options)
        for option in range(first, options.filled[OPTIONS]):
            rank(model, option, 0.0, limit, ranking, options)
    return sides.best[slot]


@step
def _reach(dotted: Record, start: int, pps: np.ndarray, improved: bool) -> int:
    """Where the rule's span must end. In the improved form a PP counts as one word of it."""
    reach = start + LONGEST_SPAN
    for gap in range(_count_gaps(dotted) if improved else 0):
        if is_pp(pps, dotted.gaps[gap, START], dotted.gaps[gap, END]):
            reach += dotted.gaps[gap, END] - dotted.gaps[gap, START] - 1
    return min(reach, len(pps))


@step
def _advance(
    index: Index,
    words: np.ndarray,
    pps: np.ndarray,
    improved: bool,
    reach: int,
    stack: np.ndarray,
    depth: int,
) -> int:
    """Push each way to go on from `stack[0]` by a word, an X or a Y. Returns the new depth."""
    dotted = stack[0]
    at, length, gaps = int64(dotted.end), int64(dotted.length), _count_gaps(dotted)
    for symbol in (int64(words[at]), int64(GAP_X), int64(GAP_Y)):
        is_word = symbol != GAP_X and symbol != GAP_Y
        first, last = narrow(index, symbol, length, dotted.first, dotted.last)
        if first == last or (gaps == 2 and not is_word):
            continue
        furthest = at + 1 if is_word else len(words) if symbol == GAP_Y and improved else reach
        for end in range(at + 1, furthest + 1):
            if (symbol != GAP_Y or is_pp(pps, at, end)) and depth + 1 < len(stack):
                depth += 1
                stack[depth] = dotted
                longer = stack[depth]
                longer.first, longer.last, longer.length, longer.end = first, last, length + 1, end
                longer.symbols[length] = symbol
                if not is_word:
                    _set_gap(longer.gaps, gaps, at, end, Y if symbol == GAP_Y and not improved else X)
    return depth


@kernel
def match_rules(
    model: Model,
    words: np.ndarray,
    pps: np.ndarray,
    improved: bool,
    limit: int,
    options: Options,
    matches: Matches,
) -> None:
    """After `collect_options`: chain the matches of every span and label."""
    _make_glue(model, options, matches)
    count, matches.met[0] = _match_without_index(options, pps, improved, matches), 0
    for start in range(len(words)):
        root, depth = matches.dotted[1], 1
        root.first, root.last, root.length, root.end = 0, len(model.index.lengths), 0, start
        root.gaps[:] = 0
        while depth:
            matches.dotted[0] = matches.dotted[depth]
            dotted, depth = matches.dotted[0], depth - 1
            end, gaps = int64(dotted.end), dotted.gaps
            complete = dotted.length > 0 and model.index.lengths[dotted.first] == dotted.length
            for label in (X, Y):
                fits = is_pp(pps, start, end) if label == Y else _count_gaps(dotted) > 0
                side = (
                    _find_side(model, dotted, label, limit, options, matches) if complete and fits else NONE
                )
                ranking = matches.ranges[side]
                if side != NONE and ranking.end > ranking.first and count < MOST_MATCHES:
                    match = _add(matches, count, start, end, X if improved else label, ranking)
                    for gap in range(2):
                        _set_gap(match.gaps, gap, gaps[gap, START], gaps[gap, END], gaps[gap, LABEL])
                    count += 1
            reach = _reach(dotted, start, pps, improved)
            if dotted.length < MOST_SOURCE_SYMBOLS and end < reach:
                depth = _advance(model.index, words, pps, improved, reach, matches.dotted, depth)
    for side in range(matches.met[0]):
        take_node(matches.sides, side)
