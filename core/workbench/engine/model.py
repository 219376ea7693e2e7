"""A trained model, opened: its parts are mapped and checked when they are first needed."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from core.alignment.aligner import Aligner, Alignment, PairAlignment, align_pair
from core.context.network import Network, no_network
from core.decoding.decoder import Decoder
from core.decoding.reranking import Reranking, change_vector
from core.index.inverted import Index
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.models import StoredModel, stored_model
from core.project.parts import Part, Parts
from core.project.project import Project
from core.project.soundness.arrays import LARGEST_WEIGHT
from core.text.language import Language
from core.workbench.engine.tokenised import Corpus, LanguageModels


class TrainedModel:
    """Raises NotTrainedError if there is no such model, or when a damaged part is reached."""

    def __init__(self, project: Project, choice: ModelChoice, stored: StoredModel | None = None) -> None:
        self.choice = choice
        self.stored = stored or stored_model(project, choice)
        # With weights that are not ordinary numbers, it counts as having no parts.
        usable = all(
            isinstance(w, int | float) and abs(w) <= LARGEST_WEIGHT for w in self.stored.weights.values()
        )
        self.parts: Mapping[str, Part] = Parts(
            (kind, Part(project, str(name))) for kind, name in self.stored.parts.items() if usable
        )
        self.corpus = Corpus(self.parts["text"])
        self.source, self.target = self.corpus.side(choice.to.other), self.corpus.side(choice.to)

    @cached_property
    def aligner(self) -> Aligner:
        return self.corpus.read_aligner(self.parts["alignment"])

    @cached_property
    def alignment(self) -> Alignment:
        """By sentence of the corpus, with the user's corrections."""
        return self.corpus.read_alignment(self.parts["links"])

    @cached_property
    def index(self) -> Index:
        return self.corpus.read_index(self.parts["index"], self.choice)

    @cached_property
    def language_models(self) -> LanguageModels:
        return self.target.read_language_models(self.parts["lm"])

    @cached_property
    def network(self) -> Network:
        if self.choice.engine is not EngineKind.PHRASE:
            return no_network()
        words = self.corpus.read_word_network(self.parts["network"], self.choice.to)
        return Network(words, self.corpus.read_jump_network(self.parts["jumps"], self.choice.to))

    @cached_property
    def reranking(self) -> Reranking | None:
        """None until the reranker has been trained."""
        if not (changes := self.stored.reranking_weights):
            return None
        return Reranking(
            self.corpus.read_reranker(self.parts["reranker"], self.choice.to), change_vector(changes)
        )

    @cached_property
    def decoder(self) -> Decoder:
        order = self.source.read_pp_order(self.parts["pp_order"]) if self.choice.pp is PPMode.ON else None
        variant = self.choice.engine is EngineKind.HIERO, order
        vocabulary = self.target.vocabulary
        words = vocabulary.words[: vocabulary.trained] if self.choice.to is Language.ZH else ()
        characters = np.array([0 if word.isascii() else len(word) - 1 for word in words], np.int32)
        return Decoder(self.index, *self.language_models, self.network, *variant, characters)

    def align(self, zh_words: Sequence[str], en_words: Sequence[str], grow: bool = False) -> PairAlignment:
        """Any pair, with any words."""
        zh, en = self.corpus.zh.vocabulary.known_ids(zh_words), self.corpus.en.vocabulary.known_ids(en_words)
        return align_pair(self.aligner, zh, en, grow)
