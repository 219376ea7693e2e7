"""A model that knows nothing. Its arrays have the real types, so the search can compile untrained."""

import numpy as np

from core.context import network as n
from core.decoding.beam import Limits
from core.decoding.decoder import NO_WORDS, Decoder, Derivation, Problem, Scoring
from core.decoding.features import weight_vector
from core.index.inverted import ENTRY, RUN, Index
from core.index.rule import RULE
from core.lm.model import NODE, ROOT
from core.lm.overlay import new_overlay
from core.lm.word_classes import WORD_CLASSES
from core.text.symbols import FIRST_WORD, UNKNOWN


def decode_blank() -> Derivation:
    """Translate one unknown word."""
    by_phrase = np.empty(0, np.uint8), np.zeros(1, np.int32), np.empty(0, RULE), NO_WORDS, NO_WORDS
    index = Index(np.zeros(FIRST_WORD, ENTRY), np.empty(0, RUN), *by_phrase)
    unigrams, class_of = np.zeros(FIRST_WORD + 1, NODE), np.zeros(FIRST_WORD, np.int32)
    unigrams["children"], unigrams["suffix"] = FIRST_WORD, ROOT
    slots = np.arange(n.TOPIC + 2) * WORD_CLASSES
    embeddings = n.Embeddings(np.zeros((slots[-1], n.UNITS), np.float32), slots, class_of)
    network = n.Network(n.WordNetwork(embeddings, embeddings), n.JumpNetwork(embeddings, embeddings.rows))
    decoder = Decoder(index, unigrams, class_of, unigrams, network, hierarchical=False)
    scoring = Scoring(weight_vector({}), NO_WORDS, new_overlay())
    return decoder.decode(Problem(np.array([UNKNOWN], np.int32)), scoring, Limits(1, 1.0, 1, 0))[0]
