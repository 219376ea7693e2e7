"""What a picture of an alignment shows, whichever way it is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from core.formats.links import Link
from core.workbench.inspection.aligned_pair import AlignedPair, Chances, Phrase, Reading
from gui.theme import Colour


class Shape(Enum):
    """Kinds of link differ in shape as well as in colour, which a projector or an eye may lose."""

    DOT = 1
    DIAMOND = 2
    CROSS = 3
    RING = 4


class Kind(Enum):
    LINK = Colour.ACCENT, Shape.DOT
    ADDED = Colour.NAME, Shape.DIAMOND
    REMOVED = Colour.MUTED, Shape.CROSS
    RIGHT = Colour.GOOD, Shape.DOT
    WRONG = Colour.BAD, Shape.CROSS
    MISSED = Colour.WARNING, Shape.RING
    POSSIBLE = Colour.MUTED, Shape.RING

    def __init__(self, tint: Colour, shape: Shape) -> None:
        self.tint, self.shape = tint, shape

    @property
    def is_linked(self) -> bool:
        return self not in (Kind.REMOVED, Kind.MISSED, Kind.POSSIBLE)

    @property
    def title(self) -> str:
        return {
            Kind.LINK: QCoreApplication.translate("Alignment", "Link"),
            Kind.ADDED: QCoreApplication.translate("Alignment", "Added"),
            Kind.REMOVED: QCoreApplication.translate("Alignment", "Removed"),
            Kind.RIGHT: QCoreApplication.translate("Alignment", "Right"),
            Kind.WRONG: QCoreApplication.translate("Alignment", "Wrong"),
            Kind.MISSED: QCoreApplication.translate("Alignment", "Missed"),
            Kind.POSSIBLE: QCoreApplication.translate("Alignment", "Possible"),
        }[self]


class Spot(NamedTuple):
    """A word of one side, or with both numbers a place for a link."""

    zh: int | None = None
    en: int | None = None

    @property
    def link(self) -> Link | None:
        return None if self.zh is None or self.en is None else (self.zh, self.en)

    def joined(self, other: Spot) -> Spot:
        return Spot(other.zh if self.zh is None else self.zh, other.en if self.en is None else self.en)

    def touches(self, link: Link) -> bool:
        return link[0] == self.zh or link[1] == self.en


@dataclass(frozen=True)
class Scene:
    pair: AlignedPair
    reading: Reading = Reading.MERGED
    shaded: bool = True
    bracketed: bool = True
    boxes: Sequence[Phrase] = ()

    @property
    def chances(self) -> Chances:
        return self.pair.chances[self.reading] if self.shaded else {}

    @property
    def is_editable(self) -> bool:
        return self.reading is Reading.MERGED and self.pair.gold is None

    @cached_property
    def kinds(self) -> dict[Link, Kind]:
        links, found, gold = self.pair.links(self.reading), self.pair.found[self.reading], self.pair.gold
        layers = (
            [
                (gold.possible, Kind.POSSIBLE),
                (gold.sure, Kind.MISSED),
                (links, Kind.WRONG),
                (links & gold.possible, Kind.RIGHT),
            ]
            if gold
            else [(found, Kind.REMOVED), (links, Kind.ADDED), (links & found, Kind.LINK)]
        )
        return {link: kind for layer, kind in layers for link in sorted(layer)}

    def lit(self, spot: Spot) -> tuple[set[int | None], set[int | None]]:
        """The words of each side that belong with a spot: a word brings those that it is linked to."""
        linked = [] if spot.link else [link for link in self.pair.links(self.reading) if spot.touches(link)]
        return {spot.zh, *(zh for zh, _ in linked)}, {spot.en, *(en for _, en in linked)}


def nested(phrases: Sequence[Phrase], links: frozenset[Link]) -> list[Phrase]:
    """Few enough to read: the largest first, with no unlinked word at an edge, and none cutting another."""
    linked = {zh for zh, _ in links}, {en for _, en in links}
    kept: list[Phrase] = []
    for phrase in sorted(phrases, key=lambda phrase: -len(phrase.zh) - len(phrase.en)):
        tight = all({words[0], words[-1]} <= side for words, side in zip(phrase, linked, strict=True))
        if (
            tight
            and max(map(len, phrase)) > 1
            and all(box.holds(phrase) for box in kept if box.meets(phrase))
        ):
            kept.append(phrase)
    return kept
