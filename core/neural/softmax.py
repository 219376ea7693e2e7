"""A choice among a few rivals."""

import numpy as np

from core.kernel import step
from core.scalars import float32

MOST_RIVALS = 64
FAINT = 0.004  # a rival with less chance is not learned from


@step
def softmax(scores: np.ndarray, chosen: int) -> float:
    """Returns the log probability of the chosen one, and leaves its slopes in `scores`."""
    best, total, rivals = scores[0], float32(0), float32(0)
    for score in scores:
        best = max(best, score)
    own = scores[chosen] - best
    for k in range(len(scores)):
        scores[k] = np.exp(scores[k] - best) if scores[k] > best - 12 else 0
        total += scores[k]
    scores[chosen] = 0
    for k in range(len(scores)):
        scores[k] = -scores[k] / total if scores[k] > FAINT * total else 0
        rivals -= scores[k]
    scores[chosen] = rivals
    return own - np.log(total)
