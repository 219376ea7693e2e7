"""The aligner, the language models and the two learned models."""

import numpy as np

from core.alignment.aligner import Aligner
from core.alignment.hmm import JUMP_CONTEXTS
from core.alignment.jumps import SHAPE
from core.alignment.lexicon import CELL, EMPTY, Lexicon
from core.context import network as n
from core.context.pp_order import WEIGHTS
from core.decoding.syntax import PPOrder
from core.lm.model import NODE, ROOT
from core.lm.word_classes import WORD_CLASSES
from core.project.soundness.arrays import (
    ANY,
    BLOCK,
    are_ids,
    are_offsets,
    are_weights,
    rising,
    shaped,
    within,
)


def _are_counts(array: np.ndarray, *shape: int) -> bool:
    return shaped(array, np.float32, *shape) and within(array, 0, 2**40)


def _sound_lexicon(lexicon: Lexicon, stems: int) -> bool:
    """Only an empty cell ends the search for a word that a row lacks."""
    rows, cells = lexicon
    return (
        shaped(cells, CELL, ANY)
        and are_offsets(rows, np.int64, stems, 0, len(cells))
        and bool(np.diff(rows).all())
        and are_ids(words := cells["word"].copy(), ANY, stems)
        and _are_counts(cells["count"].copy(), ANY)
        and bool((np.minimum.reduceat(words, rows[:-1]) == EMPTY).all())
    )


def sound_aligner(aligner: Aligner, zh_words: int, en_words: int) -> bool:
    model, stems = aligner.model, aligner.model.totals.size
    return (
        _are_counts(model.totals, stems)
        and _are_counts(model.null, stems)
        and are_ids(model.twins, ANY, stems)
        and are_ids(model.contexts, stems, JUMP_CONTEXTS)
        and are_ids(aligner.zh_stems, zh_words, min(len(model.twins), stems))
        and are_ids(aligner.en_stems, en_words, stems)
        and all(_are_counts(table, *SHAPE) for table in model.jumps)
        and _sound_lexicon(model.lexicon, stems)
    )


def sound_classes(class_of: np.ndarray, words: int) -> bool:
    return are_ids(class_of, words, WORD_CLASSES)


def sound_trie(nodes: np.ndarray, words: int) -> bool:
    """Children come after their parent and a suffix before its node, so that every walk ends."""
    last = nodes.size - 1
    if not (shaped(nodes, NODE, ANY) and words <= last):
        return False
    for first in range(0, last, BLOCK):
        block = nodes[first : first + BLOCK + 1]
        word, children, suffix = (block[field].copy() for field in ("word", "children", "suffix"))
        numbers = np.arange(first, first + len(block) - 1, dtype=np.int32)
        if not (
            within(word, 0, words - 1)
            and rising(children)
            and suffix.min() >= ROOT
            and ((suffix[:-1] < numbers) & (numbers < children[:-1])).all()
        ):
            return False
    return nodes["children"][[0, last]].tolist() == [words, last]


def _sound_embeddings(embeddings: n.Embeddings, slots: int, first: int, words: int) -> bool:
    return (
        are_weights(embeddings.rows, ANY, n.UNITS)
        and are_offsets(embeddings.slots, np.int64, slots, first, len(embeddings.rows))
        and np.diff(embeddings.slots).min() >= WORD_CLASSES
        and sound_classes(embeddings.class_of, words)
    )


def sound_word_network(network: n.WordNetwork, source_words: int, target_words: int) -> bool:
    source = _sound_embeddings(network.source, n.TOPIC + 1, 0, source_words)
    return source and _sound_embeddings(network.target, n.BEFORE_PREVIOUS + 1, n.DROP_ROW + 1, target_words)


def sound_jump_network(network: n.JumpNetwork, source_words: int) -> bool:
    source = _sound_embeddings(network.source, n.TOPIC + 1, 0, source_words)
    return source and are_weights(network.distances, n.JUMPS + 1, n.JUMP_UNITS)


def sound_pp_order(order: PPOrder, source_words: int) -> bool:
    return are_weights(order.weights, WEIGHTS) and sound_classes(order.class_of, source_words)
