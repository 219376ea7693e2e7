"""A max-heap of plain integers: a score in the high half, and the number of what it ranks in the low."""

import numpy as np

from core.kernel import step
from core.scalars import int64, uint64

PRIORITY_STEPS = 1 << 14


@step
def entry(score: float, number: int) -> int:
    return int64(max(min(score, 1e5), -1e5) * PRIORITY_STEPS) << 32 | number


@step
def push(heap: np.ndarray, size: int, item: int) -> int:
    """Returns the new size."""
    hole = size
    while hole and heap[uint64((hole - 1) >> 1)] < item:
        heap[uint64(hole)] = heap[uint64((hole - 1) >> 1)]
        hole = (hole - 1) >> 1
    heap[uint64(hole)] = item
    return size + 1


@step
def pop(heap: np.ndarray, size: int) -> tuple[int, int]:
    """The number of the best item, and the new size."""
    best, size, hole = heap[0], size - 1, 0
    while 2 * hole + 1 < size:  # to a leaf without a branch to mispredict, then back up a little
        child = 2 * hole + 1
        child += heap[uint64(child + 1)] > heap[uint64(child)]
        heap[uint64(hole)] = heap[uint64(child)]
        hole = child
    push(heap, hole, heap[uint64(size)])
    return best & 0xFFFFFFFF, size
