"""Small aligned corpora of word ids, and the engine's tables as plain Python values."""

import random
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from core.alignment.links import Links
from core.context.jump_learning import train_jump_network
from core.context.network import Network, no_network
from core.context.pp_order import train_pp_order
from core.context.word_learning import train_word_network
from core.decoding.decoder import NO_WORDS, Decoder, Scoring
from core.decoding.features import NAMES
from core.decoding.fluency import CLASS_ORDER, WORD_ORDER
from core.decoding.syntax import PPOrder
from core.index import rule as r
from core.index.browsing import Browser
from core.lm.kneser_ney import estimate
from core.lm.overlay import new_overlay
from core.lm.word_classes import WORD_CLASSES
from core.progress import Progress
from core.rules.bitext import lay_out
from core.rules.extraction import Pruning
from core.rules.hierarchical import LONGEST_SPAN
from core.rules.table import build_table
from core.text.symbols import FIRST_WORD, GAP_X, GAP_Y, UNKNOWN, Sentences

VOCABULARY = FIRST_WORD + 40
UNPRUNED = 99
KEEP_ALL = Pruning(False, LONGEST_SPAN)


class Aligned(NamedTuple):
    source: list
    target: list
    links: list
    pps: list = ()  # source spans


class Gap(NamedTuple):
    """On the target side."""

    symbol: int
    source: int  # its position among the source symbols


class Rule(NamedTuple):
    number: int
    label: int
    source: tuple
    target: tuple
    links: tuple
    stored: np.void

    @property
    def key(self):
        return self.label, self.source, self.target


def random_corpus(seed, count=40, longest=9, words=5):
    """Word for word, but with dropped, added, doubled and moved words, and stray links."""
    rng, corpus = random.Random(seed), []
    while len(corpus) < count:
        source = [FIRST_WORD + rng.randrange(words) for _ in range(rng.randint(1, longest))]
        made = [
            (i + rng.choice([0, 0, 0, 0, 1.5, -2.5]), word + words * (rng.random() < 0.2), i)
            for i, word in enumerate(source)
            for _ in range(rng.choices([0, 1, 2], [2, 7, 1])[0])
        ]
        made += [(rng.uniform(-1, len(source)), VOCABULARY - 1, None) for _ in range(rng.randrange(3))]
        made.sort(key=lambda word: word[0])
        links = {(i, j) for j, (*_, i) in enumerate(made) if i is not None}
        if links and rng.random() < 0.3:
            links.add((rng.randrange(len(source)), rng.randrange(len(made))))
        starts = [rng.randrange(len(source)) for _ in range(3)]
        pps = [(i, end) for i in starts if (end := i + rng.randint(2, 3)) <= len(source)]
        if links:
            corpus.append(Aligned(source, [word for _, word, _ in made], sorted(links), pps))
    return corpus


def is_consistent(links, start, end, low, high):
    inside = [(start <= i < end, low <= j < high) for i, j in links]
    return (True, True) in inside and all(a == b for a, b in inside)


def spans(length, longest):
    return [(i, j) for i in range(length) for j in range(i + 1, min(i + longest, length) + 1)]


def bitext_of(corpus, entries=0):
    """The last `entries` pairs are a dictionary's."""
    sources, targets, links, _ = zip(*corpus, strict=True)
    sides = Sentences.of(sources), Sentences.of(targets)
    return lay_out(*sides, Links.of(links), np.ones(len(corpus), bool), len(corpus) - entries)


def pp_marks(corpus):
    marks = [[0] * (len(pair.source) + 1) for pair in corpus]
    for row, pair in zip(marks, corpus, strict=True):
        for start, end in pair.pps:
            row[start] |= 1 << end - start
    return np.concatenate([[0], *marks]).astype(np.uint16)


def index_of(corpus, hierarchical=False, entries=0, pruning=KEEP_ALL, executor=None):
    bitext, marks = bitext_of(corpus, entries), pp_marks(corpus) if hierarchical else None
    with TemporaryDirectory() as folder, ThreadPoolExecutor(1) as own:
        return build_table(bitext, marks, VOCABULARY, pruning, Path(folder), executor or own, Progress())


def rules_of(index):
    browser, rules = Browser(index), []
    for phrase in range(len(index.lengths)):
        source = tuple(browser.source(phrase).tolist())
        for number in range(index.offsets[phrase], index.offsets[phrase + 1]):
            symbols = [(s & r.WORD_MASK, s >> r.LINK_SHIFT) for s in browser.target(number).tolist()]
            target = tuple(Gap(w, bits.bit_length() - 1) if w in (GAP_X, GAP_Y) else w for w, bits in symbols)
            links = [
                (i, j) for i in range(len(source)) for j, (_, bits) in enumerate(symbols) if bits >> i & 1
            ]
            label = GAP_Y if index.rules[number]["flags"] & r.LABEL_Y else GAP_X
            rules.append(Rule(number, label, source, target, tuple(links), index.rules[number]))
    return rules


def by_source(index):
    grouped = defaultdict(list)
    for rule in rules_of(index):
        grouped[rule.source].append(rule)
    return grouped


def language_model(sentences, order, size=VOCABULARY, prune_from=UNPRUNED, executor=None):
    with TemporaryDirectory() as folder, ThreadPoolExecutor(1) as own:
        text = Sentences.of(sentences)
        return estimate(text, size, order, prune_from, Path(folder), executor or own, Progress())


def decoder_of(corpus, hierarchical=False, improved_pps=False):
    class_of = np.maximum(np.arange(VOCABULARY, dtype=np.int32) // 2, UNKNOWN)
    class_of[0] = 0
    words = language_model([pair.target for pair in corpus], WORD_ORDER)
    classes = language_model([class_of[pair.target] for pair in corpus], CLASS_ORDER, WORD_CLASSES)
    network, pp_order, lessons = no_network(), None, (bitext_of(corpus), np.arange(len(corpus)), class_of)
    if not hierarchical:
        network = Network(
            train_word_network(*lessons, class_of, Progress()), train_jump_network(*lessons, Progress())
        )
    if improved_pps:
        pp_order = PPOrder(train_pp_order(*lessons, pp_marks(corpus), Progress()), class_of)
    return Decoder(index_of(corpus, hierarchical), words, class_of, classes, network, hierarchical, pp_order)


def scoring_of(weights, banned=NO_WORDS):
    """`weights` are by name. The features that it leaves out get 0."""
    assert set(weights) <= set(NAMES)
    return Scoring(np.array([weights.get(name, 0) for name in NAMES], np.float32), banned, new_overlay())
