"""The tuning loop: decode, pool the n-best lists, optimise the weights, and again."""

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from core.decoding import features as f
from core.progress import Progress
from core.tuning.mert import Pool, line_search, smoothed_gradient
from core.tuning.statistics import bleu

ROUNDS = 4
GRADIENT_STEPS = 40
LEARNING_RATE = 0.05
SHARPNESS = 2.0  # of the smoothed error's distribution over candidates
PRIOR = 4.0  # pull towards the default weights, in log BLEU times sentences: a small set moves them little
CAUTION = 0.01  # pull towards the weights that made the lists, which say little about weights far from them
# BLEU punishes a short output far more than a long one, and new text tends to come out shorter than the
# tuning set. So the references count as a little longer, and the brevity penalty counts twice.
LENGTH_MARGIN, BREVITY = 1.01, 2.0
FIXED = (f.BONUS, f.OVERLAY, f.COPIED, f.LEARNED, f.MEMORY, f.NEW_PAIR, f.KNOWN_SOURCE)

type Candidates = tuple[np.ndarray, np.ndarray]  # of one sentence, best first: features and BLEU statistics


def _merge(old: Candidates, new: Candidates) -> Candidates:
    features, statistics = np.concatenate([old[0], new[0]]), np.concatenate([old[1], new[1]])
    fresh = np.unique(features @ np.sqrt(np.arange(2.0, 2 + features.shape[1])), return_index=True)[1]
    return features[fresh], statistics[fresh]


def pool_of(lists: Sequence[Candidates]) -> Pool:
    # Only differences within a sentence matter, and small numbers keep float32 exact enough.
    features = np.concatenate([features - features[0] for features, _ in lists])
    starts = np.cumsum([0, *(len(features) for features, _ in lists)])
    pool = Pool(features, np.concatenate([statistics for _, statistics in lists]), starts)
    pool.statistics[:, 1] *= LENGTH_MARGIN
    return pool


def optimise(
    pool: Pool, weights: np.ndarray, defaults: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """Adam on the smoothed error, in units of each feature's spread; then an exact line search."""
    sentences, sample = len(pool.starts) - 1, pool.features[:: len(pool.features) // 50_000 + 1]
    differences = np.diff(sample, axis=0).astype(float)
    covariance = np.einsum("ci,cj->ij", differences, differences) / max(len(differences), 1)
    spread = np.sqrt(covariance.diagonal())
    free = np.where(spread > 1e-3, 1 / np.maximum(spread, 0.5), 0)
    free[list(FIXED)] = 0
    start = weights = weights + random.normal(0, LEARNING_RATE, len(weights)) * free
    mean, square = np.zeros((2, len(weights)))
    for step in range(1, GRADIENT_STEPS + 1):
        gradient = SHARPNESS * smoothed_gradient(pool, SHARPNESS * weights, BREVITY)
        # Larger weights lower the smoothed error but choose the same candidates, so that gain is taken out.
        radial = covariance @ (weights * (free > 0))
        gradient = gradient - radial * (gradient @ (weights * (free > 0))) / (radial @ weights + 1e-9)
        gradient -= PRIOR / sentences * (weights - defaults) + CAUTION * (weights - start) * spread
        mean, square = 0.8 * mean + 0.2 * gradient, 0.95 * square + 0.05 * gradient**2
        rate = LEARNING_RATE * min(2 - 2 * step / (GRADIENT_STEPS + 1), 1)
        weights = weights + rate * free * mean / (1 - 0.8**step) / np.sqrt(square / (1 - 0.95**step) + 1e-20)
    weights = line_search(pool, weights, weights - start, 0.2 * sentences / (sentences + 500))
    weights[f.OVERLAY] = weights[f.LANGUAGE_MODEL]
    return weights


def tune(
    decode: Callable[[np.ndarray], Iterable[Candidates]],
    sentences: int,
    defaults: np.ndarray,
    seed: int,
    progress: Progress,
) -> np.ndarray:
    """`decode` translates the tuning set with the weights that it is given."""
    random, weights = np.random.default_rng(seed), defaults
    pooled: list[Candidates] = []
    for number in range(ROUNDS):
        lists = list(progress.track(decode(weights), sentences, number / ROUNDS, (number + 0.8) / ROUNDS))
        score = bleu(np.array([statistics[0] for _, statistics in lists], np.float64).sum(0))
        progress.reach((number + 0.8) / ROUNDS, {"Round": number + 1, "BLEU": score})
        pooled = list(map(_merge, pooled, lists, strict=True)) if pooled else lists
        if len((pool := pool_of(pooled)).features) > sentences:
            step = optimise(pool, weights, defaults, random) - weights
            weights = weights + step / (1 if number else 2)  # one round's lists lack the bad translations
    progress.reach(1)
    return weights
