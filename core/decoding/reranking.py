"""Ranking a phrase search's best derivations again, with the reranker's scores added to their features."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding.nbest import NBest
from core.index.rule import LINK_SHIFT, WORD_MASK
from core.kernel import kernel
from core.neural.reranker import SCORES, Reranker, score_translations
from core.rules.bitext import LinkedText, link_token, unlinked_text
from core.text.symbols import LONGEST_PHRASE, Sentences

LIST_SIZE = 400
NEURAL_WEIGHTS = {
    f"{network} {score}": weight
    for network in ("forward", "mirrored")
    for score, weight in zip(SCORES, (0.55, 0.38, 0.36, 0.65), strict=True)
}
# What it adds to the search's weights. Its scores are costs, so words and phrases must earn more.
CHANGES = {
    "direct": 0.15,
    "inverse": 0.13,
    "words": 0.15,
    "characters": 0.05,
    "phrases": 0.4,
    "dropped words": 0.2,
    "dropped content": 0.3,
    "added words": 0.2,
    "added content": 0.4,
    "language model": 0.05,
    "monotone before": 0.8,
    "word in context": -0.15,
    "jump in context": -0.25,
}
NAMES = (*f.NAMES, *NEURAL_WEIGHTS)


class Reranking(NamedTuple):
    reranker: Reranker
    changes: np.ndarray  # to the weights of NAMES


def change_vector(changes: Mapping[str, float]) -> np.ndarray:
    return np.array([changes.get(name, 0) for name in NAMES], np.float32)


@kernel
def _lay_out(nbest: NBest, outputs: LinkedText) -> None:
    for rank in range(len(outputs.starts) - 1):
        for position in range(nbest.steps[rank, 0].size):
            symbol, token = nbest.symbols[rank, position], outputs.tokens[outputs.starts[rank] + position]
            token.word = symbol & WORD_MASK
            for k in range(LONGEST_PHRASE):
                if symbol >> LINK_SHIFT + k & 1:
                    link_token(token, nbest.steps[rank, nbest.owners[rank, position]].start + k)


def reranking_features(reranker: Reranker, words: np.ndarray, nbest: NBest, found: int) -> np.ndarray:
    """(rank, feature of NAMES)"""
    sizes = nbest.steps["size"][:found, 0]
    outputs = unlinked_text(Sentences.from_lengths(np.ones(sizes.sum(), np.int32), sizes))
    _lay_out(nbest, outputs)
    scores = score_translations(reranker, unlinked_text(Sentences.of([words])), outputs)
    return np.hstack([nbest.features[:found], scores])


def rerank(reranking: Reranking, words: np.ndarray, nbest: NBest, found: int) -> list[int]:
    """Changes the scores of the derivations, and returns their ranks, best first."""
    nbest.scores[:found] += reranking_features(reranking.reranker, words, nbest, found) @ reranking.changes
    return np.argsort(-nbest.scores[:found], kind="stable").tolist()
