"""Other ways to word a phrase of a translation, and the reasons for their ranking."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from core.decoding.offer import Origin
from core.text.language import Language
from core.text.token import Span
from core.workbench.engine.translation import Piece, Translation

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator

NEGLIGIBLE = 0.005  # it would show as 0.00


class Reason(NamedTuple):
    feature: str
    points: float  # its value times its weight


class Wording(NamedTuple):
    text: str
    source: Span  # what it translates
    target: Span  # what it would replace in the engine's translation
    source_words: tuple[str, ...]
    target_words: tuple[str, ...]
    origin: Origin
    reasons: list[Reason]  # the weightiest first
    in_use: bool

    @property
    def score(self) -> float:
        return sum(reason.points for reason in self.reasons)


def wordings_of(
    translator: Translator, translation: Translation, piece: Piece, word: Span | None
) -> list[Wording]:
    """The one in use, then the others for the whole piece, then those for one source `word` of it."""
    weights = translator.weights

    def others(source: Span, target: Span) -> list[Wording]:
        tokens = translator.engine.model.source.tokenizer.tokenize(translation.source, source)
        words = tuple(token.word for token in tokens if source.start <= token.start < source.end)
        present = translation.text[slice(*target)].lower()
        return [
            Wording(
                other.text, source, target, words, other.words, other.origin,
                _reasons(other.features, weights, other.score), other.text.lower() == present,
            )
            for other in translator.choices(translation.source, source)
        ]  # fmt: skip

    found = sorted(others(piece.source, piece.target), key=lambda wording: not wording.in_use)
    if not found or not found[0].in_use:  # a rule with gaps, a copied word, or the memory's text
        text = " ".join(piece.target_words) if piece.children else translation.text[slice(*piece.target)]
        sides = piece.source, piece.target, piece.source_words, piece.target_words
        found.insert(0, Wording(text, *sides, piece.origin, _reasons(piece.features, weights, None), True))
    if (
        word
        and word != piece.source
        and (linked := [target for source, target in piece.links if source == word])
    ):
        found += [
            other for other in others(word, Span(min(linked).start, max(linked).end)) if not other.in_use
        ]
    return found


def fitted(text: str, span: Span, wording: str, language: Language) -> tuple[Span, str]:
    """What to replace, and with what, so that the spaces and a sentence's capital stay right."""
    if language is Language.ZH:
        return span, wording
    before, after = text[: span.start], text[span.end :]
    if not before.strip('"“ ') or (
        before.rstrip()[-1] in ".!?" and text[span.start : span.end][:1].isupper()
    ):
        wording = wording[:1].upper() + wording[1:] if wording.split(" ")[0].islower() else wording
    if wording[:1].isalnum() and before[-1:].strip() and before[-1] not in '([“‘"-/':
        wording = " " + wording
    if wording and after[:1].isalnum():
        wording += " "
    if before.endswith(" ") and wording[:1] in ("", *",.;:!?’"):
        return Span(span.start - 1, span.end), wording
    return span, wording


def _reasons(
    features: Mapping[str, float], weights: Mapping[str, float], score: float | None
) -> list[Reason]:
    """What `score` holds beyond the features is the language models' estimate for the words by themselves."""
    reasons = [Reason(name, value * weights.get(name, 0)) for name, value in features.items()]
    if score is not None:
        reasons.append(Reason("language model", score - sum(reason.points for reason in reasons)))
    return sorted(
        (reason for reason in reasons if abs(reason.points) >= NEGLIGIBLE), key=lambda r: -abs(r.points)
    )
