"""What the window and the commands translate with: the current model, and all that the user has taught it."""

import copy
import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

from core.decoding.decoder import PlacedOffer, Problem
from core.decoding.features import by_name
from core.decoding.offer import Origin
from core.errors import NotTrainedError
from core.parallel import CORES, chunks, ordered_map
from core.progress import Progress
from core.project.bans import bans
from core.project.choice import EngineKind, ModelChoice
from core.project.confirmed import count_confirmed
from core.project.models import stored_model
from core.project.project import Project
from core.text.detokenizer import detokenize
from core.text.language import Language
from core.text.literals import LITERAL_CLASSES, render
from core.text.token import Span
from core.workbench.engine.engine import Engine
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.opening import open_engine
from core.workbench.engine.translation import Translation
from core.workbench.learning.completer import Completer
from core.workbench.learning.learner import Learner
from core.workbench.learning.memory import Memory
from core.workbench.learning.recall import Recalled, close_matches, recall
from core.workbench.learning.repairing import LEAST_REPAIRED, quote, repair
from core.workbench.names.dictionary_form import with_dictionary_names
from core.workbench.names.name_finder import NameFinder
from core.workbench.names.name_offers import NameOffers, seen_by
from core.workbench.settings import BEST_SETTING, Speed

CHUNK_SENTENCES = 32


class Rendering(NamedTuple):
    """Another way to write a phrase."""

    text: str
    words: tuple[str, ...]
    origin: Origin
    features: Mapping[str, float]
    score: float


def study_confirmations(project: Project, choice: ModelChoice) -> None:
    """Make and save any lessons that the model, if there is one, would need for its first translation."""
    if count_confirmed(project):
        with suppress(NotTrainedError):
            Translator(project, choice).translate("")


class Translator:
    """Thread-safe. It notices a new model, names, bans and confirmations by itself."""

    def __init__(self, project: Project, choice: ModelChoice) -> None:
        self.project, self.choice = project, choice
        self._lock = threading.Lock()
        self._revisions: dict[str, int] = {}
        self._speed = Speed.NORMAL
        self.memory = Memory(project, choice.to)
        self._finder = NameFinder(project, choice.to)
        self._open()

    def _newest_engine(self) -> Engine:
        """A training in another process may replace the model, and delete its files, while it is opened."""
        stored = stored_model(self.project, self.choice)
        try:
            return open_engine(self.project, TrainedModel(self.project, self.choice, stored))
        except NotTrainedError:
            if stored_model(self.project, self.choice) == stored:
                raise
        return self._newest_engine()

    def _open(self) -> None:
        self._engine = engine = self._newest_engine()
        self._names = NameOffers(
            self.project, self.choice.to, engine.model.target.tokenizer, seen_by(engine.model)
        )
        engine.providers = [self._names, *engine.providers]
        self._learner = Learner(self.project, copy.copy(engine))
        if self.choice.engine is EngineKind.PHRASE:
            engine.providers = [*engine.providers, self._learner]

    @property
    def engine(self) -> Engine:
        """Brought up to date with the store."""
        revisions = self.project.revisions()
        with self._lock:
            if revisions != self._revisions:
                changed = {topic for topic in revisions if revisions[topic] != self._revisions.get(topic)}
                if (
                    "models" in changed
                    and stored_model(self.project, self.choice) != self._engine.model.stored
                ):
                    self._open()
                if changed & {"models", "bans"}:
                    self._engine.set_bans(bans(self.project))
                if changed & {"models", "confirmed"} and self.choice.engine is EngineKind.PHRASE:
                    self._learner.refresh()
                    self._engine.scoring = self._learner.scoring(self._engine.scoring)
                self._engine.traditional = self.choice.to is Language.ZH and self.project.setting(
                    "traditional", False
                )
                self._speed = Speed.BEST if self.project.setting(BEST_SETTING, False) else Speed.NORMAL
                self._revisions = revisions
            return self._engine

    @property
    def weights(self) -> dict[str, float]:
        return by_name(self.engine.scoring.weights)

    def translate(self, text: str, speed: Speed | None = None, use_memory: bool = True) -> Translation:
        """At the project's speed by default. Without the memory, what confirmations taught still counts."""
        return self._translate_together([text], speed, use_memory)[0]

    def _translate_together(
        self, texts: Sequence[str], speed: Speed | None, use_memory: bool
    ) -> list[Translation]:
        """A stage at a time, so that its code and tables stay in the processor's cache."""
        engine = self.engine
        speed = speed or self._speed
        done: dict[str, Translation] = {}
        recalled: dict[str, Recalled] = {}
        for text in dict.fromkeys(texts):
            # Hints from looser matches than these would cost as much as a fast search.
            if not use_memory or (speed is Speed.FAST and not self.memory.near(text, 1, LEAST_REPAIRED)):
                recalled[text] = Recalled(engine, None)
            elif (matches := close_matches(self.memory, text)) and matches[0].similarity == 1:
                done[text] = quote(engine.model, text, matches[0])
            else:
                recalled[text] = recall(engine, self._learner, self.memory, text, matches)
        prepared = {text: hinted.prepare(text) for text, (hinted, _) in recalled.items()}
        decoded = {text: hinted.search(prepared[text], speed) for text, (hinted, _) in recalled.items()}
        for text, (hinted, closest) in recalled.items():
            translation = hinted.assemble(text, decoded[text])
            done[text] = (closest and repair(engine.model, self._finder, translation, closest)) or translation
        return [done[text] for text in texts]

    def complete(self, text: str, prefix: str) -> str:
        """What to append to `prefix`, the start of the user's translation. It may finish her last word."""
        engine, matches = self.engine, close_matches(self.memory, text)
        completes = self.choice.engine is EngineKind.PHRASE
        if not completes or (matches and matches[0].similarity >= LEAST_REPAIRED):
            whole = self.translate(text)
            if whole.text.startswith(prefix) and (whole.memory_match or not completes):
                return whole.text[len(prefix) :]
        if not completes:
            return ""
        return Completer(recall(engine, self._learner, self.memory, text, matches).engine, text).complete(
            prefix
        )

    def dictionary_form(self, source: str, target: str) -> str | None:
        """The target with the dictionary's names in place of its own. None if no place is found for any."""
        return with_dictionary_names(self.engine.model, self._finder, source, target)

    def translate_all(
        self,
        texts: Sequence[str],
        speed: Speed = Speed.NORMAL,
        threads: int = CORES,
        progress: Progress | None = None,
        use_memory: bool = True,
    ) -> Iterator[Translation]:
        def work(chunk: range) -> list[Translation]:
            with self.project.steady():
                return self._translate_together(texts[chunk.start : chunk.stop], speed, use_memory)

        parts = chunks(len(texts), CHUNK_SENTENCES)
        with ThreadPoolExecutor(threads) as executor:
            for translations in (progress or Progress()).track(
                ordered_map(executor, work, parts), len(parts)
            ):
                yield from translations

    def alternatives(self, text: str, count: int) -> list[Translation]:
        return self.engine.alternatives(text, count, self._speed)

    def choices(self, text: str, span: Span) -> list[Rendering]:
        """The ways to translate the words in `span`, best first: the name dictionary's, then the model's."""
        engine, to = self.engine, self.choice.to
        source, target = engine.model.source, engine.model.target
        every = source.tokenizer.tokenize(text, span)
        tokens = [token for token in every if span.start <= token.start and token.end <= span.end]
        offers = [
            PlacedOffer(0, len(tokens), list(map(target.vocabulary.add, offer.words)), offer)
            for provider in engine.providers
            for offer in provider(text, every)
            if (offer.start, offer.end) == span
        ]
        choices = engine.choices(Problem(source.vocabulary.known_ids(token.word for token in tokens), offers))
        renderings: dict[str, Rendering] = {}
        for choice in sorted(choices, key=lambda choice: choice.origin is not Origin.NAME):
            literals = {
                name: [text[t.start : t.end] for t in tokens if t.word == name] for name in LITERAL_CLASSES
            }
            words = [
                render(word, literals[word].pop(0), to) if literals.get(word) else word
                for word in choice.words
            ]
            exact = [number for number, word in enumerate(choice.words) if word in literals]
            written = choice.surface or detokenize(words, to, exact, "a", target.tokenizer.habits)[0]
            renderings.setdefault(written, Rendering(written, *choice[:4]))
        return list(renderings.values())
