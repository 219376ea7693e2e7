"""Which models a project has: their folders and weights, which one transaction switches together."""

import json
from typing import NamedTuple

from core.errors import NotTrainedError
from core.progress import Update
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.project import Project
from core.text.language import Language

RERANKING = "reranking: "  # before the name of a weight of the reranker


class StoredModel(NamedTuple):
    trained: float  # seconds since the epoch
    data_revision: int
    parts: dict[str, str]  # the folder under `models/` for each kind of part
    weights: dict[str, float]
    report: list[tuple[float, Update]]  # each stage's start and facts, with the seconds since training began

    @property
    def reranking_weights(self) -> dict[str, float]:
        """Empty until the reranker has been trained."""
        return {
            name.removeprefix(RERANKING): w for name, w in self.weights.items() if name.startswith(RERANKING)
        }


def data_revision(project: Project) -> int:
    """Rises with any change to what training reads."""
    return project.revision("corpus") + project.revision("confirmed")


def trained_models(project: Project) -> list[ModelChoice]:
    """The most recently trained first."""
    rows = project.db.execute("SELECT target, engine, pp FROM models ORDER BY trained DESC")
    return [ModelChoice(Language(to), EngineKind(engine), PPMode(pp)) for to, engine, pp in rows]


def stored_model(project: Project, choice: ModelChoice) -> StoredModel:
    columns = "trained, data_revision, parts, weights, report"
    query = f"SELECT {columns} FROM models WHERE (target, engine, pp) = (?, ?, ?)"
    row = project.db.execute(query, (choice.to, choice.engine, choice.pp)).fetchone()
    if row is None:
        options = f"--to {choice.to}" + (
            f" --engine hiero --pp {choice.pp}" if choice.engine is EngineKind.HIERO else ""
        )
        raise NotTrainedError(
            "This model has not been trained yet. Click Train, or run: yifang train PROJECT {options}",
            options=options,
        )
    try:
        parts, weights, report = map(json.loads, row[2:])
        updates = [(time, Update(*update)) for time, *update in report]
        return StoredModel(row[0], row[1], dict(parts), dict(weights), updates)
    except ValueError, TypeError:  # then it has no parts, and using it says to train again
        return StoredModel(row[0], -1, {}, {}, [])


def is_stale(project: Project, choice: ModelChoice) -> bool:
    """Whether the corpus has changed since the model was trained."""
    return choice in trained_models(project) and stored_model(project, choice).data_revision != data_revision(
        project
    )


def lacks_reranker(project: Project, choice: ModelChoice) -> bool:
    """Whether this is a trained model that can have a reranker, and has none yet."""
    return (
        choice.engine is EngineKind.PHRASE
        and choice in trained_models(project)
        and not stored_model(project, choice).reranking_weights
    )


def switch_model(project: Project, choice: ModelChoice, model: StoredModel) -> None:
    report = [(time, update.stage, update.fraction, dict(update.facts)) for time, update in model.report]
    values = model.trained, model.data_revision, *map(json.dumps, (model.parts, model.weights, report))
    with project.transaction("models") as db:
        db.execute(
            "REPLACE INTO models VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (choice.to, choice.engine, choice.pp, *values),
        )
