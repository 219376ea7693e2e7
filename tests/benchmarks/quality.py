"""BLEU on the test sets of talks and news, as the mean of tuning seeds, against Moses or another variant.

python -m tests.benchmarks.quality --project FOLDER [--to zh] [--seeds 3] [--speed normal best]
python -m tests.benchmarks.quality --project FOLDER --to zh --engine hiero --pp off paper on

The folder is filled with talks if it is new, and its stages are reused. The memory is not used.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from core.evaluation.comparison import compare
from core.evaluation.results import Exam, Metric, System
from core.evaluation.scoring import FORMULAS, statistics
from core.parallel import CORES
from core.progress import Progress
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.text.language import Language
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.opening import open_engine
from core.workbench.settings import Speed, TrainingSettings
from core.workbench.training.pipeline import train
from core.workbench.training.reranker_training import ensure_reranker
from tests.benchmarks.corpora import lines, open_project, read_set

SETS = ("talks", "news")


def score(metric, outputs, exam, lowercase=True):
    return FORMULAS[metric](statistics(metric, outputs, exam, lowercase, Progress()).sum(0))


def significance(metric, outputs, baseline, exam):
    systems = [System("ours", outputs), System("baseline", baseline)]
    tables = {
        each: [statistics(each, system.outputs, exam, True, Progress()) for system in systems]
        for each in (Metric.BLEU, metric)
    }
    return compare(exam, systems, tables, True, Progress()).significance[metric]


def translate_sets(project, choice, options):
    """By speed and test set: each seed's outputs."""
    outputs = {(speed, name): [] for speed in options.speed for name in SETS}
    for seed in range(options.seeds):
        began = time.perf_counter()
        train(project, choice, TrainingSettings(dictionary=not options.no_dictionary, seed=seed), Progress())
        print(f"seed {seed}: trained in {time.perf_counter() - began:.0f} s, reusing stages", flush=True)
        if Speed.BEST in options.speed:
            ensure_reranker(project, choice, CORES, Progress())
            print(f"  with the reranker: {time.perf_counter() - began:.0f} s", flush=True)
        engine = open_engine(project, TrainedModel(project, choice))
        with ThreadPoolExecutor(CORES) as executor:
            for (speed, name), runs in outputs.items():
                sources = read_set(name, "test", choice.to)[0]
                runs.append([t.text for t in executor.map(engine.translate, sources, [speed] * len(sources))])
    return outputs


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--project", type=Path, required=True)
    parser.add_argument("--to", type=Language, default=Language.EN)
    parser.add_argument("--engine", type=EngineKind, default=EngineKind.PHRASE)
    parser.add_argument("--pp", type=PPMode, nargs="+", default=[PPMode.ON], help="the first is the baseline")
    parser.add_argument("--speed", type=Speed, nargs="+", default=[Speed.NORMAL])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--pairs", type=int, help="fill a new project with only so many pairs")
    parser.add_argument("--no-dictionary", action="store_true")
    options = parser.parse_args()

    project, first = open_project(options.project, pairs=options.pairs), None
    for pp in options.pp:
        choice = ModelChoice(options.to, options.engine, pp)
        outputs = translate_sets(project, choice, options)
        for (speed, name), runs in outputs.items():
            exam = Exam(name, choice.to, read_set(name, "test", choice.to)[1])
            bleu = [score(Metric.BLEU, run, exam) for run in runs]
            cased = np.mean([score(Metric.BLEU, run, exam, False) for run in runs])
            characters = np.mean([score(Metric.CHARACTER_BLEU, run, exam) for run in runs])
            print(
                f"{choice.engine} pp={choice.pp} {speed} {name} to {choice.to}: BLEU {np.mean(bleu):.2f}",
                end=" ",
            )
            print(f"{np.round(bleu, 2).tolist()}, cased {cased:.2f}, by character {characters:.2f}")
            if first:
                for run, baseline in zip(runs, first[speed, name], strict=True):
                    print("  against the first:", significance(Metric.CHARACTER_BLEU, run, baseline, exam))
            else:
                moses = lines(f"moses/{name}.test.{choice.to}")
                print("  seed 0 against Moses:", significance(Metric.BLEU, runs[0], moses, exam), flush=True)
        first = first or outputs


if __name__ == "__main__":
    main()
