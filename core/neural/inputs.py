"""A token's input is a sum of embeddings: of its class, itself, its two ends, and what is beside it."""

from collections.abc import Sequence

import numpy as np

from core.lm.word_classes import WORD_CLASSES
from core.neural.batch import Minibatch
from core.neural.landing import DISTANCES, FARTHEST
from core.neural.tape import NO_ROW
from core.text.symbols import BOUNDARY, FIRST_WORD, UNKNOWN

CLASS, OWN, HEAD, TAIL = range(4)  # the columns of a word's rows
# A table begins with the classes, and then those of the two neighbours, or of one and the last jump.
NEIGHBOUR, OTHER_NEIGHBOUR, FIRST_OWN = WORD_CLASSES, 2 * WORD_CLASSES, 3 * WORD_CLASSES
LEAST_WORD_COUNT, MOST_WORD_ROWS = 5, 20_000
LEAST_END_COUNT = 20


def _ends(word: str) -> tuple[str, str]:
    """A Chinese word's outer characters; an English word's stem, and its ending with its case."""
    if word.isascii():
        return f"{word.lower()[:5]}-", f"{'-+'[word.istitle()]}{word[-2:]}"
    return f"{word[0]}-", f"-{word[-1]}"


def word_rows(words: Sequence[str], class_of: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """(word, 4). Rare words have no row of their own, and nor has an end that one word alone has."""
    numbers: dict[str, int] = {}
    ends = np.array([[numbers.setdefault(end, len(numbers)) for end in _ends(word)] for word in words])
    own = min(FIRST_WORD + int(np.count_nonzero(counts >= LEAST_WORD_COUNT)), MOST_WORD_ROWS)
    kept = (np.bincount(ends.ravel(), counts.repeat(2)) >= LEAST_END_COUNT) & (np.bincount(ends.ravel()) > 1)
    end_rows, ids = np.where(kept, FIRST_OWN + own + np.cumsum(kept) - 1, NO_ROW), np.arange(len(words))
    columns = class_of, np.where(ids < own, FIRST_OWN + ids, NO_ROW), end_rows[ends]
    return np.column_stack(columns).astype(np.int32)


def known(words: np.ndarray, rows: np.ndarray) -> np.ndarray:
    return np.where(words < len(rows), words, UNKNOWN)


def source_inputs(batch: Minibatch, rows: np.ndarray) -> np.ndarray:
    own = rows[batch.words]
    after = np.where(batch.words == BOUNDARY, BOUNDARY, np.roll(own[:, CLASS], -1))
    return np.column_stack([own, NEIGHBOUR + np.roll(own[:, CLASS], 1), OTHER_NEIGHBOUR + after])


def target_inputs(batch: Minibatch, rows: np.ndarray) -> np.ndarray:
    """A step reads what the steps before it did."""
    steps, previous = batch.steps, batch.steps["previous"]
    later = previous >= 0
    own = rows[np.where(later, known(steps["word"], rows)[previous], BOUNDARY)]
    jumps = (
        np.clip(steps["first"] - steps["left"], -FARTHEST, FARTHEST) + FARTHEST + DISTANCES * steps["linked"]
    )
    before, jump = (
        np.where(later, own[previous, CLASS], BOUNDARY),
        np.where(later, jumps[previous], 2 * DISTANCES),
    )
    return np.column_stack([own, NEIGHBOUR + before, OTHER_NEIGHBOUR + jump])
