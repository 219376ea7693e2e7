"""What a project has to train on, and what it has trained."""

from typing import NamedTuple

from core.errors import NotTrainedError
from core.project.choice import ModelChoice
from core.project.confirmed import count_confirmed
from core.project.corpus import Role, count_pairs
from core.project.models import is_stale, stored_model, trained_models
from core.project.project import Project
from core.workbench.training.timeline import Timeline


class ModelSummary(NamedTuple):
    choice: ModelChoice
    trained: float  # seconds since the epoch
    stale: bool
    size: int | None  # in bytes, with the parts that it shares; None if files are missing
    timeline: Timeline


class Overview(NamedTuple):
    pairs: int
    confirmed: int
    models: list[ModelSummary]


def overview(project: Project) -> Overview:
    with project.snapshot():
        models = [_summary(project, choice) for choice in trained_models(project)]
        counts = count_pairs(project, Role.TRAIN), count_confirmed(project)
    return Overview(*counts, models)


def _summary(project: Project, choice: ModelChoice) -> ModelSummary:
    from core.project.parts import Part  # it loads NumPy

    model = stored_model(project, choice)
    try:
        size = sum(sum(Part(project, name).sizes().values()) for name in model.parts.values())
    except NotTrainedError, FileNotFoundError:
        size = None
    return ModelSummary(
        choice, model.trained, is_stale(project, choice), size, Timeline(choice, model.report)
    )
