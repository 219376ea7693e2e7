"""Layers that remember how to pass a gradient back. A row is a token; there is no padding."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from threadpoolctl import threadpool_limits

from core.kernel import kernel
from core.neural.recurrence import scan, scan_back
from core.scalars import float32, uint64

NO_ROW = -1

# We run our own threads, which the library's would fight; and its sums must not depend on their number.
threadpool_limits(1, "blas")


class Tensor:
    def __init__(self, value: np.ndarray) -> None:
        self.value = value

    @cached_property
    def slopes(self) -> np.ndarray:
        """Of the log likelihood, by each value."""
        return np.zeros_like(self.value)

    @cached_property
    def touched(self) -> np.ndarray:
        """By row: whether it has slopes, in a table of which a batch reads little."""
        return np.zeros(len(self.value), bool)

    def add_slopes(self, slopes: np.ndarray) -> None:
        """Takes over the array, if it is the first."""
        if "slopes" in vars(self):
            self.slopes += slopes
        else:
            self.slopes = slopes


@kernel
def _gather(table: np.ndarray, rows: np.ndarray, sums: np.ndarray) -> None:
    """Add to each of `sums` the rows of `table` that its line of `rows` lists."""
    for token in range(len(rows)):
        for row in rows[token]:
            if row != NO_ROW:
                for unit in range(sums.shape[1]):
                    sums[token, unit] += table[uint64(row), unit]


@kernel
def _scatter(slopes: np.ndarray, rows: np.ndarray, table: np.ndarray, touched: np.ndarray) -> None:
    for token in range(len(rows)):
        for row in rows[token]:
            if row != NO_ROW:
                touched[row] = True
                for unit in range(slopes.shape[1]):
                    table[uint64(row), unit] += slopes[token, unit]


class Tape:
    """`backward` runs the layers in reverse, once the outputs have their slopes."""

    def __init__(self) -> None:
        self._steps: list[Callable[[], None]] = []

    def record(self, step: Callable[[], None]) -> None:
        self._steps.append(step)

    def backward(self) -> None:
        while self._steps:
            self._steps.pop()()

    def dense(self, x: Tensor, weights: Tensor) -> Tensor:
        """There is no bias: the embeddings and the gates supply one."""
        y = Tensor(x.value @ weights.value)

        def back() -> None:
            weights.add_slopes(x.value.T @ y.slopes)
            x.add_slopes(y.slopes @ weights.value.T)

        self.record(back)
        return y

    def embed(self, table: Tensor, rows: np.ndarray) -> Tensor:
        x = Tensor(np.zeros((len(rows), table.value.shape[1]), np.float32))
        self.add_rows(x, table, rows)
        return x

    def add_rows(self, x: Tensor, table: Tensor, rows: np.ndarray) -> None:
        """In place, so before any other layer reads `x`."""
        _gather(table.value, rows, x.value)
        self.record(lambda: _scatter(x.slopes, rows, table.slopes, table.touched))

    def rectify(self, x: Tensor) -> None:
        """In place."""
        np.maximum(x.value, float32(0), out=x.value)
        self.record(lambda: np.multiply(x.slopes, x.value > 0, out=x.slopes))

    def recurrent(self, x: Tensor, weights: Tensor, previous: np.ndarray, forwards: int) -> Tensor:
        """The first `forwards` units follow `previous`, and the others run the opposite way."""
        gates, cells, y = self.dense(x, weights), np.empty_like(x.value), Tensor(x.value.copy())
        scan(gates.value, previous, forwards, cells, y.value)

        def back() -> None:
            gates.slopes = np.empty_like(gates.value)
            scan_back(gates.value, previous, forwards, cells, y.slopes, np.zeros_like(cells), gates.slopes)
            x.add_slopes(y.slopes)

        self.record(back)
        return y
