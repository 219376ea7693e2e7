from hypothesis import given
from hypothesis import strategies as st

from core.text.language import Language
from core.workbench.corpus.paired_documents import Pairing, Row

PAIRING = Pairing("a", [], [Row(("甲", "乙"), ("A",), 0), Row(("丙",), ("B", "C"), 0)])


def texts(pairing):
    return [(row.text(Language.ZH), row.text(Language.EN)) for row in pairing.rows]


def test_each_correction():
    assert texts(PAIRING.joined(0)) == [("甲乙丙", "A B C")]
    assert texts(PAIRING.split(0)) == [("甲", "A"), ("乙", ""), ("丙", "B C")]
    assert texts(PAIRING.moved_down(0, Language.ZH)) == [("甲", "A"), ("乙丙", "B C")]
    assert texts(PAIRING.moved_up(1, Language.EN)) == [("甲乙", "A B"), ("丙", "C")]
    assert texts(PAIRING.moved_up(0, Language.ZH)) == [("甲", ""), ("乙", "A"), ("丙", "B C")]
    assert PAIRING.edited(0, Language.EN, "A1\n\nA2 ").rows[0].en == ("A1", "A2")
    assert texts(PAIRING.removed(0)) == [("丙", "B C")]
    assert [row.unsure for row in PAIRING.accepted(0).rows] == [False, True]


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 9), st.sampled_from(Language))))
def test_no_moves_lose_repeat_or_reorder_a_sentence(moves):
    pairing = PAIRING
    for move, number, language in moves:
        at = number % len(pairing.rows)
        pairing = [
            pairing.joined(at),
            pairing.split(at),
            pairing.moved_up(at, language),
            pairing.moved_down(at, language),
        ][move]
    assert ["".join(s for row in pairing.rows for s in row.sentences(side)) for side in Language] == [
        "甲乙丙",
        "ABC",
    ]
    assert all(row.zh or row.en for row in pairing.rows)
