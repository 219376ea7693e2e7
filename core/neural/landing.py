"""Where a step lands: a pointer into the source that knows which words are translated already."""

import numpy as np

from core.kernel import kernel, step
from core.neural.softmax import softmax
from core.scalars import Record, float32, int64, trailing_zeros, uint64

FARTHEST = 12  # longer jumps count as this one
DISTANCES = 2 * FARTHEST + 1
PLACES = 2 * DISTANCES + 32


@step
def _places(made: Record, position: int) -> tuple[int, int]:
    """Rows for a landing: by its distance, and by what is translated around it and on the way."""
    left = int64(made.left - made.start)
    distance = min(max(position - left, -FARTHEST), FARTHEST) + FARTHEST
    around = (made.covered << 1 | 1) >> position & 7
    low, high = min(left, position) + 1, max(left, position)
    skips = high > low and ~made.covered & ((1 << high) - (1 << low)) != 0
    earliest = position == trailing_zeros(~made.covered)
    return uint64(distance + DISTANCES * (around >> 1 & 1)), uint64(
        2 * DISTANCES + around + 8 * skips + 16 * earliest
    )


@kernel
def score_landings(
    steps: np.ndarray,
    queries: np.ndarray,
    keys: np.ndarray,
    places: np.ndarray,
    errors: np.ndarray,
    scores: np.ndarray,
) -> None:
    """By step: the log probability of its landing, and in `errors` its slope by each source word's score."""
    for number in range(len(steps)):
        made, query = steps[number], queries[number]
        for position in range(made.length):
            by_distance, by_coverage = _places(made, position)
            token, score = uint64(made.start + position), float32(0)
            for unit in range(len(query)):
                score += query[unit] * (
                    keys[token, unit] + places[by_distance, unit] + places[by_coverage, unit]
                )
            errors[number, position] = score
        scores[number] = softmax(errors[number, : made.length], made.first - made.start)


@kernel
def landings_back(
    steps: np.ndarray,
    queries: np.ndarray,
    keys: np.ndarray,
    places: np.ndarray,
    errors: np.ndarray,
    by_query: np.ndarray,
    by_key: np.ndarray,
    by_place: np.ndarray,
) -> None:
    for number in range(len(steps)):
        made, query = steps[number], queries[number]
        for position in range(made.length):
            error, token = errors[number, position], uint64(made.start + position)
            if error:
                by_distance, by_coverage = _places(made, position)
                for unit in range(len(query)):
                    by_query[number, unit] += error * (
                        keys[token, unit] + places[by_distance, unit] + places[by_coverage, unit]
                    )
                for unit in range(len(query)):
                    by_key[token, unit] += error * query[unit]
                for row in (by_distance, by_coverage):
                    for unit in range(len(query)):
                        by_place[row, unit] += error * query[unit]
