"""Training the reranker's two networks side by side, on the aligned corpus."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor

import numpy as np

from core.lm.word_classes import WORD_CLASSES
from core.neural.batch import LONGEST_SOURCE, Minibatch, make_batch
from core.neural.inputs import FIRST_OWN, OWN, word_rows
from core.neural.optimisers import adagrad, adam
from core.neural.reranker import ANY_ROWS, SHAPES, Layers, Reranker, Wordlists, inputs_of, score_steps
from core.neural.shortlists import make_shortlists
from core.neural.tape import NO_ROW, Tape, Tensor
from core.parallel import chunks
from core.progress import Progress, Update
from core.rules.bitext import Bitext

EPOCHS = 3
MOST_WORDS = 10_000_000  # over all epochs
BATCH_PAIRS = 24
LISTED_WORDS = 16_000
LAYER_RATE, EMBEDDING_RATE = 0.0025, 0.1
WARMING_BATCHES = 100
HIDDEN_WORDS = 0.12  # the share of tokens that must do without their own row, as rare words always do
FIRST_SQUARES = {"source": 0.1, "target": 0.1, "outputs": 10.0}
GAINS = {"feed": 0.5, "context": 0.5, "keys": 0.3, "queries": 0.3, "classes": 0.3}  # of the first weights


def _batches(bitext: Bitext, order: np.ndarray, size: int, mirrored: bool) -> Iterator[Minibatch]:
    for part in chunks(len(order), size):
        pairs = order[part.start : part.stop]
        yield make_batch(bitext.source, bitext.target, pairs, pairs, mirrored)


def _first_layers(wordlists: Wordlists, random: np.random.Generator) -> Layers:
    layers = {}
    for name, (rows, columns) in SHAPES.items():
        if name == "outputs":
            layers[name] = np.zeros((wordlists.shortlists.words.max() + 1, columns))
        elif rows == ANY_ROWS:
            used = wordlists.source_rows if name == "source" else wordlists.target_rows
            layers[name] = random.normal(0, 0.05, (max(used.max() + 1, FIRST_OWN), columns))
            layers[name][:WORD_CLASSES] *= 6  # a word starts as little more than its class
        else:
            layers[name] = random.normal(0, GAINS.get(name, 1) / rows**0.5, (rows, columns))
    return Layers(**{name: values.astype(np.float32) for name, values in layers.items()})


def _train(
    bitext: Bitext, pairs: np.ndarray, wordlists: Wordlists, mirrored: bool, progress: Progress
) -> Layers:
    random = np.random.default_rng(int(mirrored))
    order = np.concatenate([random.permutation(pairs) for _ in range(EPOCHS)])
    order = order[np.cumsum(np.diff(bitext.target.starts)[order]) <= MOST_WORDS]
    layers, count = _first_layers(wordlists, random), len(chunks(len(order), BATCH_PAIRS))
    tables = {name: Tensor(getattr(layers, name)) for name in FIRST_SQUARES}
    squares = {
        name: np.full(len(tables[name].value), first, np.float32) for name, first in FIRST_SQUARES.items()
    }
    dense = {name: values for name, values in layers._asdict().items() if name not in tables}
    moments = {name: np.zeros((2, values.size), np.float32) for name, values in dense.items()}
    for number, batch in enumerate(progress.track(_batches(bitext, order, BATCH_PAIRS, mirrored), count)):
        tape, tensors, inputs = (
            Tape(),
            {name: Tensor(dense[name]) for name in dense},
            inputs_of(wordlists, batch),
        )
        for rows in inputs:
            rows[random.random(len(rows)) < HIDDEN_WORDS, OWN] = NO_ROW
        score_steps(tape, tables | tensors, wordlists, batch, inputs)
        tape.backward()
        pace = min((number + 1) / min(WARMING_BATCHES, count / 4), 1, 1.5 * (1 - number / count))
        for name, layer in tensors.items():
            adam(
                layer.value.ravel(),
                layer.slopes.ravel(),
                moments[name][0],
                moments[name][1],
                pace * LAYER_RATE,
            )
        for name, table in tables.items():
            adagrad(table.value, table.slopes, table.touched, squares[name], pace * EMBEDDING_RATE)
    return layers


def train_reranker(
    bitext: Bitext,
    pairs: np.ndarray,
    classes: Sequence[np.ndarray],
    words: Sequence[Sequence[str]],
    executor: Executor,
    progress: Progress,
) -> Reranker:
    """Learn from the numbered pairs, which have links. `words` and `classes` are of both sides."""
    pairs = pairs[np.diff(bitext.source.starts)[pairs] <= LONGEST_SOURCE + 1]
    pairs = np.random.default_rng(0).permutation(pairs)
    pairs = pairs[np.cumsum(np.diff(bitext.target.starts)[pairs]) <= MOST_WORDS]
    rows = []
    for side, spelled, class_of in zip(bitext[:2], words, classes, strict=True):
        used = np.isin(np.arange(len(side.starts) - 1), pairs).repeat(np.diff(side.starts))
        rows.append(
            word_rows(spelled, class_of, np.bincount(side.tokens["word"][1:][used], minlength=len(spelled)))
        )
    shortlists = make_shortlists(_batches(bitext, pairs, 2000, False), len(words[0]), LISTED_WORDS)
    wordlists, done = Wordlists(rows[0], rows[1], shortlists), [0.0, 0.0]

    def train(mirrored: bool) -> Layers:
        def report(update: Update) -> None:
            done[mirrored] = update.fraction
            progress.reach(sum(done) / 2)

        return _train(bitext, pairs, wordlists, mirrored, progress.aside(report))

    return Reranker(wordlists, *executor.map(train, (False, True)))
