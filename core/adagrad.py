"""AdaGrad (Duchi et al. 2011) with one rate for each row of a table, which both kinds of network learn by."""

import numpy as np

from core.kernel import step
from core.scalars import float32


@step
def mean_square(vector: np.ndarray, units: int) -> float:
    square = float32(0)
    for unit in range(units):
        square += vector[unit] * vector[unit]
    return square / float32(units)


@step
def nudge(
    rows: np.ndarray,
    squares: np.ndarray,
    row: int,
    slopes: np.ndarray,
    square: float,
    rate: float,
    units: int,
) -> None:
    """`squares` sums each row's `mean_square` of slopes, which the caller may use for several rows."""
    squares[row] += square
    size = float32(rate) / np.sqrt(squares[row])
    for unit in range(units):
        rows[row, unit] += size * slopes[unit]
