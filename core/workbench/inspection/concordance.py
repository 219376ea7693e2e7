"""The corpus sentences that hold a phrase or a phrase pair, with its words marked on both sides."""

from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from core.index.browsing import expand, occurrences
from core.project.confirmed import confirmed_pairs
from core.project.corpus import get_pairs
from core.project.project import Project
from core.text.detokenizer import detokenize
from core.text.language import Language
from core.text.symbols import BOUNDARY, GAP_X, GAP_Y, UNKNOWN
from core.text.token import Span
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.tokenised import CorpusSide

LONGEST_GAP = 10  # words
SIDES = (Language.ZH, Language.EN)  # in the order of a link's two positions


class Citation(NamedTuple):
    pair_id: int | None  # None for a confirmed translation
    zh: str
    en: str
    zh_spans: list[Span]
    en_spans: list[Span]


class Concordance:
    """Given one side, what is linked to it is marked on the other. Given both, they must be linked."""

    def __init__(
        self, project: Project, model: TrainedModel, phrases: Mapping[Language, Sequence[str]]
    ) -> None:
        self._project, self._model = project, model
        count = len(model.corpus.pair_ids)
        self._marks = {side: _mark(model.corpus.side(side), words, count) for side, words in phrases.items()}
        holds = np.full(count, bool(phrases))
        for language, marks in self._marks.items():
            holds &= np.logical_or.reduceat(marks, model.corpus.side(language).sentences.starts[:count])
        self.sentences = np.flatnonzero(holds)
        if len(phrases) == len(SIDES):
            self.sentences = self._linked(self.sentences)

    def __len__(self) -> int:
        return len(self.sentences)

    def citations(self, start: int, stop: int) -> list[Citation]:
        return [self._cite(number) for number in self.sentences[start:stop].tolist()]

    def _linked(self, numbers: np.ndarray) -> np.ndarray:
        links = self._model.alignment.links
        firsts, ends = links.starts[numbers], links.starts[numbers + 1]
        owners, pairs = np.repeat(numbers, ends - firsts), links.pairs[expand(firsts, ends)]
        for column, language in enumerate(SIDES):
            marked = self._marks[language][
                self._model.corpus.side(language).sentences.starts[owners] + pairs[:, column]
            ]
            owners, pairs = owners[marked], pairs[marked]
        return owners[np.diff(owners, prepend=-1) > 0]

    def _cite(self, number: int) -> Citation:
        corpus = self._model.corpus
        own = {
            language: set(
                np.flatnonzero(
                    marks[slice(*corpus.side(language).sentences.starts[number : number + 2])]
                ).tolist()
            )
            for language, marks in self._marks.items()
        }
        links = [
            link
            for link in self._model.alignment.links.sentence(number)
            if all(link[SIDES.index(language)] in positions for language, positions in own.items())
        ]
        pair_id = int(corpus.pair_ids[number])
        texts, spans = [], []
        for column, (language, stored) in enumerate(zip(SIDES, self._stored(pair_id), strict=True)):
            text, words = _written(corpus.side(language), number, stored)
            linked, marked = {link[column] for link in links}, own.get(language)
            runs = _runs(marked or linked)
            if len(own) == len(SIDES):
                runs = _near(runs, linked)
            texts.append(text)
            spans.append([Span(words[run[0]].start, words[run[-1]].end) for run in runs])
        return Citation(pair_id if pair_id > 0 else None, texts[0], texts[1], spans[0], spans[1])

    def _stored(self, pair_id: int) -> tuple[str, str]:
        found = (
            get_pairs(self._project, [pair_id])
            if pair_id > 0
            else confirmed_pairs(self._project, -pair_id - 1)
        )
        return next((pair[1:] for pair in found), ("", ""))


def examples(
    project: Project,
    model: TrainedModel,
    source_words: Sequence[str],
    target_words: Sequence[str],
    count: int,
) -> list[Citation]:
    """The shortest sentences in which a phrase pair or rule was seen."""
    found = Concordance(
        project, model, {model.source.language: source_words, model.target.language: target_words}
    )
    lengths = model.source.sentences.lengths[found.sentences]
    found.sentences = found.sentences[lengths.argsort(kind="stable")]
    return found.citations(0, count)


def _mark(side: CorpusSide, words: Sequence[str], count: int) -> np.ndarray:
    """For each token of the first `count` sentences, whether it is one of the phrase's words."""
    text = side.sentences.words[: side.sentences.starts[count]]
    marks, ids = np.zeros(len(text), bool), side.vocabulary.known_ids(words).tolist()
    parts = [
        np.array(list(part)) for gap, part in groupby(ids, lambda word: word in (GAP_X, GAP_Y)) if not gap
    ]
    if not parts or UNKNOWN in ids or BOUNDARY in ids:
        return marks
    starts = [occurrences(text, parts[0])]  # by part, of each match so far
    for before, part in pairwise(parts):
        end = starts[-1] + len(before)
        places = np.append(occurrences(text, part), len(text) + LONGEST_GAP)
        nearest = places[places.searchsorted(end, "right")]
        sentence_end = side.sentences.starts[side.sentences.starts.searchsorted(starts[0], "right")]
        near = (nearest - end <= LONGEST_GAP) & (nearest < sentence_end)
        starts = [found[near] for found in (*starts, nearest)]
    for found, part in zip(starts, parts, strict=True):
        marks[found[:, None] + np.arange(len(part))] = True
    return marks


def _runs(positions: set[int]) -> list[list[int]]:
    grouped = groupby(enumerate(sorted(positions)), lambda item: item[1] - item[0])
    return [[position for _, position in run] for _, run in grouped]


def _near(runs: list[list[int]], linked: set[int]) -> list[list[int]]:
    """Another "the" in the sentence is no part of the pair."""
    return [run for run in runs if not linked.isdisjoint(run)]


def _written(side: CorpusSide, number: int, stored: str) -> tuple[str, list[Span]]:
    """The sentence and its words' spans; from the model's words if it has been changed since training."""
    words, tokens = side.vocabulary.spell(side.sentences.sentence(number)), side.tokenizer.tokenize(stored)
    if words == tuple(token.word for token in tokens):
        return stored, [Span(token.start, token.end) for token in tokens]
    return detokenize(words, side.language)
