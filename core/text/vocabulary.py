"""Words to ids and back."""

import threading
from collections.abc import Iterable, Sequence

import numpy as np

from core.text.literals import LITERAL_CLASSES
from core.text.symbols import FIRST_CLASS, FIRST_WORD, UNKNOWN

GAP_NAMES = ("[X]", "[Y]")
_SPARE_CLASSES = [f"<class{number}>" for number in range(FIRST_CLASS + len(LITERAL_CLASSES), FIRST_WORD)]
RESERVED = (
    "</s>",
    "<unk>",
    *GAP_NAMES,
    *LITERAL_CLASSES,
    *_SPARE_CLASSES,
)  # the tokenisers split every bracket


class Vocabulary:
    """The trained words, then any met since. No trained array has a row for the latter."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = list(words)
        self.trained = len(self.words)
        # A comprehension lets the window's thread in; `dict(zip(...))` would hold it up for a large model.
        self._ids = {word: number for number, word in enumerate(self.words)}
        self._lock = threading.Lock()

    @classmethod
    def by_frequency(cls, words: Sequence[str], counts: np.ndarray) -> Vocabulary:
        reserved = set(RESERVED)
        ranked = (words[number] for number in np.argsort(-counts, kind="stable").tolist())
        return cls([*RESERVED, *(word for word in ranked if word not in reserved)])

    def __contains__(self, word: str) -> bool:
        return self._ids.get(word, self.trained) < self.trained

    def known_ids(self, words: Iterable[str]) -> np.ndarray:
        """Ids for looking up trained arrays: other words become UNKNOWN."""
        return np.fromiter(map(self.known_id, words), np.int32)

    def known_id(self, word: str) -> int:
        number = self._ids.get(word, UNKNOWN)
        return number if number < self.trained else UNKNOWN

    def add(self, word: str) -> int:
        """The word's id, which is new if the word is."""
        if word not in self._ids:
            with self._lock:
                if word not in self._ids:
                    self.words.append(word)
                    self._ids[word] = len(self.words) - 1
        return self._ids[word]

    def spell(self, ids: np.ndarray) -> tuple[str, ...]:
        return tuple([self.words[number] for number in ids.tolist()])
