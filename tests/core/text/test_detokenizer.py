import pytest

from core.text.detokenizer import detokenize
from core.text.language import Language
from core.text.tokenizer import load_tokenizer

ZH, EN = Language.ZH, Language.EN


def write(words, language, **options):
    """Words that begin with = are verbatim."""
    words = words.split()
    verbatim = {i for i, word in enumerate(words) if word[0] == "="}
    return detokenize([word.lstrip("=") for word in words], language, verbatim, **options)[0]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("i can n't go . he will n't , and they do n't .", "I can't go. He won't, and they don't."),
        ("cats n't like it", "Cats not like it"),
        ("he said , “ a well - known ( old ) song ” .", 'He said, "A well-known (old) song".'),
        ("the ” big “ one", 'The "big" one'),
        ("the workers 's and James 's boss 's", "The workers' and James' boss's"),
        ("a apple , an pear , a hour , an university", "An apple, a pear, an hour, a university"),
        ("a =8% rise , an =18th , an =100 , a FBI , an UN", "An 8% rise, an 18th, a 100, an FBI, a UN"),
        ("=iPhone sales in the U.S. .", "iPhone sales in the U.S."),
        ("=two-thirds — — =third", "Two-thirds — third"),
        ("Ann Li : well , Kari · Oda", "Ann Li: Well, Kari Oda"),
        (", so , , yes , .", "So, yes."),
        ("see 《 it 》 ， ** now ** 。", 'See "it", **now**.'),
    ],
)
def test_english(words, expected):
    assert write(words, EN) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("他 说 : ” 好 , 走 “ .", "他说：“好，走”。"),
        ("用 =Model =Y 和 =3.5 个 A / B", "用Model Y和3.5个A/B"),
        ("调用 =:func:`a` 和 =``b,c`` ， 传 =*x* ::", "调用 :func:`a` 和 ``b,c``，传 *x*::"),
        ("见 =https://a.org/b 的 说明", "见 https://a.org/b 的说明"),
        ("这 是 ** 重要 ** 的", "这是 **重要** 的"),
        ("， 在 =5月16日 日 ， ， 他 ， 。", "在5月16日，他。"),
    ],
)
def test_chinese(words, expected):
    assert write(words, ZH) == expected


def test_a_mark_without_a_partner_goes_only_if_the_source_has_none():
    assert write("a ) b ( c ) “ d", EN, source="（甲）“乙”") == "A b (c) d"
    assert write("a “ ” b", EN, source="《甲》乙") == "A b"
    assert write("a “ ” b", EN, source="甲“”乙") == 'A "" b'
    assert write("a ) b “ d", EN, source="1）“乙") == 'A) b "d'


def test_habits():
    assert write("用 Python 写 =3 行 。", ZH, habits={"spaced"}) == "用 Python 写 3 行。"
    assert write("“ it 's =a'b ”", EN, habits={"curly"}) == "“It’s a'b”"


@pytest.mark.parametrize(
    ("language", "text"),
    [
        (EN, "She said: \"We can't wait — it's Mr. O'Brien's so-called 'plan' (and/or mine)!\""),
        (ZH, "他说：“《红楼梦》、iPhone和玛丽·居里……都很好——对吗？”"),
    ],
)
def test_well_written_text_comes_back_with_its_spans(language, text):
    tokens = load_tokenizer(language, {}).tokenize(text)
    assert detokenize([token.word for token in tokens], language) == (text, [token[1:] for token in tokens])


@pytest.mark.parametrize("language", Language)
def test_no_words(language):
    assert detokenize([], language) == ("", [])


def test_a_names_dot_needs_a_part_on_each_side():
    assert detokenize(["·", "居里", "和", "玛丽", "·", "·", "居里", "·", "。"], ZH)[0] == "居里和玛丽·居里。"
