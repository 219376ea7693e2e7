import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from core.decoding.beam import Limits
from core.decoding.decoder import Problem
from core.decoding.reranking import NEURAL_WEIGHTS, Reranking, change_vector
from core.index.rule import WORD_MASK
from core.neural.batch import make_batch
from core.neural.reranker import LANDING, SHAPES, inputs_of, score_steps, score_translations
from core.neural.tape import Tape, Tensor
from core.neural.training import train_reranker
from core.progress import Progress
from core.text.symbols import FIRST_WORD
from tests.toy import VOCABULARY, Aligned, bitext_of, decoder_of, random_corpus, scoring_of

WORD, OTHER_SENSE, CUE, *FILLERS = range(FIRST_WORD, FIRST_WORD + 12)


def reranker_of(corpus, threads=2):
    classes, words = [np.arange(VOCABULARY, dtype=np.int32)] * 2, [[f"w{n}" for n in range(VOCABULARY)]] * 2
    with ThreadPoolExecutor(threads) as executor:
        return train_reranker(bitext_of(corpus), np.arange(len(corpus)), classes, words, executor, Progress())


@pytest.fixture(scope="module")
def trained():
    corpus = random_corpus(0, 100)
    return corpus, reranker_of(corpus)


def step_scores(reranker, corpus, layers, tape):
    numbers = np.arange(len(corpus))
    batch = make_batch(*bitext_of(corpus)[:2], numbers, numbers, False)
    return score_steps(tape, layers, reranker.wordlists, batch, inputs_of(reranker.wordlists, batch))


def tensors(reranker):
    return {name: Tensor(value.copy()) for name, value in reranker.forwards._asdict().items()}


@pytest.mark.parametrize("name", SHAPES)
def test_a_step_along_each_layers_slopes_gains_what_they_promise(trained, name):
    (corpus, reranker), tape = trained, Tape()
    layers = tensors(reranker)
    step_scores(reranker, corpus[:4], layers, tape)
    tape.backward()
    slopes, sums = layers[name].slopes, []
    for gain in (-0.05, 0.05):
        moved = tensors(reranker)
        moved[name].value += gain * slopes / (slopes**2).sum()
        sums.append(step_scores(reranker, corpus[:4], moved, Tape()).sum(dtype=float))
    assert sums[1] - sums[0] == pytest.approx(0.1, rel=0.1)


def test_the_chances_of_all_landings_sum_to_one(trained):
    source = [FIRST_WORD + n for n in (0, 3, 1, 2)]
    firsts = [Aligned(source, [FIRST_WORD], [(i, 0)] if i < 4 else []) for i in range(5)]
    scores = [step_scores(trained[1], [pair], tensors(trained[1]), Tape())[LANDING, 0] for pair in firsts]
    assert np.exp(scores).sum() == pytest.approx(1, abs=1e-3)


def test_the_number_of_threads_changes_nothing(trained):
    alone = reranker_of(trained[0], 1)
    for network in ("forwards", "mirrored"):
        assert all(map(np.array_equal, getattr(alone, network), getattr(trained[1], network), strict=True))


def test_short_translations_score_alike_alone_and_in_a_list(trained):
    source, links = [FIRST_WORD, FIRST_WORD + 1], [(0, 0), (1, 1)]
    rivals = [Aligned(source, [FIRST_WORD + a, FIRST_WORD + b], links) for a in (0, 5) for b in (1, 6)]
    alone = [score_translations(trained[1], *bitext_of([pair])[:2])[0] for pair in rivals]
    assert np.allclose(score_translations(trained[1], *bitext_of(rivals)[:2]), alone, atol=1e-4)
    assert len({tuple(scores) for scores in alone}) == 4


def agreeing(seed, count):
    """Both occurrences of a word take the same sense, at random. Only the far history can tell which."""
    rng = random.Random(seed)
    for _ in range(count):
        between, sense = rng.choices(FILLERS, k=3), rng.choice([WORD, OTHER_SENSE])
        yield Aligned([WORD, *between, WORD], [sense, *between, sense], [(i, i) for i in range(5)])


def test_reranking_sees_further_back_than_the_context_network():
    corpus = list(agreeing(0, 1500))
    decoder, scoring = decoder_of(corpus), scoring_of({"word in context": 1, "phrases": 100})
    reranking = Reranking(reranker_of(corpus), change_vector(NEURAL_WEIGHTS))

    def agreement(reranking):
        """How often the two best translations are the two that agree."""
        right = 0
        for pair in agreeing(1, 30):
            problem = Problem(np.array(pair.source, np.int32))
            best = decoder.decode(problem, scoring, Limits(50, 50.0, 10, 0), 2, reranking)
            assert best[0].score >= best[1].score
            right += all(len({*(each.symbols[[0, -1]] & WORD_MASK)}) == 1 for each in best)
        return right / 30

    assert agreement(None) < 0.5
    assert agreement(reranking) > 0.9
