"""Opening a file for translation, translating its segments, and writing it back in its own format."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from core.errors import FileError
from core.formats.documents import read_document, write_document
from core.formats.unit import Document
from core.progress import Progress
from core.project import documents as store
from core.project.documents import StoredDocument
from core.project.project import Project
from core.project.segment import Segment, State
from core.text.language import Language
from core.workbench.documents.evidence import marks_of
from core.workbench.documents.segmenting import segments_of, targets_of
from core.workbench.documents.tag_placement import place_tags
from core.workbench.documents.tagged_text import missing_tags
from core.workbench.engine.translation import Translation
from core.workbench.settings import Speed

if TYPE_CHECKING:  # the window opens documents before it loads the engine
    from core.workbench.engine.translator import Translator


class ExportReport(NamedTuple):
    segments: int
    unconfirmed: int
    untranslated: int  # written in the source language, or left empty where the format has both
    missing_tags: int  # segments that lack some formatting of their source


def open_document(project: Project, path: Path, encoding: str | None, progress: Progress) -> int:
    """Add a file to the project and return its id. A file that is already there is not added again."""
    progress.begin("Reading the document")
    document = read_document(path, encoding)
    if document.language is None:
        raise FileError(path, None, "It holds no Chinese or English text to translate.")
    for known in store.documents(project):
        if known.path == path.resolve() and store.original(project, known.id)[1:] == document.original[1:]:
            return known.id
    segments = []
    for segment in segments_of(document, document.language):
        segments.append(segment)
        progress.reach(segment.unit / len(document.units))
    return store.add_document(project, document, document.language.other, segments)


def with_translation(segment: Segment, translation: Translation) -> Segment:
    return segment._replace(
        target=place_tags(segment.source, translation),
        state=State.MACHINE,
        memory_match=translation.memory_match,
        marks=marks_of(translation),
    )


def export_document(
    project: Project, document: StoredDocument, segments: Sequence[Segment], out: Path, encoding: str | None
) -> ExportReport:
    original = store.original(project, document.id)
    write_document(original, targets_of(segments, document.to), out, document.to, encoding)
    return _report(segments)


def translate_file(
    translator: Translator,
    path: Path,
    out: Path,
    encoding: str | None,
    output_encoding: str | None,
    speed: Speed,
    threads: int,
    progress: Progress,
    use_memory: bool = True,
) -> ExportReport:
    """Translate a document or a test set into the same format, without adding it to the project."""
    to = translator.choice.to
    document = read_document(path, encoding)
    if document.language is to:
        if to is Language.EN:
            raise FileError(path, None, "It is in English already. Add --to zh to translate it into Chinese.")
        raise FileError(path, None, "It is in Chinese already. Add --to en to translate it into English.")
    segments = translate_segments(translator, document, speed, threads, progress, use_memory)
    write_document(document.original, targets_of(segments, to), out, to, output_encoding)
    return _report(segments)


def translate_segments(
    translator: Translator,
    document: Document,
    speed: Speed,
    threads: int,
    progress: Progress,
    use_memory: bool,
) -> list[Segment]:
    """A paragraph is translated sentence by sentence, unless the memory holds the whole of it."""
    to, segments = translator.choice.to, []
    for number, group in groupby(segments_of(document, to.other), lambda segment: segment.unit):
        sentences, whole = list(group), document.units[number].source
        known = use_memory and len(sentences) > 1 and translator.memory.exact(whole.text)
        segments += [Segment(number, 0, whole)] if known else sentences
    rows = [row for row, segment in enumerate(segments) if segment.automatic]
    translations = translator.translate_all(
        [segments[row].source.text for row in rows], speed, threads, progress, use_memory
    )
    for row, translation in zip(rows, translations, strict=True):
        # Not `with_translation`: marks need the evidence, which text without tags can do without.
        segments[row] = segments[row]._replace(
            target=place_tags(segments[row].source, translation), state=State.MACHINE
        )
    return segments


def _report(segments: Sequence[Segment]) -> ExportReport:
    translated = [segment for segment in segments if segment.target.text.strip()]
    return ExportReport(
        len(segments),
        sum(segment.state is not State.CONFIRMED for segment in segments),
        len(segments) - len(translated),
        sum(bool(missing_tags(segment.source, segment.target)) for segment in translated),
    )
