"""From a shard's counts to its rules' scores, with Kneser-Ney smoothing (Foster et al. 2006)."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.index.rule import ORIENTATION_STEPS, ORIENTATIONS, RULE, SCORE_STEPS
from core.rules.bitext import LEXICAL_STEPS
from core.shards import read_shard

RULES_PER_PHRASE = 30
ORIENTATION_PRIOR_COUNT = 3.0
RANKING = np.array([1.0, 0.6, 0.4, 0.3])  # weights of the four scores, to choose a phrase's best rules


class ScoringJob(NamedTuple):
    folder: Path
    shard: str
    rules: int  # in all shards, before pruning
    discounts: np.ndarray
    orientations: np.ndarray  # their probabilities over all rules


class Scored(NamedTuple):
    """As `build_index` takes them."""

    sources: np.ndarray
    sizes: np.ndarray
    rules: np.ndarray
    targets: np.ndarray


def _quantise(costs: np.ndarray, steps: int, dtype: type) -> np.ndarray:
    return np.clip(np.rint(costs * steps), 0, np.iinfo(dtype).max).astype(dtype)


def _costs(job: ScoringJob, counted: np.ndarray, by_source: np.ndarray) -> np.ndarray:
    keys, marginals = read_shard(job.folder, "merged", "keys"), read_shard(job.folder, "merged", "by_target")
    counts = counted["count"]
    by_target = marginals.take(np.searchsorted(keys[:-1], counted["target_key"]))
    shared = by_target["key"] == counted["target_key"]
    target_counts = np.where(shared, by_target["count"], counts)
    target_partners = np.where(shared, by_target["partners"], 1)
    # Every partner gives up at least the first discount, and that much is shared out again.
    smoothed = counts - job.discounts[np.minimum(counts, 3)]
    smoothed += job.discounts[1] * by_source["partners"] * target_partners / job.rules
    phrasal = -np.log([smoothed / by_source["count"], smoothed / target_counts])
    return np.hstack([phrasal.T, counted["costs"] / LEXICAL_STEPS])


def score_shard(job: ScoringJob) -> Scored:
    counted = read_shard(job.folder, job.shard, "rules")
    by_source = read_shard(job.folder, job.shard, "by_source")
    costs = _costs(job, counted, by_source)
    # One sort of packed keys groups the rules by source and ranks each group.
    order = np.argsort(
        counted["source_key"] & ~0xFFF | np.minimum((costs * RANKING).sum(1) * 32, 0xFFF).astype(np.int64),
        kind="stable",
    )
    keys = counted["source_key"][order]
    firsts = np.flatnonzero(np.diff(keys, prepend=~keys[:1]))
    sizes = np.diff(firsts, append=len(order))
    best = order[np.arange(len(order)) - np.repeat(firsts, sizes) < RULES_PER_PHRASE]

    counted, all_lengths = counted.take(best), read_shard(job.folder, job.shard, "lengths").astype(np.int64)
    lengths = all_lengths[best]
    rules = np.zeros(len(best), RULE)
    rules["target"], rules["length"], rules["flags"] = np.cumsum(lengths) - lengths, lengths, counted["flags"]
    rules["costs"] = _quantise(costs[best], SCORE_STEPS, np.uint16)
    rules["count"] = np.minimum(counted["count"], 0xFFFF)
    rules["source_count"] = np.minimum(by_source["count"][best], 0xFFFF)
    seen = counted["orientations"] + (ORIENTATION_PRIOR_COUNT * job.orientations).astype(np.float32)
    total = seen[:, :ORIENTATIONS].sum(1, keepdims=True)
    rules["orientations"] = _quantise(-np.log(seen / total), ORIENTATION_STEPS, np.uint8)

    moved = np.repeat((np.cumsum(all_lengths) - all_lengths)[best] - rules["target"], lengths)
    targets = read_shard(job.folder, job.shard, "targets")[moved + np.arange(len(moved))]
    sources = read_shard(job.folder, job.shard, "sources")[order[firsts]]
    return Scored(sources, np.minimum(sizes, RULES_PER_PHRASE), rules, targets)
