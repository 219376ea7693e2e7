from collections import Counter, defaultdict
from math import log
from statistics import mean

import numpy as np
import pytest

from core.index import rule as r
from core.lm.kneser_ney import discounts
from core.rules import scoring
from core.rules.bitext import LEXICAL_STEPS
from core.rules.extraction import Pruning
from core.rules.phrases import LONGEST_TARGET, MOST_UNLINKED, phrase_spans
from core.text.symbols import FIRST_CLASS, FIRST_WORD, LONGEST_PHRASE
from tests.toy import Aligned, by_source, index_of, is_consistent, random_corpus, rules_of, spans

A, B, C, D = range(FIRST_WORD, FIRST_WORD + 4)
NUMBER = FIRST_CLASS


def brute_force(pair):
    """Each phrase pair's spans, and the spans of its linked core."""
    for start, end in spans(len(pair.source), LONGEST_PHRASE):
        for low, high in spans(len(pair.target), LONGEST_TARGET):
            if is_consistent(pair.links, start, end, low, high):
                own_i, own_j = zip(*((i, j) for i, j in pair.links if start <= i < end), strict=True)
                core = min(own_i), max(own_i) + 1, min(own_j), max(own_j) + 1
                if (
                    sum(abs(a - b) for a, b in zip(core, (start, end, low, high), strict=True))
                    <= MOST_UNLINKED
                ):
                    yield (start, end, low, high), core


def orientation_before(links, start, end, low):
    """By the consistent blocks, of any size, that end at target position `low`."""
    for first in range(low):
        if block := [i for i, j in links if first <= j < low]:
            left, right = min(block), max(block) + 1
            if is_consistent(links, left, right, first, low):
                if right <= start and not any(right <= i < start for i, _ in links):
                    return r.MONOTONE
                if end <= left and not any(end <= i < left for i, _ in links):
                    return r.SWAP
    return r.DISCONTINUOUS if any(i < start or j < low for i, j in links) else r.MONOTONE


def orientations(pair, start, end, low, high):
    n, m = len(pair.source), len(pair.target)
    mirrored = [(n - 1 - i, m - 1 - j) for i, j in pair.links]
    after = orientation_before(mirrored, n - end, n - start, m - high)
    return [orientation_before(pair.links, start, end, low), r.ORIENTATIONS + after]


@pytest.fixture(scope="module", params=range(3))
def tables(request):
    """The corpus, its rules, and each pair's occurrences by brute force."""
    corpus, found = random_corpus(request.param, longest=11), defaultdict(list)
    for pair in corpus:
        for (start, end, low, high), core in brute_force(pair):
            words = tuple(pair.source[start:end]), tuple(pair.target[low:high])
            found[words].append((pair, (start, end, low, high), core))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scoring, "RULES_PER_PHRASE", 1000)
        return corpus, rules_of(index_of(corpus)), found


def test_the_pairs_their_counts_and_their_links(tables):
    _, rules, found = tables
    assert sorted((rule.source, rule.target) for rule in rules) == sorted(found)
    for rule in rules:
        seen = found[rule.source, rule.target]
        assert rule.stored["count"] == len(seen)
        assert bool(rule.stored["flags"] & r.TIGHT) == any(edges == core for _, edges, core in seen)
        assert rule.links in [
            tuple((i - start, j - low) for i, j in pair.links if start <= i < end)
            for pair, (start, end, low, _), _ in seen
        ]


def test_the_pairs_of_one_sentence(tables):
    for pair in tables[0]:
        found = phrase_spans(len(pair.source), len(pair.target), pair.links)
        assert sorted(map(tuple, found)) == sorted(edges for edges, _ in brute_force(pair))


def test_orientations(tables):
    _, rules, found = tables
    counts = {
        words: np.bincount([way for pair, _, core in seen for way in orientations(pair, *core)], minlength=6)
        for words, seen in found.items()
    }
    overall = sum(counts.values()) + 1
    assert overall.min() > 10
    for rule in rules:
        smoothed = (
            counts[rule.source, rule.target] + scoring.ORIENTATION_PRIOR_COUNT * overall / overall[:3].sum()
        )
        expected = -np.log(smoothed / smoothed[:3].sum()) * r.ORIENTATION_STEPS
        assert rule.stored["orientations"].tolist() == pytest.approx(expected, abs=0.51)


def test_smoothed_phrase_probabilities(tables):
    _, rules, found = tables
    discount = discounts(np.bincount([len(seen) for seen in found.values()], minlength=5)[:5])
    totals, partners = Counter(), Counter()
    for words, seen in found.items():
        for side in enumerate(words):
            totals[side] += len(seen)
            partners[side] += 1
    for rule in rules:
        source, target, count = (0, rule.source), (1, rule.target), len(found[rule.source, rule.target])
        share = (
            count - discount[min(count, 3)] + discount[1] * partners[source] * partners[target] / len(found)
        )
        costs = rule.stored["costs"][[r.DIRECT, r.INVERSE]] / r.SCORE_STEPS
        assert costs == pytest.approx([-log(share / totals[source]), -log(share / totals[target])], abs=0.002)
        assert rule.stored["source_count"] == totals[source]


def word_costs(corpus):
    """By pair and target position: Koehn's mean of w(target word | linked source word), or w(word | none)."""
    linked = Counter((pair.source[i], pair.target[j]) for pair in corpus for i, j in pair.links)
    occurrences = Counter(word for pair in corpus for word in pair.source)
    alone = Counter(w for p in corpus for k, w in enumerate(p.target) if all(j != k for _, j in p.links))

    def cost(pair, position):
        word, given = pair.target[position], [pair.source[i] for i, j in pair.links if j == position]
        if not given:
            return -log(alone[word] / (alone.total() + 1))
        return -log(min(mean(linked[other, word] / occurrences[other] for other in given), 1))

    return [[cost(pair, position) for position in range(len(pair.target))] for pair in corpus]


def test_lexical_weights_are_those_of_the_best_linked_occurrence(tables):
    corpus, rules, found = tables
    turned = [Aligned(pair.target, pair.source, [(j, i) for i, j in pair.links]) for pair in corpus]
    costs = dict(zip(map(id, corpus), zip(word_costs(corpus), word_costs(turned), strict=True), strict=True))
    for rule in rules:
        rounding = len(rule.source + rule.target) * (0.5 / LEXICAL_STEPS + 0.005)
        each = [
            (sum(costs[id(pair)][0][low:high]), sum(costs[id(pair)][1][start:end]))
            for pair, (start, end, low, high), _ in found[rule.source, rule.target]
        ]
        stored = rule.stored["costs"][[r.LEXICAL_DIRECT, r.LEXICAL_INVERSE]] / r.SCORE_STEPS
        assert stored.sum() == pytest.approx(min(map(sum, each)), abs=rounding)
        assert np.abs(each - stored).sum(1).min() <= rounding


def test_a_source_keeps_its_best_rules(monkeypatch):
    every = by_source(index_of(corpus := random_corpus(0)))
    monkeypatch.setattr(scoring, "RULES_PER_PHRASE", 2)
    kept = by_source(index_of(corpus))
    assert kept.keys() == every.keys()
    for source, rules in every.items():
        assert [rule.key for rule in kept[source]] == [rule.key for rule in rules[:2]]
        ranks = [rule.stored["costs"] @ scoring.RANKING / r.SCORE_STEPS for rule in rules]
        assert (np.diff(ranks) > -0.04).all()


def test_pruning_spares_only_single_pairs_that_are_loose_or_long():
    every = rules_of(index_of(corpus := random_corpus(0, 25)))
    kept = {rule.key for rule in rules_of(index_of(corpus, pruning=Pruning(True, 3)))}
    needed = [
        u for u in every if u.stored["count"] > 1 or (u.stored["flags"] & r.TIGHT and len(u.source) <= 3)
    ]
    assert kept == {rule.key for rule in needed}
    assert len(kept) < len(every) / 2


def test_no_pair_drops_or_invents_a_number():
    corpus = [
        Aligned([A, NUMBER], [B, NUMBER], [(0, 0), (1, 1)]),
        Aligned([C, NUMBER], [D, B], [(0, 0), (1, 1)]),
    ]
    assert {(rule.source, rule.target) for rule in rules_of(index_of(corpus))} == {
        ((A,), (B,)),
        ((NUMBER,), (NUMBER,)),
        ((A, NUMBER), (B, NUMBER)),
        ((C,), (D,)),
        ((C,), (D, B)),
    }


def test_dictionary_entries_count_once_together():
    pair, entry = Aligned([A], [B], [(0, 0)]), Aligned([A], [C], [(0, 0)])
    rules = rules_of(index_of([pair, pair, pair, entry, entry], entries=3))
    origins = r.IN_CORPUS | r.IN_DICTIONARY
    assert [(rule.target, rule.stored["count"], rule.stored["flags"] & origins) for rule in rules] == [
        ((B,), 3, origins),
        ((C,), 1, r.IN_DICTIONARY),
    ]
