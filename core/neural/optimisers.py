"""Steps up the likelihood: Adam for the layers, and AdaGrad with one rate a row for the embeddings."""

import numpy as np

from core.adagrad import mean_square, nudge
from core.kernel import kernel
from core.scalars import float32

WEIGHT_DECAY = 0.02


@kernel
def adam(
    weights: np.ndarray, slopes: np.ndarray, means: np.ndarray, squares: np.ndarray, rate: float
) -> None:
    """Kingma and Ba 2015, on flat arrays. A rate that starts low stands in for their correction of bias."""
    for i in range(len(weights)):
        means[i] = float32(0.9) * means[i] + float32(0.1) * slopes[i]
        squares[i] = float32(0.99) * squares[i] + float32(0.01) * slopes[i] * slopes[i]
        change = means[i] / (np.sqrt(squares[i]) + float32(1e-6)) - float32(WEIGHT_DECAY) * weights[i]
        weights[i] += float32(rate) * change


@kernel
def adagrad(
    rows: np.ndarray, slopes: np.ndarray, touched: np.ndarray, squares: np.ndarray, rate: float
) -> None:
    """Clears `slopes` and `touched` for the next batch."""
    for row in range(len(rows)):
        if touched[row]:
            square = mean_square(slopes[row], rows.shape[1])
            nudge(rows, squares, row, slopes[row], square, rate, rows.shape[1])
            slopes[row], touched[row] = 0, False
