"""From the files, folders and archives that the user names to the sources of pairs in them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from core.errors import FileError, UserError
from core.formats.delimited import is_table
from core.formats.docx import WordDocument
from core.formats.encoding import readings
from core.formats.input_file import InputFile, as_input, open_archive, reading
from core.formats.kinds import SAVE_AS, Format, format_of
from core.formats.languages import NAMES
from core.formats.text_pairs import chinese_share

PAIR_FORMATS = (Format.TABLE, Format.XLSX, Format.JSON, Format.TMX, Format.XLIFF, Format.PO, Format.TBX)

_LANGUAGE = f"(?:{'|'.join(NAMES.values())})(?:[-_](?:cn|tw|hk|hans|hant|us|gb))?"
_MARK = re.compile(f"(?<![a-z])(?:{_LANGUAGE}|src|source|tgt|trg|target|ref|原文|译文|中|英)(?![a-z])", re.I)
_TEXT_SUFFIX = re.compile(rf"\.(?:txt|text|utf8|src|tgt|trg|ref|{_LANGUAGE})", re.I)
_NOT_TEXT = re.compile(r"(?:readme|licen[cs]e|copying)\b", re.I)


class Source(NamedTuple):
    name: str
    format: Format
    files: tuple[InputFile, ...]  # one, or the two sides of a text pair or a test set


class Found(NamedTuple):
    sources: list[Source]
    ignored: list[str]  # files in the folders and archives that hold no pairs


def find_sources(paths: Iterable[Path], encoding: str | None = None) -> Found:
    """A file that the user named must be usable; one that only lies in a folder or an archive need not be."""
    paths = list(paths)
    found = Found([], [])
    sides: dict[InputFile, Format] = {}
    named: set[InputFile] = set()
    files_found = [(file, is_named, _format(file, is_named)) for file, is_named in _files(paths, encoding)]
    tables = text_tables([file for file, _, kind in files_found if kind is Format.TEXT])
    for file, is_named, kind in files_found:
        if file in tables:
            kind = Format.TABLE
        if kind in PAIR_FORMATS or (kind is Format.DOCX and _is_bilingual_table(file)):
            found.sources.append(Source(file.name, kind, (file,)))
        elif kind in (Format.TEXT, Format.TEST_SET) or (kind and is_named):
            sides[file] = kind
            named.update([file] if is_named else [])
        else:
            found.ignored.append(str(file))
    for files in _partners(list(sides), alone=not found.sources or named >= set(sides)):
        kinds = {sides[file] for file in files}
        if Format.DOCX in kinds:
            raise FileError(
                str(files[0]),
                None,
                "This Word document is not a table of Chinese beside English. "
                "Add it and its translation as unpaired documents (--unpaired).",
            )
        if len(files) == 2 or Format.TEST_SET in kinds:
            kind = Format.TEST_SET if Format.TEST_SET in kinds else Format.TEXT
            found.sources.append(Source(" + ".join(sorted(file.name for file in files)), kind, tuple(files)))
        elif named.intersection(files):
            raise _lonely(next(file for file in files if file in named))
        else:
            found.ignored.extend(map(str, files))
    if not found.sources:
        raise UserError("There are no Chinese–English pairs in {files}.", files=", ".join(map(str, paths)))
    return found


def find_texts(paths: Iterable[Path], encoding: str | None = None) -> list[InputFile]:
    """The named files, and the text and Word files in the folders and archives."""
    return [
        file
        for file, is_named in _files(paths, encoding)
        if _format(file, is_named) in (Format.TEXT, Format.DOCX) or is_named
    ]


def text_tables(texts: Sequence[InputFile]) -> set[InputFile]:
    """The text files that hold both languages.

    Lines such as `CPU：处理器` look like a table, but a.zh is the translation of a.en all the same.
    """
    tables = {file for file in texts if is_table(_best_guess(file))}
    others = {_name_pattern(file) for file in texts if file not in tables}
    return {file for file in tables if _name_pattern(file) not in others}


def _name_pattern(file: InputFile) -> str:
    return _MARK.sub("*", str(file.plain_path)).lower()


def _files(paths: Iterable[Path], encoding: str | None) -> Iterator[tuple[InputFile, bool]]:
    """Each file, with whether the user named it."""
    for named in dict.fromkeys(map(Path, paths)):
        with reading(named):
            inside = [p for p in sorted(named.rglob("*")) if p.is_file()] if named.is_dir() else [named]
        for path in inside:
            if _is_hidden(PurePosixPath(path.relative_to(named).as_posix())):
                continue
            if path.suffix.lower() != ".zip":
                yield as_input(path, encoding), path == named
                continue
            archive = open_archive(path, path)  # it closes with the last of its files
            for member in sorted({info.filename for info in archive.infolist() if not info.is_dir()}):
                if not _is_hidden(PurePosixPath(member)):
                    yield InputFile(path, member, encoding, archive=archive), False


def _is_hidden(path: PurePosixPath) -> bool:
    return any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)


def _format(file: InputFile, is_named: bool) -> Format | None:
    if file.suffix not in SAVE_AS:
        file.check_gzip()
    if is_named:
        return format_of(file)
    try:
        kind = format_of(file)
    except FileError as error:
        if error.__cause__:  # it could not be read, which is not the same as being of no use
            raise
        return None
    if kind is Format.TEXT and (_NOT_TEXT.match(file.name) or not _TEXT_SUFFIX.fullmatch(file.suffix)):
        return None
    return kind


def _best_guess(file: InputFile) -> InputFile:
    """Doubt about the encoding must not stop the preview in which the user settles it."""
    return file if file.encoding else replace(file, encoding=next((r.encoding for r in readings(file)), None))


def _is_bilingual_table(file: InputFile) -> bool:
    """Whether most of a Word document is rows of Chinese beside English."""
    document = WordDocument(file)
    rows = sum(table.columns.fit * len(list(table.rows)) for table in document.tables() if table.columns)
    return rows > 0 and 8 * rows >= len(document.units)


def _partners(files: list[InputFile], alone: bool) -> list[list[InputFile]]:
    """Two files alone are each other's. Others are matched by their paths, less the names of languages."""
    if len(files) == 2 and alone:
        return [files]
    groups = defaultdict(list)
    for file in files:
        groups[re.sub(r"[-_. ()（）]+", "", _MARK.sub("", str(file.plain_path)).lower())].append(file)
    return list(groups.values())


def _lonely(file: InputFile) -> FileError:
    chinese_share(_best_guess(file))
    return FileError(
        str(file),
        None,
        "It has no Chinese and English columns, and no file is its translation. Add the two files together, "
        "named alike (news.zh, news.en), or add this one as monolingual text (--role monolingual).",
    )
