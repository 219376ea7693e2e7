"""Test sets: CWMT XML, NIST SGML and XML, WMT XML, and plain text."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from core.errors import FileError
from core.formats.encoding import open_text
from core.formats.input_file import InputFile, as_input
from core.formats.kinds import Format, format_of
from core.formats.languages import is_foreign, language_of_tag, no_pairs
from core.formats.lines import check_length, one_line, read_lines
from core.formats.record import Record, record
from core.formats.sgml import parse_sgml
from core.formats.version import SegmentId, Version, VersionKind
from core.formats.xml import Element, name_of, parse, xml_encoding
from core.text.detect import detect_language
from core.text.language import Language

PARTS = {
    **dict.fromkeys(("srcset", "src"), VersionKind.SOURCE),
    **dict.fromkeys(("refset", "ref"), VersionKind.REFERENCE),
    **dict.fromkeys(("tstset", "tgtset", "hyp"), VersionKind.OUTPUT),
}
AUTHORS = {
    VersionKind.SOURCE: (),
    VersionKind.REFERENCE: ("refid", "translator", "site", "sysid"),
    VersionKind.OUTPUT: ("sysid", "system", "site"),
}


class SetSegment(NamedTuple):
    element: Element
    id: SegmentId
    part: VersionKind
    author: str
    language: str  # as the file names it

    @property
    def text(self) -> str:
        return one_line("".join(self.element.itertext()).strip())


def read_versions(file: Path | InputFile, encoding: str | None = None) -> list[Version]:
    """The source, references and outputs in a file, without those in other languages."""
    file = as_input(file, encoding)
    kind = format_of(file)
    if kind is Format.TEXT:
        lines = list(read_lines(file))
        if not any(map(str.strip, lines)):
            raise FileError(str(file), None, "It is empty.")
        return [Version(str(file), None, file.name, detect_language(lines), lines)]
    if kind is not Format.TEST_SET:
        raise FileError(str(file), None, "This is not a test set: CWMT, NIST, WMT or plain text.")
    root, _ = parse_test_set(file)
    groups: dict[tuple[VersionKind, str, str], dict[SegmentId, str]] = {}
    for segment in _without_other_languages(file, segments_in(file, root)):
        groups.setdefault((segment.part, segment.author, segment.language), {})[segment.id] = segment.text
    versions = []
    for (part, author, tag), texts in groups.items():
        language = detect_language(texts.values()) or language_of_tag(tag)
        if not language:  # NIST's sources say that they are in "any" language
            raise no_pairs(file, (element.get("origlang") for element in root.iter("{*}doc", "{*}DOC")))
        versions.append(
            Version(str(file), part, author or file.name, language, list(texts.values()), list(texts))
        )
    return versions


def read_test_pairs(files: Sequence[InputFile], reach: Callable[[float], None]) -> Iterator[Record]:
    """Each source segment with each of its references."""
    versions = [
        version for file in files for version in read_versions(file) if version.part is not VersionKind.OUTPUT
    ]
    sources = [version for version in versions if version.part is VersionKind.SOURCE] or versions[:1]
    paired = False
    for source in sources:
        references = [
            v
            for v in versions
            if v not in sources and source.language and v.language is source.language.other
        ]
        columns = [reference.texts_in_order_of(source) for reference in references]
        for number, (text, *translations) in enumerate(zip(source.texts, *columns, strict=True), 1):
            for translation in translations:
                paired = True
                zh, en = (text, translation) if source.language is Language.ZH else (translation, text)
                yield record(zh, en, number)
    if not paired:
        raise no_pairs(files[0], [version.language for version in versions])
    reach(1)


def parse_test_set(file: InputFile) -> tuple[Element, bool]:
    """The root, and whether the file is XML and not SGML."""
    with open_text(file, xml_encoding(file)) as stream:
        head = stream.read(200).lstrip().lower()
    is_xml = head.startswith(("<?xml", "<dataset", "<mteval"))
    return parse(file) if is_xml else parse_sgml(file), is_xml


def kind_of(element: Element) -> str:
    """The name in lower case: campaigns write both `DOC` and `doc`."""
    return name_of(element).lower()


def segments_in(file: InputFile, root: Element) -> list[SetSegment]:
    segments: list[SetSegment] = []
    seen = set()
    for element in root.iter():
        if kind_of(element) in ("seg", "s") and (segment := _segment(file, element)):
            if segment[1:] in seen:
                raise FileError(
                    str(file),
                    element.sourceline,
                    "Segment {segment} of document “{document}” comes twice.",
                    **segment.id._asdict(),
                )
            check_length(file, element.sourceline, len(segment.text))
            seen.add(segment[1:])
            segments.append(segment)
    if not segments:
        raise FileError(str(file), None, "This test set has no <seg> elements.")
    return segments


def _segment(file: InputFile, element: Element) -> SetSegment | None:
    outer = list(element.iterancestors())
    part = next((PARTS[kind_of(e)] for e in outer if kind_of(e) in PARTS), None)
    if part is None or any(kind_of(e) == "supplemental" for e in outer):
        return None
    facts = {key.lower(): value for e in reversed(outer) for key, value in e.items()}  # the nearest counts
    number = next((value.strip() for key, value in element.items() if key.lower() == "id"), "")
    if not number:
        raise FileError(str(file), element.sourceline, "This segment has no id.")
    # In WMT's files one document can be in several collections.
    path = [e.get("id", "") for e in reversed(outer) if kind_of(e) in ("collection", "doc")]
    document = facts.get("docid") or "/".join(filter(None, path))
    tags = ("srclang",) if part is VersionKind.SOURCE else ("trglang", "tgtlang")
    language = next((facts[key] for key in ("lang", "language", *tags) if facts.get(key)), "")
    author = " ".join(dict.fromkeys(facts[key] for key in AUTHORS[part] if facts.get(key)))
    return SetSegment(element, SegmentId(document, number), part, author, language)


def _without_other_languages(file: InputFile, segments: list[SetSegment]) -> list[SetSegment]:
    """Drops what is in a third language, and the documents that are translated only from or into one."""
    ours = [segment for segment in segments if not is_foreign(segment.language)]
    foreign = {segment.id.document for segment in segments if is_foreign(segment.language)}
    translated = {segment.id.document for segment in ours if segment.part is not VersionKind.SOURCE}
    translated &= {segment.id.document for segment in ours if segment.part is VersionKind.SOURCE}
    kept = [segment for segment in ours if segment.id.document not in foreign - translated]
    lost_answers = len(kept) < len(segments) and all(segment.part is VersionKind.SOURCE for segment in kept)
    if not kept or (lost_answers and any(segment.part is not VersionKind.SOURCE for segment in segments)):
        raise no_pairs(file, {segment.language for segment in segments})
    return kept
