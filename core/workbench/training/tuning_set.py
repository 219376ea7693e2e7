"""The sentences to tune on: the project's own tuning set, or else pairs held out of the corpus."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.project.confirmed import Confirmed, get_confirmed
from core.project.corpus import Pair, Role, get_pairs, with_references
from core.project.project import Project
from core.text.language import Language

MOST_HELD_OUT = 1000
FEWEST_TUNING_SENTENCES = 20


class TuningSet(NamedTuple):
    sentences: Sequence[tuple[str, Sequence[str]]]  # each source with its references
    held: np.ndarray  # by pair of the corpus: whether it is one of them


def hold_out(pairs: int) -> np.ndarray:
    """Flags a twentieth of the pairs, evenly spread; or none, if they would be too few to tune on."""
    count, held = min(pairs // 20, MOST_HELD_OUT), np.zeros(pairs, bool)
    if count >= FEWEST_TUNING_SENTENCES:
        held[(2 * np.arange(count) + 1) * pairs // (2 * count)] = True
    return held


def tuning_set(project: Project, pair_ids: np.ndarray, to: Language) -> TuningSet:
    """`pair_ids` are those of the tokenised corpus."""
    if own := with_references(project, Role.TUNE, to):
        return TuningSet(own, np.zeros(len(pair_ids), bool))
    held = hold_out(len(pair_ids))
    ids = pair_ids[held].tolist()
    pairs: list[Pair | Confirmed] = [*get_pairs(project, ids), *get_confirmed(project, [-n for n in ids])]
    return TuningSet([(pair.side(to.other), [pair.side(to)]) for pair in pairs], held)
