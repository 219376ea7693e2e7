"""A sentence pair as the learner keeps it."""

from typing import NamedTuple

import numpy as np

type Link = tuple[int, int]  # source word, target word


class Lesson(NamedTuple):
    source: list[str]
    target: list[str]
    links: np.ndarray  # uint8 (link, 2)
    phrases: np.ndarray  # uint8 (phrase, 4), sorted: source start and end, target start and end
    drafted: int = 0  # the length of the engine's own translation, in words
    corrected: bytes = b""  # the positions of the source words whose translation the user set right
