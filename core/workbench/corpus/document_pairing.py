"""Reads a document and its translation, and pairs their sentences by length and dictionary."""

from collections.abc import Sequence

import numpy as np

from core.alignment.sentences.pairing import Bead, DocumentSide, are_translations, pair_sentences
from core.alignment.sentences.sketch import sketch
from core.errors import FileError, UserError
from core.formats.documents import read_paragraphs
from core.formats.sources import Source
from core.progress import Progress
from core.project.pair_search import pair_rows
from core.project.project import Project
from core.text.language import Language
from core.text.sentences import split_sentences
from core.workbench.corpus.import_plan import language_of
from core.workbench.corpus.paired_documents import Pairing, Row

MOST_SENTENCES = 200_000  # several times War and Peace


def pair_documents(source: Source, progress: Progress) -> Pairing:
    progress.begin("Pairing the sentences")
    sentences: dict[Language, list[str]] = {}
    sides: dict[Language, DocumentSide] = {}
    for file in source.files:
        paragraphs = list(read_paragraphs(file))
        language = language_of(file, paragraphs)
        if language in sides:
            raise FileError(
                str(file),
                None,
                "It is in the same language as {other}. One must be Chinese and the other English.",
                other=str(source.files[0]),
            )
        sentences[language], ends = _sentences(str(file), paragraphs, language, progress)
        sides[language] = DocumentSide(sketch(sentences[language], language), ends)
    beads = pair_sentences(sides[Language.ZH], sides[Language.EN], progress)
    if not are_translations(sides[Language.ZH], sides[Language.EN], beads, progress):
        raise FileError(
            str(source.files[0]),
            None,
            "It does not seem to be a translation of {other}: the sentences match only by chance.",
            other=str(source.files[1]),
        )
    rows = _rows(sentences[Language.ZH], sentences[Language.EN], beads)
    return Pairing(source.name, [file.path for file in source.files], rows)


def pair_again(project: Project, ids: Sequence[int], progress: Progress) -> Pairing:
    """A new pairing of the two sides of stored pairs, such as a shifted stretch."""
    progress.begin("Pairing the sentences")
    pairs = pair_rows(project, sorted(ids))
    if len({pair.source for pair in pairs}) != 1 or not pairs[0].zh or not pairs[0].en:
        raise UserError("Select pairs of one source, with both of their sides.")
    if len(pairs) > MOST_SENTENCES:
        raise UserError("Select at most {limit:,} pairs at a time.", limit=MOST_SENTENCES)
    zh, en = [pair.zh for pair in pairs], [pair.en for pair in pairs]
    ends = np.ones(len(pairs), np.bool_)
    beads = pair_sentences(
        DocumentSide(sketch(zh, Language.ZH), ends), DocumentSide(sketch(en, Language.EN), ends), progress
    )
    name = f"{pairs[0].source} ({pairs[0].line}–{pairs[-1].line})"
    return Pairing(name, [], _rows(zh, en, beads), replaces=[pair.id for pair in pairs])


def _rows(zh: Sequence[str], en: Sequence[str], beads: Sequence[Bead]) -> list[Row]:
    return [Row(tuple(zh[i] for i in b.zh), tuple(en[j] for j in b.en), b.evidence) for b in beads]


def _sentences(
    file: str, paragraphs: Sequence[str], language: Language, progress: Progress
) -> tuple[list[str], np.ndarray]:
    """With whether each ends its paragraph."""
    sentences, ends = [], []
    for paragraph in paragraphs:
        progress.check()
        spans = split_sentences(paragraph, language)
        sentences += [paragraph[start:end] for start, end in spans]
        ends += [span == spans[-1] for span in spans]
        if len(sentences) > MOST_SENTENCES:
            raise FileError(
                file, None, "It has more than {limit:,} sentences. Pair it in parts.", limit=MOST_SENTENCES
            )
    return sentences, np.array(ends, np.bool_)
