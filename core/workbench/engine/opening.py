"""An engine as training tunes it and as the translator starts from it."""

from collections.abc import Callable, Sequence

from core.project.choice import PPMode
from core.project.project import Project
from core.syntax.labels import outer_phrases, smallest_phrases
from core.workbench.engine.engine import Engine
from core.workbench.engine.guess_offers import GuessOffers
from core.workbench.engine.model import TrainedModel


def pp_finder(mode: PPMode) -> Callable[[str], list[tuple[int, int]]]:
    """From the chunker's labels to phrases. The paper takes only those that hold no other."""
    if mode is PPMode.PAPER:
        return smallest_phrases
    return lambda labels: smallest_phrases(labels) + outer_phrases(labels)


def open_engine(project: Project, model: TrainedModel) -> Engine:
    find_pps = None
    if model.choice.pp is not PPMode.OFF:
        from core.workbench.engine.chunking import load_chunker

        chunker, find = load_chunker(project, model.source.language), pp_finder(model.choice.pp)

        def find_pps(words: Sequence[str]) -> list[tuple[int, int]]:
            return find(chunker.labels(words))

    engine = Engine(model, find_pps)
    engine.providers = [GuessOffers(engine)]
    return engine
