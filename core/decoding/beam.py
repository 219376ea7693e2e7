"""The phrase engine's beam search, with cube pruning (Huang and Chiang 2007).

Stack n holds the hypotheses that cover n words. Those with the same coverage and end form a group. A cube
is a group's hypotheses by a span's options, and is explored from its best corner. The language models see
only the candidates that are popped.
"""

from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding import heap
from core.decoding.context import Trail, follow, trail_after
from core.decoding.fluency import State, expect_word, score_word, sentence_start, state_key
from core.decoding.forest import ARC, NONE, Frame, Nodes, find_slot, new_nodes, recombine, take_node
from core.decoding.options import LONGEST_INPUT, Model, Options, target_of
from core.decoding.reordering import crosses_wall, first_gap, orientation, span_bits
from core.hashing import SEED, mix
from core.index.rule import ORIENTATIONS, WORD_MASK
from core.kernel import step
from core.scalars import Record, float32, int64, leading_zeros, trailing_zeros
from core.text.symbols import BOUNDARY

HYPOTHESIS = np.dtype(
    [
        ("coverage", np.int64),
        ("history", np.int64),
        ("word_state", np.int32),
        ("class_state", np.int32),
        ("row", np.int32),  # these three are its trail
        ("previous", np.int32),
        ("before", np.int32),
        ("future", np.float32),  # the estimated score of the words that are left
        ("leaving", np.float32, ORIENTATIONS),  # what its last phrase adds, by the next one's orientation
        ("next_in_group", np.int32),
        ("last_in_group", np.int32),
    ],
)
CANDIDATE = np.dtype(
    [
        ("hypothesis", np.int32),
        ("rank", np.int32),  # of its option
        ("future", np.float32),
        ("movement", np.float32),  # the score of the jump
        ("outlook", np.float32),  # the future, and the jumps still to come (after Moore and Quirk 2007)
        ("start", np.int8),
        ("end", np.int8),
        ("orientation", np.int8),
    ],
)
CUBES_PER_GROUP = 128
DETOUR_SHARE = 0.7  # the search may find a cheaper order than the one that is foreseen


class Limits(NamedTuple):
    pops: int  # for each stack or cell
    threshold: float  # how far below the best a candidate may be
    options: int  # for each span or source side
    distortion: int  # how far past the first untranslated word a phrase may reach


class Start(NamedTuple):
    """Where the search begins: at nothing, or after a target prefix."""

    coverage: int
    end: int
    opening: np.ndarray  # by option: whether it may come first; empty allows all


class Shape(NamedTuple):
    """Of the words that are searched."""

    length: int
    longest: int  # of the spans that have options
    walls: int
    closes: bool


class Beam(NamedTuple):
    arcs: np.ndarray
    hypotheses: np.ndarray  # by arc
    groups: np.ndarray  # the best hypothesis of each, stack after stack
    stack_ends: np.ndarray  # in `groups`
    candidates: np.ndarray
    heap: np.ndarray
    nodes: Nodes
    futures: np.ndarray  # (start, end)


def new_beam(pops: int) -> Beam:
    most, candidates = LONGEST_INPUT * pops + 1, CUBES_PER_GROUP * pops + LONGEST_INPUT**2
    stacks = (
        np.zeros(most, ARC),
        np.zeros(most, HYPOTHESIS),
        np.zeros(most, np.int32),
        np.zeros(LONGEST_INPUT + 2, np.int32),
    )
    queue = np.zeros(candidates + 2 * pops, CANDIDATE), np.zeros(candidates + 2 * pops, np.int64)
    return Beam(*stacks, *queue, new_nodes(pops), np.zeros((LONGEST_INPUT + 1,) * 2, np.float32))


@step
def _estimate_futures(options: Options, length: int, futures: np.ndarray) -> int:
    """The best score of each span without regard to context. Returns the longest span with options."""
    longest = 1
    for size in range(length + 1):
        for start in range(length - size + 1):
            end, best = start + size, float32(-1e9 if size else 0)
            if size and options.spans[start, end].end > options.spans[start, end].first:
                best, longest = options.table[options.ranked[options.spans[start, end].first]].estimate, size
            for middle in range(start + 1, end):
                best = max(best, futures[start, middle] + futures[middle, end])
            futures[start, end] = best
    return longest


@step
def _future_after(beam: Beam, hypothesis: Record, start: int, end: int) -> float:
    """The span splits one stretch of untranslated words in two. Words past the input count as covered."""
    left = 64 - leading_zeros(hypothesis.coverage & ((1 << start) - 1))
    right = end + trailing_zeros(hypothesis.coverage >> end)
    return (
        hypothesis.future - beam.futures[left, right] + beam.futures[left, start] + beam.futures[end, right]
    )


@step
def _order_score(beam: Beam, weights: np.ndarray, candidate: Record, option: Record) -> float:
    """The score of the hypothesis, and of going on from it to this option."""
    way = candidate.orientation
    turn = (
        beam.hypotheses[candidate.hypothesis].leaving[way]
        + weights[f.ORIENTATION + way] * option.orientations[way]
    )
    return beam.arcs[candidate.hypothesis].score + candidate.movement + turn


@step
def _priority(model: Model, options: Options, candidate: Record, beam: Beam) -> float:
    option, jumps = options.table[options.ranked[candidate.rank]], model.context.jumps
    # The estimate took the option to follow the source word before it.
    detour = (
        jumps[beam.hypotheses[candidate.hypothesis].row, option.entry] - jumps[option.start, option.entry]
    )
    known = _order_score(beam, model.weights, candidate, option) + model.weights[f.JUMP_IN_CONTEXT] * detour
    return known + option.estimate + candidate.outlook


@step
def _detours(jumps: np.ndarray, coverage: int, row: int, length: int) -> float:
    """What the jumps to the untranslated stretches, taken in order, add to the estimates of their options."""
    total = float32(0)
    while coverage != -1:
        gap = first_gap(coverage)
        total += min(jumps[row, gap + 1] - jumps[gap, gap + 1], float32(0))
        row = gap + trailing_zeros(coverage >> gap)
        coverage |= span_bits(gap, row)
    return total + min(jumps[row, length + 1] - jumps[length, length + 1], float32(0))


@step
def _place(
    model: Model, shape: Shape, head: int, start: int, end: int, candidate: Record, beam: Beam
) -> None:
    """Fill in what all the candidates of a cube share."""
    weights, walls = model.weights, shape.walls
    coverage, last_end = beam.hypotheses[head].coverage, int64(beam.arcs[head].end)
    candidate.hypothesis, candidate.start, candidate.end = head, start, end
    candidate.orientation = orientation(coverage, last_end, start, end)
    candidate.movement = weights[f.DISTORTION] * abs(start - last_end)
    candidate.movement += weights[f.WALLS] * crosses_wall(coverage, walls, start, end)
    candidate.future = _future_after(beam, beam.hypotheses[head], start, end)
    detours = _detours(model.context.jumps, coverage | span_bits(start, end), end, shape.length)
    candidate.outlook = candidate.future + DETOUR_SHARE * weights[f.JUMP_IN_CONTEXT] * detours


@step
def _queue_corners(
    model: Model, options: Options, shape: Shape, limits: Limits, stack: int, beam: Beam
) -> tuple[int, float]:
    """Queue the best corner of each cube that leads to this stack. Returns their count and best score."""
    count, best = 0, float32(-1e30)
    for size in range(1, min(shape.longest, stack) + 1):
        for head in beam.groups[beam.stack_ends[stack - size] : beam.stack_ends[stack - size + 1]]:
            coverage = beam.hypotheses[head].coverage
            gap = first_gap(coverage)
            for start in range(gap, min(max(gap, gap + limits.distortion - size), shape.length - size) + 1):
                span = options.spans[start, start + size]
                if span.first == span.end or coverage & span_bits(start, start + size):
                    continue
                candidate = beam.candidates[count]
                candidate.rank = span.first
                _place(model, shape, head, start, start + size, candidate, beam)
                priority = _priority(model, options, candidate, beam)
                if priority > best - limits.threshold and count + 2 * limits.pops < len(beam.candidates):
                    best = max(best, priority)
                    count = heap.push(beam.heap, count, heap.entry(priority, count))
    return count, best


@step
def _set_state(hypothesis: Record, state: State, trail: Trail) -> None:
    hypothesis.word_state, hypothesis.class_state, hypothesis.history = state
    hypothesis.row, hypothesis.previous, hypothesis.before = trail


@step
def _extend(model: Model, options: Options, shape: Shape, candidate: Record, made: int, beam: Beam) -> int:
    """Make hypothesis number `made`. Returns the key of all that its future scores depend on."""
    parent, hypothesis, arc = beam.hypotheses[candidate.hypothesis], beam.hypotheses[made], beam.arcs[made]
    arc.option, arc.start, arc.end = options.ranked[candidate.rank], candidate.start, candidate.end
    arc.tails[0], arc.tails[1] = candidate.hypothesis if candidate.hypothesis else NONE, NONE
    hypothesis.coverage = parent.coverage | span_bits(candidate.start, candidate.end)
    hypothesis.future = candidate.future
    option, complete, weights = options.table[arc.option], hypothesis.coverage == -1, model.weights
    total = _order_score(beam, weights, candidate, option) + option.score
    state = int64(parent.word_state), int64(parent.class_state), parent.history
    trail = Trail(int64(parent.row), int64(parent.previous), int64(parent.before))
    expect_word(model.fluency, state[0], state[1], options.symbols[option.target] & WORD_MASK)
    for symbol in target_of(options, option):
        jump, odds, trail = follow(model.context, trail, candidate.start, symbol)
        total += weights[f.JUMP_IN_CONTEXT] * jump + weights[f.WORD_IN_CONTEXT] * odds
    for k in range(option.length + (complete and shape.closes)):
        word = options.symbols[option.target + k] & WORD_MASK if k < option.length else BOUNDARY
        score, state = score_word(model.fluency, weights, state, word)
        total += score
    arc.score = (
        total + complete * weights[f.JUMP_IN_CONTEXT] * model.context.jumps[trail.row, shape.length + 1]
    )
    _set_state(hypothesis, state, trail)
    key = mix(
        mix(state_key(state), hypothesis.coverage), (trail.previous << 28 ^ trail.before) << 7 ^ trail.row
    )
    turn = int64(candidate.end)
    for way in range(ORIENTATIONS):
        leaving = option.orientations[ORIENTATIONS + way]
        hypothesis.leaving[way] = weights[f.ORIENTATION + ORIENTATIONS + way] * leaving
        turn = turn << 16 | int64(leaving * -1024)
    return 0 if complete else mix(key, turn)


@step
def _group(beam: Beam, stack: int, count: int) -> None:
    """Chain the stack's hypotheses into groups, each best first."""
    size, first = 0, beam.stack_ends[stack]
    for node in range(count):
        arc = take_node(beam.nodes, node)
        size = heap.push(beam.heap, size, heap.entry(beam.arcs[arc].score + beam.hypotheses[arc].future, arc))
    groups = 0
    while size:
        arc, size = heap.pop(beam.heap, size)
        beam.hypotheses[arc].next_in_group = NONE
        slot = find_slot(beam.nodes, mix(mix(SEED, beam.hypotheses[arc].coverage), beam.arcs[arc].end))
        head = beam.nodes.best[slot]
        if head == NONE:
            head = beam.groups[first + groups] = beam.nodes.best[slot] = arc
            beam.nodes.slots[groups] = slot
            groups += 1
        else:
            beam.hypotheses[beam.hypotheses[head].last_in_group].next_in_group = arc
        beam.hypotheses[head].last_in_group = arc
    for node in range(groups):
        take_node(beam.nodes, node)
    beam.stack_ends[stack + 1] = first + groups


@step
def _begin(model: Model, length: int, frame: Frame, start: Start, beam: Beam) -> int:
    """Make hypothesis 0. Returns how many words it leaves to translate."""
    hypothesis, state = beam.hypotheses[0], sentence_start(model.fluency)
    for word in frame.context:
        state = score_word(model.fluency, model.weights, state, word)[1]
    _set_state(hypothesis, state, trail_after(start.end, frame.context))
    hypothesis.coverage, hypothesis.future = -1 << length, beam.futures[0, length]
    hypothesis.next_in_group = NONE
    hypothesis.leaving[:] = 0
    beam.arcs[0].score, beam.arcs[0].end = 0, start.end
    beam.groups[0], beam.stack_ends[0], beam.stack_ends[1] = 0, 0, 1
    left = length
    for position in range(length):
        if start.coverage >> position & 1:
            hypothesis.future = _future_after(beam, hypothesis, position, position + 1)
            hypothesis.coverage |= 1 << position
            left -= 1
    return left


@step
def beam_search(
    model: Model,
    options: Options,
    length: int,
    walls: int,
    frame: Frame,
    start: Start,
    limits: Limits,
    beam: Beam,
) -> int:
    """The goal node, or NONE if `start` leaves no way to it. Bit i of `walls` is set for punctuation at i."""
    shape = Shape(length, _estimate_futures(options, length, beam.futures), walls, frame.closes)
    stacks, made = _begin(model, length, frame, start, beam), 1
    for stack in range(1, stacks + 1):
        queued, best = _queue_corners(model, options, shape, limits, stack, beam)
        size, nodes, pops = queued, 0, 0
        while size and pops < limits.pops:
            number, size = heap.pop(beam.heap, size)
            candidate, pops = beam.candidates[number], pops + 1
            restricted = candidate.hypothesis == 0 and len(start.opening)
            if not restricted or start.opening[options.ranked[candidate.rank]]:
                key = _extend(model, options, shape, candidate, made, beam)
                nodes, made = recombine(beam.arcs, beam.nodes, nodes, key, made), made + 1
            # Each cell of the cube has one way in: along the hypotheses first, then along the options.
            span = options.spans[candidate.start, candidate.end]
            following = (
                beam.hypotheses[candidate.hypothesis].next_in_group if candidate.rank == span.first else NONE
            )
            for along_options in range(int64(following == NONE), 1 + (candidate.rank + 1 < span.end)):
                beam.candidates[queued] = candidate
                neighbour = beam.candidates[queued]
                neighbour.rank += along_options
                neighbour.hypothesis = candidate.hypothesis if along_options else following
                priority = _priority(model, options, neighbour, beam)
                if priority > best - limits.threshold:
                    size = heap.push(beam.heap, size, heap.entry(priority, queued))
                    queued += 1
        _group(beam, stack, nodes)
    reached = stacks and beam.stack_ends[stacks + 1] > beam.stack_ends[stacks]
    return beam.groups[beam.stack_ends[stacks]] if reached else NONE
