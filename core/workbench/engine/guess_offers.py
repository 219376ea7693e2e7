"""Translation options for what the model does not know."""

from collections.abc import Sequence

from core.decoding.offer import Offer, Origin
from core.text.language import Language
from core.text.literals import LITERAL_CLASSES, render
from core.text.normalise import has_han, normalise
from core.text.token import Token
from core.workbench.engine.chinese_guesses import ChineseGuesser
from core.workbench.engine.engine import Engine
from core.workbench.engine.english_guesses import EnglishGuesser


class GuessOffers:
    """A `Provider`. It binds only a text that has nothing to translate."""

    def __init__(self, engine: Engine) -> None:
        self._to = engine.model.choice.to
        self._guesser = (EnglishGuesser if self._to is Language.EN else ChineseGuesser)(engine)

    def __call__(self, text: str, tokens: Sequence[Token]) -> list[Offer]:
        if tokens and not any(self._changes(word, text[start:end]) for word, start, end in tokens):
            start, end = tokens[0].start, tokens[-1].end
            return [Offer(start, end, ("<code>",), Origin.LITERAL, binding=True, surface=text[start:end])]
        return [*self._guesser.word_offers(tokens), *self._guesser.context_offers(text, tokens)]

    def _changes(self, word: str, raw: str) -> bool:
        """Whether a token belongs to the source language."""
        if word in LITERAL_CLASSES:
            return render(word, raw, self._to) != raw
        if self._to is Language.EN:
            return bool(has_han(word)) or raw in "。、《》" or normalise(raw) != raw
        return word[0].isalpha() and not has_han(word)
