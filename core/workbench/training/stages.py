"""The parts of a model. Each is made only if no sound part with the same inputs is there already."""

import hashlib
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from core.alignment.aligner import Aligner, Alignment, align_corpus, train_aligner
from core.context.jump_learning import train_jump_network
from core.context.network import JumpNetwork, WordNetwork
from core.context.pp_order import train_pp_order
from core.context.word_learning import train_word_network
from core.decoding.fluency import CLASS_ORDER, WORD_ORDER
from core.decoding.syntax import PPOrder
from core.kernel import ROOT, source_hash
from core.lm.kneser_ney import estimate
from core.lm.word_classes import WORD_CLASSES, cluster
from core.neural.reranker import Reranker
from core.neural.training import train_reranker
from core.progress import Progress
from core.project.choice import EngineKind, ModelChoice
from core.project.links import corrected_links
from core.project.parts import Part, find_part, part_name, save_part, scratch_folder
from core.project.project import Project
from core.rules.bitext import Bitext, lay_out
from core.rules.extraction import Pruning
from core.rules.hierarchical import LONGEST_SPAN
from core.rules.table import build_table
from core.text.language import Language
from core.text.symbols import Sentences
from core.workbench.engine.opening import pp_finder
from core.workbench.engine.tokenised import Corpus, LanguageModels
from core.workbench.settings import TrainingSettings
from core.workbench.training.corrected_links import token_links
from core.workbench.training.tokenising import read_corpus, training_pairs

# From each of these numbers of words on, a corpus can spare more of what occurs only once in it.
MEDIUM, LARGE, HUGE = 500_000, 2_000_000, 8_000_000
# The kinds of part, each with the code that makes it: a change to that code has it made again.
MAKERS = {
    "text": "text/tokenizer.py",
    "alignment": "alignment/aligner.py",
    "links": "alignment/aligner.py",
    "classes": "lm/word_classes.py",
    "lm": "lm/kneser_ney.py",
    "pps": "syntax/chunker.py",
    "pp_order": "context/pp_order.py",
    "index": "rules/table.py",
    "network": "context/word_learning.py",
    "jumps": "context/jump_learning.py",
    "reranker": "neural/training.py",
}


@dataclass(frozen=True)
class Stages:
    """Each method makes one part from those before it, and puts it in `parts`."""

    project: Project
    choice: ModelChoice
    settings: TrainingSettings
    executor: Executor
    parts: dict[str, Part] = field(default_factory=dict)
    _bitexts: dict[str, Bitext] = field(default_factory=dict)  # the last; the table and the networks share it
    _laying_out: threading.Lock = field(default_factory=threading.Lock)

    def _name(self, kind: str, needs: str, inputs: object) -> str:
        needed = [self.parts[other].name for other in needs.split() if other in self.parts]
        return part_name(kind, source_hash(ROOT / "core" / MAKERS[kind]), needed, inputs)

    def _make(
        self,
        kind: str,
        needs: str,
        inputs: object,
        make: Callable[[], Mapping[str, object]],
        check: Callable[[Part], object],
    ) -> Part:
        """`check` reads a part that is there already, so that later stages can trust all of `parts`."""
        name = self._name(kind, needs, inputs)
        self.parts[kind] = find_part(self.project, name, check) or save_part(self.project, name, make())
        return self.parts[kind]

    def read(self, digest: str, progress: Progress) -> Corpus:
        dictionary, workers = self.settings.dictionary, self.settings.threads

        def make() -> dict[str, object]:
            return read_corpus(self.project, dictionary, workers, progress)

        return Corpus(self._make("text", "", (digest, dictionary), make, lambda part: Corpus(part).check()))

    def align(self, corpus: Corpus, progress: Progress) -> Alignment:
        sides, grow = (corpus.zh.sentences, corpus.en.sentences), self.settings.grow_links
        corrections = {(zh, en): links for zh, en, links in corrected_links(self.project)}

        def make_aligner() -> dict[str, object]:
            words = corpus.zh.vocabulary.words, corpus.en.vocabulary.words
            return {"aligner": train_aligner(*sides, *words, self.executor, progress)}

        def make_links() -> dict[str, object]:
            aligner = self.parts["alignment"].read("aligner", Aligner)
            found, corrected = align_corpus(aligner, *sides, grow, self.executor, progress), {}
            for number, (_, zh, en) in enumerate(training_pairs(self.project) if corrections else ()):
                if (zh, en) in corrections and found.agreement[number]:
                    tokens = corpus.zh.tokenizer.tokenize(zh), corpus.en.tokenizer.tokenize(en)
                    corrected[number], found.agreement[number] = token_links(corrections[zh, en], *tokens), 1
            return {"alignment": Alignment(found.links.replaced(corrected), found.agreement)}

        self._make("alignment", "text", None, make_aligner, corpus.read_aligner)
        part = self._make(
            "links", "alignment", (grow, sorted(corrections.items())), make_links, corpus.read_alignment
        )
        return corpus.read_alignment(part)  # new links too: corrections are placed by the saved tokenizers

    def cluster(self, corpus: Corpus, progress: Progress) -> None:
        def classes_of(language: Language) -> np.ndarray:
            text = _running_text(corpus, language, np.zeros(len(corpus.pair_ids), bool))
            return cluster(text, corpus.side(language).vocabulary.trained, progress.part(0, 0))

        def make() -> dict[str, object]:
            return dict(zip(Language, self.executor.map(classes_of, Language), strict=True))

        self._make(
            "classes",
            "text",
            None,
            make,
            lambda part: [side.read_classes(part) for side in (corpus.zh, corpus.en)],
        )

    def model_language(self, corpus: Corpus, held: np.ndarray, progress: Progress) -> LanguageModels:
        to = self.choice.to

        def make() -> dict[str, object]:
            text, class_of = _running_text(corpus, to, held), self.parts["classes"].read(to, np.ndarray)
            prune_from = 4 if len(text.words) >= LARGE else CLASS_ORDER + 1
            with scratch_folder(self.project) as one, scratch_folder(self.project) as other:
                shape = len(class_of), WORD_ORDER, prune_from
                words = estimate(text, *shape, one, self.executor, progress.part(0, 0.5))
                shape = WORD_CLASSES, CLASS_ORDER, prune_from
                classes = estimate(
                    text.renamed(class_of), *shape, other, self.executor, progress.part(0.5, 1)
                )
            return {"models": LanguageModels(words, class_of, classes)}

        inputs, check = (to.value, _fingerprint(held)), corpus.side(to).read_language_models
        return self._make("lm", "classes", inputs, make, check).read("models", LanguageModels)

    def find_pps(self, corpus: Corpus, progress: Progress) -> np.ndarray:
        """Bit n of a token's mark says that the n words from it are a prepositional phrase."""
        from core.workbench.engine.chunking import load_chunker

        side, chunker = corpus.side(self.choice.to.other), load_chunker(self.project, self.choice.to.other)

        def make() -> dict[str, object]:
            words, starts = side.sentences.words, side.sentences.starts[: len(corpus.pair_ids) + 1]
            ids, offsets = np.delete(words[: starts[-1]], starts - 1), starts - 1 - np.arange(len(starts))
            labels = chunker.label_corpus(side.vocabulary.words, ids, offsets, progress)
            marks, find = np.zeros(len(words), np.uint16), pp_finder(self.choice.pp)
            for first, sentence in zip(starts.tolist(), labels, strict=False):
                for start, end in find(sentence):
                    if end - start <= LONGEST_SPAN:
                        marks[first + start] |= 1 << end - start
            return {"marks": marks}

        inputs = side.language.value, self.choice.pp.value, chunker.key
        return self._make("pps", "text", inputs, make, side.read_marks).read("marks", np.ndarray)

    def _bitext(self, corpus: Corpus, held: np.ndarray) -> Bitext:
        to, links = self.choice.to, self.parts["links"].read("alignment", Alignment).links
        source, target = corpus.side(to.other).sentences, corpus.side(to).sentences
        with self._laying_out:
            if (bitext := self._bitexts.get(_fingerprint(held))) is None:
                used = np.pad(~held, (0, source.size - len(held)), constant_values=True)
                bitext = lay_out(
                    source, target, links if to is Language.EN else links.reversed(), used, len(held)
                )
                self._bitexts.clear()
                self._bitexts[_fingerprint(held)] = bitext
            return bitext

    def extract(self, corpus: Corpus, held: np.ndarray, progress: Progress) -> Part:
        def make() -> dict[str, object]:
            source, marks = corpus.side(self.choice.to.other), None
            if "pps" in self.parts:
                marks = self.parts["pps"].read("marks", np.ndarray)
            elif self.choice.engine is EngineKind.HIERO:
                marks = np.zeros(len(source.sentences.words), np.uint16)
            words = int(source.sentences.starts[len(held)])
            pruning = Pruning(words >= MEDIUM, 2 if words >= HUGE else 3 if words >= LARGE else LONGEST_SPAN)
            inputs = self._bitext(corpus, held), marks, source.vocabulary.trained, pruning
            with scratch_folder(self.project) as folder:
                return {"index": build_table(*inputs, folder, self.executor, progress)}

        inputs = self.choice.to.value, self.choice.engine.value, _fingerprint(held)
        return self._make(
            "index", "links pps", inputs, make, lambda part: corpus.read_index(part, self.choice)
        )

    def learn_pp_order(self, corpus: Corpus, held: np.ndarray, progress: Progress) -> None:
        def make() -> dict[str, object]:
            class_of = self.parts["classes"].read(self.choice.to.other, np.ndarray)
            bitext, marks = self._bitext(corpus, held), self.parts["pps"].read("marks", np.ndarray)
            weights = train_pp_order(bitext, np.flatnonzero(~held), class_of, marks, progress)
            return {"order": PPOrder(weights, class_of)}

        check = corpus.side(self.choice.to.other).read_pp_order
        self._make("pp_order", "links classes pps", _fingerprint(held), make, check)

    def _lessons(self, corpus: Corpus, held: np.ndarray) -> tuple[Bitext, np.ndarray, list[np.ndarray]]:
        """What a network learns from: the bitext, its usable pairs, and the classes of both sides."""
        linked = np.diff(self.parts["links"].read("alignment", Alignment).links.starts)[: len(held)] > 0
        classes = [
            self.parts["classes"].read(side, np.ndarray) for side in (self.choice.to.other, self.choice.to)
        ]
        return self._bitext(corpus, np.zeros_like(held)), np.flatnonzero(linked & ~held), classes

    def learn_words(self, corpus: Corpus, held: np.ndarray, progress: Progress) -> WordNetwork:
        def make() -> dict[str, object]:
            bitext, pairs, (source_classes, target_classes) = self._lessons(corpus, held)
            return {"network": train_word_network(bitext, pairs, source_classes, target_classes, progress)}

        inputs = self.choice.to.value, _fingerprint(held)
        check = partial(corpus.read_word_network, to=self.choice.to)
        return self._make("network", "links classes", inputs, make, check).read("network", WordNetwork)

    def learn_jumps(self, corpus: Corpus, held: np.ndarray, progress: Progress) -> JumpNetwork:
        def make() -> dict[str, object]:
            bitext, pairs, (source_classes, _) = self._lessons(corpus, held)
            return {"jumps": train_jump_network(bitext, pairs, source_classes, progress)}

        inputs = self.choice.to.value, _fingerprint(held)
        check = partial(corpus.read_jump_network, to=self.choice.to)
        return self._make("jumps", "links classes", inputs, make, check).read("jumps", JumpNetwork)

    def learn_reranker(self, corpus: Corpus, held: np.ndarray, progress: Progress) -> Reranker:
        to = self.choice.to

        def make() -> dict[str, object]:
            vocabularies = corpus.side(to.other).vocabulary, corpus.side(to).vocabulary
            words = [vocabulary.words[: vocabulary.trained] for vocabulary in vocabularies]
            return {"reranker": train_reranker(*self._lessons(corpus, held), words, self.executor, progress)}

        check = partial(corpus.read_reranker, to=to)
        return self._make("reranker", "network", _fingerprint(held), make, check).read("reranker", Reranker)

    def keep_reranker(self, corpus: Corpus, held: np.ndarray) -> None:
        """If there is one already: it takes minutes to make, and a change of weights leaves it good."""
        name = self._name("reranker", "network", _fingerprint(held))
        if part := find_part(self.project, name, partial(corpus.read_reranker, to=self.choice.to)):
            self.parts["reranker"] = part

    def forget(self, corpus: Corpus, held: np.ndarray, progress: Progress) -> None:
        """For tuning: a model that has seen its tuning set would learn to trust long phrases blindly."""
        if held.any():
            self.model_language(corpus, held, progress.part(0, 0.4))
            self.extract(corpus, held, progress.part(0.4, 1))


def _running_text(corpus: Corpus, language: Language, held: np.ndarray) -> Sentences:
    """One side of the pairs that are not held out, and the monolingual text; not the dictionary."""
    side = corpus.side(language)
    paired = side.sentences.select(np.pad(~held, (0, side.sentences.size - len(held))))
    starts = np.concatenate([paired.starts, side.monolingual.starts[1:] + paired.starts[-1] - 1])
    return Sentences(np.concatenate([paired.words, side.monolingual.words[1:]]), starts)


def _fingerprint(held: np.ndarray) -> str:
    return hashlib.sha256(held.tobytes()).hexdigest()
