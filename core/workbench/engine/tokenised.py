"""The tokenised corpus of a model. Its words set the sizes that every other part is checked against."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from core.alignment.aligner import Aligner, Alignment
from core.context.network import JumpNetwork, WordNetwork
from core.decoding.syntax import PPOrder
from core.index.inverted import Index
from core.lm.word_classes import WORD_CLASSES
from core.neural.reranker import Reranker
from core.project.choice import EngineKind, ModelChoice
from core.project.parts import Part
from core.project.soundness.index import sound_index
from core.project.soundness.models import (
    sound_aligner,
    sound_classes,
    sound_jump_network,
    sound_pp_order,
    sound_trie,
    sound_word_network,
)
from core.project.soundness.reranker import sound_reranker
from core.project.soundness.text import (
    sound_alignment,
    sound_marks,
    sound_pair_ids,
    sound_sentences,
    sound_tokenizer,
    sound_vocabulary,
)
from core.text.language import Language
from core.text.symbols import Sentences
from core.text.tokenizer import Tokenizer, load_tokenizer
from core.text.vocabulary import Vocabulary


class LanguageModels(NamedTuple):
    words: np.ndarray
    class_of: np.ndarray
    classes: np.ndarray


class CorpusSide:
    """One language of the tokenised corpus. It reads the parts that must fit its words."""

    def __init__(self, text: Part, language: Language) -> None:
        self._text, self.language = text, language

    @cached_property
    def tokenizer(self) -> Tokenizer:
        return load_tokenizer(
            self.language, self._text.read(f"{self.language}.tokenizer", dict, sound_tokenizer)
        )

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(self._text.read(f"{self.language}.vocabulary", list, sound_vocabulary))

    @cached_property
    def sentences(self) -> Sentences:
        """The corpus's pairs, then the confirmed ones, then the dictionary's entries."""
        return self._read_sentences("sentences")

    @cached_property
    def monolingual(self) -> Sentences:
        return self._read_sentences("monolingual")

    def _read_sentences(self, name: str) -> Sentences:
        size = self.vocabulary.trained
        return self._text.read(f"{self.language}.{name}", Sentences, lambda text: sound_sentences(text, size))

    def read_classes(self, part: Part) -> np.ndarray:
        return part.read(self.language, np.ndarray, lambda ids: sound_classes(ids, self.vocabulary.trained))

    def read_marks(self, part: Part) -> np.ndarray:
        return part.read("marks", np.ndarray, lambda marks: sound_marks(marks, self.sentences))

    def read_pp_order(self, part: Part) -> PPOrder:
        return part.read("order", PPOrder, lambda order: sound_pp_order(order, self.vocabulary.trained))

    def read_language_models(self, part: Part) -> LanguageModels:
        def sound(models: LanguageModels) -> bool:
            size = self.vocabulary.trained
            return (
                sound_trie(models.words, size)
                and sound_classes(models.class_of, size)
                and sound_trie(models.classes, WORD_CLASSES)
            )

        return part.read("models", LanguageModels, sound)


class Corpus:
    """The corpus as it was when it was tokenised. It reads the parts that must fit both of its sides."""

    def __init__(self, text: Part) -> None:
        self.part = text
        self.zh, self.en = CorpusSide(text, Language.ZH), CorpusSide(text, Language.EN)

    def side(self, language: Language) -> CorpusSide:
        return self.zh if language is Language.ZH else self.en

    @cached_property
    def pair_ids(self) -> np.ndarray:
        """By sentence, up to the dictionary's entries: the pair's id, or minus the confirmation's."""
        return self.part.read("pair_ids", np.ndarray, sound_pair_ids)

    def check(self) -> None:
        """Read all of it now."""
        for side in (self.zh, self.en):
            _ = side.tokenizer, side.monolingual
        pairs = len(self.pair_ids)
        self.part.read(
            "pair_ids", np.ndarray, lambda _: pairs <= self.zh.sentences.size == self.en.sentences.size
        )

    def _sizes(self, source: Language) -> tuple[int, int]:
        return self.side(source).vocabulary.trained, self.side(source.other).vocabulary.trained

    def read_aligner(self, part: Part) -> Aligner:
        return part.read(
            "aligner", Aligner, lambda aligner: sound_aligner(aligner, *self._sizes(Language.ZH))
        )

    def read_alignment(self, part: Part) -> Alignment:
        sides = self.zh.sentences, self.en.sentences
        return part.read("alignment", Alignment, lambda alignment: sound_alignment(alignment, *sides))

    def read_index(self, part: Part, choice: ModelChoice) -> Index:
        shape = *self._sizes(choice.to.other), choice.engine is EngineKind.HIERO
        return part.read("index", Index, lambda index: sound_index(index, *shape))

    def read_word_network(self, part: Part, to: Language) -> WordNetwork:
        sizes = self._sizes(to.other)
        return part.read("network", WordNetwork, lambda network: sound_word_network(network, *sizes))

    def read_jump_network(self, part: Part, to: Language) -> JumpNetwork:
        words = self.side(to.other).vocabulary.trained
        return part.read("jumps", JumpNetwork, lambda network: sound_jump_network(network, words))

    def read_reranker(self, part: Part, to: Language) -> Reranker:
        return part.read(
            "reranker", Reranker, lambda reranker: sound_reranker(reranker, *self._sizes(to.other))
        )
