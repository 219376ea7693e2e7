"""Training a model from a project's corpus. The last model stays in use until the new one is whole."""

import shutil
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor, wait

import numpy as np
from filelock import FileLock, Timeout

from core.decoding.features import first_weights
from core.errors import UserError
from core.index.inverted import Index
from core.progress import Progress, Update
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.faults import explained
from core.project.models import StoredModel, data_revision, stored_model, switch_model, trained_models
from core.project.parts import Part, remove_parts
from core.project.project import Project
from core.text.language import Language
from core.workbench import settings as stage
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.opening import open_engine
from core.workbench.engine.tokenised import Corpus
from core.workbench.engine.translator import Translator, study_confirmations
from core.workbench.settings import TrainingSettings
from core.workbench.training.stages import MAKERS, MEDIUM, Stages
from core.workbench.training.tokenising import survey
from core.workbench.training.tuning import tune_weights
from core.workbench.training.tuning_set import TuningSet, tuning_set

DISK_BYTES_PER_BYTE = 45  # of corpus text, at the peak, with the shards
DISK_BYTES_FOR_DICTIONARY = 100 << 20


def training_lock(project: Project) -> FileLock:
    """Entering it raises Timeout while another holds it."""
    return FileLock(project.folder / "training.lock", timeout=0)


def remove_unused_parts(project: Project) -> None:
    in_use = [stored_model(project, choice).parts for choice in trained_models(project)]
    remove_parts(project, MAKERS, {name for parts in in_use for name in parts.values()})


def train(project: Project, choice: ModelChoice, settings: TrainingSettings, progress: Progress) -> None:
    """Stages that an earlier run finished, even a cancelled one, are not done again."""
    try:
        with training_lock(project), explained(project.folder):
            remove_parts(project, ["unfinished"], ())
            study_confirmations(project, choice)  # only the old model can tell which ones are corrections
            with ThreadPoolExecutor(settings.threads) as executor:
                switch_model(project, choice, _build(Stages(project, choice, settings, executor), progress))
            remove_unused_parts(project)
            # So that the memory's index and the lessons are on disk before the first translation.
            Translator(project, choice).translate("x")
    except Timeout:
        raise UserError(
            "Another window or command is training this project. Wait until it is done."
        ) from None


def _check_disk(project: Project, text_bytes: int, dictionary: bool) -> None:
    needed = DISK_BYTES_PER_BYTE * text_bytes + DISK_BYTES_FOR_DICTIONARY * dictionary
    free = shutil.disk_usage(project.folder).free
    if free < needed:
        raise UserError(
            "Training needs about {needed} MB of free disk space, and there are {free} MB. "
            "Free some and try again.",
            needed=needed // 10**6 + 1,
            free=free // 10**6,
        )


def _read_and_align(stages: Stages, progress: Progress) -> tuple[Corpus, TuningSet]:
    project, settings, to = stages.project, stages.settings, stages.choice.to
    progress.begin(stage.READING)
    digest, size = survey(project, progress)
    _check_disk(project, size, settings.dictionary)
    corpus = stages.read(digest, progress)
    count = len(corpus.pair_ids)
    zh, en = (int(side.sentences.lengths[:count].sum()) for side in (corpus.zh, corpus.en))
    progress.reach(1, {"Pairs": count, "Chinese words": zh, "English words": en})

    progress.begin(stage.ALIGNING)
    links = stages.align(corpus, progress).links
    progress.reach(1, {"Links": int(links.starts[count])})

    return corpus, tuning_set(project, corpus.pair_ids, to) if settings.tune else TuningSet(
        [], np.zeros(count, bool)
    )


def _make_tables(stages: Stages, corpus: Corpus, held: np.ndarray, progress: Progress) -> None:
    """A network learns on one thread, so the slower does so meanwhile. They never see the held-out pairs."""
    none, learning = np.zeros_like(held), None
    progress.begin(stage.MODELLING)
    stages.cluster(corpus, progress)
    learned = [0.0]
    if stages.choice.engine is EngineKind.PHRASE:
        aside = progress.aside(lambda update: learned.append(update.fraction))
        learning = stages.executor.submit(stages.learn_words, corpus, held, aside)
    models = stages.model_language(corpus, none, progress)
    progress.reach(1, {"N-grams": len(models.words) - 1})

    if stages.choice.pp is not PPMode.OFF:
        progress.begin(stage.CHUNKING)
        marks = stages.find_pps(corpus, progress.part(0, 0.8))
        if stages.choice.pp is PPMode.ON:
            stages.learn_pp_order(corpus, held, progress.part(0.8, 1))
        progress.reach(1, {"Prepositional phrases": int(np.bitwise_count(marks).sum())})

    progress.begin(stage.EXTRACTING)
    index = stages.extract(corpus, none, progress).read("index", Index)
    progress.reach(1, {"Source phrases": len(index.lengths), "Rules": len(index.rules)})

    if learning:
        progress.begin(stage.LEARNING)
        jumps = stages.learn_jumps(corpus, held, progress.part(0, 0.9))
        while wait([learning], timeout=0.1).not_done:
            progress.reach(0.9 + 0.1 * learned[-1])
        tables = jumps.source, *learning.result()
        progress.reach(1, {"Weights": sum(table.rows.size for table in tables)})


def _build(stages: Stages, outer: Progress) -> StoredModel:
    project, began = stages.project, time.monotonic()
    report: list[tuple[float, Update]] = []

    def record(update: Update) -> None:
        if update.facts or not report or update.stage != report[-1][1].stage:
            report.append((round(time.monotonic() - began, 2), update))

    def stored(weights: dict[str, float], parts: Mapping[str, Part]) -> StoredModel:
        names = {kind: part.name for kind, part in parts.items()}
        return StoredModel(time.time(), revision, names, weights, report)

    progress = outer.observed(record)
    with project.snapshot():  # the corpus may be edited meanwhile
        revision = data_revision(project)
        corpus, (sentences, held) = _read_and_align(stages, progress)
    _make_tables(stages, corpus, held, progress)

    progress.begin(stage.TUNING)
    stages.keep_reranker(corpus, held)
    final = dict(stages.parts)
    stages.forget(corpus, held, progress.part(0, 0.4))
    choice, small = stages.choice, corpus.zh.sentences.starts[len(held)] < MEDIUM
    first = first_weights(choice.engine is EngineKind.HIERO, choice.to is Language.ZH, small)
    engine = open_engine(project, TrainedModel(project, stages.choice, stored(first, stages.parts)))
    searching = progress.part(0.4 * held.any(), 1)
    weights = tune_weights(engine, sentences, stages.settings.seed, stages.executor, searching)
    progress.reach(1, {"Tuning sentences": len(sentences)})
    return stored(weights, final)
