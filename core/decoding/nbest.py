"""The best derivations of a forest that differ in their words, with their features.

A derivation is its arcs in pre-order. Each but the best is an earlier one with one arc replaced by the next
of its node, and with only best arcs from there on (Lawler 1972), so each is found once.
"""

from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding import heap
from core.decoding.derivation_features import sum_features
from core.decoding.forest import NONE, Frame
from core.decoding.options import LONGEST_INPUT, Model, Options, is_gap, target_of
from core.decoding.syntax import Syntax
from core.hashing import SEED, mix
from core.index.rule import LINK_SHIFT, WORD_MASK
from core.kernel import step
from core.scalars import Record

MOST_STEPS = 4 * LONGEST_INPUT
TRIES_PER_RESULT = 10  # many derivations have the same words
STEP = np.dtype(
    [
        ("option", np.int32),
        ("start", np.int16),
        ("end", np.int16),
        ("children", np.int16, 2),  # as the arc's tails, but steps of this derivation
        ("first", np.int32),  # the output words of the step and its children
        ("size", np.int32),
    ],
)
PENDING = np.dtype([("node", np.int32), ("parent", np.int32), ("child", np.int32)])  # of that step
DEVIATION = np.dtype([("parent", np.int32), ("position", np.int32), ("arc", np.int32), ("score", np.float32)])


class NBest(NamedTuple):
    """Results, by rank; then scratch space."""

    scores: np.ndarray
    features: np.ndarray
    steps: np.ndarray  # (rank, step), in pre-order
    step_counts: np.ndarray
    symbols: np.ndarray  # (rank, position): the output words with their links; step 0 has their number
    owners: np.ndarray  # the step that wrote each of them
    keys: np.ndarray
    paths: np.ndarray  # (try, step): arcs
    deviations: np.ndarray
    heap: np.ndarray
    pending: np.ndarray  # a stack


def new_nbest(count: int, longest_output: int) -> NBest:
    tries = count * TRIES_PER_RESULT
    scores, features = np.empty(count, np.float32), np.empty((count, f.FEATURES), np.float32)
    steps, output = np.empty((count, MOST_STEPS), STEP), np.empty((2, count, longest_output), np.int32)
    queue = np.empty(tries * MOST_STEPS, DEVIATION), np.empty(tries * MOST_STEPS, np.int64)
    scratch = (
        np.empty(count, np.int64),
        np.empty((tries, MOST_STEPS), np.int32),
        *queue,
        np.empty(MOST_STEPS, PENDING),
    )
    return NBest(scores, features, steps, np.empty(count, np.int32), output[0], output[1], *scratch)


@step
def _follow(arcs: np.ndarray, deviation: Record, path: np.ndarray, steps: np.ndarray, nbest: NBest) -> int:
    """Fill in a derivation's arcs and steps. Returns their number."""
    pending, depth, count = nbest.pending, 1, 0
    while depth:
        depth -= 1
        if count < deviation.position:
            path[count] = nbest.paths[deviation.parent, count]
        else:
            path[count] = deviation.arc if count == deviation.position else pending[depth].node
        arc, made = arcs[path[count]], steps[count]
        made.option, made.start, made.end = arc.option, arc.start, arc.end
        if count:
            steps[pending[depth].parent].children[pending[depth].child] = count
        for child in range(1, -1, -1):
            made.children[child] = NONE
            if arc.tails[child] != NONE:
                later = pending[depth]
                later.node, later.parent, later.child = arc.tails[child], count, child
                depth += 1
        count += 1
    return count


@step
def gap_number(target: np.ndarray, symbol: int) -> int:
    """Whether a gap of the target side is the first or the second of the source side."""
    number = 0
    for other in target:
        number += is_gap(other) and other >> LINK_SHIFT < symbol >> LINK_SHIFT
    return number


@step
def _write_words(
    options: Options, chained: bool, steps: np.ndarray, symbols: np.ndarray, owners: np.ndarray
) -> int:
    """Sizes go up the tree, then positions come down. Returns a hash of the words."""
    for number in range(len(steps) - 1, -1, -1):
        made = steps[number]
        made.size = options.table[made.option].length
        for child in made.children:
            if child != NONE:
                made.size += steps[child].size - (not chained)
    steps[0].first = 0
    for number in range(len(steps)):
        made = steps[number]
        position, target = made.first, target_of(options, options.table[made.option])
        if chained and made.children[0] != NONE:
            steps[made.children[0]].first = position
            position += steps[made.children[0]].size
        for symbol in target:
            if is_gap(symbol):
                child = steps[made.children[gap_number(target, symbol)]]
                child.first = position
                position += child.size
            else:
                symbols[position], owners[position] = symbol, number
                position += 1
    key = SEED
    for symbol in symbols[: steps[0].size]:
        key = mix(key, symbol & WORD_MASK)
    return key


@step
def read_nbest(
    model: Model,
    options: Options,
    arcs: np.ndarray,
    goal: int,
    frame: Frame,
    walls: int,
    syntax: Syntax,
    nbest: NBest,
) -> int:
    """Returns how many were found. A phrase lattice has NO_SYNTAX."""
    chained, first = len(syntax.pps) == 0, nbest.deviations[0]
    first.parent, first.position, first.arc, first.score = 0, 0, goal, arcs[goal].score
    size, queued, found = heap.push(nbest.heap, 0, 0), 1, 0
    for tried in range(len(nbest.paths)):
        number, size = heap.pop(nbest.heap, size)
        deviation, path = nbest.deviations[number], nbest.paths[tried]
        count = _follow(arcs, deviation, path, nbest.steps[found], nbest)
        steps = nbest.steps[found, :count]
        nbest.keys[found] = key = _write_words(
            options, chained, steps, nbest.symbols[found], nbest.owners[found]
        )
        repeated = False
        for earlier in nbest.keys[:found]:
            repeated |= earlier == key
        if not repeated:
            words = nbest.symbols[found, : steps[0].size]
            sum_features(model, options, frame, walls, syntax, steps, words, nbest.features[found])
            nbest.scores[found], nbest.step_counts[found] = deviation.score, count
            found += 1
            if found == len(nbest.scores):
                break
        for position in range(deviation.position, count):
            arc = arcs[path[position]]
            if arc.next != NONE:
                made = nbest.deviations[queued]
                made.parent, made.position, made.arc = tried, position, arc.next
                made.score = deviation.score + arcs[arc.next].score - arc.score
                size = heap.push(nbest.heap, size, heap.entry(made.score, queued))
                queued += 1
        if size == 0:
            break
    return found
