"""Training the jump network on the order in which the aligned corpus translates its source words."""

from typing import NamedTuple

import numpy as np

from core.adagrad import mean_square, nudge
from core.alignment.hmm import STATES
from core.context import network as n
from core.context.network import JUMP_UNITS, JumpNetwork
from core.context.source_learning import (
    Reading,
    first_squares,
    learn_source,
    lessons,
    new_reading,
    new_source,
    read_source,
)
from core.kernel import kernel, step
from core.progress import Progress
from core.rules.bitext import UNLINKED, Bitext
from core.rules.phrases import tokens_of
from core.scalars import float32, int64


class Trainer(NamedTuple):
    reading: Reading
    squares: np.ndarray  # by row of `distances`
    slopes: np.ndarray
    hidden: np.ndarray
    hidden_slopes: np.ndarray
    chances: np.ndarray


@step
def _learn_jump(distances: np.ndarray, leaving: int, landing: int, length: int, work: Trainer) -> None:
    first, end = n.jump_range(leaving, length)
    if first <= landing < end:
        encoded, slopes = work.reading.encoded, work.reading.slopes
        n.jump_chances(distances, encoded, leaving, length, work.chances)
        left, left_slopes = encoded[leaving], slopes[leaving]
        head, head_slopes = distances[n.JUMPS], work.slopes[n.JUMPS]
        work.chances[landing] = rivals = float32(0)
        for other in range(first, end):  # faint rivals are left out on both sides, or the scores would drift
            work.chances[other] *= work.chances[other] > 0.01
            rivals += work.chances[other]
        for other in range(first, end):
            error = rivals if other == landing else -work.chances[other]
            if error:
                right, right_slopes, jump = encoded[other], slopes[other], other - leaving + n.FARTHEST
                distance, distance_slopes = distances[jump], work.slopes[jump]
                for unit in range(JUMP_UNITS):
                    active = max(left[unit] + right[n.LANDING + unit] + distance[unit], float32(0))
                    work.hidden[unit] = error * active
                    work.hidden_slopes[unit] = error * head[unit] if active > 0 else float32(0)
                for unit in range(JUMP_UNITS):
                    head_slopes[unit] += work.hidden[unit]
                    distance_slopes[unit] += work.hidden_slopes[unit]
                for unit in range(JUMP_UNITS):
                    left_slopes[unit] += work.hidden_slopes[unit]
                for unit in range(JUMP_UNITS):
                    right_slopes[n.LANDING + unit] += work.hidden_slopes[unit]


@kernel
def _learn(network: JumpNetwork, bitext: Bitext, sentences: np.ndarray, rate: float, work: Trainer) -> None:
    for sentence in sentences:
        source, target = tokens_of(bitext.source, sentence), tokens_of(bitext.target, sentence)
        read_source(network.source, source, work.reading)
        work.slopes[:] = 0
        row = 0
        for position in range(len(target) + 1):
            landing = int64(target[position].first) + 1 if position < len(target) else len(source) + 1
            if (position == len(target) or landing <= UNLINKED) and landing != row:
                _learn_jump(network.distances, row, landing, len(source), work)
                row = landing
        for row in range(n.JUMPS + 1):
            square = mean_square(work.slopes[row], JUMP_UNITS)
            nudge(network.distances, work.squares, row, work.slopes[row], square, rate, JUMP_UNITS)
        learn_source(network.source, len(source), rate, work.reading)


def train_jump_network(
    bitext: Bitext, sentences: np.ndarray, source_classes: np.ndarray, progress: Progress
) -> JumpNetwork:
    """Learn from the numbered sentences, which have links."""
    random = np.random.default_rng(1)
    distances = random.normal(0, 0.1, (n.JUMPS + 1, JUMP_UNITS)).astype(np.float32)
    network = JumpNetwork(new_source(bitext, source_classes, random), distances)
    scratch = np.zeros((3, STATES), np.float32)
    work = Trainer(new_reading(network.source), first_squares(distances), np.zeros_like(distances), *scratch)
    for batch, rate in lessons(bitext, sentences, random, progress):
        _learn(network, bitext, batch, rate, work)
    return network
