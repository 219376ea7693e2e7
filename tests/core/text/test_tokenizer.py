import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import CancelledError
from core.progress import Progress
from core.text import tokenizer as module
from core.text.language import Language
from core.text.literals import LITERAL_CLASSES, render
from core.text.tokenizer import load_tokenizer, train_tokenizer

ZH, EN = Language.ZH, Language.EN
CORPUS = {
    ZH: ["我们要保持社会稳定。", "经济发展很快，增长了5%。", "", "他说：“你好。”", "张秀华去了北京"],
    EN: [
        "The cat saw the US flag in China.",
        "",
        'She told us, "The bill is in the House."',
        "We met Bill at the house, and Bill paid the bill for us in the US with a bill and an iPhone.",
    ],
}


def train(language, lines=None, extra=()):
    lines = CORPUS[language] if lines is None else lines
    return train_tokenizer(language, iter(lines), len(lines), 1, Progress(), extra)


def words(tokenizer, text, cuts=()):
    return " ".join(token.word for token in tokenizer.tokenize(text, cuts))


def lines_of(text):
    edges = zip(text.offsets[:-1], text.offsets[1:], strict=True)
    return [" ".join(text.words[i] for i in text.ids[start:end]) for start, end in edges]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I can't, won't and don’t.", "I can n't , will n't and do n't ."),
        ("It's John's; they'll see O'Brien", "It 's John 's ; they 'll see O'Brien"),
        ("the workers' rights", "the workers 's rights"),
        ("a well-known man - or not -- maybe…", "a well - known man — or not — maybe ..."),
        ("he said \"no 'yes' no\"", "he said “ no ‘ yes ’ no ”"),
        ("Mr. Li of AT&T likes C++ in the U.S.", "Mr. Li of AT&T likes C++ in the U.S. ."),
        ("a café\u200b in co\xadoperation", "a café in cooperation"),
        ("a|b ||| [X] ((( <number>", "a | b | | | [ X ] ( ( ( <tag>"),
    ],
)
def test_english_pieces(text, expected):
    assert words(load_tokenizer(EN, {}), text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ＢＪＵＴ２００８和10²……", "BJUT2008 和 10² ……"),
        ('他说:"好,走吧."', "他 说 ： “ 好 ， 走 吧 。 ”"),
        ("「乾隆」的經濟", "“ 乾隆 ” 的 经济"),
        ("玛丽•居里 — — 𠮷", "玛丽 · 居里 —— 𠮷"),
        ("保持稳定", "保持 稳定"),
    ],
)
def test_chinese_pieces(text, expected):
    assert words(load_tokenizer(ZH, {}), text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The cat told us: The US won. Bill paid", "the cat told us : the US won . bill paid"),
        ("the Cat met Bill and the Cat", "the cat met Bill and the cat"),
        ("The Cat Paid the Bill", "the cat paid the bill"),
        ("THE CAT IS IN CHINA", "the cat is in China"),
        ("Iphone and Zanzibar", "iPhone and Zanzibar"),
    ],
)
def test_truecasing(text, expected):
    assert words(train(EN)[0], text) == expected


def test_the_dictionary_cases_only_what_the_corpus_does_not_show():
    tokenizer, _ = train(EN, ["Furthermore we love China."], extra=["furthermore", "china", "china"])
    assert words(tokenizer, "Furthermore. China.") == "furthermore . China ."


def test_words_that_the_model_cannot_know_fall_apart():
    assert words(train(ZH)[0], "经济学很稳定") == "经济 学 很 稳定"
    assert words(train(ZH, extra=["经济学"])[0], "经济学很稳定") == "经济学 很 稳定"


def test_a_word_outside_the_dictionary_must_be_common():
    assert words(train(ZH, ["很多"] * 4)[0], "很多") == "很 多"
    assert words(train(ZH, ["很多"] * 5)[0], "很多") == "很多"


@pytest.mark.parametrize("language", Language)
def test_training_and_translation_agree_after_saving(language):
    tokenizer, text = train(language)
    loaded = load_tokenizer(language, json.loads(json.dumps(tokenizer.state())))
    assert lines_of(text) == [words(loaded, line) for line in CORPUS[language]]


@pytest.mark.parametrize("language", Language)
def test_processes_and_the_cache_give_the_same_result(language, monkeypatch):
    extra = ["北京大学", "Peking University", "大学"]
    expected = lines_of(train(language, extra=extra)[1])
    monkeypatch.setattr(module, "SHORT_JOB", 2)
    monkeypatch.setattr(module, "BATCH_LINES", 2)
    assert lines_of(train(language, extra=extra)[1]) == expected
    assert lines_of(train(language, CORPUS[language][:0], extra)[1])[1] == "Peking University"


def test_an_empty_corpus():
    assert train(ZH, [])[1].offsets.tolist() == [0]


def test_training_can_be_cancelled():
    progress = Progress()
    progress.cancel()
    with pytest.raises(CancelledError):
        train_tokenizer(EN, ["a"], 1, 1, progress)


def test_habits_come_from_the_corpus():
    assert train(ZH, ["使用 Python 的 3 种方法"])[0].habits == {"spaced"}
    assert train(ZH, ["使用Python的3种方法"])[0].habits == set()
    assert train(ZH, ["玛丽·居里来了"])[0].habits == {"transliterated"}
    assert train(EN, ["It’s “fine”"])[0].habits == {"curly"}


def test_cuts_force_edges():
    assert words(load_tokenizer(ZH, {}), "上海市有20人", [2]) == "上海 市 有 <number> 人"
    assert words(load_tokenizer(EN, {}), "a startup", [7]) == "a start up"


PARTS = [
    *"一二十百万亿点分之第年月日元多到我們𠮷 ,.，。-'\"`*%$:/0159\0\udc80\u200bé",
    "n't",
    "May",
    "million",
    "a ",
    "two",
]


@pytest.mark.parametrize("language", Language)
@given(
    st.lists(st.lists(st.sampled_from(PARTS) | st.characters()).map("".join), min_size=10), st.integers(0, 9)
)
def test_tokens_are_in_order_and_leave_out_nothing_visible(language, texts, cut):
    for text in texts:
        position = 0
        for word, start, end in load_tokenizer(language, {}).tokenize(text, [cut]):
            assert word.split() == [word]
            assert position <= start < end <= len(text)
            assert not start < cut < end
            assert not any(character.isalnum() for character in text[position:start])
            assert word not in LITERAL_CLASSES or render(word, text[start:end], language.other)
            position = end
        assert not any(character.isalnum() for character in text[position:])
