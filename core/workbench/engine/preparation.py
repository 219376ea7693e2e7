"""From a text and its providers' offers to problems of a size that the decoder takes."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.decoding.decoder import PlacedOffer, Problem
from core.decoding.offer import Offer, Provider
from core.decoding.options import LONGEST_INPUT
from core.text.token import Token
from core.workbench.engine.tokenised import CorpusSide

BOUND = "<unk>"  # a binding span is searched as one word that no phrase holds, so only its offers fit
SENTENCE_ENDS = frozenset("。！？；.!?;")
CLAUSE_ENDS = SENTENCE_ENDS | frozenset("，：,:")

type FindPhrases = Callable[[Sequence[str]], list[tuple[int, int]]]


class Passage(NamedTuple):
    tokens: list[Token]  # one for each word of the problem
    problem: Problem


def _binding_spans(offers: Sequence[Offer]) -> list[tuple[int, int]]:
    """In text order. Where two overlap, the one that was offered first holds."""
    spans: list[tuple[int, int]] = []
    for offer in offers:
        if offer.binding:
            place = bisect_left(spans, (offer.start, 0))
            if (not place or spans[place - 1][1] <= offer.start) and (
                place == len(spans) or offer.end <= spans[place][0]
            ):
                spans.insert(place, (offer.start, offer.end))
    return spans


def _bind(tokens: list[Token], spans: Sequence[tuple[int, int]]) -> list[Token]:
    starts, bound, done = [token.start for token in tokens], [], 0
    for start, end in spans:
        bound += [*tokens[done : bisect_left(starts, start)], Token(BOUND, start, end)]
        done = bisect_left(starts, end)
    return bound + tokens[done:]


def _place(offers: Sequence[Offer], tokens: list[Token], target: CorpusSide) -> list[PlacedOffer]:
    starts = {token.start: number for number, token in reversed(list(enumerate(tokens)))}
    ends = {token.end: number for number, token in enumerate(tokens, 1)}
    placed = []
    for offer in offers:
        start, end = starts.get(offer.start, len(tokens)), ends.get(offer.end, 0)
        bound = [token.word == BOUND for token in tokens[start:end]]
        if bound and (bound == [True] if offer.binding else not any(bound)):
            placed.append(PlacedOffer(start, end, list(map(target.vocabulary.add, offer.words)), offer))
    return sorted(placed, key=lambda offer: offer[:2])


def _cuts(tokens: list[Token]) -> list[int]:
    """Long input is cut after the last sentence end that fits, or else the last comma, or else anywhere."""
    cuts = [0]
    while len(tokens) - cuts[-1] > LONGEST_INPUT:
        ends = range(cuts[-1] + LONGEST_INPUT, cuts[-1] + LONGEST_INPUT // 4, -1)
        found = (
            end for marks in (SENTENCE_ENDS, CLAUSE_ENDS) for end in ends if tokens[end - 1].word in marks
        )
        cuts.append(next(found, ends[0]))
    return [*cuts, len(tokens)] if tokens else []


def prepare(
    text: str,
    source: CorpusSide,
    target: CorpusSide,
    providers: Sequence[Provider],
    find_pps: FindPhrases | None,
) -> list[Passage]:
    plain = tokens = source.tokenizer.tokenize(text)
    offers = [offer for provider in providers for offer in provider(text, tokens)]
    if spans := _binding_spans(offers):
        edges = sorted({edge for span in spans for edge in span})
        if not {edge for token in tokens for edge in token[1:]}.issuperset(edges):
            plain = source.tokenizer.tokenize(text, edges)
            # What was offered for the old tokens does not fit the new ones.
            offers = [o for o in offers if o.binding] + [
                o for p in providers for o in p(text, plain) if not o.binding
            ]
        tokens = _bind(plain, spans)
    placed = _place(offers, tokens, target) if offers else []
    pps = []
    if find_pps:
        starts = [token.start for token in tokens]
        for first, last in find_pps([token.word for token in plain]):
            pps.append(
                (bisect_right(starts, plain[first].start) - 1, bisect_left(starts, plain[last - 1].end))
            )

    passages = []
    for start, end in pairwise(_cuts(tokens)):
        words = [token.word for token in tokens[start:end]]
        here = placed[bisect_left(placed, (start,)) : bisect_left(placed, (end,))]
        problem = Problem(
            source.vocabulary.known_ids(words),
            [
                o._replace(start=o.start - start, end=o.end - start) if start else o
                for o in here
                if o.end <= end
            ],
            sum(1 << position for position, word in enumerate(words) if word in CLAUSE_ENDS),
            [
                (first - start, last - start)
                for first, last in pps
                if start <= first < last - 1 and last <= end
            ],
        )
        passages.append(Passage(tokens[start:end], problem))
    return passages
