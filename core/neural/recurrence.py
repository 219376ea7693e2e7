"""The simple recurrent unit (Lei et al. 2018). Its gates are blind to the cell: one product makes them all.

A token's row of `gates` is its input, forget and output parts side by side. `previous` has each token's
predecessor, which comes before it, or a negative number; tokens that share one form a tree of prefixes.
Units that run backwards need plain sequences.
"""

import numpy as np

from core.kernel import kernel, step, view
from core.scalars import float32


@step
def _gate(x: float) -> tuple[float, float]:
    """A sigmoid that vectorises, as one with `exp` does not; and its slope."""
    inverse = float32(1) / np.sqrt(float32(4) + x * x)
    return float32(0.5) + float32(0.5) * x * inverse, float32(2) * inverse * inverse * inverse


@step
def _visit(previous: np.ndarray, number: int, backwards: bool) -> tuple[int, int]:
    """The token that comes so manyth in this direction, and the one whose cell it inherits."""
    if not backwards:
        return number, previous[number]
    token = len(previous) - 1 - number
    return token, token + 1 if number and previous[token + 1] == token else -1


@view
def _part(rows: np.ndarray, token: int, part: int, width: int, first: int, end: int) -> np.ndarray:
    return rows[token, part * width + first : part * width + end]


@kernel
def scan(gates: np.ndarray, previous: np.ndarray, forwards: int, cells: np.ndarray, y: np.ndarray) -> None:
    """Fill `cells`, and add the outputs to `y`."""
    width = cells.shape[1]
    for backwards in range(1 + (forwards < width)):
        first, end = (forwards, width) if backwards else (0, forwards)
        for number in range(len(previous)):
            token, before = _visit(previous, number, backwards == 1)
            new, forget = _part(gates, token, 0, width, first, end), _part(gates, token, 1, width, first, end)
            show, cell = _part(gates, token, 2, width, first, end), cells[token, first:end]
            if before < 0:
                for unit in range(len(cell)):
                    cell[unit] = (float32(1) - _gate(forget[unit])[0]) * new[unit]
            else:
                old = cells[before, first:end]
                for unit in range(len(cell)):
                    cell[unit] = new[unit] + _gate(forget[unit])[0] * (old[unit] - new[unit])
            out = y[token, first:end]
            for unit in range(len(cell)):
                out[unit] += float32(2) * _gate(show[unit])[0] * cell[unit]


@kernel
def scan_back(
    gates: np.ndarray,
    previous: np.ndarray,
    forwards: int,
    cells: np.ndarray,
    y_slopes: np.ndarray,
    cell_slopes: np.ndarray,
    slopes: np.ndarray,
) -> None:
    """Fill `slopes`, which is like `gates`. `cell_slopes` is zeroed scratch space."""
    width = cells.shape[1]
    for backwards in range(1 + (forwards < width)):
        first, end = (forwards, width) if backwards else (0, forwards)
        for number in range(len(previous) - 1, -1, -1):
            token, before = _visit(previous, number, backwards == 1)
            new, forget = _part(gates, token, 0, width, first, end), _part(gates, token, 1, width, first, end)
            show, cell = _part(gates, token, 2, width, first, end), cells[token, first:end]
            by_new, by_forget = (
                _part(slopes, token, 0, width, first, end),
                _part(slopes, token, 1, width, first, end),
            )
            by_show, by_cell = _part(slopes, token, 2, width, first, end), cell_slopes[token, first:end]
            by_out, old = y_slopes[token, first:end], cells[max(before, 0), first:end]
            inherits = float32(before >= 0)
            for unit in range(len(cell)):
                shown, slope = _gate(show[unit])
                by_show[unit] = float32(2) * by_out[unit] * cell[unit] * slope
                by_cell[unit] += float32(2) * by_out[unit] * shown
            for unit in range(len(cell)):
                kept, slope = _gate(forget[unit])
                by_new[unit] = by_cell[unit] * (float32(1) - kept)
                by_forget[unit] = by_cell[unit] * (inherits * old[unit] - new[unit]) * slope
            by_old = cell_slopes[max(before, 0), first:end]
            for unit in range(len(cell)):
                by_old[unit] += inherits * (by_cell[unit] - by_new[unit])
