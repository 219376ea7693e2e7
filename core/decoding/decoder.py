"""One call for both searches: from word ids and offers to the best derivations."""

import queue
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.context.network import Network
from core.decoding import options as opt
from core.decoding.beam import Beam, Limits, Start, new_beam
from core.decoding.chart import Chart, new_chart
from core.decoding.collecting import collect_options
from core.decoding.context import new_context
from core.decoding.features import INDEX
from core.decoding.fluency import Fluency
from core.decoding.forest import Frame
from core.decoding.matching import Matches, match_rules, new_matches
from core.decoding.nbest import NBest, new_nbest
from core.decoding.offer import Offer
from core.decoding.options import LONGEST_INPUT, Model, Options, new_options
from core.decoding.reranking import LIST_SIZE, Reranking, rerank
from core.decoding.searches import search_phrases, search_rules
from core.decoding.syntax import NO_SYNTAX, PPOrder, read_syntax
from core.index.inverted import Index
from core.index.rule import LINK_SHIFT
from core.lm.model import new_cache
from core.lm.overlay import Overlay
from core.rules.tally import MOST_SYMBOLS
from core.text.symbols import LONGEST_PHRASE

MOST_POPS = 1000
NO_WORDS = np.empty(0, np.int32)
FROM_NOTHING = Start(0, 0, np.empty(0, bool))


class PlacedOffer(NamedTuple):
    start: int  # in source words
    end: int
    target: list[int]
    offer: Offer


class Problem(NamedTuple):
    """From one to LONGEST_INPUT source words, and what is known about them."""

    words: np.ndarray
    offers: Sequence[PlacedOffer] = ()  # sorted by span
    walls: int = 0  # bit i is set for punctuation at i
    pps: Sequence[tuple[int, int]] = ()
    frame: Frame = Frame(NO_WORDS, True)


class Scoring(NamedTuple):
    """What may change from one sentence to the next."""

    weights: np.ndarray
    banned: np.ndarray
    overlay: Overlay


class Derivation(NamedTuple):
    score: float
    features: np.ndarray
    symbols: np.ndarray  # the output words, with links
    owners: np.ndarray  # the step that wrote each
    steps: np.ndarray
    rules: np.ndarray  # by step, as in OPTION
    step_features: np.ndarray


class Search:
    """One thread's scratch space. Its results hold until its next search."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._caches = new_cache(), new_cache()
        self._context = new_context(decoder.network, LONGEST_INPUT)
        self.options: Options = new_options()
        self.nbest: NBest = new_nbest(1, 1)

    @cached_property
    def _beam(self) -> Beam:
        return new_beam(MOST_POPS)

    @cached_property
    def _chart(self) -> tuple[Matches, Chart]:
        return new_matches(), new_chart(MOST_POPS)

    def collect(self, problem: Problem, scoring: Scoring, limit: int) -> None:
        """Fill `options`."""
        decoder, options, written = self._decoder, self.options, 0
        offers = problem.offers[: opt.MOST_OFFERS]
        options.features[: len(offers)] = 0
        for number, (start, end, target, offer) in enumerate(offers):
            options.table[number] = opt.FIRST_OFFER - number, written, len(target), 0, 0, 0, start, end, 0
            options.symbols[written : written + len(target)] = _linked(target, offer, end - start)
            written += len(target)
            for name, value in offer.features.items():
                options.features[number, INDEX[name]] = value
        options.filled[:] = len(offers), written, 0
        fluency = Fluency(
            decoder.words,
            self._caches[0],
            decoder.class_of,
            decoder.classes,
            self._caches[1],
            scoring.overlay,
        )
        self.model = Model(
            decoder.index, scoring.banned, fluency, self._context, decoder.characters, scoring.weights
        )
        self._longest_output = LONGEST_INPUT * MOST_SYMBOLS + written
        collect_options(self.model, problem.words, limit, options)

    def run(self, problem: Problem, limits: Limits, count: int, start: Start = FROM_NOTHING) -> int:
        """After `collect`: put up to `count` derivations in `nbest`, and return how many."""
        if len(self.nbest.scores) != count or self.nbest.symbols.shape[1] < self._longest_output:
            self.nbest = new_nbest(count, 2 * self._longest_output)
        model, options, (words, _, walls, pps, frame) = self.model, self.options, problem
        if not self._decoder.hierarchical:
            return search_phrases(
                model, options, len(words), walls, NO_SYNTAX, frame, start, limits, self._beam, self.nbest
            )
        (matches, chart), order = self._chart, self._decoder.pp_order
        syntax = read_syntax(words, pps, order)
        match_rules(model, words, syntax.pps, order is not None, limits.options, options, matches)
        return search_rules(model, options, matches, walls, syntax, frame, limits, chart, self.nbest)

    def derivation(self, rank: int) -> Derivation:
        """A copy, which outlives the search."""
        nbest = self.nbest
        steps = nbest.steps[rank].take(np.arange(nbest.step_counts[rank]))  # `copy` is slow on records
        size, used = steps["size"][0], steps["option"]
        output = nbest.symbols[rank, :size].copy(), nbest.owners[rank, :size].copy()
        by_step = self.options.table.take(used)["rule"], self.options.features.take(used, 0)
        return Derivation(float(nbest.scores[rank]), nbest.features[rank].copy(), *output, steps, *by_step)


def _linked(target: list[int], offer: Offer, length: int) -> list[int]:
    """An offer's words as target symbols. Without links, each word comes from all the source words."""
    if offer.binding or not offer.links:
        return [word | (1 << min(length, LONGEST_PHRASE)) - 1 << LINK_SHIFT for word in target]
    symbols = list(target)
    for i, j in offer.links:
        symbols[j] |= 1 << min(i, LONGEST_PHRASE - 1) + LINK_SHIFT
    return symbols


class Decoder:
    """The trained arrays, and a pool of scratch spaces for the threads that search them."""

    def __init__(
        self,
        index: Index,
        words: np.ndarray,
        class_of: np.ndarray,
        classes: np.ndarray,
        network: Network,
        hierarchical: bool,
        pp_order: PPOrder | None = None,
        characters: np.ndarray = NO_WORDS,
    ) -> None:
        self.index, self.words, self.class_of, self.classes = index, words, class_of, classes
        self.network, self.hierarchical, self.pp_order = network, hierarchical, pp_order
        self.characters = characters
        self._idle: queue.LifoQueue[Search] = queue.LifoQueue()

    @contextmanager
    def search(self) -> Iterator[Search]:
        try:
            search = self._idle.get_nowait()
        except queue.Empty:
            search = Search(self)
        yield search
        self._idle.put(search)

    def decode(
        self,
        problem: Problem,
        scoring: Scoring,
        limits: Limits,
        count: int = 1,
        reranking: Reranking | None = None,
    ) -> list[Derivation]:
        with self.search() as search:
            search.collect(problem, scoring, limits.options)
            found = search.run(problem, limits, max(count, LIST_SIZE) if reranking else count)
            ranks = rerank(reranking, problem.words, search.nbest, found) if reranking else range(found)
            return [search.derivation(rank) for rank in ranks[:count]]
