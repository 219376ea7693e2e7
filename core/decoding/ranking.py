"""Making options of rules, with their features, and ranking options by their scores out of context."""

import numpy as np

from core.bisection import first_from
from core.decoding import features as f
from core.decoding.fluency import no_context, score_word
from core.decoding.options import (
    GLUE,
    LONGEST_INPUT,
    MOST_OPTIONS,
    OPTIONS,
    PRIOR_ORIENTATIONS,
    RANKED,
    Model,
    Options,
    is_gap,
    new_option,
    target_of,
)
from core.index.rule import (
    IN_CORPUS,
    IN_DICTIONARY,
    LABEL_Y,
    LINK_SHIFT,
    ORIENTATION_STEPS,
    ORIENTATIONS,
    SCORE_STEPS,
    WORD_MASK,
)
from core.kernel import step
from core.scalars import Record, float32
from core.text.symbols import FIRST_WORD, GAP_Y


@step
def _rarity(word: int) -> float:
    """From 0 for the commonest words to about 5. Ids are ranks by frequency."""
    return np.log(float32(max(word - 2 * FIRST_WORD, 0)) * float32(1 / 100) + float32(1))


@step
def _describe(rule: Record, source: np.ndarray, target: np.ndarray, features: np.ndarray) -> None:
    for k in range(4):
        features[f.TRANSLATION + k] = float32(rule.costs[k]) * float32(-1 / SCORE_STEPS)
    features[f.RARE_PAIR], features[f.RARE_SOURCE] = 1 / rule.count, 1 / rule.source_count
    if rule.flags & IN_DICTIONARY:
        features[f.DICTIONARY_AGREES if rule.flags & IN_CORPUS else f.DICTIONARY_ONLY] = 1
    features[f.PP_RULES] = rule.flags & LABEL_Y > 0
    linked = gaps = 0
    for symbol in target:
        links = symbol >> LINK_SHIFT
        if links == 0:
            features[f.ADDED] += 1
            features[f.ADDED_CONTENT] += _rarity(symbol)
        elif links < (linked if is_gap(symbol) else gaps):
            features[f.INVERTED] = 1
        if is_gap(symbol):
            gaps |= links
            features[f.GAPS] += 1
            features[f.PP_RULES] = max(features[f.PP_RULES], symbol & WORD_MASK == GAP_Y)
        linked |= links
    for k in range(len(source)):
        if not linked >> k & 1:
            features[f.DROPPED] += 1
            features[f.DROPPED_CONTENT] += _rarity(source[k])


@step
def _is_banned(banned: np.ndarray, rule: int) -> bool:
    place = first_from(banned, rule)
    return place < len(banned) and banned[place] == rule


@step
def add_rules(
    model: Model, phrase: int, source: np.ndarray, label: int, limit: int, options: Options
) -> None:
    """Make options of a source side's best rules that have this label: half as many again as will be kept."""
    index, end = model.index, min(options.filled[OPTIONS] + limit * 3 // 2, MOST_OPTIONS - 2 * LONGEST_INPUT)
    for number in range(index.offsets[phrase], index.offsets[phrase + 1]):
        rule = index.rules[number]
        if options.filled[OPTIONS] >= end:
            break
        if rule.flags & LABEL_Y == label and not _is_banned(model.banned, number):
            made = new_option(options, number, rule.length)
            option = options.table[made]
            for k in range(rule.length):
                options.symbols[option.target + k] = index.targets[rule.target + k]
            for k in range(2 * ORIENTATIONS):
                option.orientations[k] = float32(rule.orientations[k]) * float32(-1 / ORIENTATION_STEPS)
            _describe(rule, source, target_of(options, option), options.features[made])


@step
def rank(model: Model, number: int, outlook: float, limit: int, ranking: Record, options: Options) -> None:
    """Score an option, and give it its place in the range of `ranked` that is being filled.

    `outlook` is a further part of its estimate.
    """
    option, features = options.table[number], options.features[number]
    if option.rule < 0:
        for k in range(2 * ORIENTATIONS):
            option.orientations[k] = PRIOR_ORIENTATIONS[k]
    features[f.PHRASES], features[f.WORDS], features[f.CHARACTERS] = option.rule != GLUE, 0, 0
    fluent, state = float32(outlook), no_context()
    for symbol in target_of(options, option):
        if is_gap(symbol):
            state = no_context()
        else:
            score, state = score_word(model.fluency, model.weights, state, symbol & WORD_MASK)
            fluent += score
            features[f.WORDS] += 1
            if symbol & WORD_MASK < len(model.characters):
                features[f.CHARACTERS] += model.characters[symbol & WORD_MASK]
    score = float32(0)
    for k in range(f.FEATURES):
        score += features[k] * model.weights[k]
    option.score, option.estimate = score, score + fluent
    place = ranking.end
    while place > ranking.first and options.table[options.ranked[place - 1]].estimate < option.estimate:
        options.ranked[place] = options.ranked[place - 1]
        place -= 1
    options.ranked[place] = number
    ranking.end = options.filled[RANKED] = min(ranking.end + 1, ranking.first + limit)
