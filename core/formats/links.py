"""Word links as text, and gold alignments: two tokenised files and a file of links, a line a pair."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import product
from pathlib import Path
from typing import NamedTuple

from core.errors import FileError, UserError
from core.formats.lines import read_lines
from core.text.detect import detect_language
from core.text.language import Language

type Link = tuple[int, int]  # Chinese word, English word; from 0

_LINK = re.compile(r"(\d{1,6})([-:?psPS])(\d{1,6})(/[01]|-[psPS])?")
_NUMBERED = re.compile(r"^\s*\d+\t")
_SEPARATORS = str.maketrans(",;，；：", "    :")


class LinkStyle(StrEnum):
    PHARAOH = "0-0"  # Chinese first, from 0
    REPORT = "1:1"  # English first, from 1, as the BJUT system printed them


class GoldLinks(NamedTuple):
    sure: frozenset[Link]
    possible: frozenset[Link]  # the sure ones too


class GoldPair(NamedTuple):
    zh: list[str]
    en: list[str]
    links: GoldLinks


class _Written(NamedTuple):
    text: str
    zh: int  # as counted in the file
    en: int
    sure: bool


def format_links(links: Iterable[Link], style: LinkStyle = LinkStyle.PHARAOH) -> str:
    if style is LinkStyle.PHARAOH:
        return " ".join(f"{zh}-{en}" for zh, en in sorted(links))
    return " ".join(f"{en + 1}:{zh + 1}" for en, zh in sorted((en, zh) for zh, en in links))


def read_gold(paths: Sequence[Path], encoding: str | None = None) -> list[GoldPair]:
    """The three files may come in any order."""
    if len(paths) != 3:
        raise UserError("Gold links take three files: the Chinese words, the English words and the links.")
    files = sorted(((path, list(read_lines(path, encoding))) for path in paths), key=_share_of_links)
    if detect_language(files[1][1]) is Language.ZH:
        files[:2] = files[1], files[0]
    (zh_path, zh), (en_path, en), (path, lines) = files
    if (detect_language(zh), detect_language(en)) != (Language.ZH, Language.EN):
        raise UserError("Of {zh} and {en}, one must be Chinese and one English.", zh=zh_path, en=en_path)
    count = _last_used(zh)
    for other, texts in files[1:]:
        if not _last_used(texts) <= count <= len(texts):
            raise FileError(
                other,
                None,
                "It has {count:,} lines, but {other} has {other_count:,}. They must match one to one.",
                count=_last_used(texts),
                other=zh_path,
                other_count=count,
            )
    words = [(zh[line].split(), en[line].split()) for line in range(count)]
    written = [_parse(lines[line], path, line + 1) for line in range(count)]
    gold = _fit(written, [(len(chinese), len(english)) for chinese, english in words], path)
    return [GoldPair(*pair, links) for pair, links in zip(words, gold, strict=True)]


def _last_used(lines: Sequence[str]) -> int:
    return max((number for number, line in enumerate(lines, 1) if line.strip()), default=0)


def _share_of_links(file: tuple[Path, list[str]]) -> float:
    items = " ".join(file[1][:100]).translate(_SEPARATORS).split()
    return sum(bool(_LINK.fullmatch(item)) for item in items) / len(items) if items else 1.0


def _parse(line: str, path: Path, number: int) -> list[_Written]:
    links = []
    for item in _NUMBERED.sub("", line).translate(_SEPARATORS).split():
        if not (match := _LINK.fullmatch(item)):
            message = "“{text}” is not a link. Write 3-4 for a sure link and 3p4 for a possible one."
            raise FileError(path, number, message, text=item[:40])
        first, sign, second, flag = match.groups("")
        zh, en = (second, first) if sign == ":" and not flag else (first, second)
        links.append(_Written(item, int(zh), int(en), sign not in "?pP" and flag not in ("/0", "-p", "-P")))
    return links


def _fit(written: list[list[_Written]], sizes: list[tuple[int, int]], path: Path) -> list[GoldLinks]:
    """Files count from 0 or from 1, and put either language first. Only one way fits the sentences."""
    links = [(number, link) for number, line in enumerate(written) for link in line]

    def place(link: _Written, swapped: bool, base: int) -> Link:
        return (link.en - base, link.zh - base) if swapped else (link.zh - base, link.en - base)

    def misfits(way: tuple[bool, int]) -> list[tuple[int, _Written]]:
        return [
            (number, link)
            for number, link in links
            if not all(0 <= word < size for word, size in zip(place(link, *way), sizes[number], strict=True))
        ]

    bases = (1,) if all(":" in link.text for _, link in links) else (0, 1)
    faults = {way: misfits(way) for way in product((False, True), bases)}
    way = min(faults, key=lambda way: len(faults[way]))
    for number, link in faults[way][:1]:
        message = "The link {link} is outside this pair, which has {zh} Chinese and {en} English words."
        raise FileError(path, number + 1, message, link=link.text, zh=sizes[number][0], en=sizes[number][1])
    if way[1] == 0 and not faults[way[0], 1]:
        message = "No link touches a first or a last word, so it is unclear whether they count from 0 or 1."
        raise FileError(path, None, message)
    return [
        GoldLinks(
            frozenset(place(link, *way) for link in line if link.sure),
            frozenset(place(link, *way) for link in line),
        )
        for line in written
    ]
