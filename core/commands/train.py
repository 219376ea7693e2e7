"""`yifang train`."""

from typing import Annotated

import typer

from core.commands.console import progress_bars
from core.commands.options import PP, Engine, Grow, NoDictionary, ProjectFolder, Threads, To
from core.parallel import CORES
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.project import Project
from core.text.language import Language
from core.workbench.settings import TrainingSettings


def train(
    project: ProjectFolder,
    to: To = Language.EN,
    engine: Engine = EngineKind.PHRASE,
    pp: PP = PPMode.ON,
    no_dictionary: NoDictionary = False,
    grow: Grow = False,
    best: Annotated[bool, typer.Option("--best", help="Train the reranker of `--speed best` too.")] = False,
    seed: Annotated[int, typer.Option("--seed", min=0, help="The seed of the tuning.")] = 0,
    threads: Threads = CORES,
) -> None:
    """Train a model on the project's corpus."""
    from core.workbench.training import pipeline as training
    from core.workbench.training.reranker_training import ensure_reranker

    settings = TrainingSettings(dictionary=not no_dictionary, grow_links=grow, seed=seed, threads=threads)
    with progress_bars() as progress:
        opened, choice = Project(project), ModelChoice(to, engine, pp)
        training.train(opened, choice, settings, progress)
        if best:
            ensure_reranker(opened, choice, threads, progress)
