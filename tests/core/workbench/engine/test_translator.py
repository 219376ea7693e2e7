import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.decoding.offer import Origin
from core.formats.entry import GlossaryEntry, Kind
from core.progress import Progress
from core.project.bans import Ban, add_ban
from core.project.choice import ModelChoice
from core.project.names import add_names
from core.project.project import Project
from core.text.language import Language
from core.workbench.corpus.sample import sample_pairs
from core.workbench.engine.translator import Translator
from core.workbench.learning import learner, lesson_source
from core.workbench.learning.accepting import next_word
from core.workbench.learning.confirming import confirm, undo_confirmation
from core.workbench.settings import Speed, TrainingSettings
from core.workbench.training.pipeline import train
from core.workbench.training.reranker_training import ensure_reranker

EN, ZH = Language.EN, Language.ZH
CELLS = "越来越多的企业开始使用储能电池。", "More and more businesses have begun to use storage cells."
OTHER_CELLS = "专家认为，储能电池的价格将继续下降。"


@pytest.fixture
def sample(trained_sample, tmp_path):
    return Project(shutil.copytree(trained_sample.folder, tmp_path / "copy"))


@pytest.fixture
def translator(sample):
    return Translator(sample, ModelChoice(EN))


def test_a_corpus_sentence_comes_back_with_links(translator):
    translation = translator.translate("开放带来进步。")
    assert (translation.text, translation.memory_match) == ("Openness brings progress.", 1)
    links = translation.pieces[0].links
    assert ("进步", "progress") in {
        (translation.source[slice(*s)], translation.text[slice(*t)]) for s, t in links
    }
    assert translator.translate("开放带来进步。", use_memory=False).memory_match == 0


def test_new_words_count_at_once_and_until_undone(sample, translator):
    before = translator.translate(OTHER_CELLS)
    confirmation = confirm(sample, *CELLS, EN)
    after = translator.translate(OTHER_CELLS)
    assert "storage cells" in after.text and "storage" not in before.text
    assert Origin.LEARNED in {piece.origin for piece in after.pieces}
    undo_confirmation(sample, confirmation)
    assert translator.translate(OTHER_CELLS) == before


@pytest.mark.parametrize(
    ("to", "source", "target", "other", "expected"),
    [
        (
            EN,
            "论坛今天在杭州开幕。",
            "The symposium opened in Hangzhou today.",
            "代表参加了论坛。",
            "symposium",
        ),
        (EN, "政府", "the administration", "政府将建设一座新工厂。", "administration"),
        (EN, "我们喜欢螺蛳粉。", "We like luosifen.", "螺蛳粉的价格上涨了。", "luosifen"),
        (ZH, "The forum opened today.", "研讨会今天开幕。", "Many students attended the forum.", "研讨会"),
        (ZH, "We like the zorbs.", "我们喜欢悠波球。", "The price of zorbs fell.", "悠波球"),
    ],
)
def test_nothing_is_fixed_twice(sample, to, source, target, other, expected):
    translator = Translator(sample, ModelChoice(to))
    assert expected not in translator.translate(other).text
    confirm(sample, source, target, to)
    assert expected in translator.translate(other).text.lower()


def test_the_reranker_keeps_corrections_names_and_evidence(sample, translator):
    ensure_reranker(sample, ModelChoice(EN), 2, Progress())
    confirm(sample, "论坛今天在杭州开幕。", "The symposium opened in Hangzhou today.", EN)
    add_names(sample, [GlossaryEntry("伊宁", "Ghulja", Kind.PLACE)])
    translation = translator.translate("代表在伊宁参加了论坛。", Speed.BEST)
    origins = {translation.text[slice(*piece.target)]: piece.origin for piece in translation.pieces}
    assert origins["Ghulja"] is Origin.NAME
    assert [origin for text, origin in origins.items() if "symposium" in text] == [Origin.LEARNED]


def test_the_newest_correction_holds_and_a_ban_overrules_it(sample, translator):
    for word in ("symposium", "forum", "colloquium"):
        confirm(sample, "论坛今天在杭州开幕。", f"The {word} opened in Hangzhou today.", EN)
        assert word in translator.translate("我们欢迎论坛，也欢迎展览。").text
    confirm(sample, "螺蛳粉", "luosifen", EN)
    add_ban(sample, Ban.of(["螺蛳", "粉"], ["luosifen"], EN))
    assert "luosifen" not in translator.translate("我们喜欢螺蛳粉。").text


def test_a_confirmation_outlives_a_killed_process(sample):
    script = (
        "import sys, time, pathlib; from core.project.project import Project;"
        "from core.workbench.learning.confirming import confirm_pair;"
        "confirm_pair(Project(pathlib.Path(sys.argv[1])), *sys.argv[2:]); print(flush=True); time.sleep(60)"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script, sample.folder, *CELLS], stdout=subprocess.PIPE
    ) as process:
        process.stdout.readline()
        process.kill()
    assert "storage cells" in Translator(sample, ModelChoice(EN)).translate(OTHER_CELLS).text


def test_a_restart_reads_saved_lessons_and_translates_alike(sample, translator, monkeypatch):
    monkeypatch.setattr(learner, "SPARE_LESSONS", 2)  # so that the running learner outgrows its room
    sources = [zh + "，对吗？" for zh, _ in sample_pairs("test.tsv")]
    for zh, en in sample_pairs("test.tsv"):
        last = confirm(sample, zh, en, EN)
        translator.translate("好")
    undo_confirmation(sample, last - 3)
    running = list(translator.translate_all(sources))
    monkeypatch.delattr(lesson_source, "align_texts")
    assert list(Translator(sample, ModelChoice(EN)).translate_all(sources)) == running


def test_training_folds_confirmations_in(sample, translator, monkeypatch):
    monkeypatch.setattr(lesson_source, "KEPT_AFTER_TRAINING", 0)
    confirm(sample, "储能电池很贵，也很重。", "Storage cells are dear, and heavy too.", EN)
    confirm(sample, "他们需要储能电池。", "What they are after is storage cells.", EN)
    train(sample, ModelChoice(EN), TrainingSettings(dictionary=False, tune=False), Progress())
    translation = translator.translate(OTHER_CELLS)
    assert "storage cells" in translation.text
    assert Origin.LEARNED not in {piece.origin for piece in translation.pieces}


def test_a_correction_outlasts_training(sample, translator, monkeypatch):
    monkeypatch.setattr(lesson_source, "KEPT_AFTER_TRAINING", 0)
    confirm(sample, "论坛今天在杭州开幕。", "The symposium opened in Hangzhou today.", EN)
    train(sample, ModelChoice(EN), TrainingSettings(dictionary=False, tune=False), Progress())
    assert "symposium" in translator.translate("代表参加了论坛。").text


def test_confirming_while_other_threads_translate(sample, translator):
    def work(pair):
        confirm(sample, *pair, EN)
        return translator.translate(pair[0]).text, translator.translate("今天" + pair[0]).text

    with ThreadPoolExecutor(4) as executor:
        exact, others = zip(*executor.map(work, sample_pairs("test.tsv")), strict=True)
    assert list(exact) == [en for _, en in sample_pairs("test.tsv")] and all(others)


@pytest.mark.parametrize(
    ("zh", "en"), [("好" * 600, "good " * 600), ("5个", "some"), ("……", "<b> &"), ("\u200b", "x")]
)
def test_odd_pairs_do_no_harm(sample, translator, zh, en):
    confirm(sample, zh, en, EN)
    assert translator.translate(zh).text == en.strip()
    assert "7" in translator.translate("7个学生").text


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("甲方必须在15天内支付800元。", "The  Client SHALL pay 800 yuan within 15 days."),
        ("政府必须在30天内支付500元。", "The government SHALL pay 500 yuan within 30 days."),
    ],
)
def test_a_repair_changes_only_what_differs(sample, translator, source, expected):
    confirm(sample, "甲方必须在30天内支付500元。", "The  Client SHALL pay 500 yuan within 30 days.", EN)
    translation = translator.translate(source)
    assert translation.text == expected and 0.75 <= translation.memory_match < 1
    assert len({piece.origin for piece in translation.pieces} - {Origin.MEMORY}) <= 1


def test_only_a_persons_own_text_may_disagree_with_the_dictionary(sample, translator):
    add_names(sample, [GlossaryEntry("警方", "the constabulary", Kind.TERM)])
    source, target = "警方正在调查事故的原因。", "The police are investigating the cause of the accident."
    assert translator.translate(source).text == target
    assert translator.dictionary_form(source, target) == target.replace("police", "constabulary")
    assert "constabulary" in translator.translate("警方正在调查火灾的原因。").text


def test_the_dictionarys_form_of_several_names(translator):
    source, fixed = "陈爱玉访问了北京大学。", "Chen Aiyu visited Peking University."
    assert translator.dictionary_form(source, "Aiyu Chan visited Beijing University.") == fixed
    assert translator.dictionary_form(source, fixed) is None


@pytest.mark.parametrize(
    ("to", "source", "prefix", "expected"),
    [
        (EN, "两国同意扩大文化交流。", "The two countries", " agreed to expand cultural exchanges."),
        (EN, "两国同意扩大文化交流。", "The two countries ", "agreed to expand cultural exchanges."),
        (EN, "两国同意扩大文化交流。", "Both zorbish nations agreed to exp", "and cultural exchanges."),
        (EN, "两国同意扩大文化交流。", "The two countries agreed to expand cultural exchanges.", ""),
        (EN, "公司的收入达到20亿元。", "The firm's revenue reached ", "2 billion yuan."),
        (EN, "记者采访了陈爱玉。", "Reporters interviewed Chen", " Aiyu."),
        (EN, "陈爱玉发表了讲话。", "", "Chen Aiyu delivered a speech."),
        (EN, "开放带来进步。", "Openness b", "rings progress."),
        (EN, "", "Any", ""),
        (ZH, "The two countries agreed to expand cultural exchanges.", "两个国家同意扩", "大文化交流。"),
    ],
)
def test_completion(sample, to, source, prefix, expected):
    assert Translator(sample, ModelChoice(to)).complete(source, prefix) == expected


def test_completion_reaches_the_end_of_a_paragraph(translator):
    pairs = sample_pairs("test.tsv")[:12]
    source, target = "".join(zh for zh, _ in pairs), " ".join(en for _, en in pairs)
    assert translator.complete(source, target.removesuffix("find jobs.")).startswith(("find", "to find"))


@pytest.mark.parametrize(
    ("rest", "language", "word"),
    [
        (" don't go", EN, " don't"),
        (", and", EN, ","),
        ("3.5 km.", EN, "3.5"),
        ("扩大交流。", ZH, "扩大"),
        ("", ZH, ""),
    ],
)
def test_tab_takes_one_word(rest, language, word):
    assert next_word(rest, language) == word
