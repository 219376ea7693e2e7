"""`yifang lookup`: what the index holds for a word, a phrase or a sentence."""

from typing import TYPE_CHECKING, Annotated

import typer

from core.commands.options import PP, Engine, ProjectFolder, To
from core.errors import UserError
from core.project.bans import bans
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.project import Project
from core.text.brackets import bracketed
from core.text.language import Language
from core.text.normalise import has_han

if TYPE_CHECKING:
    from core.workbench.inspection.inspection import Inspector
    from core.workbench.inspection.phrase_pairs import PhrasePairs

SENTENCES = 5


def lookup(
    project: ProjectFolder,
    text: Annotated[str, typer.Argument(metavar="TEXT", help="In either language. [X] and [Y] are gaps.")],
    to: To = Language.EN,
    engine: Engine = EngineKind.PHRASE,
    pp: PP = PPMode.ON,
    containing: Annotated[bool, typer.Option("--containing", help="Longer phrases too.")] = False,
    limit: Annotated[int, typer.Option(min=1, help="How many phrase pairs to print.")] = 20,
) -> None:
    """Show the dictionary entry, phrase pairs, matching spans and corpus sentences of some text."""
    from core.workbench.inspection.inspection import Inspector

    inspector = Inspector(Project(project), ModelChoice(to, engine, pp))
    language = Language.ZH if has_han(text) else Language.EN
    words = inspector.words(text, language)
    if not words:
        raise UserError("There is no word to look up.")
    if language is inspector.source:
        _print_entries(inspector, words)
    _print_pairs(inspector, inspector.pairs(words, language, not containing), limit)
    if language is inspector.source and len(words) > 1:
        print("\nMatching spans\nwords\tsource\tpairs\tlikeliest\tp(t|s)")
        for span in inspector.spans(words):
            print(
                f"{span.start}-{span.end - 1}\t{span.text}\t{span.pairs}\t{span.best}\t{span.probability:.3g}"
            )
    concordance = inspector.concordance({language: words})
    print(f"\nSentences: {len(concordance):,}")
    for found in concordance.citations(0, SENTENCES):
        print(f"{bracketed(found.zh, found.zh_spans)}\t{bracketed(found.en, found.en_spans)}")


def _print_entries(inspector: Inspector, words: tuple[str, ...]) -> None:
    print("Dictionary\nword\tphrases\tbuckets as position@offset:phrases")
    for entry in map(inspector.entry, dict.fromkeys(words)):
        buckets = " ".join(f"{bucket.position}@{bucket.offset}:{bucket.phrases}" for bucket in entry.buckets)
        print(f"{entry.word}\t{entry.phrases}\t{buckets or 'none'}")
    print()


def _print_pairs(inspector: Inspector, pairs: PhrasePairs, limit: int) -> None:
    banned = {ban.key for ban in bans(inspector.project)}
    print(f"Phrase pairs: {len(pairs):,}")
    if pairs:
        last = "label" if inspector.model.choice.engine is EngineKind.HIERO else "reordering"
        print(f"source\ttarget\tcount\tp(t|s)\tp(s|t)\tlex(t|s)\tlex(s|t)\t{last}\tlinks")
    for pair in pairs.rows(0, limit):
        scores = (f"{score:.3g}" for score in pair.scores)
        order = pair.label or " ".join(f"{chance:.2f}" for chance in pair.orientations)
        links = " ".join(f"{i}-{j}" for i, j in pair.links)
        print(
            pair.source,
            pair.target,
            pair.seen,
            *scores,
            order,
            links,
            *["banned"] * (pair.ban.key in banned),
            sep="\t",
        )
