"""Collecting the options of every span of a sentence, from its offers and from the index."""

import numpy as np

from core.context.network import NO_WORD, PREDICTED, expect_row
from core.decoding import features as f
from core.decoding.context import Trail, follow, landing_row, read_sentence
from core.decoding.options import COPY, OPTIONS, RANKED, SYMBOLS, Model, Options, new_option, target_of
from core.decoding.ranking import add_rules, rank
from core.index.inverted import narrow
from core.index.rule import LINK_SHIFT, WORD_MASK
from core.kernel import kernel, step
from core.prefetch import prefetch
from core.scalars import Record, float32, int64
from core.text.symbols import FIRST_CLASS, FIRST_WORD, LONGEST_PHRASE, UNKNOWN

USUAL_DROP_ODDS = -1.0  # taken off, so that the feature does not also count the dropped words


@step
def _has_networks(model: Model) -> bool:
    return len(model.context.network.jumps.distances) > 0


@step
def _same_words(options: Options, one: Record, other: Record) -> bool:
    size = one.length if one.length == other.length else -1
    while size > 0 and (
        (options.symbols[one.target + size - 1] ^ options.symbols[other.target + size - 1]) & WORD_MASK == 0
    ):
        size -= 1
    return size == 0


@step
def _merge_offer(model: Model, offer: int, end_offer: int, first_rule: int, options: Options) -> bool:
    """A learned pair that a rule or a later learned offer also holds only lends that one its support."""
    features, rules = options.features[offer], options.filled[OPTIONS] - first_rule
    if not features[f.NEW_PAIR]:
        return False
    for k in range(rules + end_offer - offer - 1):
        other = first_rule + k if k < rules else offer + 1 + k - rules
        rule = options.table[other].rule
        if rule >= 0:
            features[f.KNOWN_SOURCE] = np.log(1 + model.index.rules[rule].source_count)
        if (rule >= 0 or options.features[other, f.NEW_PAIR]) and _same_words(
            options, options.table[offer], options.table[other]
        ):
            options.features[other, f.LEARNED] += features[f.LEARNED]
            options.features[other, f.MEMORY] += features[f.MEMORY]
            return True
    return False


@step
def _judge(model: Model, number: int, options: Options) -> float:
    """The context networks' estimate of an option, as if it followed the source word before it.

    What they say of the words that the option drops is final, and becomes a feature.
    """
    option, context, weights = options.table[number], model.context, model.weights
    trail, estimate, linked = Trail(int64(option.start), int64(NO_WORD), int64(NO_WORD)), float32(0), 0
    option.entry = 0
    for symbol in target_of(options, option):
        jump, odds, trail = follow(context, trail, option.start, symbol)
        estimate += weights[f.JUMP_IN_CONTEXT] * jump + weights[f.WORD_IN_CONTEXT] * odds
        if not linked and symbol >> LINK_SHIFT:
            option.entry = landing_row(option.start, symbol)
        linked |= symbol >> LINK_SHIFT
    for k in range(option.end - option.start):
        if not linked >> k & 1:
            options.features[number, f.DROP_IN_CONTEXT] += (
                context.drops[option.start + 1 + k] - USUAL_DROP_ODDS
            )
    return estimate


@step
def _expect_words(model: Model, first: int, options: Options) -> None:
    for symbol in options.symbols[first : options.filled[SYMBOLS]]:
        prefetch(model.fluency.words, symbol & WORD_MASK)
        if _has_networks(model):
            expect_row(model.context.network.words.target, PREDICTED, int64(symbol & WORD_MASK))


@kernel
def collect_options(model: Model, words: np.ndarray, limit: int, options: Options) -> None:
    """Rank the options of every span, at most `limit` each. The offers are in place, sorted by span."""
    if _has_networks(model):
        read_sentence(model.context, words)
    offers, offer = options.filled[OPTIONS], 0
    for start in range(len(words)):
        first, last = 0, len(model.index.lengths)
        for end in range(start + 1, len(words) + 1):
            first_offer, first_rule, first_symbol = offer, options.filled[OPTIONS], options.filled[SYMBOLS]
            while offer < offers and options.table[offer].start == start and options.table[offer].end == end:
                offer += 1
            if first < last and end - start <= LONGEST_PHRASE:
                first, last = narrow(model.index, words[end - 1], end - start - 1, first, last)
                if first < last and model.index.lengths[first] == end - start:
                    add_rules(model, first, words[start:end], 0, limit, options)
            if end == start + 1 and offer == first_offer and options.filled[OPTIONS] == first_rule:
                copy, literal = new_option(options, COPY, 1), FIRST_CLASS <= words[start] < FIRST_WORD
                options.symbols[options.table[copy].target] = 1 << LINK_SHIFT | (
                    words[start] if literal else UNKNOWN
                )
                options.features[copy, f.COPIED] = not literal
            _expect_words(model, first_symbol, options)
            span = options.spans[start, end]
            span.first = span.end = options.filled[RANKED]
            for k in range(offer - first_offer + options.filled[OPTIONS] - first_rule):
                number = (
                    first_offer + k if first_offer + k < offer else first_rule + k - (offer - first_offer)
                )
                options.table[number].start, options.table[number].end = start, end
                if number >= offer or not _merge_offer(model, number, offer, first_rule, options):
                    outlook = _judge(model, number, options) if _has_networks(model) else 0.0
                    rank(model, number, outlook, limit, span, options)
