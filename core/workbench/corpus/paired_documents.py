"""A document and its translation, paired sentence by sentence, and the user's corrections to the pairing."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from core.text.language import Language

UNSURE_BELOW = 2.0  # log odds; worth a look


class Row(NamedTuple):
    zh: tuple[str, ...]
    en: tuple[str, ...]
    evidence: float = math.inf  # what the user has touched is not in doubt

    def sentences(self, language: Language) -> tuple[str, ...]:
        return self.zh if language is Language.ZH else self.en

    def text(self, language: Language) -> str:
        return ("" if language is Language.ZH else " ").join(self.sentences(language))

    def with_sentences(self, language: Language, sentences: tuple[str, ...]) -> Row:
        return Row(sentences, self.en) if language is Language.ZH else Row(self.zh, sentences)

    @property
    def paired(self) -> bool:
        return bool(self.zh and self.en)

    @property
    def unsure(self) -> bool:
        return self.evidence < UNSURE_BELOW


class Pairing(NamedTuple):
    """Each correction gives a new pairing, so that undoing is keeping the old one."""

    name: str
    files: Sequence[Path]
    rows: Sequence[Row]
    replaces: Sequence[int] = ()  # the stored pairs that its sentences came from

    def joined(self, at: int) -> Pairing:
        """With the next row."""
        upper, lower = self.rows[at], self._row(at + 1)
        return self._replaced(at, 2, Row(upper.zh + lower.zh, upper.en + lower.en))

    def split(self, at: int) -> Pairing:
        """The last sentences get a row of their own. A row of one sentence a side is unpaired."""
        zh, en, _ = self.rows[at]
        if len(zh) == len(en) == 1:
            return self._replaced(at, 1, Row(zh, ()), Row((), en))
        i, j = max(len(zh) - 1, 1), max(len(en) - 1, 1)
        return self._replaced(at, 1, Row(zh[:i], en[:j]), Row(zh[i:], en[j:]))

    def moved_down(self, at: int, language: Language) -> Pairing:
        """The cell's last sentence starts the cell below."""
        upper, lower = self.rows[at], self._row(at + 1)
        return self._shared(at, 2, upper, lower, language, max(len(upper.sentences(language)) - 1, 0))

    def moved_up(self, at: int, language: Language) -> Pairing:
        """The cell's first sentence ends the cell above."""
        upper, lower = self._row(at - 1), self.rows[at]
        start, count = (at - 1, 2) if at else (0, 1)
        return self._shared(start, count, upper, lower, language, len(upper.sentences(language)) + 1)

    def edited(self, at: int, language: Language, text: str) -> Pairing:
        """Each line of `text` is a sentence, so a line break cuts one in two."""
        sentences = tuple(filter(None, map(str.strip, text.split("\n"))))
        return self._replaced(at, 1, self.rows[at].with_sentences(language, sentences))

    def accepted(self, at: int) -> Pairing:
        return self._replaced(at, 1, self.rows[at]._replace(evidence=math.inf))

    def removed(self, at: int) -> Pairing:
        return self._replaced(at, 1)

    def _row(self, at: int) -> Row:
        return self.rows[at] if 0 <= at < len(self.rows) else Row((), ())

    def _shared(self, at: int, count: int, upper: Row, lower: Row, language: Language, cut: int) -> Pairing:
        both = upper.sentences(language) + lower.sentences(language)
        return self._replaced(
            at, count, upper.with_sentences(language, both[:cut]), lower.with_sentences(language, both[cut:])
        )

    def _replaced(self, at: int, count: int, *new: Row) -> Pairing:
        kept = [row for row in new if row.zh or row.en]
        return self._replace(rows=[*self.rows[:at], *kept, *self.rows[at + count :]])
