"""Adding the reranker to a trained model. It takes minutes, so it waits until `best` is asked for."""

import time
from concurrent.futures import ThreadPoolExecutor

from filelock import Timeout

from core.progress import Progress
from core.project.choice import ModelChoice
from core.project.faults import explained
from core.project.models import RERANKING, lacks_reranker, switch_model
from core.project.parts import remove_parts
from core.project.project import Project
from core.workbench import settings as stage
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.opening import open_engine
from core.workbench.settings import TrainingSettings
from core.workbench.training.pipeline import remove_unused_parts, training_lock
from core.workbench.training.stages import Stages
from core.workbench.training.tuning import tune_reranking
from core.workbench.training.tuning_set import tuning_set

POLL_SECONDS = 0.2


def ensure_reranker(project: Project, choice: ModelChoice, threads: int, progress: Progress) -> None:
    """From the corpus as the model saw it, so nothing else changes. It waits for any other training."""
    if lacks_reranker(project, choice):
        progress.begin(stage.RERANKING)
    while lacks_reranker(project, choice):
        try:
            with training_lock(project), explained(project.folder), ThreadPoolExecutor(threads) as executor:
                remove_parts(project, ["unfinished"], ())
                if lacks_reranker(project, choice):
                    _add(Stages(project, choice, TrainingSettings(threads=threads), executor), progress)
                    remove_unused_parts(project)
        except Timeout:
            progress.check()
            time.sleep(POLL_SECONDS)


def _add(stages: Stages, progress: Progress) -> None:
    project, choice = stages.project, stages.choice
    model = TrainedModel(project, choice)
    corpus, stored = model.corpus, model.stored
    corpus.check()
    _ = (
        model.alignment,
        model.decoder,
        [side.read_classes(model.parts["classes"]) for side in (corpus.zh, corpus.en)],
    )
    stages.parts.update(model.parts)  # now that they are checked
    sentences, held = tuning_set(project, corpus.pair_ids, choice.to)
    reranker = stages.learn_reranker(corpus, held, progress.part(0, 0.88))
    stages.forget(corpus, held, progress.part(0.88, 0.92))
    forgetful = stored._replace(parts={kind: part.name for kind, part in stages.parts.items()})
    engine = open_engine(project, TrainedModel(project, choice, forgetful))
    changes = tune_reranking(engine, reranker, sentences, stages.executor, progress.part(0.92, 1))
    weights = stored.weights | {RERANKING + name: change for name, change in changes.items() if change}
    parts = stored.parts | {"reranker": stages.parts["reranker"].name}
    switch_model(project, choice, stored._replace(parts=parts, weights=weights))
