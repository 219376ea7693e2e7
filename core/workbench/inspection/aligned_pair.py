"""A sentence pair with all that is known of its word links. Plain data, quick to import."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from core.formats.links import GoldLinks, Link
from core.text.language import Language
from core.text.token import Span

type Chances = Mapping[Link, float]  # posteriors; those too small to see are left out


class Reading(Enum):
    """Which links are meant."""

    MERGED = auto()  # as training makes them
    GROWN = auto()  # merged by grow-diag-final-and
    OF_ZH = auto()  # each Chinese word chooses an English one
    OF_EN = auto()


class PairSide(NamedTuple):
    text: str
    spans: Sequence[Span]  # of its words
    prepositional: Sequence[range] = ()  # of word numbers

    @property
    def words(self) -> list[str]:
        return [self.text[start:end] for start, end in self.spans]

    def quote(self, words: range) -> str:
        return self.text[self.spans[words[0]].start : self.spans[words[-1]].end]


class Phrase(NamedTuple):
    zh: range
    en: range

    def holds(self, other: Phrase) -> bool:
        return all(
            own.start <= part.start and part.stop <= own.stop for own, part in zip(self, other, strict=True)
        )

    def meets(self, other: Phrase) -> bool:
        return any(
            own.start < part.stop and part.start < own.stop for own, part in zip(self, other, strict=True)
        )


@dataclass(frozen=True)
class AlignedPair:
    zh: PairSide
    en: PairSide
    chances: Mapping[Reading, Chances]
    found: Mapping[Reading, frozenset[Link]]  # by the model
    corrected: frozenset[Link] | None = None  # by the user, in place of the merged links
    gold: GoldLinks | None = None

    def side(self, language: Language) -> PairSide:
        return self.zh if language is Language.ZH else self.en

    def is_same(self, other: AlignedPair) -> bool:
        """Whether they have the same words, whatever their links."""
        return (self.zh, self.en) == (other.zh, other.en)

    def links(self, reading: Reading) -> frozenset[Link]:
        return (
            self.corrected
            if reading is Reading.MERGED and self.corrected is not None
            else self.found[reading]
        )
