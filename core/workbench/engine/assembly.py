"""From derivations back to text, and to the evidence for each of its words."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.decoding import features as f
from core.decoding.decoder import Derivation
from core.decoding.forest import NONE
from core.decoding.offer import Offer, Origin
from core.decoding.options import COPY, FIRST_OFFER, GLUE
from core.index.inverted import Index
from core.index.rule import IN_CORPUS, LABEL_Y, LINK_SHIFT, WORD_MASK
from core.text.detokenizer import detokenize
from core.text.literals import render
from core.text.normalise import to_traditional
from core.text.symbols import FIRST_WORD, GAP_Y, UNKNOWN
from core.text.token import Span
from core.text.vocabulary import GAP_NAMES
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.preparation import CLAUSE_ENDS, Passage
from core.workbench.engine.translation import Piece, Translation


class Decoded(NamedTuple):
    passage: Passage
    derivation: Derivation

    def offer(self, step: int) -> Offer | None:
        rule = self.derivation.rules[step]
        return self.passage.problem.offers[FIRST_OFFER - rule].offer if rule <= FIRST_OFFER else None

    def source_symbols(self, step: int, chained: bool) -> list[int]:
        """The source position where each symbol of the step's rule begins."""
        steps = self.derivation.steps
        positions = list(range(steps["start"][step], steps["end"][step]))
        for child in () if chained else steps[steps["children"][step][steps["children"][step] != NONE]]:
            positions = [position for position in positions if not child["start"] < position < child["end"]]
        return positions

    def linked(self, position: int, chained: bool) -> list[int]:
        """The source positions that an output word is linked to."""
        step = self.derivation.owners[position]
        sources = self.source_symbols(step, chained)
        if offer := self.offer(step):
            own = position - np.argmax(self.derivation.owners == step)
            if offer.links and not offer.binding:
                return [sources[i] for i, j in offer.links if j == own]
            return sources
        return [
            source
            for k, source in enumerate(sources)
            if self.derivation.symbols[position] >> LINK_SHIFT + k & 1
        ]


def rule_origin(index: Index, rule: int) -> Origin:
    return Origin.CORPUS if index.rules[rule]["flags"] & IN_CORPUS else Origin.DICTIONARY


def spell(model: TrainedModel, text: str, decoded: Decoded) -> tuple[list[str], list[int]]:
    """The output words, and which of them are to be written exactly. A surface stands in its first word."""
    derivation, tokens, chained = decoded.derivation, decoded.passage.tokens, not model.decoder.hierarchical
    ids = derivation.symbols & WORD_MASK
    words, verbatim = list(model.target.vocabulary.spell(ids)), []
    special = (ids < FIRST_WORD) | (derivation.rules.take(derivation.owners) <= FIRST_OFFER)
    for position in special.nonzero()[0].tolist():
        step = derivation.owners[position]
        offer = decoded.offer(step)
        if offer and offer.surface is not None:
            words[position] = offer.surface if not position or derivation.owners[position - 1] != step else ""
        elif ids[position] < FIRST_WORD:
            linked = [tokens[source] for source in decoded.linked(position, chained)]
            token = next((token for token in linked if token.word == words[position]), linked[0])
            raw = text[token.start : token.end]
            words[position] = (
                raw if ids[position] == UNKNOWN else render(words[position], raw, model.choice.to)
            )
        else:
            continue
        verbatim.append(position)
    return words, verbatim


def _cover(spans: Sequence[Span], otherwise: int) -> Span:
    return Span(spans[0].start, spans[-1].end) if spans else Span(otherwise, otherwise)


def _piece(model: TrainedModel, text: str, decoded: Decoded, spans: Sequence[Span], step: int) -> Piece:
    """`spans` are those of this derivation's output words."""
    derivation, tokens, chained = decoded.derivation, decoded.passage.tokens, not model.decoder.hierarchical
    made, rule, offer = derivation.steps[step], derivation.rules[step], decoded.offer(step)
    inner = [child for child in made["children"].tolist() if child != NONE]
    first = made["first"] + (derivation.steps[inner[0]]["size"] if chained and inner else 0)
    children = () if chained else tuple(_piece(model, text, decoded, spans, child) for child in inner)
    own = np.flatnonzero(derivation.owners == step).tolist()
    source = Span(tokens[made["start"]].start, tokens[made["end"] - 1].end)
    is_pp = (made["start"], made["end"]) in decoded.passage.problem.pps

    origin, label = Origin.CORPUS, "" if chained else "X"
    target_words = model.target.vocabulary.spell(derivation.symbols[own] & WORD_MASK)
    gaps = {derivation.steps[child]["start"]: GAP_NAMES[0] for child in inner if not chained}
    if offer:
        origin, target_words = offer.origin, offer.words
    elif rule == COPY:
        origin = Origin.UNKNOWN if derivation.symbols[own[0]] & WORD_MASK == UNKNOWN else Origin.LITERAL
        target_words = target_words if origin is Origin.LITERAL else (text[source.start : source.end],)
    elif rule == GLUE:
        fronted = derivation.step_features[step, f.PP_FRONTED]
        label = "X" if fronted or (is_pp and len(children) == 1 and children[0].label == "Y") else "S"
        names = [f"[{child.label}]" for child in children] if not fronted else GAP_NAMES
        gaps, target_words = dict(zip(gaps, names, strict=True)), tuple(reversed(names) if fronted else names)
    else:
        stored = model.index.rules[rule]
        symbols = model.index.targets[stored["target"] : stored["target"] + stored["length"]]
        origin = rule_origin(model.index, rule)
        target_words = model.target.vocabulary.spell(symbols & WORD_MASK)
        label = "Y" if stored["flags"] & LABEL_Y else label
        for symbol in symbols[symbols & WORD_MASK == GAP_Y].tolist():
            gaps[decoded.source_symbols(step, chained)[(symbol >> LINK_SHIFT).bit_length() - 1]] = GAP_NAMES[
                1
            ]
    source_words = tuple(gaps.get(i) or tokens[i].word for i in decoded.source_symbols(step, chained))
    if offer and offer.binding:
        source_words = (text[source.start : source.end],)

    written = [j for j in own if spans[j].end > spans[j].start]
    links = tuple((Span(*tokens[i][1:]), spans[j]) for j in written for i in decoded.linked(j, chained))
    features = {name: value for name, value in f.by_name(derivation.step_features[step]).items() if value}
    target = _cover(spans[first : made["first"] + made["size"]], spans[first - 1].end if first else 0)
    return Piece(source, target, origin, source_words, target_words, links, features, label, children)


def _ends_in_mark(text: str) -> bool:
    last = text.rstrip()[-1]
    return unicodedata.category(last).startswith("P") and last not in "%*`"


def assemble(model: TrainedModel, text: str, passages: Sequence[Decoded], traditional: bool) -> Translation:
    words: list[str] = []
    verbatim: set[int] = set()
    firsts = []
    for decoded in passages:
        more, exact = spell(model, text, decoded)
        verbatim.update(len(words) + position for position in exact)
        firsts.append(len(words))
        words += more
    if passages and len(words) > 1 and words[-1] in CLAUSE_ENDS and not _ends_in_mark(text):
        words[-1] = ""  # a heading or a table's cell gets no full stop
    written = [position for position, word in enumerate(words) if word]
    exactly = {number for number, position in enumerate(written) if position in verbatim}
    to, habits = model.choice.to, model.target.tokenizer.habits
    output, written_spans = detokenize([words[position] for position in written], to, exactly, text, habits)
    if traditional and len(converted := list(to_traditional(output))) == len(output):
        names = {
            o.offer.surface
            for d in passages
            for o in d.passage.problem.offers
            if o.offer.origin is Origin.NAME
        }
        for start, end in (written_spans[number] for number in exactly if words[written[number]] in names):
            converted[start:end] = output[start:end]  # a name is written as it was entered
        output = "".join(converted)

    def explain() -> tuple[Piece, ...]:
        by_position, spans = dict(zip(written, written_spans, strict=True)), [Span(0, 0)]
        for position in range(len(words)):
            spans.append(by_position.get(position) or Span(spans[-1].end, spans[-1].end))
        pieces = []
        for decoded, first in zip(passages, firsts, strict=True):
            roots = [0] if model.decoder.hierarchical else reversed(range(len(decoded.derivation.steps)))
            own = spans[first + 1 : first + 1 + len(decoded.derivation.symbols)]
            pieces += [_piece(model, text, decoded, own, step) for step in roots]
        return tuple(pieces)

    return Translation(text, output, sum(decoded.derivation.score for decoded in passages), explain=explain)
