"""A sentence boiled down to its size and the set of English stems that it holds or may translate to.

Each stem is hashed to one bit, so joining sentences is an OR and comparing two sides is an AND.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.kernel import kernel, step
from core.text.cedict import dictionary_pairs
from core.text.language import Language
from core.text.normalise import normalise

BITS = 2048
LANES = BITS // 64
STEM_LETTERS = 4
LONGEST_WORD = 4  # characters of a Chinese dictionary word
BUCKETS = 1 << 18
HAN_SIZE = 2.8  # English letters that say as much as a Chinese character
FIRST_HAN = 0x3400
STOP_WORDS = (
    "the and are was were been being has had have does did that this these those there their they them then "
    "than with from for into will would can could which who what its but not you your our she his her one"
)


class Sketches(NamedTuple):
    stems: np.ndarray  # (sentences, LANES) uint64
    sizes: np.ndarray  # (sentences,) in English letters

    def part(self, start: int, end: int) -> Sketches:
        return Sketches(self.stems[start:end], self.sizes[start:end])


class Text(NamedTuple):
    codes: np.ndarray  # of all lines, each ended by a line feed
    starts: np.ndarray  # (lines + 1,)


class Lexicon(NamedTuple):
    """A hash table from Chinese words to the stems of their glosses."""

    starts: np.ndarray  # (BUCKETS + 1,)
    keys: np.ndarray
    stems: np.ndarray


def sketch(lines: Sequence[str], language: Language) -> Sketches:
    """In Chinese, numbers and Latin words count as themselves, and dictionary words as their glosses."""
    text = _encode(lines, chinese=language is Language.ZH)
    sketches = Sketches(np.zeros((len(lines), LANES), np.uint64), np.zeros(len(lines)))
    _fill(text, *_content_stems(text), sketches)
    if language is Language.ZH:
        _add_glosses(text, _lexicon(), sketches.stems)
    return sketches


def _encode(lines: Sequence[str], chinese: bool = False) -> Text:
    codes = _codes("\n".join([*lines, ""]))
    starts = np.cumsum([0, *(len(line) + 1 for line in lines)])
    return Text(_normal_codes().take(codes, mode="clip") if chinese else codes, starts)


def _codes(text: str) -> np.ndarray:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.int32).copy()


@functools.cache
def _normal_codes() -> np.ndarray:
    """`normalise` character by character: near enough here, and a hundred times faster."""
    return _codes(normalise("".join(map(chr, range(0x10000)))))


def _stems(text: Text) -> tuple[np.ndarray, np.ndarray]:
    """The line and the stem of each word."""
    found = np.empty((2, len(text.codes)), np.int32)
    lines, stems = found[:, : _find_stems(text, found[0], found[1])]
    return lines, stems


@functools.cache
def _stop_stems() -> np.ndarray:
    return np.isin(np.arange(BITS), _stems(_encode([STOP_WORDS]))[1])


def _content_stems(text: Text) -> tuple[np.ndarray, np.ndarray]:
    lines, stems = _stems(text)
    content = ~_stop_stems()[stems]
    return lines[content], stems[content]


@functools.cache
def _lexicon() -> Lexicon:
    entries = [entry for entry in dictionary_pairs() if len(entry[0]) <= LONGEST_WORD]
    keys = np.zeros(len(entries), np.int32)
    _hash_lines(_encode([zh for zh, _ in entries]), keys)
    lines, stems = _content_stems(_encode([en for _, en in entries]))
    buckets = keys[lines] % BUCKETS
    order = np.argsort(buckets)
    starts = np.concatenate([[0], np.bincount(buckets, minlength=BUCKETS).cumsum()])
    return Lexicon(starts.astype(np.int32), keys[lines][order], stems[order])


@step
def _extend(key: int, code: int) -> int:
    return (key * 1_000_003 + code) % 2_147_483_647


@step
def _set(stems: np.ndarray, line: int, stem: int) -> None:
    stems[line, stem >> 6] |= np.uint64(1) << np.uint64(stem & 63)


@step
def _is_letter(code: int) -> bool:
    return 97 <= (code | 32) <= 122


@step
def _is_digit(code: int) -> bool:
    return 48 <= code <= 57


@kernel
def _find_stems(text: Text, lines: np.ndarray, stems: np.ndarray) -> int:
    """A stem is the start of a number, or of a word of three letters or more, less a plural s."""
    codes, count = text.codes, 0
    for line in range(len(text.starts) - 1):
        start = text.starts[line]
        while start < text.starts[line + 1]:
            end, number = start, _is_digit(codes[start])
            while _is_digit(codes[end]) if number else _is_letter(codes[end]):
                end += 1
            if number or end - start > 2:
                key = 0
                for at in range(start, min(end - (codes[end - 1] == ord("s")), start + STEM_LETTERS)):
                    key = _extend(key, codes[at] | 32)
                lines[count], stems[count] = line, _extend(key, 0) % BITS
                count += 1
            start = max(end, start + 1)
    return count


@kernel
def _fill(text: Text, lines: np.ndarray, stems: np.ndarray, sketches: Sketches) -> None:
    for word in range(len(lines)):
        _set(sketches.stems, lines[word], stems[word])
    for line in range(len(sketches.sizes)):
        size = 0.0
        for at in range(text.starts[line], text.starts[line + 1]):
            size += HAN_SIZE if text.codes[at] >= FIRST_HAN else 1.0 * (text.codes[at] > ord(" "))
        sketches.sizes[line] = size


@kernel
def _hash_lines(text: Text, keys: np.ndarray) -> None:
    for line in range(len(keys)):
        for at in range(text.starts[line], text.starts[line + 1] - 1):
            keys[line] = _extend(keys[line], text.codes[at])


@kernel
def _add_glosses(text: Text, lexicon: Lexicon, stems: np.ndarray) -> None:
    for line in range(len(stems)):
        for start in range(text.starts[line], text.starts[line + 1]):
            key = 0
            for at in range(start, start + LONGEST_WORD):
                if text.codes[at] < FIRST_HAN:
                    break
                key = _extend(key, text.codes[at])
                for entry in range(lexicon.starts[key % BUCKETS], lexicon.starts[key % BUCKETS + 1]):
                    if lexicon.keys[entry] == key:
                        _set(stems, line, lexicon.stems[entry])
