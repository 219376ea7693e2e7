"""Link posteriors of one sentence pair in one direction, under IBM Model 1 and under the HMM.

The HMM is that of Vogel et al. 1996, with Och and Ney's null states, and with jumps that depend on the
frequent words at either end (after He 2007). Given word i is state i + 1; state 0 is the start.
"""

from typing import NamedTuple

import numpy as np

from core.kernel import step
from core.scalars import float32, uint64

LONGEST_SENTENCE = 254  # positions are stored in a byte
STATES = LONGEST_SENTENCE + 18  # two would do, but rows of 256 fight over the same few cache lines
JUMP_CONTEXTS = 256  # frequent words have their own jumps; all others share the last context
NULL_PROBABILITY = 0.2
BEAM = 3e-4  # states with less of the forward mass are dropped, which leaves a handful of them


class Jumps(NamedTuple):
    """Weights of a jump d, at `[context, STATES + d]`. The two factors are multiplied and normalised."""

    leaving: np.ndarray  # by the given word that the jump leaves
    emitting: np.ndarray  # by the word that is emitted where it lands


class Trellis(NamedTuple):
    """Scratch space, by emitted position and state."""

    linked: np.ndarray  # forward mass of the real states
    mass: np.ndarray  # the same with the null states; row j is before word j
    leave: np.ndarray  # what normalises the jumps from each state
    scale: np.ndarray  # by position
    active: np.ndarray  # the states within the beam
    actives: np.ndarray  # how many they are
    backward: np.ndarray  # two rows
    row: np.ndarray


def new_trellis() -> Trellis:
    linked, mass, leave = np.zeros((3, STATES, STATES), np.float32)
    scale, row = np.zeros((2, STATES), np.float32)
    active, actives = np.zeros((STATES, STATES), np.int32), np.zeros(STATES, np.int32)
    return Trellis(linked, mass, leave, scale, active, actives, np.zeros((2, STATES), np.float32), row)


@step
def model1_posteriors(emission: np.ndarray, null: np.ndarray, given: int, posterior: np.ndarray) -> None:
    """`emission` and `posterior` are (emitted, given); `null` is by emitted word."""
    for j in range(len(null)):
        total = float32(null[j] * given * NULL_PROBABILITY)
        for i in range(given):
            total += emission[j, i]
        for i in range(given):
            posterior[j, i] = emission[j, i] / total


@step
def forward(
    emission: np.ndarray,
    null: np.ndarray,
    leaving: np.ndarray,
    emitting: np.ndarray,
    jumps: Jumps,
    trellis: Trellis,
) -> None:
    """`leaving` holds the jump context of each state, and `emitting` that of each emitted word."""
    given = len(leaving) - 1
    trellis.mass[0, 0] = 1
    trellis.active[0, 0] = 0
    trellis.actives[0] = 1
    for j in range(len(null)):
        linked, mass, row = trellis.linked[j, 1:], trellis.mass[j + 1], trellis.row
        for i in range(given):
            linked[i] = 0
        for state in trellis.active[j, : trellis.actives[j]]:
            by_state = jumps.leaving[leaving[state], STATES + 1 - state :]
            by_word = jumps.emitting[emitting[j], STATES + 1 - state :]
            total = float32(0)
            for i in range(given):
                row[i] = by_state[i] * by_word[i]
                total += row[i]
            trellis.leave[j, state] = (1 - NULL_PROBABILITY) / total
            weight = trellis.mass[j, state] * trellis.leave[j, state]
            for i in range(given):
                linked[i] += weight * row[i]
        stay = float32(NULL_PROBABILITY * null[j])
        total, mass[0] = stay, 0
        for i in range(given):
            linked[i] *= emission[j, i]
            mass[i + 1] = linked[i]
            total += linked[i]
        for state in trellis.active[j, : trellis.actives[j]]:
            mass[state] += stay * trellis.mass[j, state]
        trellis.scale[j] = 1 / total
        count = 0
        for state in range(given + 1):
            mass[state] *= trellis.scale[j]
            trellis.active[j + 1, count] = state
            count += mass[state] >= BEAM
        trellis.actives[j + 1] = count


@step
def backward(
    emission: np.ndarray,
    null: np.ndarray,
    leaving: np.ndarray,
    emitting: np.ndarray,
    jumps: Jumps,
    trellis: Trellis,
    posterior: np.ndarray,
    counts: Jumps,
) -> None:
    """After `forward`: fill `posterior`, and add the expected jumps to `counts`."""
    given, emitted = len(leaving) - 1, len(null)
    arriving, after, total = trellis.row, trellis.backward[emitted % 2], 0.0
    for state in trellis.active[emitted, : trellis.actives[emitted]]:
        after[state] = jumps.leaving[-1, STATES + given + 1 - state]  # the jump to the sentence's end
        total += after[state] * trellis.mass[emitted, state]
    for state in trellis.active[emitted, : trellis.actives[emitted]]:
        after[state] /= total
    for j in range(emitted - 1, -1, -1):
        before, after = trellis.backward[j % 2], trellis.backward[(j + 1) % 2]
        landings = trellis.active[j + 1, : trellis.actives[j + 1]]
        for i in range(given):
            posterior[j, i] = 0
        for landing in landings:
            after[landing] *= trellis.scale[j]
            arriving[landing] = 0
            if landing:
                posterior[j, landing - 1] = trellis.linked[j, landing] * after[landing]
                arriving[landing] = emission[j, landing - 1] * after[landing]
        by_word, word_counts = jumps.emitting[emitting[j]], counts.emitting[emitting[j]]
        for state in trellis.active[j, : trellis.actives[j]]:
            by_state, state_counts = jumps.leaving[leaving[state]], counts.leaving[leaving[state]]
            leave, onwards = trellis.leave[j, state], float32(0)
            share = leave * trellis.mass[j, state]
            for landing in landings:
                jump = uint64(STATES + landing - state)
                path = by_state[jump] * by_word[jump] * arriving[uint64(landing)]
                onwards += path
                state_counts[jump] += path * share
                word_counts[jump] += path * share
            before[state] = onwards * leave
            if trellis.mass[j + 1, state] >= BEAM:
                before[state] += NULL_PROBABILITY * null[j] * after[state]
