import gzip
import html
import shutil
from collections import Counter

import numpy as np
import pytest

from core.formats.moses import escaped
from core.index import rule as r
from core.index.browsing import Browser
from core.lm.model import score_sentence
from core.progress import Progress
from core.project.bans import Ban, add_ban
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.corpus import Role, add_source
from core.project.project import Project
from core.text.language import Language
from core.workbench.corpus.sample import sample_pairs
from core.workbench.engine.model import TrainedModel
from core.workbench.settings import TrainingSettings
from core.workbench.training.pipeline import train
from tests.bitext import PAIRS

ODD = ("见[1] a|b ||| <s> [X,1] ((( &amp; <b>", "See [1] a|b ||| <s> [X,1] ((( &amp; <b>")
HIERO = ModelChoice(Language.ZH, EngineKind.HIERO, PPMode.PAPER)


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("export") / "p", create=True)
    add_source(project, "small", Role.TRAIN, [*PAIRS[:100], ODD, ODD])
    for choice in (ModelChoice(), HIERO):
        train(project, choice, TrainingSettings(dictionary=False), Progress())
    return project


@pytest.fixture
def export(yifang, small, tmp_path, monkeypatch):
    monkeypatch.setattr("core.index.moses_tables.ROWS_AT_ONCE", 777)
    monkeypatch.setattr("core.lm.arpa.ROWS_AT_ONCE", 777)

    def export(what, name, *options, project=small):
        code, out, said = yifang("export", project.folder, what, tmp_path / name, *options)
        assert (code, out) == (0, b""), said
        return tmp_path / name

    return export


def fields(path):
    return [[field.split() for field in line.split("|||")] for line in path.read_text("utf-8").splitlines()]


def unescaped(words):
    return tuple(html.unescape(word).replace("[X][X]", "[X]").replace("[Y][Y]", "[Y]") for word in words)


def test_moses_escapes():
    assert escaped(["&|<>'\"[]", "a b"]) == ["&amp;&#124;&lt;&gt;&apos;&quot;&#91;&#93;", "a&#32;b"]


@pytest.mark.parametrize("choice", [ModelChoice(), HIERO], ids=["phrases", "rules"])
def test_the_table_is_the_index(export, small, choice):
    rows = fields(export("phrases", "t", "--to", choice.to, "--engine", choice.engine, "--pp", choice.pp))
    model = TrainedModel(small, choice)
    browser, rules = Browser(model.index), model.index.rules
    phrases = browser.phrase_of(np.arange(len(rules)))
    assert len(rows) == len(rules)
    for number, (source, target, _, links) in enumerate(rows):
        if choice is HIERO:
            assert source.pop() == target.pop() == ("[Y]" if rules["flags"][number] & r.LABEL_Y else "[X]")
        symbols = browser.target(number)
        assert unescaped(source) == model.source.vocabulary.spell(browser.source(phrases[number]))
        assert unescaped(target) == model.target.vocabulary.spell(symbols & r.WORD_MASK)
        linked = enumerate((symbols >> r.LINK_SHIFT).tolist())
        assert links == [f"{i}-{j}" for j, bits in linked for i in range(7) if bits >> i & 1]
    in_moses_order = rules["costs"][:, [r.INVERSE, r.LEXICAL_INVERSE, r.DIRECT, r.LEXICAL_DIRECT]]
    scores = np.array([row[2] for row in rows], float)
    np.testing.assert_allclose(-np.log(scores), in_moses_order / r.SCORE_STEPS, atol=1e-4)
    assert any("&#124;" in row[0] for row in rows)
    assert any("[Y][Y]" in row[0] for row in rows) == (choice is HIERO)


def test_the_reordering_table_matches_the_phrase_table(export, yifang, small, tmp_path):
    rows = fields(export("reordering", "r"))
    assert [row[:2] for row in rows] == [row[:2] for row in fields(export("phrases", "t"))]
    chances = np.array([row[2] for row in rows], float).reshape(-1, 2, 3)
    np.testing.assert_allclose(chances.sum(2), 1, atol=0.02)
    assert (
        "no reordering table"
        in yifang("export", small.folder, "reordering", tmp_path / "r", "--engine", "hiero")[2]
    )


def test_a_banned_pair_is_left_out(export, small, tmp_path):
    copy, before = Project(shutil.copytree(small.folder, tmp_path / "copy")), fields(export("phrases", "t"))
    row = next(row for row in before if row[:2] == [["。"], ["."]])
    add_ban(copy, Ban("。", "."))
    assert fields(export("phrases", "t", project=copy)) == [other for other in before if other is not row]


def read_arpa(path):
    """Each n-gram's log probability and back-off weight."""
    header, *sections, end = path.read_text("utf-8").strip().split("\n\n")
    tables = [[line.split("\t") for line in section.splitlines()[1:]] for section in sections]
    assert header.splitlines() == ["\\data\\", *(f"ngram {n}={len(t)}" for n, t in enumerate(tables, 1))]
    assert end == "\\end\\"
    rows = (row for table in tables for row in table)
    return {tuple(gram.split(" ")): (float(p), sum(map(float, backoff))) for p, gram, *backoff in rows}


def arpa_scores(grams, words):
    """By the format's definition: each word's log probability, and the length of the n-gram that gave it."""
    words = ("<s>", *(word if (word,) in grams else "<unk>" for word in words), "</s>")
    for end in range(2, len(words) + 1):
        gram, backoff = words[:end][-5:], 0
        while gram not in grams:
            gram, backoff = gram[1:], backoff + grams.get(gram[:-1], (0, 0))[1]
        yield grams[gram][0] + backoff, len(gram)


def test_the_arpa_file_gives_our_scores(export, small):
    grams, model = read_arpa(export("lm", "lm.arpa")), TrainedModel(small, ModelChoice())
    lengths = Counter()
    for _, en in [*PAIRS[:30], ODD, *sample_pairs("test.tsv")[:50]]:
        words = [token.word for token in model.target.tokenizer.tokenize(en)]
        scores, orders = zip(*arpa_scores(grams, escaped(words)), strict=True)
        ours = score_sentence(model.language_models.words, model.target.vocabulary.known_ids(words))
        np.testing.assert_allclose(np.array(scores) * np.log(10), ours, atol=1e-4)
        lengths.update(orders)
    assert set(lengths) == {1, 2, 3, 4, 5}


def test_links_come_with_the_words_that_they_count(export, small, tmp_path):
    export("alignments", "links.txt")
    links, zh, en = (
        (tmp_path / f"links.txt{end}").read_text("utf-8").splitlines() for end in ("", ".zh", ".en")
    )
    model = TrainedModel(small, ModelChoice())
    assert len(links) == len(zh) == len(en) == 102
    for number, pair in enumerate([*PAIRS[:100], ODD]):
        assert links[number].split() == [
            f"{i}-{j}" for i, j in sorted(model.alignment.links.sentence(number))
        ]
        for side, lines, text in zip((model.corpus.zh, model.corpus.en), (zh, en), pair, strict=True):
            assert unescaped(lines[number].split()) == tuple(t.word for t in side.tokenizer.tokenize(text))


def test_a_name_that_ends_in_gz_is_packed(export, tmp_path):
    assert gzip.decompress(export("lm", "lm.gz").read_bytes()) == export("lm", "lm").read_bytes()
    export("alignments", "a.gz")
    assert gzip.decompress((tmp_path / "a.zh.gz").read_bytes()).count(b"\n") == 102


def test_the_corpus_reads_back(export, yifang, tmp_path):
    assert b"Added 102 pairs" in yifang("add", tmp_path / "again", export("corpus", "c.tmx"))[1]


def test_slips_get_clear_messages(yifang, small, project, tmp_path):
    code, _, said = yifang("export", project.folder, "lm", tmp_path / "lm")
    assert code == 1
    assert "train" in said.lower()
    assert not (tmp_path / "lm").exists()
    assert "no pairs to export" in yifang("export", project.folder, "corpus", tmp_path / "c.tmx")[2]
    assert "cannot be written" in yifang("export", small.folder, "lm", tmp_path / "none" / "lm")[2]
    assert "Choose another name" in yifang("export", small.folder, "lm", small.folder / "project.sqlite")[2]
    assert yifang("export", small.folder, "everything", tmp_path / "a")[0] == 2
