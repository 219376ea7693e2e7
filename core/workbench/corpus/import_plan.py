"""What the files that the user named hold, read as the role that she gave them requires."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, groupby, islice
from pathlib import Path

from core.errors import FileError, UserError
from core.formats.documents import read_paragraphs
from core.formats.input_file import InputFile, as_input
from core.formats.kinds import Format, format_of
from core.formats.lines import read_lines
from core.formats.pairs import read_pairs
from core.formats.record import Record, Skip
from core.formats.sources import Found, Source, find_sources, find_texts, text_tables
from core.formats.test_sets import read_versions
from core.progress import Progress
from core.project.corpus import NewPair, Role
from core.text.detect import SAMPLE_TEXTS, detect_language
from core.text.language import Language
from core.text.normalise import has_han
from core.text.sentences import split_sentences

type Item = NewPair | Record  # a Record is a row that is skipped


def plan_import(paths: Sequence[Path], role: Role, encoding: str | None, unpaired: bool = False) -> Found:
    if role is Role.MONOLINGUAL or unpaired:
        texts = find_texts(paths, encoding)
        if unpaired and (len(texts) != 2 or role is Role.MONOLINGUAL):
            raise UserError("Pairing needs two files, a document and its translation.")
        if not texts:
            raise UserError("There is no text in {files}.", files=", ".join(map(str, paths)))
        groups = [tuple(texts)] if unpaired else [(file,) for file in texts]
        return Found([Source(_name(files), format_of(files[0]), files) for files in groups], [])
    if role is not Role.TRAIN and len(paths) > 2 and all(path.is_file() for path in paths):
        files = _one_test_set([as_input(path, encoding) for path in paths])
        if files:
            return Found([Source(_name(files), Format.TEST_SET, files)], [])
    return find_sources(paths, encoding)


def read_items(source: Source, role: Role, progress: Progress) -> Iterator[Item]:
    if role is Role.MONOLINGUAL:
        return _monolingual(source.files[0], progress)
    if source.format is Format.TEST_SET and role is not Role.TRAIN:
        return _with_references(read_pairs(source, progress))
    return (found if found.skipped else NewPair(*found[:3]) for found in read_pairs(source, progress))


def language_of(file: InputFile, texts: Sequence[str]) -> Language:
    if language := detect_language(filter(str.strip, texts)):
        return language
    raise FileError(str(file), None, "It has no Chinese or English text.")


def _name(files: Sequence[InputFile]) -> str:
    return " + ".join(sorted(file.name for file in files))


def _one_test_set(files: Sequence[InputFile]) -> tuple[InputFile, ...] | None:
    """The source first, if the files are one text with several translations and not several pairs."""
    if any(file.suffix == ".zip" or format_of(file) not in (Format.TEXT, Format.TEST_SET) for file in files):
        return None
    if text_tables([file for file in files if format_of(file) is Format.TEXT]):
        return None
    languages = {file: read_versions(file)[0].language for file in files}
    counts = Counter(languages.values())
    if sorted(counts[language] for language in Language) != [1, len(files) - 1]:
        return None
    return tuple(sorted(files, key=lambda file: counts[languages[file]]))


def _with_references(records: Iterator[Record]) -> Iterator[Item]:
    """A test set gives each segment once with each of its references."""
    for line, group in groupby(records, key=lambda found: found.line):
        rows = list(group)
        if usable := [row for row in rows if not row.skipped]:
            zh, *more_zh = dict.fromkeys(row.zh for row in usable)
            en, *more_en = dict.fromkeys(row.en for row in usable)
            further = [(Language.ZH, text) for text in more_zh] + [(Language.EN, text) for text in more_en]
            yield NewPair(zh, en, line, references=further)
        else:
            yield rows[0]


def _monolingual(file: InputFile, progress: Progress) -> Iterator[Item]:
    """By sentence, as the language model is asked about them."""
    is_text = format_of(file) is Format.TEXT
    paragraphs = read_lines(file, reach=progress.reach) if is_text else read_paragraphs(file)
    head = list(islice(paragraphs, SAMPLE_TEXTS))
    language = language_of(file, head)
    for number, paragraph in enumerate(chain(head, paragraphs), 1):
        for start, end in split_sentences(paragraph, language):
            text = paragraph[start:end]
            zh, en = (text, "") if language is Language.ZH else ("", text)
            if bool(has_han(text)) == (language is Language.ZH):
                yield NewPair(zh, en, number)
            else:
                yield Record(zh, en, number, Skip.OTHER_LANGUAGES)
