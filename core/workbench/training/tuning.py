"""Training's last stage: weights that translate a tuning set best."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import cached_property
from itertools import chain

import numpy as np

from core.decoding import reranking
from core.decoding.decoder import Problem
from core.decoding.features import by_name
from core.neural.reranker import Reranker
from core.parallel import chunks, ordered_map
from core.progress import Progress
from core.text.symbols import BOUNDARY, Sentences
from core.tuning.statistics import BleuUnits, bleu_statistics
from core.tuning.tuner import Candidates, optimise, pool_of, tune
from core.workbench.engine.engine import Engine
from core.workbench.settings import Speed
from core.workbench.training.tuning_set import FEWEST_TUNING_SENTENCES

MOST_TUNING_SENTENCES = 3000  # more take longer and change nothing
LIST_SIZE = 100
MOST_STRETCH = 1.04  # a greater difference is that of another kind of text

type References = Sequence[tuple[str, Sequence[str]]]  # each source sentence with its translations


class Trial:
    """Translates a tuning set again and again. Sentences that the decoder would have to cut are left out."""

    def __init__(self, engine: Engine, sentences: References, executor: Executor, progress: Progress) -> None:
        self._engine, self._executor, target = engine, executor, engine.model.target
        self.problems: list[tuple[Problem, Sentences]] = []
        for text, references in sentences[:: len(sentences) // (MOST_TUNING_SENTENCES + 1) + 1]:
            progress.check()
            if len(passages := engine.prepare(text)) == 1:
                ids = (
                    [target.vocabulary.add(t.word) for t in target.tokenizer.tokenize(r)] for r in references
                )
                self.problems.append((passages[0].problem, Sentences.of(ids)))

    @cached_property
    def _units(self) -> BleuUnits:
        return BleuUnits.of(self._engine.model.target.vocabulary.words, self._engine.model.choice.to)

    @cached_property
    def _stretch(self) -> float:
        """Of the references. Their length is a few translators' habit, so it moves towards the corpus's."""
        model, sizes = self._engine.model, self._units.of_words.lengths * 1.0
        sizes[BOUNDARY], pairs = 0, len(model.corpus.pair_ids)
        targets = model.target.sentences.words[: model.target.sentences.starts[pairs]]
        usual = (
            np.bincount(targets, minlength=len(sizes)) @ sizes / model.source.sentences.lengths[:pairs].sum()
        )
        written = sum(sizes[references.words].sum() / references.size for _, references in self.problems)
        here = written / sum(len(problem.words) for problem, _ in self.problems)
        return float(np.clip((usual + 1e-9) / (here + 1e-9), 1 / MOST_STRETCH, MOST_STRETCH) ** 0.5)

    def decode(self, weights: np.ndarray, reranker: Reranker | None = None) -> Iterator[Candidates]:
        """With a reranker, as `best` does, and with its scores as further features."""
        engine, units, scoring = self._engine, self._units, self._engine.scoring._replace(weights=weights)
        stretch = self._stretch
        speed, size = (Speed.BEST, reranking.LIST_SIZE) if reranker else (Speed.NORMAL, LIST_SIZE)

        def work(chunk: range) -> list[Candidates]:
            lists = []
            with engine.model.decoder.search() as search:
                for problem, references in self.problems[chunk.start : chunk.stop]:
                    search.collect(problem, scoring, engine.limits[speed].options)
                    found, nbest = search.run(problem, engine.limits[speed], size), search.nbest
                    if reranker:
                        features = reranking.reranking_features(reranker, problem.words, nbest, found)
                    else:
                        features = nbest.features[:found].copy()
                    sizes = nbest.steps["size"][:found, 0]
                    statistics = bleu_statistics(units, references, nbest.symbols, sizes)
                    statistics[:, 1] *= stretch
                    lists.append((features, statistics))
            return lists

        return chain.from_iterable(ordered_map(self._executor, work, chunks(len(self.problems), 10)))


def tune_weights(
    engine: Engine, sentences: References, seed: int, executor: Executor, progress: Progress
) -> dict[str, float]:
    """Starts from the engine's weights."""
    trial, weights = Trial(engine, sentences, executor, progress), engine.scoring.weights
    if len(trial.problems) >= FEWEST_TUNING_SENTENCES:
        weights = tune(trial.decode, len(trial.problems), weights, seed, progress)
    return by_name(weights)


def tune_reranking(
    engine: Engine, reranker: Reranker, sentences: References, executor: Executor, progress: Progress
) -> dict[str, float]:
    """What reranking adds to the engine's weights. The search stays as it is, so one decoding is enough."""
    trial, changes = (
        Trial(engine, sentences, executor, progress),
        reranking.CHANGES | reranking.NEURAL_WEIGHTS,
    )
    if len(trial.problems) < FEWEST_TUNING_SENTENCES:
        return changes
    pool = pool_of(
        list(progress.track(trial.decode(engine.scoring.weights, reranker), len(trial.problems), 0, 0.9))
    )
    base = np.pad(engine.scoring.weights, (0, len(reranking.NEURAL_WEIGHTS)))
    defaults = base + reranking.change_vector(changes)
    weights = optimise(pool, defaults, defaults, np.random.default_rng(0))
    progress.reach(1)
    return dict(zip(reranking.NAMES, (weights - base).tolist(), strict=True))
