"""Continuing what the translator has typed: the likeliest next word, and then the decoder's best way on."""

from itertools import islice

import numpy as np

from core.alignment.hmm import LONGEST_SENTENCE
from core.decoding.decoder import NO_WORDS, Search
from core.decoding.next_word import rank_words
from core.text.detokenizer import detokenize
from core.text.language import Language
from core.text.literals import LITERAL_CLASSES
from core.text.normalise import has_han, to_traditional
from core.text.symbols import BOUNDARY, FIRST_WORD
from core.workbench.engine.assembly import spell
from core.workbench.engine.engine import Engine
from core.workbench.learning.prefix_search import Outlook, PrefixSearch, Word

SEARCHED_WORDS = 30_000  # the commonest words are searched for those that begin with what she has typed
MOST_SPELLINGS = 30
BEST_WORDS = 20  # that are tried until one can follow a space


class Completer:
    """For one source text."""

    def __init__(self, engine: Engine, text: str) -> None:
        self._engine, self._text, self._model = engine, text, engine.model
        self._passages = engine.prepare(text)
        self._exact: set[Word] = set()  # words that are written as they are

    def complete(self, prefix: str) -> str:
        typed = [
            Word(word, prefix[start:end])
            for word, start, end in self._model.target.tokenizer.tokenize(prefix)
        ]
        length = sum(len(passage.tokens) for passage in self._passages)
        if not 0 < length <= LONGEST_SENTENCE or len(typed) > LONGEST_SENTENCE - 20:
            return ""
        self._prefix_search = PrefixSearch(self._engine, self._text, self._passages)
        ending, new = "", []
        with self._model.decoder.search() as search:
            if prefix[-1:].isalnum() and typed and (finished := self._finish_word(search, typed)):
                ending = finished[0].text[len(typed[-1].text) :]
                typed, new = [*typed[:-1], finished[0]], finished[1:]
            else:
                new = self._next_words(search, typed, prefix[-1:].isspace())
                if not new:
                    return ""
            if len(typed) + len(new) < LONGEST_SENTENCE and (
                best := self._prefix_search.look(search, typed + new).best
            ):
                words, exact = spell(self._model, self._text, best)
                self._exact.update(Word(words[number], words[number]) for number in exact)
                new += [Word(word, word) for word in words if word]
        rest = self._write(typed, new)
        rest = ending + (rest.lstrip() if prefix[-1:].isspace() else rest)
        return to_traditional(rest) if self._engine.traditional else rest

    def _ranked(self, search: Search, outlook: Outlook, more: np.ndarray = NO_WORDS) -> list[int]:
        trained = self._model.target.vocabulary.trained
        return rank_words(
            self._prefix_search.aligner, search.model, outlook.situation, trained, more
        ).tolist()

    def _finish_word(self, search: Search, typed: list[Word]) -> list[Word]:
        """The word that the last one is the start of, unless it is likelier to be whole."""
        vocabulary, (last, text) = self._model.target.vocabulary, typed[-1]
        begun = last if has_han(last) else text.lower()
        common = enumerate(islice(vocabulary.words, SEARCHED_WORDS))
        starts = (begun, text, begun.capitalize())
        spellings = islice((number for number, word in common if word.startswith(starts)), MOST_SPELLINGS)
        more = [*spellings, *([vocabulary.add(last)] if last in vocabulary else [])]
        outlook = self._prefix_search.look(search, typed[:-1])
        for word in self._ranked(search, outlook, np.array(more, np.int32)):
            if word < FIRST_WORD or vocabulary.words[word].lower().startswith(begun):
                for words in self._ways_to_write(word, outlook):
                    if words[0].text.lower().startswith(begun):
                        return words if len(words[0].text) > len(begun) else []
        return []

    def _next_words(self, search: Search, typed: list[Word], after_space: bool) -> list[Word]:
        outlook = self._prefix_search.look(search, typed)
        spaced = after_space and typed and self._model.choice.to is Language.EN
        for word in self._ranked(search, outlook)[:BEST_WORDS]:
            if word == BOUNDARY and not after_space:
                break
            for words in self._ways_to_write(word, outlook):
                if not spaced or self._write([Word("x", "x")], words).startswith(" "):
                    return words
        return []

    def _ways_to_write(self, word: int, outlook: Outlook) -> list[list[Word]]:
        """Best first. A literal is one of the source's, and a word of a name brings the rest of the name."""
        spelled, (passage, now, _) = self._model.target.vocabulary.words[word], outlook
        wanted = (1.01 - now.position.covered) * (now.position.expected + 0.05)
        if word < FIRST_WORD:
            places = sorted(np.flatnonzero(now.source == word).tolist(), key=lambda i: -wanted[i])
            offered = (
                {start for start, *_ in passage.problem.offers} if spelled not in LITERAL_CLASSES else set()
            )
            copies = [
                Word(spelled, self._prefix_search.written(passage.tokens[i]))
                for i in places
                if i not in offered
            ]
            self._exact.update(copies)
            return [[copy] for copy in copies]
        for start, _, target, offer in passage.problem.offers:
            if (offer.binding or offer.surface) and word in target:
                done = target.index(word)
                if done and now.prefix[-done:].tolist() == target[:done]:
                    return [[Word(each, each) for each in offer.words[done:]]]
                if not done and now.position.covered[start] < 0.5 and (offer.binding or len(target) == 1):
                    if offer.surface is None:
                        return [[Word(each, each) for each in offer.words]]
                    self._exact.add(whole := Word(spelled, offer.surface))
                    return [[whole, *(Word(each, "") for each in offer.words[1:])]]
        return [[Word(spelled, spelled)]]

    def _write(self, typed: list[Word], new: list[Word]) -> str:
        """The text of `new`, with the space that it needs after `typed`."""
        words = [word for word in typed + new if word.text]
        exact = {
            number for number, word in enumerate(words) if word in self._exact or word.word in LITERAL_CLASSES
        }
        plain = [word.text if number in exact else word.word for number, word in enumerate(words)]
        habits = self._model.target.tokenizer.habits
        text, spans = detokenize(plain, self._model.choice.to, exact, self._text, habits)
        return text[spans[len(typed) - 1].end if typed else 0 :]
