"""Putting the dictionary's names into a person's translation, when she asks for it."""

from core.formats.entry import Kind
from core.text.token import Span
from core.workbench.engine.model import TrainedModel
from core.workbench.learning.pair_lessons import LinkedTokens, align_texts
from core.workbench.names.name_finder import NameFinder
from core.workbench.training.corrected_links import words_under

ARTICLES = ("the", "a", "an")


def _rendering_of(name: Span, pair: LinkedTokens) -> list[int]:
    """The longest run of target words that is linked to the name, with no other's translation inside."""
    words = words_under(name, pair.source)
    own = sorted({j for i, j in pair.links if i in words and pair.target[j].word[-1] not in ",.，。"})
    others = {j for _, j in pair.links} - set(own)
    runs: list[list[int]] = []
    for j in own:
        if runs and others.isdisjoint(range(runs[-1][-1], j)):
            runs[-1] += range(runs[-1][-1] + 1, j + 1)
        else:
            runs.append([j])
    run = max(runs, key=len, default=[])
    # The aligner often misses a rare part of a name, which its capital still gives away.
    loose = {
        j
        for j, token in enumerate(pair.target)
        if j not in others and token.word.istitle() and token.word != "I"
    }
    while run and (more := loose & {run[0] - 1, run[-1] + 1}):
        run = sorted([*run, *more])
    return run


def with_dictionary_names(model: TrainedModel, names: NameFinder, source: str, target: str) -> str | None:
    missing = names.missing(source, target)
    pair = align_texts(model, source, target, [edge for name in missing for edge in (name.start, name.end)])
    places = [(_rendering_of(Span(name.start, name.end), pair), name) for name in missing]
    fixed, limit = target, len(pair.target)
    for run, name in sorted(places, key=lambda place: place[0], reverse=True):
        if not run or run[-1] >= limit:
            continue
        first, rendering = run[0], name.renderings[0]
        # The sentence keeps its article, unless the rendering brings one.
        first += pair.target[first].word in ARTICLES and len(run) > 1
        has_article = rendering.partition(" ")[0].lower() in ARTICLES
        first -= has_article and first > 0 and pair.target[first - 1].word in ARTICLES
        start, end, limit = pair.target[first].start, pair.target[run[-1]].end, first
        opens = target[:start].rstrip()[-1:] in ".!?" and target[start].isupper()
        if opens and (has_article or (name.entries[0].kind is Kind.TERM and not name.entries[0].exact_case)):
            rendering = rendering[0].upper() + rendering[1:]
        fixed = fixed[:start] + rendering + fixed[end:]
    return fixed if fixed != target else None
