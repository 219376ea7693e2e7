"""What each part of the phrase engine adds: BLEU on the test sets without it, with the weights tuned again.

python -m tests.benchmarks.ablation --project FOLDER [--to zh]

The folder is filled with talks if it is new, and its model is reused. The memory is not used.
"""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

from core.decoding import features as f
from core.evaluation.bleu import bleu_score
from core.parallel import CORES
from core.progress import Progress
from core.project.choice import ModelChoice
from core.project.models import trained_models
from core.text.language import Language
from core.tuning import tuner
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.opening import open_engine
from core.workbench.settings import TrainingSettings
from core.workbench.training.pipeline import train
from core.workbench.training.tuning import tune_weights
from tests.benchmarks.corpora import open_project, read_set

ORIENTATIONS = f.NAMES[f.ORIENTATION : f.ORIENTATION + 6]
# The features that each part takes with it, and the first weights that make up for it as far as they can.
PARTS = {
    "nothing": ((), {}),
    "the context networks": (("word in context", "jump in context", "drop in context"), {"distortion": -0.5}),
    "the class model": (("class model",), {"language model": 0.9, "words": 2.4}),
    "hierarchical reordering and walls": ((*ORIENTATIONS, "walls"), {"distortion": 0}),
    "count, origin and deletion features": (f.NAMES[f.RARE_PAIR : f.COPIED], {}),
    "the character count": (("characters",), {"words": 3.0}),
    "guesses": ((), {}),
}


def scores(model, project, part, executor):
    (removed, changed), to, engine = PARTS[part], model.choice.to, open_engine(project, model)
    weights = f.first_weights(False, to is Language.ZH, False) | changed | dict.fromkeys(removed, 0)
    engine.scoring = engine.scoring._replace(weights=f.weight_vector(weights))
    engine.providers = [] if part == "guesses" else engine.providers
    with patch.object(tuner, "FIXED", (*tuner.FIXED, *(f.INDEX[name] for name in removed))):
        sentences = list(zip(*read_set("talks", "dev", to), strict=True))
        weights = tune_weights(engine, sentences, 0, executor, Progress())
    engine.scoring = engine.scoring._replace(weights=f.weight_vector(weights))
    for name in ("talks", "news"):
        sources, references = read_set(name, "test", to)
        outputs = [translation.text for translation in executor.map(engine.translate, sources)]
        yield f"{name} {bleu_score(outputs, references, to, True):.2f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--project", type=Path, required=True)
    parser.add_argument("--to", type=Language, default=Language.EN)
    options = parser.parse_args()
    project, choice = open_project(options.project), ModelChoice(options.to)
    if choice not in trained_models(project):
        train(project, choice, TrainingSettings(), Progress())
    model = TrainedModel(project, choice)
    with ThreadPoolExecutor(CORES) as executor:
        for part in PARTS:
            if part != "the character count" or choice.to is Language.ZH:
                print(f"Without {part}:", *scores(model, project, part, executor), flush=True)


if __name__ == "__main__":
    main()
