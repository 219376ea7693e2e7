"""Training and translating on a SYNTHETIC corpus ten times the size of talks, beside talks itself.

python -m tests.benchmarks.scale [--keep FOLDER] [--times 10]

Each further copy of talks splices every pair's first half to the second half of another pair, at a point
that no link crosses, and renames a share of the rare words on both sides. So the vocabulary and the phrases
keep growing, as they do in real text. It says nothing about quality. The panels need a display.
"""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from core.project.choice import ModelChoice
from core.project.corpus import Role, add_source, count_pairs, get_pairs
from core.project.project import Project
from core.workbench.corpus.importing import add_files
from core.workbench.engine.model import TrainedModel
from core.workbench.settings import Speed
from tests.benchmarks.corpora import data, open_project
from tests.benchmarks.speed import rate, row, stage_times, yifang

RARE = 15_000  # by rank


def halves(project, model):
    """For each pair: its two halves, each (Chinese, English), as text with {} after each rare word."""
    corpus, result = model.corpus, []
    for number, pair in enumerate(get_pairs(project, corpus.pair_ids)):
        links, sides = model.alignment.links.sentence(number), (corpus.zh, corpus.en)
        ends = np.maximum.accumulate([j for _, j in links] or [0])
        rests = np.minimum.accumulate([j for _, j in links][::-1] or [0])[::-1]
        clean = [k for k in range(1, len(links)) if ends[k - 1] < rests[k] and links[k - 1][0] < links[k][0]]
        k = min(clean, key=lambda k: abs(k - len(links) / 2), default=None)
        parts = []
        for side, text, cut in zip(sides, pair[1:], (links[k][0], rests[k]) if k else (0, 0), strict=True):
            tokens, text = side.tokenizer.tokenize(text), text.replace("{", "(").replace("}", ")")
            edges = [0, *(token.start for token in tokens[1:]), len(text)]
            words = [
                text[start : token.end] + "{0}" * int(rank > RARE) + text[token.end : end]
                for token, rank, start, end in zip(
                    tokens, side.sentences.sentence(number), edges, edges[1:], strict=False
                )
            ]
            parts.append(("".join(words[:cut]), "".join(words[cut:])))
        result.append(tuple(zip(*parts, strict=True)))
    return result


def synthetic(parts, times):
    random = np.random.default_rng(0)
    for copy in range(times):
        others = random.permutation(len(parts)) if copy else range(len(parts))
        for (head, _), other, renamed in zip(parts, others, random.random(len(parts)) < 0.5, strict=True):
            # The letters join an English word; beside a Chinese word they are a word of their own.
            mark = f"q{chr(ord('a') + copy % 26)}" if copy and renamed else ""
            yield tuple(
                (first + last).format(mark) for first, last in zip(head, parts[other][1], strict=True)
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--keep", type=Path, help="a folder to leave the projects in")
    parser.add_argument("--times", type=int, default=10)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        small = open_project(folder / "talks")
        row("talks", yifang("train", small.folder))
        large = Project(folder / "synthetic", create=True)
        if not count_pairs(large, Role.TUNE):
            parts = halves(small, TrainedModel(small, ModelChoice()))
            add_source(large, "synthetic", Role.TRAIN, synthetic(parts, options.times))
            add_files(large, [data("talks/dev.zh"), data("talks/dev.en")], Role.TUNE)
        row(f"synthetic, {options.times} times the size", yifang("train", large.folder))
        print(" ", stage_times(large, ModelChoice()))
        for project in (small, large):
            model = TrainedModel(project, ModelChoice())
            sizes = f"{model.target.vocabulary.trained:,} English words, {len(model.index.rules):,} rules"
            row(
                project.folder.name, f"{rate(project, ModelChoice(), Speed.NORMAL, 1)[0]:.0f} a second", sizes
            )
        subprocess.run(
            [sys.executable, "-m", "tests.benchmarks.window", "--project", large.folder], check=True
        )


if __name__ == "__main__":
    main()
