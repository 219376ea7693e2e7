"""The features of the log-linear model, with the weights that serve until tuning finds better ones."""

from collections.abc import Mapping

import numpy as np

DEFAULT_WEIGHTS: dict[str, float] = {}


def _feature(name: str, weight: float) -> int:
    DEFAULT_WEIGHTS[name] = weight
    return len(DEFAULT_WEIGHTS) - 1


# Log probabilities of a rule, in the order of its stored costs.
TRANSLATION = _feature("direct", 0.68)
_feature("inverse", 0.6)
_feature("lexical direct", 0.72)
_feature("lexical inverse", 0.15)

# Counts.
WORDS = _feature("words", 2.85)
CHARACTERS = _feature("characters", 1.2)  # of Chinese words, beyond the first of each
PHRASES = _feature("phrases", 0.8)
RARE_PAIR = _feature("rare pair", 0.15)  # one over its count
RARE_SOURCE = _feature("rare source", 0.45)
DICTIONARY_ONLY = _feature("dictionary only", 0.45)
DICTIONARY_AGREES = _feature("dictionary agrees", 0.1)
DROPPED = _feature("dropped words", -0.75)  # source words without a link
DROPPED_CONTENT = _feature("dropped content", -0.55)  # the same, each weighted by its rarity
ADDED = _feature("added words", 0.1)
ADDED_CONTENT = _feature("added content", 1.3)
COPIED = _feature("copied", -12.0)  # source words that are passed through for want of a translation

# Log probabilities of the output.
LANGUAGE_MODEL = _feature("language model", 0.62)
CLASS_MODEL = _feature("class model", 0.34)
OVERLAY = _feature("overlay", 0.62)

# The phrase engine's word order.
DISTORTION = _feature("distortion", 0.12)
WALLS = _feature("walls", -2.1)  # phrases taken from past a punctuation mark while words before it wait
ORIENTATION = _feature("monotone before", 1.9)
_feature("swap before", 0.3)
_feature("discontinuous before", 0.6)
_feature("monotone after", 0.6)
_feature("swap after", 0.0)
_feature("discontinuous after", -0.05)

# The context networks' scores, for the phrase engine.
WORD_IN_CONTEXT = _feature("word in context", 0.55)
JUMP_IN_CONTEXT = _feature("jump in context", 1.25)
DROP_IN_CONTEXT = _feature("drop in context", 0.3)

# The hierarchical engine's.
GLUE = _feature("glue", -0.4)
GAPS = _feature("gaps", -0.3)
INVERTED = _feature("inverted", 0.0)  # rules that move a gap past another gap or a word
PP_RULES = _feature("PP rules", 0.0)  # with a Y on either side
PP_CUT = _feature("PP cut", -0.5)  # spans that hold only a part of a prepositional phrase
PP_ORDER = _feature("PP order", 1.3)  # log odds that a PP changes places with the words that it crosses
PP_FRONTED = _feature("PP fronted", 0.3)  # by the glue that puts a PP before what it follows

# A provider's own preference among its offers, in the units of the score. Tuning leaves it alone.
BONUS = _feature("bonus", 1.0)

# Confirmed pairs and near matches. An offer of a pair that the index has only lends its rule the first two.
LEARNED = _feature("learned", 1.0)
MEMORY = _feature("memory", 1.0)
NEW_PAIR = _feature("new pair", 1.0)  # like those two in the units of the score, and never 0 in such an offer
KNOWN_SOURCE = _feature("known source", -0.6)  # the log count of a new pair's source in the corpus

# Where Chinese output does better with other defaults.
CHINESE_WEIGHTS = {
    "direct": 0.85,
    "lexical direct": 0.64,
    "characters": 1.5,
    "phrases": 1.05,
    "rare source": 0.6,
    "dictionary only": 0.1,
    "dictionary agrees": -0.05,
    "dropped words": -1.05,
    "dropped content": -0.25,
    "added words": 0.2,
    "added content": 1.1,
    "language model": 0.66,
    "overlay": 0.66,
    "class model": 0.26,
    "distortion": 0.07,
    "monotone before": 1.75,
    "discontinuous before": 0.45,
    "word in context": 0.7,
}

# Where the hierarchical engine, which has no context network, does better with other defaults.
HIERARCHICAL_WEIGHTS = {
    "direct": 1.25,
    "inverse": 0.5,
    "lexical direct": 0.3,
    "lexical inverse": 0.25,
    "words": 3.5,
    "phrases": 0.3,
    "rare pair": -1.3,
    "rare source": -0.1,
    "dictionary only": 0.3,
    "dropped words": 0.1,
    "dropped content": -0.7,
    "added words": 0.5,
    "added content": 0.9,
    "language model": 0.7,
    "overlay": 0.7,
    "class model": 0.3,
}

# A small corpus keeps pairs that took in a stray unlinked word once. Rewarding such words would invent text.
SMALL_CORPUS_WEIGHTS = {"added words": -1.5, "added content": -0.5}

NAMES = tuple(DEFAULT_WEIGHTS)
FEATURES = len(NAMES)
INDEX = {name: number for number, name in enumerate(NAMES)}


def first_weights(hierarchical: bool, chinese: bool, small_corpus: bool) -> dict[str, float]:
    """Where tuning starts. In Chinese output the characters earn a part of the words' reward."""
    weights = DEFAULT_WEIGHTS | (HIERARCHICAL_WEIGHTS if hierarchical else CHINESE_WEIGHTS if chinese else {})
    weights |= SMALL_CORPUS_WEIGHTS if small_corpus else {}
    return weights | {"words": weights["words"] - 0.5 * chinese}


def weight_vector(weights: Mapping[str, float]) -> np.ndarray:
    """A feature that is newer than the stored weights gets its default."""
    return np.array([weights.get(name, default) for name, default in DEFAULT_WEIGHTS.items()], np.float32)


def by_name(vector: np.ndarray) -> dict[str, float]:
    return dict(zip(NAMES, vector.tolist(), strict=True))
