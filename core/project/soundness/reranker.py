"""The reranker."""

import numpy as np

from core.lm.word_classes import WORD_CLASSES
from core.neural.inputs import CLASS, FIRST_OWN, TAIL
from core.neural.reranker import ANY_ROWS, SHAPES, Layers, Reranker, Wordlists
from core.neural.softmax import MOST_RIVALS
from core.neural.tape import NO_ROW
from core.project.soundness.arrays import ANY, are_ids, are_offsets, are_weights, shaped, within


def _sound_rows(rows: np.ndarray, words: int, table: np.ndarray) -> bool:
    return (
        shaped(rows, np.int32, words, TAIL + 1)
        and len(table) >= FIRST_OWN
        and within(rows, NO_ROW, len(table) - 1)
        and within(rows[:, CLASS], 0, WORD_CLASSES - 1)
    )


def _sound_layers(layers: Layers, wordlists: Wordlists, source_words: int, target_words: int) -> bool:
    return (
        all(
            are_weights(getattr(layers, name), ANY if rows == ANY_ROWS else rows, columns)
            for name, (rows, columns) in SHAPES.items()
        )
        and _sound_rows(wordlists.source_rows, source_words, layers.source)
        and _sound_rows(wordlists.target_rows, target_words, layers.target)
        and are_ids(wordlists.shortlists.words, ANY, len(layers.outputs))
    )


def sound_reranker(reranker: Reranker, source_words: int, target_words: int) -> bool:
    wordlists, networks = reranker.wordlists, (reranker.forwards, reranker.mirrored)
    starts, words, priors = wordlists.shortlists
    return (
        are_offsets(starts, np.int64, source_words, 0, words.size)
        and within(np.diff(starts), 1, MOST_RIVALS)
        and are_weights(priors, words.size)
        and all(_sound_layers(layers, wordlists, source_words, target_words) for layers in networks)
    )
