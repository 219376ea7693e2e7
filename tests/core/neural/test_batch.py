import numpy as np
import pytest

from core.neural.batch import make_batch
from core.neural.shortlists import DISCOUNT, UNLINKED_LIST, make_shortlists
from core.text.symbols import BOUNDARY, FIRST_WORD, UNKNOWN
from tests.toy import VOCABULARY, Aligned, bitext_of

A, B, C, THE, X, Y, Z = range(FIRST_WORD, FIRST_WORD + 7)
PAIR = Aligned([A, B, C], [THE, X, Y], [(1, 1), (2, 1), (0, 2)])


def batch_of(corpus, mirrored=False, sources=None):
    numbers = np.arange(len(corpus))
    return make_batch(
        *bitext_of(corpus)[:2], numbers if sources is None else np.array(sources), numbers, mirrored
    )


def described(batch):
    return batch.steps[["word", "left", "first", "last", "linked", "covered"]].tolist()


def test_an_unlinked_word_lands_with_the_next_linked_one():
    batch = batch_of([PAIR])
    assert batch.words.tolist() == [A, B, C, BOUNDARY]
    assert described(batch) == [
        (THE, -1, 1, 2, 0, 0),
        (X, 1, 1, 2, 1, 0),
        (Y, 1, 0, 0, 1, 0b110),
        (BOUNDARY, 0, 3, 3, 1, 0b111),
    ]


def test_the_mirror_reverses_both_sides():
    reverse = Aligned(PAIR.source[::-1], PAIR.target[::-1], [(2 - i, 2 - j) for i, j in PAIR.links])
    mirrored, plain = batch_of([PAIR], True), batch_of([reverse])
    assert described(mirrored) == described(plain)
    assert mirrored.words.tolist() == plain.words.tolist()


def test_translations_share_steps_before_a_difference_and_again_well_after_it():
    source, links = [A] * 12, [(i, i) for i in range(12)]
    targets = [[X] * 12, [X, X, Y, *[X] * 9]]
    batch = batch_of([Aligned(source, target, links) for target in targets], sources=[0, 0])
    one, other = batch.paths.reshape(2, 13)
    assert (one == other).tolist() == [True] * 2 + [False] * 6 + [True] * 5
    assert [batch.steps["word"][path[:-1]].tolist() for path in (one, other)] == targets


def test_a_shortlist_has_the_repeated_translations_and_a_share_for_the_rest():
    corpus = [Aligned([A], [THE, word], [(0, 1)]) for word in (X, Y, Y, Z, Y, X)]
    starts, words, priors = make_shortlists([batch_of(corpus)], VOCABULARY, VOCABULARY)

    def listed(word):
        return dict(zip(words[starts[word] : starts[word + 1]], np.exp(priors[starts[word] :]), strict=False))

    shares = {UNKNOWN: 2 + DISCOUNT, Y: 3 - DISCOUNT, X: 2 - DISCOUNT}
    assert listed(A) == pytest.approx({word: share / (7 - DISCOUNT) for word, share in shares.items()})
    assert list(listed(UNLINKED_LIST)) == [UNKNOWN, THE]
    assert listed(B) == {UNKNOWN: 1}
