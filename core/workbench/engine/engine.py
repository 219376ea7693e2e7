"""A trained model at work: text in, translations out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding.beam import Limits
from core.decoding.decoder import NO_WORDS, Problem, Scoring
from core.decoding.fluency import CLASS_ORDER
from core.decoding.forest import Frame
from core.decoding.offer import Origin, Provider
from core.decoding.options import COPY, FIRST_OFFER, LONGEST_INPUT
from core.index.rule import WORD_MASK
from core.lm.overlay import new_overlay
from core.project.bans import Ban
from core.project.choice import EngineKind
from core.workbench.engine.assembly import Decoded, assemble, rule_origin
from core.workbench.engine.banning import banned_rules
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.preparation import FindPhrases, Passage, prepare
from core.workbench.engine.translation import Translation
from core.workbench.settings import Speed

LIMITS = {
    EngineKind.PHRASE: {
        Speed.FAST: Limits(pops=10, threshold=6.0, options=6, distortion=8),
        Speed.NORMAL: Limits(pops=130, threshold=9.0, options=14, distortion=10),
        Speed.BEST: Limits(pops=500, threshold=13.0, options=24, distortion=12),
    },
    EngineKind.HIERO: {  # the paper's b, β and c
        Speed.FAST: Limits(pops=10, threshold=5.0, options=10, distortion=0),
        Speed.NORMAL: Limits(pops=50, threshold=7.0, options=20, distortion=0),
        Speed.BEST: Limits(pops=200, threshold=10.0, options=30, distortion=0),
    },
}


class Choice(NamedTuple):
    """One way to translate a phrase."""

    words: tuple[str, ...]
    origin: Origin
    features: Mapping[str, float]
    score: float  # with the language models, out of context
    surface: str | None = None


class Engine:
    """Any number of threads may translate. Its attributes may be replaced meanwhile."""

    def __init__(self, model: TrainedModel, find_pps: FindPhrases | None = None) -> None:
        self.model = model
        self.providers: Sequence[Provider] = ()  # where binding offers overlap, the earlier provider's hold
        self.scoring = Scoring(f.weight_vector(model.stored.weights), NO_WORDS, new_overlay())
        self.limits = LIMITS[model.choice.engine]
        self.traditional = False
        self._find_pps = find_pps
        self._bans: frozenset[tuple[str, str]] = frozenset()

    def set_bans(self, bans: Sequence[Ban]) -> None:
        self.scoring = self.scoring._replace(banned=banned_rules(self.model, bans))
        self._bans = frozenset(ban.key for ban in bans)

    def prepare(self, text: str, providers: Sequence[Provider] = ()) -> list[Passage]:
        """`providers` are for this text alone, and come after the engine's own."""
        passages = prepare(
            text, self.model.source, self.model.target, [*self.providers, *providers], self._find_pps
        )
        return list(map(self._without_bans, passages)) if self._bans else passages

    def _without_bans(self, passage: Passage) -> Passage:
        words, to = [token.word for token in passage.tokens], self.model.choice.to
        offers = [
            placed
            for placed in passage.problem.offers
            if placed.offer.binding
            or Ban.of(words[placed.start : placed.end], placed.offer.words, to).key not in self._bans
        ]
        return Passage(passage.tokens, passage.problem._replace(offers=offers))

    def _decode(self, passages: Sequence[Passage], speed: Speed, count: int) -> Iterator[list[Decoded]]:
        """Each passage's best derivations, in the context of the best one of the passage before."""
        context, reranking = NO_WORDS, self.model.reranking if speed is Speed.BEST else None
        for number, passage in enumerate(passages, 1):
            problem = passage.problem._replace(frame=Frame(context, number == len(passages)))
            derivations = self.model.decoder.decode(
                problem, self.scoring, self.limits[speed], count, reranking
            )
            yield [Decoded(passage, derivation) for derivation in derivations]
            if number < len(passages):
                context = np.append(context, derivations[0].symbols & WORD_MASK)[-CLASS_ORDER:]

    def search(self, passages: Sequence[Passage], speed: Speed) -> list[Decoded]:
        return [ranked[0] for ranked in self._decode(passages, speed, 1)]

    def assemble(self, text: str, decoded: Sequence[Decoded]) -> Translation:
        return assemble(self.model, text, decoded, self.traditional)

    def translate(
        self, text: str, speed: Speed = Speed.NORMAL, providers: Sequence[Provider] = ()
    ) -> Translation:
        return self.assemble(text, self.search(self.prepare(text, providers), speed))

    def alternatives(self, text: str, count: int, speed: Speed = Speed.NORMAL) -> list[Translation]:
        """Up to `count` translations that read differently, best first. Each varies one passage."""
        ranked = list(self._decode(self.prepare(text), speed, 3 * count))
        best = [passage[0] for passage in ranked]
        changes = [(n, other) for n, passage in enumerate(ranked) for other in passage[1:]]
        changes.sort(key=lambda change: best[change[0]].derivation.score - change[1].derivation.score)
        distinct: dict[str, Translation] = {}
        for passages in [best, *([*best[:n], other, *best[n + 1 :]] for n, other in changes[: 3 * count])]:
            translation = self.assemble(text, passages)
            distinct.setdefault(translation.text, translation)
        return list(distinct.values())[:count]

    def choices(self, problem: Problem, limit: int = 30) -> list[Choice]:
        """The options for all of the problem's words as one phrase, best first."""
        if not 0 < len(problem.words) <= LONGEST_INPUT:
            return []
        choices = []
        with self.model.decoder.search() as search:
            search.collect(problem, self.scoring, limit)
            options = search.options
            first, end = options.spans[0, len(problem.words)].item()
            for number in options.ranked[first:end].tolist():
                rule, target, length, _, estimate, *_ = options.table[number].item()
                if rule != COPY:
                    words = self.model.target.vocabulary.spell(
                        options.symbols[target : target + length] & WORD_MASK
                    )
                    features = {
                        name: value for name, value in f.by_name(options.features[number]).items() if value
                    }
                    offer = problem.offers[FIRST_OFFER - rule].offer if rule < 0 else None
                    origin = offer.origin if offer else rule_origin(self.model.index, rule)
                    choices.append(
                        Choice(words, origin, features, estimate, offer.surface if offer else None)
                    )
        return choices

    def options(self, words: Sequence[str], limit: int = 30) -> list[Choice]:
        """The index's options for exactly these source words, best first."""
        return self.choices(Problem(self.model.source.vocabulary.known_ids(words)), limit)
