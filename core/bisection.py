"""Binary search in compiled code."""

import numpy as np

from core.kernel import step
from core.scalars import uint64


@step
def first_from(values: np.ndarray, least: float) -> int:
    """Where the rising `values` reach `least`. Unlike `np.searchsorted`, it has no branch to mispredict."""
    first, size = 0, len(values)
    while size > 1:
        half = size >> 1
        first += half * (values[uint64(first + half - 1)] < least)
        size -= half
    return first + (size > 0 and values[first] < least)
