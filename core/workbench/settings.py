"""What the user chooses for training and translating. The window imports this, so it stays light."""

from dataclasses import dataclass
from enum import StrEnum

from core.parallel import CORES
from core.project.choice import EngineKind, ModelChoice, PPMode

READING = "Reading the corpus"
ALIGNING = "Aligning words"
MODELLING = "Building the language model"
CHUNKING = "Finding prepositional phrases"
EXTRACTING = "Extracting and indexing"
LEARNING = "Learning from context"
TUNING = "Tuning"
RERANKING = "Training the reranker"

BEST_SETTING = "best"  # whether the project's editor translates at that speed


class Speed(StrEnum):
    FAST = "fast"
    NORMAL = "normal"
    BEST = "best"


@dataclass(frozen=True)
class TrainingSettings:
    dictionary: bool = True  # add CC-CEDICT's entries
    grow_links: bool = False  # grow-diag-final-and, in place of the mean posterior
    tune: bool = True
    seed: int = 0
    threads: int = CORES


def planned_stages(choice: ModelChoice) -> dict[str, float]:
    """The stages of a training in order, each with its share of the time."""
    seconds = {READING: 13, ALIGNING: 14, MODELLING: 6, EXTRACTING: 8, LEARNING: 12, TUNING: 7}
    if choice.engine is EngineKind.HIERO:
        chunking = {} if choice.pp is PPMode.OFF else {CHUNKING: 5}
        seconds = {READING: 8, ALIGNING: 12, MODELLING: 4, **chunking, EXTRACTING: 30, TUNING: 45}
    return {stage: time / sum(seconds.values()) for stage, time in seconds.items()}
