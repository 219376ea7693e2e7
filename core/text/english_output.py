"""Writing English words: spaces, capitals, contractions, and a or an."""

import re
from collections.abc import Container, Sequence

from core.text.numbers.english import CARDINALS, ORDINALS
from core.text.pairs import emphasis_marks, repair_pairs

# Marks that reach English output when they are copied from Chinese.
_MARKS = dict(zip("，。、：；？！（）《》〈〉【】", ",.,:;?!()“”‘’[]", strict=True)) | {
    "……": "...",
    "——": "—",
}
_STRAIGHT = str.maketrans("“”‘’", "\"\"''")
_CLITICS = frozenset(["'s", "'re", "'ve", "'ll", "'d", "'m", "n't"])
_JOINS_LEFT = frozenset([*",.:;?!)]}%”’-/", "...", "::"]) | _CLITICS
_JOINS_RIGHT = frozenset("([{“‘-/$£€¥#@")
_PAUSES = frozenset(",;:.?!")
_STOPS = frozenset(".?!")
LONGEST_NAME = 3  # words, of a speaker before a colon
# Numbers come verbatim like names and code, but unlike those they take a sentence's capital.
_WRITTEN_BY_RULE = re.compile(
    f"the \\d|more than \\W?\\d|(?:{'|'.join(ORDINALS)})$"
    f"|(?:{'|'.join(CARDINALS)})-(?:half|quarter|third|\\w+th)s?$"
)
_AUXILIARY = re.compile(
    "(?i)do|does|did|is|are|was|were|has|have|had|can|will|shall|could|would|should|must|need|might|ai"
)
_BEFORE_NOT = {"can": "ca", "will": "wo", "shall": "sha"}
_VOWEL_SOUND = re.compile(
    r"(?i:hour|honest|hono|heir|(?!eu|ewe|onc?e\b|uni(?![mnd])|unid[ie]r|u[bfklrstv][aeiou]|ukr|unani)[aeiou])"
    r"|8|1[18](?:,?\d{3})*(?!\d)|1[18]\d\d(?![\d,])"
)
_SPELLED_OUT = re.compile(r"(?:[A-Z]{1,3}|[B-DF-HJ-NP-TV-Z]+|[A-Z](?:\.[A-Z])+)s?(?![A-Za-z])")


def write_english(
    words: Sequence[str], verbatim: Container[int], source: str, curly: bool
) -> list[tuple[bool, str]]:
    """For each word, whether a space comes before it, and its spelling."""
    words = [word if i in verbatim else _MARKS.get(word, word) for i, word in enumerate(words)]
    repair_pairs(words, verbatim, source)
    opening, closing = emphasis_marks(words)
    written = []
    capital, joined, before = not source[:1].islower(), True, ""
    for i, word in enumerate(words):
        after = words[i + 1] if i + 1 < len(words) else ""
        text = word
        if i not in verbatim:
            text = _spell(before, word, after, i - 1 in verbatim, i + 1 in verbatim)
            text = text.replace("'", "’") if curly else text if text.isascii() else text.translate(_STRAIGHT)
        if capital and (_WRITTEN_BY_RULE.match(text) if i in verbatim else text.islower() and text[0] != "'"):
            text = text[0].upper() + text[1:]
        space = not joined and i not in closing and (word not in _JOINS_LEFT or text == "not")
        written.append((space, text))
        if not text:
            continue
        joined = word in _JOINS_RIGHT or i in opening
        speaker = word == ":" and 0 < i <= LONGEST_NAME and all(name[:1].isupper() for name in words[:i])
        if word in _STOPS or speaker or (word == "“" and before in (",", ":")):
            capital = True
        elif word[0].isalnum() or (i in verbatim and len(word) > 1):
            capital = False
        before = word
    return written


def takes_an(word: str) -> bool:
    word = word.lstrip("\"'`*$£€¥")
    if _SPELLED_OUT.match(word):
        return word[0] in "AEFHILMNORSX"
    return bool(_VOWEL_SOUND.match(word))


def _spell(before: str, word: str, after: str, fixed_before: bool, fixed_after: bool) -> str:
    if word.isalpha() and len(word) > 2 and after != "n't":
        return word
    if word in ("a", "an") and after.lstrip("`*$£€¥")[:1].isalnum():
        return "an" if takes_an(after) else "a"
    if after == "n't" and not fixed_after:
        return _BEFORE_NOT.get(word, word)
    if word == "n't" and (fixed_before or not _AUXILIARY.fullmatch(before)):
        return "not"
    if word == "'s" and len(before) > 3 and before.endswith("s") and not before.endswith(("ss", "is", "us")):
        return "'"
    if word == "." and before.endswith(".") and before != "...":
        return ""  # the U.S.
    if (word == before == "—") or (word == "·" and before[:1].isupper()):  # the dot within a foreign name
        return ""
    if word == "," and (not before or before in _PAUSES or after in _STOPS):
        return ""
    return "I" if word == "i" and after != "." else word
