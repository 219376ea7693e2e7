"""How the phrase file stores a phrase pair or a hierarchical rule."""

import numpy as np

DIRECT, INVERSE, LEXICAL_DIRECT, LEXICAL_INVERSE = range(4)
SCORE_STEPS = 512  # to a nat

MONOTONE, SWAP, DISCONTINUOUS = range(3)  # how a phrase stands to the one before it; +3 for the one after
ORIENTATIONS = 3
ORIENTATION_STEPS = 32

IN_CORPUS, IN_DICTIONARY, LABEL_Y = 1, 2, 4
TIGHT = 8  # in some occurrence, the words at its edges are all linked

RULE = np.dtype(
    [
        ("target", np.int32),  # where its target symbols begin
        ("costs", np.uint16, 4),  # negative log probabilities
        ("count", np.uint16),
        ("source_count", np.uint16),
        ("orientations", np.uint8, 2 * ORIENTATIONS),  # negative log probabilities
        ("length", np.uint8),
        ("flags", np.uint8),
    ],
)

# A target symbol is a word id, with a bit above it for each source symbol that it is linked to.
LINK_SHIFT = 24
WORD_MASK = (1 << LINK_SHIFT) - 1
