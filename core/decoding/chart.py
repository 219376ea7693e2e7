"""The hierarchical engine's search: CKY with cube pruning, the language models inside it (Chiang 2007).

An item's first words were scored without their left context. When it fills a gap they are scored again,
but only until the models' state is the one that they had before: from there nothing changes.
"""

from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding import heap
from core.decoding.beam import Limits
from core.decoding.fluency import (
    CLASS_ORDER,
    WORD_ORDER,
    State,
    no_context,
    score_word,
    sentence_start,
    state_key,
)
from core.decoding.forest import ARC, NONE, Frame, Nodes, find_slot, new_nodes, recombine, take_node
from core.decoding.matching import END, LABEL, MOST_MATCHES, START, Matches, S, X, Y
from core.decoding.nbest import gap_number
from core.decoding.options import GLUE, LONGEST_INPUT, Model, Options, is_gap, target_of
from core.decoding.syntax import Syntax, crossing_odds
from core.hashing import SEED, mix
from core.index.rule import WORD_MASK
from core.kernel import step
from core.scalars import Record, float32, int32, int64, uint64
from core.text.symbols import BOUNDARY

EDGE = max(WORD_ORDER, CLASS_ORDER) - 1  # words that a left context can affect
OF_WORDS, OF_CLASSES = range(2)  # the language models whose states an item keeps
ITEM = np.dtype(
    [
        ("text", np.uint64),  # a polynomial hash of all its words, and the base to the power of their number
        ("power", np.uint64),
        ("edge", np.int32),  # how many of the first words are kept
        ("words", np.int32, EDGE),
        ("scores", np.float32, EDGE),
        ("states", np.int32, (EDGE + 1, 2)),  # after each of them, and lastly after the whole item
    ],
)
CELL = np.dtype([("first", np.int32), ("end", np.int32)])
# Its ranks are those of the option and of the gaps' items.
CANDIDATE = np.dtype([("match", np.int32), ("ranks", np.int32, 3), ("syntax", np.float32)])
CELLS_PER_WORD = 24


class Chart(NamedTuple):
    arcs: np.ndarray
    items: np.ndarray  # by arc
    cells: np.ndarray  # (start, end, label): a range of `ranked`
    ranked: np.ndarray  # arcs, best first
    candidates: np.ndarray
    heap: np.ndarray
    nodes: Nodes


def new_chart(pops: int) -> Chart:
    most, queue = CELLS_PER_WORD * LONGEST_INPUT * pops, MOST_MATCHES + 3 * pops
    cells = np.zeros((LONGEST_INPUT + 1, LONGEST_INPUT + 1, 3), CELL), np.zeros(most, np.int32)
    return Chart(
        np.zeros(most, ARC),
        np.zeros(most, ITEM),
        *cells,
        np.zeros(queue, CANDIDATE),
        np.zeros(queue, np.int64),
        new_nodes(pops),
    )


@step
def _state(item: Record, after: int) -> State:
    return int64(item.states[after, OF_WORDS]), int64(item.states[after, OF_CLASSES]), int64(0)


@step
def _remember(item: Record, word: int, score: float, state: State) -> None:
    if item.edge < EDGE:
        item.words[item.edge], item.scores[item.edge] = word, score
        item.states[item.edge, OF_WORDS], item.states[item.edge, OF_CLASSES] = state[0], state[1]
        item.edge += 1


@step
def _gap_cell(chart: Chart, match: Record, gap: int) -> Record:
    return chart.cells[match.gaps[gap, START], match.gaps[gap, END], match.gaps[gap, LABEL]]


@step
def _priority(options: Options, matches: Matches, chart: Chart, candidate: Record) -> float:
    """The estimated score, or minus infinity if the candidate is outside its cube."""
    match = matches.table[candidate.match]
    if match.first + candidate.ranks[0] >= match.end:
        return -np.inf
    priority = options.table[options.ranked[match.first + candidate.ranks[0]]].estimate
    for gap in range(2):
        cell, rank = _gap_cell(chart, match, gap), candidate.ranks[gap + 1]
        if match.gaps[gap, END] > 0 and cell.first + rank < cell.end:
            priority += chart.arcs[chart.ranked[cell.first + rank]].score
        elif match.gaps[gap, END] > 0 or rank:
            return -np.inf
    return priority


@step
def _build(
    model: Model, options: Options, opening: State, label: int, closes: bool, made: int, chart: Chart
) -> int:
    """Score the arc `made`, whose option and tails are set. Returns the key of its state."""
    arc, item = chart.arcs[made], chart.items[made]
    target = target_of(options, options.table[arc.option])
    total, state = options.table[arc.option].score, opening if label == S else no_context()
    item.edge = EDGE if label == S else 0  # nothing will come before an S
    item.text = item.power = 1
    for k in range(len(target) + closes):
        symbol = target[k] if k < len(target) else BOUNDARY
        filled = is_gap(symbol)
        tail = arc.tails[gap_number(target, symbol)] if filled else made
        inner = chart.items[tail]
        settled = filled and label == S and k == 0 and len(target) == 2
        if filled:
            total += chart.arcs[tail].score
        power, text = (inner.power, inner.text) if filled else (uint64(SEED), uint64(symbol & WORD_MASK))
        item.text, item.power = item.text * power + text, item.power * power
        for j in range(inner.edge if filled else 1):
            if settled and item.edge == EDGE:
                break
            word, score = (
                (inner.words[j], inner.scores[j]) if filled else (int32(symbol & WORD_MASK), float32(0))
            )
            if settled:
                state = _state(inner, j)
            else:
                total -= score
                score, state = score_word(model.fluency, model.weights, state, word)
                total += score
                settled = filled and state == _state(inner, j)
            _remember(item, word, score, state)
        if settled or (filled and inner.edge == EDGE):
            state = _state(inner, EDGE)
    arc.score = total
    item.states[EDGE, OF_WORDS], item.states[EDGE, OF_CLASSES] = state[0], state[1]
    key = state_key(state)
    for word in item.words[: 0 if label == S else item.edge]:
        key = mix(key, word)
    return key


@step
def _syntax_score(weights: np.ndarray, options: Options, syntax: Syntax, match: Record, rank: int) -> float:
    option, gaps = options.table[options.ranked[match.first + rank]], match.gaps
    spans = int64(gaps[0, START]), int64(gaps[0, END]), int64(gaps[1, START]), int64(gaps[1, END])
    order = crossing_odds(syntax, target_of(options, option), int64(match.start), spans)
    cut = syntax.cuts[match.start, match.stop] * (option.rule != GLUE)
    return weights[f.PP_ORDER] * order + weights[f.PP_CUT] * cut


@step
def _rate(
    weights: np.ndarray, options: Options, matches: Matches, syntax: Syntax, number: int, chart: Chart
) -> float:
    candidate = chart.candidates[number]
    priority = _priority(options, matches, chart, candidate)
    if priority > -np.inf:
        candidate.syntax = _syntax_score(
            weights, options, syntax, matches.table[candidate.match], candidate.ranks[0]
        )
        priority += candidate.syntax
    return priority


@step
def _place_arc(options: Options, match: Record, candidate: Record, arc: Record, chart: Chart) -> None:
    arc.option, arc.start, arc.end = options.ranked[match.first + candidate.ranks[0]], match.start, match.stop
    for gap in range(2):
        place = _gap_cell(chart, match, gap).first + candidate.ranks[gap + 1]
        arc.tails[gap] = chart.ranked[place] if match.gaps[gap, END] else NONE


@step
def _says_the_same(chart: Chart, key: int, made: int) -> bool:
    """Whether the node has a better arc with these words. Such arcs would crowd the n-best lists."""
    arc = chart.nodes.best[find_slot(chart.nodes, key)]
    while arc != NONE and chart.arcs[arc].score >= chart.arcs[made].score:
        if chart.items[arc].text == chart.items[made].text:
            return True
        arc = chart.arcs[arc].next
    return False


@step
def _rank_items(nodes: int, first: int, cell: Record, chart: Chart) -> None:
    size = 0
    for node in range(nodes):
        item = take_node(chart.nodes, node)
        size = heap.push(chart.heap, size, heap.entry(chart.arcs[item].score, item))
    cell.first, cell.end = first, first + nodes
    for place in range(first, first + nodes):
        chart.ranked[place], size = heap.pop(chart.heap, size)


@step
def chart_search(
    model: Model,
    options: Options,
    matches: Matches,
    syntax: Syntax,
    frame: Frame,
    limits: Limits,
    chart: Chart,
) -> int:
    """The goal node."""
    length, made, weights = len(syntax.pps), 0, model.weights
    opening = sentence_start(model.fluency)
    for word in frame.context:
        opening = score_word(model.fluency, weights, opening, word)[1]
    for end in range(1, length + 1):
        for start in range(end - 1, -1, -1):
            for label in (Y, X, S):
                size, queued, best, match = 0, 0, -np.inf, matches.heads[start, end, label]
                while match != NONE:
                    chart.candidates[queued].match, chart.candidates[queued].ranks[:] = match, 0
                    priority = _rate(weights, options, matches, syntax, queued, chart)
                    if priority > best - limits.threshold:
                        size = heap.push(chart.heap, size, heap.entry(priority, queued))
                    queued, best, match = queued + 1, max(best, priority), matches.table[match].next
                # Keep room for one item in every cell that is still to come.
                room = max(len(chart.arcs) - made - 3 * length * (length - end + 1), 1)
                whole, first, nodes = label == S and end == length, made, 0
                while size and made - first < min(limits.pops, room):
                    number, size = heap.pop(chart.heap, size)
                    candidate = chart.candidates[number]
                    _place_arc(options, matches.table[candidate.match], candidate, chart.arcs[made], chart)
                    key = _build(model, options, opening, label, whole and frame.closes, made, chart)
                    chart.arcs[made].score += candidate.syntax
                    if not _says_the_same(chart, 0 if whole else key, made):
                        nodes = recombine(chart.arcs, chart.nodes, nodes, 0 if whole else key, made)
                    made += 1
                    # Each cell of the cube has one way in: a rank rises only while the earlier ones are 0.
                    for axis in range(3):
                        chart.candidates[queued] = candidate
                        chart.candidates[queued].ranks[axis] += 1
                        priority = _rate(weights, options, matches, syntax, queued, chart)
                        if priority > best - limits.threshold:
                            size = heap.push(chart.heap, size, heap.entry(priority, queued))
                        queued += 1
                        if candidate.ranks[axis]:
                            break
                _rank_items(nodes, first, chart.cells[start, end, label], chart)
    return chart.ranked[chart.cells[0, length, S].first]
