"""A cue two words ahead settles how a word is translated. Only the network is asked, on new sentences."""

import random

import numpy as np

from core.decoding.beam import Limits
from core.decoding.decoder import Problem, Search
from core.index.rule import WORD_MASK
from core.text.symbols import FIRST_WORD
from tests.toy import Aligned, decoder_of, scoring_of

WORD, OTHER_SENSE, CUE, NO_CUE, *FILLERS = range(FIRST_WORD, FIRST_WORD + 36)


def planted(seed, count, effect):
    """`effect` changes the (source position, target word) list where the cue is."""
    rng = random.Random(seed)
    for number in range(count):
        at, source = rng.randrange(3), rng.sample(FILLERS, 6)
        source[at], source[at + 2] = WORD, CUE if number % 2 else NO_CUE
        made = list(enumerate(source))
        if number % 2:
            made[at : at + 2] = effect(*made[at : at + 2])
        yield Aligned(source, [word for _, word in made], [(i, j) for j, (i, _) in enumerate(made)])


def accuracy(effect, feature):
    decoder, right = decoder_of(list(planted(0, 1500, effect))), 0
    for pair in planted(1, 40, effect):
        scoring = scoring_of({feature: 1, "phrases": 100, "distortion": -0.01})  # a word at a time
        limits = Limits(100, 50.0, 10, 4 * (feature == "jump in context"))
        (best,) = decoder.decode(Problem(np.array(pair.source, np.int32)), scoring, limits)
        right += (best.symbols & WORD_MASK).tolist() == pair.target
    return right / 40


def test_it_learns_a_sense():
    assert accuracy(lambda word, following: [(word[0], OTHER_SENSE), following], "word in context") >= 0.95


def test_it_learns_a_swap():
    assert accuracy(lambda word, following: [following, word], "jump in context") >= 0.95


def test_it_learns_an_omission_and_its_jumps_sum_to_one():
    def dropped(word, following):
        return [following]

    search = Search(decoder_of(list(planted(0, 1500, dropped))))
    for pair in planted(1, 40, dropped):
        search.collect(Problem(np.array(pair.source, np.int32)), scoring_of({}), 1)
        context = search.model.context
        assert (context.drops[1:7] > -2).tolist() == [word not in pair.target for word in pair.source]
        for row in range(7):
            landings = [landing for landing in range(1, 8) if landing != row]
            assert abs(np.exp(context.jumps[row, landings]).sum() - 1) < 0.005
