"""A translation with the evidence for each of its words."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from core.decoding.offer import Origin
from core.text.token import Span


@dataclass(frozen=True)
class Piece:
    """One phrase pair or rule of a derivation. Spans count characters of the whole source and target."""

    source: Span
    target: Span  # empty if the words were dropped
    origin: Origin
    source_words: tuple[str, ...]  # the two sides as the index holds them, gaps included
    target_words: tuple[str, ...]
    links: tuple[tuple[Span, Span], ...]  # source word to target word
    features: Mapping[str, float]  # values by name; times the model's weights, they give its score
    label: str = ""  # the left-hand side of a hierarchical rule
    children: tuple[Piece, ...] = ()  # what fills its gaps, in source order


@dataclass(frozen=True)
class Translation:
    source: str
    text: str
    score: float = 0.0
    memory_match: float = 0.0  # 1 for a human's own text, below 1 for a repaired match, 0 for neither
    # Batch translation needs only the text, so the evidence is put together on demand.
    explain: Callable[[], tuple[Piece, ...]] = field(default=tuple, repr=False, compare=False)

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """The derivation in target order: phrases, or the roots of trees of rules."""
        return self.explain()
