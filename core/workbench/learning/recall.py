"""Near matches as hints to the decoder: their phrases are offered, and their n-grams favoured."""

import copy
from typing import NamedTuple

import numpy as np

from core.decoding.offer import Origin
from core.lm.overlay import add_sentence, new_overlay
from core.memory.match import Match
from core.project.choice import EngineKind
from core.text.normalise import to_traditional
from core.text.sentences import split_sentences
from core.workbench.engine.engine import Engine
from core.workbench.learning.learner import Learner
from core.workbench.learning.lesson_offers import LessonOffers, word_ids
from core.workbench.learning.memory import Memory
from core.workbench.learning.pair_lessons import LinkedTokens, align_texts, make_lesson

LEAST_SIMILARITY = 0.5
MOST_MATCHES = 3
SHARPNESS = 3  # a match weighs its similarity to this power
MATCH_COUNT = 200  # how often the overlay counts a match of weight 1


class AlignedMatch(NamedTuple):
    match: Match
    pair: LinkedTokens


class Recalled(NamedTuple):
    engine: Engine  # for this text alone
    closest: AlignedMatch | None  # of the whole text


def close_matches(memory: Memory, text: str) -> list[Match]:
    return memory.near(text, MOST_MATCHES, LEAST_SIMILARITY)


def recall(engine: Engine, learner: Learner, memory: Memory, text: str, whole: list[Match]) -> Recalled:
    """`whole` are the close matches of the whole text. Those of its sentences are added to them."""
    model, by_source = engine.model, {match.source: match for match in whole}
    sentences = split_sentences(text, model.source.language)
    for start, end in sentences if len(sentences) > 1 else ():
        for match in close_matches(memory, text[start:end]):
            by_source.setdefault(match.source, match)
    if not (matches := list(by_source.values())):
        return Recalled(engine, None)
    pairs = [align_texts(model, match.source, match.target) for match in matches]
    closest = AlignedMatch(whole[0], pairs[0]) if whole else None
    if whole and engine.traditional and to_traditional(whole[0].target) != whole[0].target:
        closest = None  # a repair would mix the two scripts
    if model.choice.engine is not EngineKind.PHRASE:
        return Recalled(engine, closest)

    lessons = list(map(make_lesson, pairs))
    weights = np.array([match.similarity for match in matches], np.float32) ** SHARPNESS
    phrases = LessonOffers(model, Origin.MEMORY, lessons)
    # Other threads share the learner's overlay, so this text gets its own, with only the recent lessons.
    counted = [*zip(lessons, MATCH_COUNT * weights, strict=True), *learner.recent()]
    overlay = new_overlay(sum(len(lesson.target) + 1 for lesson, _ in counted))
    for lesson, weight in counted:
        add_sentence(overlay, word_ids(model.target, lesson.target).tolist(), weight)
    hinted = copy.copy(engine)
    hinted.providers = [*engine.providers, lambda _, tokens: phrases.offers(tokens, weights)]
    hinted.scoring = engine.scoring._replace(overlay=overlay)
    return Recalled(hinted, closest)
