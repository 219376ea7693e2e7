import pytest

from core.decoding.offer import Origin
from core.project.choice import ModelChoice
from core.text.language import Language
from core.text.normalise import has_han
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.opening import open_engine


@pytest.fixture(scope="module")
def engines(trained_sample):
    return {to: open_engine(trained_sample, TrainedModel(trained_sample, ModelChoice(to))) for to in Language}


def guesses(engine, text):
    offers = engine.providers[0](text, engine.model.source.tokenizer.tokenize(text))
    return [" ".join(offer.words) for offer in offers if offer.origin is Origin.GUESS]


def test_an_unknown_name_is_spelled_and_marked(engines):
    translation = engines[Language.EN].translate("张秀华表示，经济发展很快。")
    assert "Zhang Xiuhua" in translation.text
    assert [piece.source for piece in translation.pieces if piece.origin is Origin.GUESS] == [(0, 3)]


def test_no_character_is_left_in_english(engines):
    assert not has_han(engines[Language.EN].translate("他说𠮷、乜嘢和㐀嚟喺兲。").text)


def test_numbers_and_latin_words_arrive(engines):
    text = engines[Language.EN].translate("5月16日，3个Zorbix公司投资了70亿元。").text
    assert all(part in text for part in ("May 16", "Zorbix", "7 billion yuan"))
    assert "three" in text or "3" in text


@pytest.mark.parametrize("latin", ["PM2.5", "FB.O", "The Age of Empathy", "a|b"])
def test_a_run_of_latin_words_is_copied_as_it_is(engines, latin):
    assert latin in engines[Language.EN].translate(f"专家讨论了{latin}的问题。").text


def test_a_derived_word_that_begins_a_sentence_is_not_taken_for_a_name(trained_sample):
    engine = open_engine(trained_sample, TrainedModel(trained_sample, ModelChoice(Language.ZH)))
    engine.model.target.tokenizer.habits = {"transliterated"}
    assert guesses(engine, "Worrall came")
    assert not guesses(engine, "Neurophysiologists came")


def test_a_dictionary_word_is_offered_in_its_other_forms(engines):
    assert {"grabbed", "caught"} & set(guesses(engines[Language.EN], "捉住"))


@pytest.mark.parametrize(("unknown", "known"), [("neutralising", "neutralize"), ("frigates", "frigate")])
def test_an_unknown_english_word_borrows_from_a_relative(engines, unknown, known):
    engine = engines[Language.ZH]
    assert " ".join(engine.options([known])[0].words) in guesses(engine, unknown)


def test_an_affix_is_translated_apart_from_its_stem(engines):
    engine = engines[Language.ZH]
    no, market = (engine.options([word])[0].words for word in ("not", "market"))
    assert guesses(engine, "unmarket") == [" ".join(no + market)]


@pytest.mark.parametrize(
    ("habits", "expected"),
    [({"transliterated"}, ["沃拉尔", "戈德逊", "沃拉尔·戈德逊"]), (set(), ["WorrallGoldson"])],
)
def test_foreign_names_are_written_by_sound_if_the_corpus_does_so(trained_sample, habits, expected):
    engine = open_engine(trained_sample, TrainedModel(trained_sample, ModelChoice(Language.ZH)))
    engine.model.target.tokenizer.habits = habits
    found = guesses(engine, "Worrall Goldson met Xiuhua at ZorbixCo")
    assert [guess.replace(" ", "") for guess in found] == expected


@pytest.mark.parametrize(
    ("to", "text", "expected"),
    [
        (Language.EN, 'see a - b, "c" (1)', 'see a - b, "c" (1)'),
        (Language.ZH, "经济发展，很快。", "经济发展，很快。"),
        (Language.ZH, "x_1 = (2 + 3)", "x_1 = (2 + 3)"),
        (Language.ZH, "May 16", "5月16日"),
    ],
)
def test_a_text_with_nothing_to_translate_is_copied(engines, to, text, expected):
    assert engines[to].translate(text).text == expected


@pytest.mark.parametrize(
    ("habits", "text", "expected"),
    [
        ({"transliterated"}, "Ms Worrall is a teacher.", "沃拉尔女士"),
        ({"transliterated"}, "Prof. Worrall Goldson is a teacher.", "沃拉尔·戈德逊教授"),
        ({"transliterated"}, "Dr Worrall Wins Prize", "沃拉尔博士"),
        (set(), "Mr. Stone is a teacher.", "Stone先生"),
        (set(), "Dr Young is a teacher.", "Young博士"),
    ],
)
def test_a_title_follows_its_name(trained_sample, habits, text, expected):
    engine = open_engine(trained_sample, TrainedModel(trained_sample, ModelChoice(Language.ZH)))
    engine.model.target.tokenizer.habits = habits
    assert expected in engine.translate(text).text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We spoke with Waters today.", ["Waters"]),
        ("We spoke with the Waters today.", []),
        ("Waters are rising.", []),
        ("We read Rising Waters today.", []),
    ],
)
def test_only_an_unexplained_capital_makes_a_word_a_name(engines, text, expected):
    assert [guess for guess in guesses(engines[Language.ZH], text) if guess.isascii()] == expected
