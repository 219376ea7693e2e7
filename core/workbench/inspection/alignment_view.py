"""Aligning single pairs with a trained model, for the viewer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from core.alignment.hmm import LONGEST_SENTENCE
from core.errors import UserError
from core.formats.links import GoldPair, Link
from core.progress import Progress
from core.project.choice import ModelChoice
from core.project.links import links_of
from core.project.project import Project
from core.rules.phrases import phrase_spans
from core.text.language import Language
from core.text.token import Span, Token
from core.workbench.engine.chunking import load_chunker
from core.workbench.engine.model import TrainedModel
from core.workbench.inspection.aligned_pair import AlignedPair, PairSide, Phrase, Reading
from core.workbench.training.corrected_links import token_links, words_under

FAINTEST = 0.01
LIKELY = 0.5


class PairAligner:
    def __init__(self, project: Project, choice: ModelChoice) -> None:
        self._project, self._model = project, TrainedModel(project, choice)

    def align(self, zh: str, en: str) -> AlignedPair:
        """In the model's own words, with the user's corrections."""
        pair = self._align((zh, en), (None, None))
        stored = links_of(self._project, zh, en)
        if stored is None:
            return pair
        return replace(pair, corrected=frozenset(token_links(stored, pair.zh.spans, pair.en.spans)))

    def align_gold(self, gold: Sequence[GoldPair], progress: Progress) -> list[AlignedPair]:
        """In the gold set's words. Pairs with an empty side are left out."""
        pairs = []
        for zh, en, links in progress.track(gold, len(gold)):
            if zh and en:
                texts = " ".join(zh), " ".join(en)
                spans = [[Span(*word.span()) for word in re.finditer("[^ ]+", text)] for text in texts]
                pairs.append(replace(self._align(texts, spans), gold=links))
        return pairs

    def _align(self, texts: Sequence[str], shown: Sequence[Sequence[Span] | None]) -> AlignedPair:
        """The model may cut the words that are `shown` finer. Such a word has the links of all its parts."""
        (zh, zh_tokens), (en, en_tokens) = map(
            self._side, (Language.ZH, Language.EN), texts, shown, strict=True
        )
        words = [token.word for token in zh_tokens], [token.word for token in en_tokens]
        of_zh, of_en, merged = self._model.align(*words)
        rows, columns = (
            [words_under(token, side.spans)[0] for token in tokens]
            for side, tokens in ((zh, zh_tokens), (en, en_tokens))
        )

        def chances(posteriors: NDArray) -> dict[Link, float]:
            cells = sorted(map(tuple, np.argwhere(posteriors >= FAINTEST)), key=posteriors.__getitem__)
            return {(rows[i], columns[j]): min(float(posteriors[i, j]), 1) for i, j in cells}

        def links(found: Iterable[Sequence[int]]) -> frozenset[Link]:
            return frozenset((rows[i], columns[j]) for i, j in found)

        mean = chances((of_zh + of_en) / 2)
        return AlignedPair(
            zh,
            en,
            {
                Reading.MERGED: mean,
                Reading.GROWN: mean,
                Reading.OF_ZH: chances(of_zh),
                Reading.OF_EN: chances(of_en),
            },
            {
                Reading.MERGED: links(merged),
                Reading.GROWN: links(self._model.align(*words, grow=True).links),
                Reading.OF_ZH: links(np.argwhere(of_zh > LIKELY).tolist()),
                Reading.OF_EN: links(np.argwhere(of_en > LIKELY).tolist()),
            },
        )

    def _side(
        self, language: Language, text: str, shown: Sequence[Span] | None
    ) -> tuple[PairSide, list[Token]]:
        cuts = [edge for span in shown or () for edge in span]
        tokens = self._model.corpus.side(language).tokenizer.tokenize(text, cuts)
        if not tokens:
            raise UserError("Type a sentence in each language to see how their words are linked.")
        if len(tokens) > LONGEST_SENTENCE:
            message = "“{start}…” has {count:,} words. At most {most} can be aligned."
            raise UserError(message, start=text[:20], count=len(tokens), most=LONGEST_SENTENCE)
        spans = shown or [Span(token.start, token.end) for token in tokens]
        phrases = load_chunker(self._project, language).phrases([token.word for token in tokens])
        covered = (
            words_under(Span(tokens[start].start, tokens[end - 1].end), spans) for start, end in phrases
        )
        return PairSide(text, spans, [range(words[0], words[-1] + 1) for words in covered]), tokens


def extracted_phrases(pair: AlignedPair, reading: Reading) -> list[Phrase]:
    """What the extractor finds in these links, before any pruning; in the order of the Chinese."""
    found = phrase_spans(len(pair.zh.spans), len(pair.en.spans), sorted(pair.links(reading)))
    return [Phrase(range(*spans[:2]), range(*spans[2:])) for spans in sorted(found)]
