import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from core.decoding import features as f
from core.progress import Progress
from core.text.language import Language
from core.text.symbols import Sentences
from core.tuning.mert import Pool, line_search, smoothed_gradient
from core.tuning.statistics import BleuUnits, bleu, bleu_statistics
from core.tuning.tuner import FIXED, tune

WORDS = {
    Language.EN: ["</s>", "the", "The", "cat", "sat", ","],
    Language.ZH: ["</s>", "中", "中国", "国人", "人", "GDP", "，"],
}


def counted(words, language, references, outputs):
    padded = np.zeros((len(outputs), 40), np.int32)
    for row, output in zip(padded, outputs, strict=True):
        row[: len(output)] = output
    sizes = np.array([len(output) for output in outputs], np.int32)
    return bleu_statistics(BleuUnits.of(words, language), Sentences.of(references), padded, sizes)


def by_sacrebleu(language, references, output):
    metric = BLEU(lowercase=True, tokenize="zh" if language is Language.ZH else "13a", effective_order=True)
    score = metric.sentence_score(output, references)
    return [score.sys_len, score.ref_len, *score.counts, *score.totals]


@pytest.mark.parametrize("language", Language)
@given(st.data())
def test_the_counts_are_sacrebleus(language, data):
    words = WORDS[language]
    sentences = st.lists(
        st.lists(st.integers(1, len(words) - 1), min_size=1, max_size=12), min_size=1, max_size=3
    )
    references, outputs = data.draw(sentences), data.draw(sentences)
    written = [[" ".join(words[word] for word in one) for one in some] for some in (references, outputs)]
    expected = [by_sacrebleu(language, written[0], output) for output in written[1]]
    assert counted(words, language, references, outputs).tolist() == expected


def test_clitics_and_hyphens_count_as_they_will_be_written():
    words = ["</s>", "it", "'s", "is", "n't", "well", "-", "known", "here"]
    found = counted(words, Language.EN, [[1, 2, 5, 6, 7, 8]], [[1, 3, 4, 5, 6, 7, 8]])
    assert found.tolist() == [by_sacrebleu(Language.EN, ["it's well-known here"], "it isn't well-known here")]


def test_the_score_is_sacrebleus():
    expected = BLEU.compute_bleu([600, 350, 200, 120], [900, 850, 800, 750], 900, 1000).score
    assert bleu(np.array([900.0, 1000, 600, 350, 200, 120, 900, 850, 800, 750])) == pytest.approx(
        expected, abs=0.01
    )


def random_lists(seed, features, truth, sentences=30, candidates=12, length=20):
    """A candidate matches the more, the higher its features are along `truth`."""
    rng, lists = np.random.default_rng(seed), []
    for _ in range(sentences):
        values = rng.normal(0, 1, (candidates, features)).astype(np.float32)
        totals = length + rng.integers(-2, 3, (candidates, 1)) - np.arange(4)
        quality = 1 / (1 + np.exp(-values @ truth - rng.normal(0, 0.3, candidates)))
        matches = np.ceil(totals * quality[:, None] ** np.arange(1, 5))
        statistics = np.hstack([totals[:, :1], np.full((candidates, 1), 20), matches, totals])
        lists.append((values, statistics.astype(np.float32)))
    return lists


def pool_of(lists):
    features, statistics = map(np.concatenate, zip(*lists, strict=True))
    return Pool(features, statistics, np.cumsum([0, *(len(values) for values, _ in lists)]))


def best_bleu(lists, weights):
    return bleu(np.sum([counts[np.argmax(values @ weights)] for values, counts in lists], 0, np.float64))


@pytest.mark.parametrize("seed", range(5))
def test_no_point_of_a_grid_beats_the_line_search(seed):
    weights, direction, truth = np.random.default_rng(seed).normal(0, 1, (3, 5))
    lists = random_lists(seed, 5, truth, sentences=15)
    found = line_search(pool_of(lists), weights, direction, 2.0)
    step = (found - weights) @ direction / (direction @ direction)
    assert abs(step) <= 2
    assert found == pytest.approx(weights + step * direction, abs=1e-5)
    grid = [best_bleu(lists, weights + step * direction) for step in np.linspace(-2, 2, 401)]
    assert best_bleu(lists, found) >= max(grid) - 1e-9 > min(grid)


@pytest.mark.parametrize("length", [15, 25], ids=["too short", "long enough"])
def test_the_gradient_against_finite_differences(length):
    weights, truth = np.random.default_rng(0).normal(0, 0.5, (2, 5))
    lists = random_lists(0, 5, truth, length=length)

    def smoothed(weights):
        chances = [np.exp(values.astype(float) @ weights) for values, _ in lists]
        return np.log(bleu(sum(p @ counts / p.sum() for p, (_, counts) in zip(chances, lists, strict=True))))

    expected = [(smoothed(weights + step) - smoothed(weights - step)) / 2e-4 for step in 1e-4 * np.eye(5)]
    assert smoothed_gradient(pool_of(lists), weights) == pytest.approx(expected, rel=0.01, abs=1e-5)


def test_tuning_finds_the_feature_that_matters_and_repeats_with_its_seed():
    defaults, truth = f.weight_vector({}), np.eye(f.FEATURES)[f.RARE_SOURCE]
    lists, unseen = (random_lists(seed, f.FEATURES, truth, sentences=150) for seed in (0, 1))
    for values, _ in lists + unseen:
        values[:, list(FIXED)] /= 100

    def decode(weights):
        ranks = [np.argsort(-values @ weights) for values, _ in lists]
        return [(values[rank], counts[rank]) for rank, (values, counts) in zip(ranks, lists, strict=True)]

    tuned, again, other = (tune(decode, len(lists), defaults, seed, Progress()) for seed in (0, 0, 1))
    assert best_bleu(unseen, tuned) > best_bleu(unseen, defaults) + 15
    assert np.argmax(tuned) == f.RARE_SOURCE
    assert tuned[[f.BONUS, f.COPIED]].tolist() == defaults[[f.BONUS, f.COPIED]].tolist()
    assert tuned.tolist() == again.tolist() != other.tolist()
