from collections import Counter
from itertools import pairwise
from math import log

import numpy as np

from core.lm.word_classes import FIRST_FREE, WORD_CLASSES, cluster
from core.progress import Progress
from core.text.symbols import BOUNDARY, UNKNOWN, Sentences

KINDS, WORDS_PER_KIND = 4, WORD_CLASSES // 2
SIZE = FIRST_FREE + KINDS * WORDS_PER_KIND + 1  # the last word is never seen


def planted_text():
    """Each sentence is a word of each kind, in order."""
    members = np.random.default_rng(0).integers(WORDS_PER_KIND, size=(4000, KINDS))
    return Sentences.of(FIRST_FREE + KINDS * members + np.arange(KINDS))


def likelihood(text, classes):
    """Under a class bigram model, but for a term that no classes change."""
    named = classes[text.words].tolist()
    counts = Counter(pairwise(named)).values(), Counter(named[1:]).values()
    return sum(n * log(n) for n in counts[0]) - 2 * sum(n * log(n) for n in counts[1])


def test_no_class_mixes_words_of_different_kinds():
    text = planted_text()
    classes = cluster(text, SIZE, Progress())
    assert classes[[BOUNDARY, UNKNOWN, -1]].tolist() == [BOUNDARY, UNKNOWN, UNKNOWN]
    seen = classes[FIRST_FREE:-1]
    assert seen.min() >= FIRST_FREE
    assert seen.max() < WORD_CLASSES
    assert len({(own, word % KINDS) for word, own in enumerate(seen.tolist())}) == len(set(seen))


def test_each_round_makes_the_text_likelier(monkeypatch):
    text, found = planted_text(), []
    for rounds in range(3):
        monkeypatch.setattr("core.lm.word_classes.ROUNDS", rounds)
        found.append(likelihood(text, cluster(text, SIZE, Progress())))
    assert found[0] < found[1] < found[2]
