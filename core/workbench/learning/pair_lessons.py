"""Aligning one sentence pair with a trained model's tables, and extracting its phrases."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.alignment.hmm import LONGEST_SENTENCE
from core.memory.corrections import FUNCTION_WORDS
from core.memory.lesson import Lesson, Link
from core.memory.linking import Kind, link_as_before, link_gaps, link_twins
from core.rules.phrases import phrase_spans
from core.text.language import Language
from core.text.literals import LITERAL_CLASSES, render
from core.text.normalise import fold
from core.text.symbols import LONGEST_PHRASE, UNKNOWN
from core.text.token import Token
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.tokenised import CorpusSide


class LinkedTokens(NamedTuple):
    source: list[Token]
    target: list[Token]
    links: list[Link]


def _keys(text: str, tokens: list[Token], alike: set[str], to: Language | None = None) -> list[str | None]:
    """Each literal as it is written, or as `to` would write it; and new words that both sides spell alike."""

    def key(word: str, start: int, end: int) -> str | None:
        if word not in LITERAL_CLASSES:
            return word if word in alike else None
        return word + (render(word, text[start:end], to) if to else fold(text[start:end]))

    return [key(*token) for token in tokens]


def _kinds(side: CorpusSide, words: list[str], alike: set[str]) -> list[Kind]:
    def kind(word: str, rank: int) -> Kind:
        if not word[0].isalnum():
            return Kind.MARK
        if rank == UNKNOWN:
            return Kind.KNOWN if word in alike else Kind.NEW
        return Kind.MINOR if rank < FUNCTION_WORDS else Kind.KNOWN

    return list(map(kind, words, side.vocabulary.known_ids(words).tolist(), strict=True))


def align_texts(
    model: TrainedModel, source: str, target: str, cuts: Sequence[int] = (), earlier: Sequence[Lesson] = ()
) -> LinkedTokens:
    """A pair that is too long for the aligner gets no links."""
    to = model.choice.to
    sources, targets = model.source.tokenizer.tokenize(source, cuts), model.target.tokenizer.tokenize(target)
    if max(len(sources), len(targets)) > LONGEST_SENTENCE:
        return LinkedTokens(sources, targets, [])
    words = [token.word for token in sources], [token.word for token in targets]
    if to is Language.EN:
        guessed = model.align(*words, grow=True).links
    else:
        guessed = [(i, j) for j, i in model.align(*words[::-1], grow=True).links]
    alike = {word for word in words[0] if word[0].isalnum() and word not in model.source.vocabulary} & {
        *words[1]
    }
    links = link_twins(guessed, _keys(source, sources, alike, to), _keys(target, targets, alike))
    kinds = _kinds(model.source, words[0], alike), _kinds(model.target, words[1], alike)
    return LinkedTokens(
        sources, targets, sorted(link_as_before(link_gaps(links, *kinds), words, kinds, earlier))
    )


def make_lesson(pair: LinkedTokens) -> Lesson:
    source, target = [token.word for token in pair.source], [token.word for token in pair.target]
    spans = phrase_spans(len(source), len(target), pair.links)
    whole = [0, len(source), 0, len(target)]
    if 0 < len(source) <= LONGEST_PHRASE and 0 < len(target) <= 2 * LONGEST_PHRASE and whole not in spans:
        spans.append(whole)  # the user vouches for this one, whatever the links
    phrases = np.array(sorted(spans), np.uint8).reshape(-1, 4)
    # A phrase with a literal that has no partner would drop it, or make one up.
    partners = [link for link in pair.links if source[link[0]] == target[link[1]]]
    for side, words in enumerate((source, target)):
        paired = {link[side] for link in partners}
        for position in (n for n, word in enumerate(words) if word in LITERAL_CLASSES and n not in paired):
            phrases = phrases[(position < phrases[:, 2 * side]) | (position >= phrases[:, 2 * side + 1])]
    return Lesson(source, target, np.array(pair.links, np.uint8).reshape(-1, 2), phrases)
