"""Compiles the kernels by using them, on a throw-away project. Only real calls give their real types."""

from pathlib import Path

import numpy as np

from core.evaluation.edits import count_edits
from core.lm.model import score_sentence
from core.progress import Progress
from core.project.choice import EngineKind, ModelChoice
from core.project.corpus import Role, add_source
from core.project.project import Project
from core.text.cedict import dictionary_pairs
from core.text.language import Language
from core.text.token import Span
from core.workbench.corpus.importing import ImportOptions, add_files
from core.workbench.corpus.sample import SAMPLE, sample_pairs
from core.workbench.engine.chunking import prepositional_phrases
from core.workbench.engine.translator import Translator
from core.workbench.inspection.aligned_pair import Reading
from core.workbench.inspection.alignment_view import PairAligner, extracted_phrases
from core.workbench.learning.confirming import confirm
from core.workbench.learning.memory import Memory
from core.workbench.settings import Speed, TrainingSettings
from core.workbench.training.pipeline import train
from core.workbench.training.reranker_training import ensure_reranker

PAIRS = 100
TUNING_PAIRS = 25  # just enough to be tuned on


def warm_engine(engine: EngineKind, folder: Path, progress: Progress) -> None:
    """Training and translating."""
    project, choice = Project(folder, create=True), ModelChoice(engine=engine)
    pairs, unseen = sample_pairs()[:PAIRS], sample_pairs("test.tsv")
    add_source(project, "training", Role.TRAIN, pairs)
    add_source(project, "tuning", Role.TUNE, unseen[:TUNING_PAIRS])
    train(project, choice, TrainingSettings(dictionary=False, threads=1), progress)
    zh, en = unseen[-1]
    translator = Translator(project, choice)
    translator.alternatives(zh, 2)
    translator.choices(zh, Span(0, 2))
    score_sentence(translator.engine.model.language_models.words, np.arange(1))  # as a new name asks it
    extracted_phrases(PairAligner(project, choice).align(*pairs[0]), Reading.MERGED)
    confirm(project, zh, en, choice.to)
    translator.translate(zh[1:]).explain()
    translator.complete(unseen[-2][0], "The ")


def warm_reranker(folder: Path) -> None:
    """On the project that `warm_engine` left for the phrase engine."""
    project = Project(folder)
    ensure_reranker(project, ModelChoice(), 1, Progress())
    Translator(project, ModelChoice()).translate(sample_pairs("test.tsv")[0][0], Speed.BEST)


def warm_tools(folder: Path, progress: Progress) -> None:
    """Importing, the memory, the taggers and scoring, which need no model; and the dictionary's tables."""
    project = Project(folder, create=True)
    add_files(project, [SAMPLE / "train.tsv"], progress=progress)
    documents = [folder / "zh.txt", folder / "en.txt"]
    for document, sentences in zip(documents, zip(*sample_pairs()[: 2 * PAIRS], strict=True), strict=True):
        document.write_text("\n".join(sentences), "utf-8")
    add_files(project, documents, Role.TRAIN, ImportOptions(unpaired=True), progress)
    dictionary_pairs()
    zh, en = sample_pairs()[0]
    Memory(project, Language.EN).near(zh)
    prepositional_phrases(project, en, Language.EN)
    words = np.arange(3, dtype=np.int32)
    count_edits(words, words)
