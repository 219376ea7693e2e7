"""What an evaluation is made of. Plain data, quick to import."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from core.text.language import Language

SIGNIFICANT = 0.05


class Metric(StrEnum):
    BLEU = "BLEU"
    CHARACTER_BLEU = "Character BLEU"
    CHRF = "chrF"
    BLEU_SBP = "BLEU-SBP"
    CWMT = "CWMT"
    NIST = "NIST"
    TER = "TER"

    def gain(self, score: float, baseline: float) -> float:
        """Positive if `score` is the better one. TER counts errors."""
        return baseline - score if self is Metric.TER else score - baseline

    def written(self, value: float, sign: str = "") -> str:
        return f"{value:{sign}.{3 if self is Metric.NIST else 2}f}".replace("-", "−")


@dataclass(frozen=True)
class Exam:
    """A test set: sentences with their human translations."""

    name: str
    language: Language  # of the references
    references: Sequence[Sequence[str]]  # by sentence; at least one each
    sources: Sequence[str] = ()  # empty if they are not known

    def __len__(self) -> int:
        return len(self.references)


@dataclass(frozen=True)
class System:
    """One system's translations of a test set."""

    name: str
    outputs: Sequence[str]
    from_memory: frozenset[int] = frozenset()  # sentences that came from the memory as a human wrote them
    repaired: frozenset[int] = frozenset()  # those made from a close match in the memory
    seen: frozenset[int] = frozenset()  # those that also occur in the training data


class Score(NamedTuple):
    value: float
    margin: float  # half the width of the 95% bootstrap interval


class BleuParts(NamedTuple):
    precisions: Sequence[float]
    brevity_penalty: float
    output_length: int
    reference_length: int


class Significance(NamedTuple):
    """How a system differs from the baseline by one metric."""

    gain: float
    bootstrap_p: float
    wins: int
    losses: int
    sign_p: float

    @property
    def is_significant(self) -> bool:
        """Both tests must say so, and point the same way: the bootstrap alone trusts tiny test sets."""
        return max(self.bootstrap_p, self.sign_p) < SIGNIFICANT and self.gain * (self.wins - self.losses) > 0

    @property
    def is_suggestive(self) -> bool:
        return min(self.bootstrap_p, self.sign_p) < SIGNIFICANT


class LengthBand(NamedTuple):
    label: str  # such as "11–20", in tokens of the first reference
    sentences: int
    bleu: Sequence[float]  # by system


@dataclass(frozen=True)
class Scorecard:
    system: System
    scores: Mapping[Metric, Score]
    bleu: BleuParts
    sentence_bleu: Sequence[float]
    unseen_bleu: float | None  # without the sentences of the training data, if that leaves out some, not all


@dataclass(frozen=True)
class Evaluation:
    exam: Exam
    lowercase: bool
    cards: Sequence[Scorecard]  # the system, then its baseline if it has one
    signatures: Mapping[Metric, str]
    significance: Mapping[Metric, Significance]  # empty without a baseline
    bands: Sequence[LengthBand]

    def joined(self, more: Evaluation) -> Evaluation:
        """With the metrics of another evaluation of the same systems."""
        cards = [
            replace(a, scores={**a.scores, **b.scores}) for a, b in zip(self.cards, more.cards, strict=True)
        ]
        signatures, significance = (
            {**self.signatures, **more.signatures},
            {**self.significance, **more.significance},
        )
        return replace(self, cards=cards, signatures=signatures, significance=significance)

    def gains(self) -> Sequence[float]:
        """Each sentence's BLEU, less the baseline's if there is one."""
        if len(self.cards) == 1:
            return self.cards[0].sentence_bleu
        return [a - b for a, b in zip(*(card.sentence_bleu for card in self.cards), strict=True)]
