"""Writing Chinese words: full-width punctuation, paired quotes, and spaces only where they are needed."""

import re
from collections.abc import Container, Sequence

from core.text.normalise import has_han
from core.text.pairs import emphasis_marks, repair_pairs

# Marks that reach Chinese output when they are copied from English.
_MARKS = dict(zip(",:;?!()", "，：；？！（）", strict=True)) | {"...": "……", "—": "——"}
_PUNCTUATION = frozenset("，。、：；？！（）《》“”‘’…—·")
_PAUSES = frozenset("，、")
_STOPS = frozenset("，、。；：？！")
_DATE_UNITS = frozenset("年月日")
# reStructuredText only sees markup that stands apart, and a URL must be seen to end.
_STANDS_APART = re.compile(r"`.|\*\w|:[\w:]+:`|\w+://|www\.")


def write_chinese(
    words: Sequence[str], verbatim: Container[int], source: str, spaced: bool
) -> list[tuple[bool, str]]:
    """For each word, whether a space comes before it, and its spelling."""
    words = [word if i in verbatim else _MARKS.get(word, word) for i, word in enumerate(words)]
    repair_pairs(words, verbatim, source)
    opening, closing = emphasis_marks(words)
    written = []
    before = ""
    for i, word in enumerate(words):
        after = words[i + 1] if i + 1 < len(words) else ""
        if i not in verbatim:
            word = _spell(before, word, after)
        if i in closing or i - 1 in opening or not before or not word:
            space = False
        else:
            space = _needs_space(before, word, spaced, i in opening or i - 1 in closing)
        written.append((space, word))
        before = word or before
    return written


def _spell(before: str, word: str, after: str) -> str:
    if word == "." and (not after or has_han(before[-1:])):
        word = "。"
    if word in _PAUSES and (not before or before in _STOPS or (after in _STOPS and after not in _PAUSES)):
        return ""
    if word == "·" and not (before[-1:].isalnum() and after[:1].isalnum()):
        return ""  # a part of a name brought it, and there is no other part
    if word in _DATE_UNITS and before[-1:] == word and before[0].isdigit():
        return ""  # the date that was written by rule already ends so
    return word


def _needs_space(before: str, word: str, spaced: bool, emphasis: bool) -> bool:
    left, right = before[-1], word[0]
    if left in _PUNCTUATION or right in _PUNCTUATION or word == "::":
        return False
    if emphasis or _STANDS_APART.match(before) or _STANDS_APART.match(word):
        return True
    if has_han(left) and has_han(right):
        return False
    # Single marks such as - and / join what stands on each side.
    joined = not (left.isalnum() or len(before) > 1) or not (right.isalnum() or len(word) > 1)
    return not joined and (spaced or not (has_han(left) or has_han(right)))
