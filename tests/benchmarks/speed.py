"""Training, aligning and translating on talks, beside the peers. For a quiet machine; not for Windows.

python -m tests.benchmarks.speed [--keep FOLDER] [--only training alignment decoding best hiero window]

eflomal runs beside us if it is installed. So does Moses2, if MOSES_HOME names an installation that has
`bin/moses2`, and `talks/moses.ini` with the tokenised `talks/test.zh`. Otherwise recorded figures stand in.
"""

import argparse
import importlib.util
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.alignment.aligner import STRICT_THRESHOLD, align_corpus, train_aligner
from core.evaluation.aer import score_alignment
from core.evaluation.bleu import bleu_score
from core.formats.lines import read_lines
from core.formats.links import read_gold
from core.index.rule import WORD_MASK
from core.progress import Progress
from core.project.choice import EngineKind, ModelChoice
from core.project.project import Project
from core.text.language import Language
from core.text.symbols import Sentences
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.translator import Translator
from core.workbench.settings import Speed, TrainingSettings
from core.workbench.training.stages import Stages
from tests.benchmarks.corpora import data, open_project, read_set

RECORDED_MOSES2 = {Speed.NORMAL: (400, 112), Speed.FAST: (50, 450)}  # pop limit, sentences a second
ROUNDS = 5
LOADING = 100  # sentences
GOLD_TUNING_PAIRS = 150  # the aligner's constants were chosen on these


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float  # of the largest process

    def __str__(self):
        return f"{self.wall:.1f} s, {self.cpu:.0f} CPU s, {self.megabytes:.0f} MB"


def run(*command, text=""):
    began = time.perf_counter()
    with tempfile.TemporaryFile() as source:
        source.write(text.encode())
        source.seek(0)
        process = subprocess.Popen(
            map(str, command), stdin=source, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    assert process.returncode == 0, command
    return Run(time.perf_counter() - began, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def yifang(*arguments, text=""):
    return run(sys.executable, "-m", "main", *arguments, text=text)


def row(title, ours, peer=""):
    print(f"{title:<40}{ours!s:<46}{peer}", flush=True)


def stage_times(project, choice):
    report = TrainedModel(project, choice).stored.report
    begins = {update.stage: at for at, update in reversed(report)}
    return ", ".join(
        f"{stage} {at - begins[stage]:.1f}" for stage, at in {u.stage: at for at, u in report}.items()
    )


def training(folder):
    project = open_project(folder / "talks")
    row("Raw text to tuned model", yifang("train", project.folder), "Moses 1,118 CPU s (recorded)")
    print(" ", stage_times(project, ModelChoice()))
    row("The other direction afterwards", yifang("train", project.folder, "--to", "zh"))
    size = sum(sum(part.sizes().values()) for part in TrainedModel(project, ModelChoice()).parts.values())
    row("Model on disk", f"{size / 2**20:.0f} MiB", "Moses 717 MiB (recorded)")
    row("tatoeba, Train to ready", yifang("train", open_project(folder / "tatoeba", "tatoeba").folder))

    model, began = TrainedModel(project, ModelChoice()), time.process_time()
    with ThreadPoolExecutor(2) as executor, tempfile.TemporaryDirectory(dir=folder) as empty:
        parts = {"links": model.parts["links"]}
        stages = Stages(Project(Path(empty), create=True), ModelChoice(), TrainingSettings(), executor, parts)
        stages.extract(model.corpus, model.corpus.pair_ids == 0, Progress())
    row(
        "Extracting, scoring and indexing",
        f"{time.process_time() - began:.1f} CPU s",
        "Moses 450 without extracting (recorded)",
    )


def with_gold(corpus, gold, dictionary):
    """Both sides: the gold pairs, then our tokens of talks, and then the dictionary if it is wanted."""
    sides = []
    for column, side in enumerate((corpus.zh, corpus.en)):
        own = map(side.sentences.sentence, range(side.sentences.size if dictionary else len(corpus.pair_ids)))
        sides.append(Sentences.of([*(list(map(side.vocabulary.add, pair[column])) for pair in gold), *own]))
    return sides


def align(corpus, gold, sides):
    began, words = time.process_time(), (corpus.zh.vocabulary.words, corpus.en.vocabulary.words)
    with ThreadPoolExecutor(2) as executor:
        aligner = train_aligner(*sides, *words, executor, Progress())
        links = align_corpus(aligner, *sides, False, executor, Progress(), STRICT_THRESHOLD).links
    seconds, found = time.process_time() - began, [set(links.sentence(n)) for n in range(len(gold))]
    every, unseen = (
        score_alignment(found[n:], [p.links for p in gold[n:]]).aer for n in (0, GOLD_TUNING_PAIRS)
    )
    return f"{seconds:.1f} CPU s, AER {every:.1f} ({unseen:.1f} untuned)"


def alignment(folder):
    gold = read_gold(sorted(data("gold-alignment").iterdir()))
    corpus = TrainedModel(Project(folder / "talks"), ModelChoice()).corpus
    row("Alignment with the dictionary", align(corpus, gold, with_gold(corpus, gold, True)))
    sides = with_gold(corpus, gold, False)
    ours = align(corpus, gold, sides)
    peer = "eflomal 260 CPU s, AER 24.3 (recorded)"
    if importlib.util.find_spec("eflomal"):
        files = [folder / name for name in ("zh", "en", "forward", "reverse")]
        for path, sentences, side in zip(files, sides, (corpus.zh, corpus.en), strict=False):
            spelled = (
                " ".join(side.vocabulary.spell(sentences.sentence(n))).lower() for n in range(sentences.size)
            )
            path.write_text("\n".join(spelled) + "\n", "utf-8")
        flags = [part for pair in zip(("-s", "-t", "-f", "-r"), files, strict=True) for part in pair]
        eflomal = run(Path(sys.executable).with_name("eflomal-align"), "--overwrite", *flags)
        peer = f"eflomal {eflomal.cpu:.0f} CPU s in this run; AER 24.3 (recorded)"
    row("Alignment without it", ours, peer)


def loaded_rate(command, sources):
    """Sentences a second after the first few, by which a program has loaded what it loads on demand."""
    first, every = (run(*command, text="\n".join([*part, ""])).wall for part in (sources[:LOADING], sources))
    return (len(sources) - LOADING) / (every - first)


def moses2(speed):
    """Sentences a second, and whence the figure is."""
    pops, recorded = RECORDED_MOSES2[speed]
    if "MOSES_HOME" not in os.environ:
        return recorded, f"pop limit {pops}, recorded"
    home = Path(os.environ["MOSES_HOME"])
    command = (
        home / "bin/moses2",
        "-f",
        home / "talks/moses.ini",
        "-threads",
        1,
        "-cube-pruning-pop-limit",
        pops,
    )
    return loaded_rate(command, list(read_lines(home / "talks/test.zh", "utf-8"))), f"pop limit {pops}"


def rate(project, choice, speed, threads):
    """Sentences a second and BLEU through the command, from raw text to text, with the memory."""
    sources, references = read_set("talks", "test", choice.to)
    with tempfile.TemporaryDirectory() as scratch:
        options = "--to", choice.to, "--engine", choice.engine, "--speed", speed, "--threads", threads
        command = sys.executable, "-m", "main", "translate", project.folder, *options
        out = Path(scratch, "out.txt")
        pace = loaded_rate((*command, "-o", out), sources)
        return pace, bleu_score(list(read_lines(out, "utf-8")), references, choice.to, True)


def search_rate(project, speed):
    """From tokens to words, which is the part of the work that Moses2 does."""
    engine = Translator(project, ModelChoice()).engine
    model, sources = engine.model, read_set("talks", "test", Language.EN)[0]
    problems = [passage.problem for source in sources for passage in engine.prepare(source)]
    engine.translate(sources[0], speed)
    began = time.perf_counter()
    for problem in problems:
        best = model.decoder.decode(problem, engine.scoring, engine.limits[speed])[0]
        model.target.vocabulary.spell(best.symbols & WORD_MASK)
    return len(sources) / (time.perf_counter() - began)


def two_cores(project):
    """The gain from a second thread, and from a second process, which is all that the machine has to give."""

    def pace(threads):
        return rate(project, ModelChoice(), Speed.NORMAL, threads)[0]

    alone = pace(1)
    with ThreadPoolExecutor(2) as executor:
        return pace(2) / alone, sum(executor.map(pace, (1, 1))) / alone


def decoding(folder):
    """A ratio for each round, in which the two are timed one after the other. Loading is left out."""
    project = Project(folder / "talks")
    for speed in RECORDED_MOSES2:
        rounds = [
            (*rate(project, ModelChoice(), speed, 1), *moses2(speed), search_rate(project, speed))
            for _ in range(ROUNDS)
        ]
        ours, bleu, theirs, origin, bare = zip(*rounds, strict=True)
        peer = f"Moses2 {np.median(theirs):.0f} ({origin[0]}): {np.round(np.divide(ours, theirs), 2)} times"
        row(f"{speed}, one thread", f"{np.median(ours):.0f} a second, BLEU {bleu[0]:.2f}", peer)
        row("  from tokens to words", f"{np.median(bare):.0f} a second", np.round(np.divide(bare, theirs), 2))
    threads, processes = np.round([two_cores(project) for _ in range(ROUNDS)], 2).T
    row("Two threads", f"{threads} times one", f"two commands at once: {processes}")
    first = min(yifang("translate", project.folder, text="我们今天要谈谈经济发展。\n") for _ in range(3))
    row("Command start to first translation", f"{first.wall:.1f} s", "Moses2 loads in 5 s (recorded)")
    translator, words = Translator(project, ModelChoice()), "".join(read_set("talks", "test", Language.EN)[0])
    translator.translate(words[:50])
    for length in (2000, 20_000):
        began = time.perf_counter()
        translator.translate(words[:length])
        row(f"One line of {length:,} characters", f"{time.perf_counter() - began:.2f} s")


def best(folder):
    project = Project(folder / "talks")
    row("Training the reranker", yifang("translate", project.folder, "--speed", Speed.BEST))
    row(
        "best, one thread",
        "{:.0f} a second, BLEU {:.2f}".format(*rate(project, ModelChoice(), Speed.BEST, 1)),
    )


def hiero(folder):
    project, choice = open_project(folder / "hiero"), ModelChoice(Language.ZH, EngineKind.HIERO)
    trained = yifang("train", project.folder, "--to", "zh", "--engine", "hiero")
    row(
        "Hierarchical, raw text to tuned model",
        trained,
        "Moses 1,129 CPU s for 50,000 pairs' rules (recorded)",
    )
    print(" ", stage_times(project, choice))
    row(
        "Hierarchical, one thread",
        "{:.0f} a second, BLEU {:.2f}".format(*rate(project, choice, Speed.NORMAL, 1)),
        "Moses2 11 (recorded)",
    )


def window(folder):
    subprocess.run([sys.executable, "-m", "tests.benchmarks.window", "--first-run"], check=True)


def main():
    parts = {part.__name__: part for part in (training, alignment, decoding, best, hiero, window)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keep", type=Path, help="a new folder to leave the projects in")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.only:
            parts[name](options.keep or Path(scratch))


if __name__ == "__main__":
    main()
