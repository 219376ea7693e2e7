import gzip

import pytest

from core.errors import FileError, UserError
from core.formats.record import Skip
from core.formats.sources import find_sources, find_texts
from core.formats.text_pairs import UnequalLinesError

ZH, EN = "你好。\n再见。\n", "Hello.\nGoodbye.\n"
PAIRS = [("你好。", "Hello."), ("再见。", "Goodbye.")]


def test_the_text_tells_which_file_is_chinese(save, pairs):
    files = save("a.en", ZH), save("a.zh", EN)
    assert pairs(*files) == pairs(*reversed(files)) == PAIRS


@pytest.mark.parametrize("line", ["甲\u2028乙\x85丙\f丁", "甲\r乙"])
def test_only_a_line_feed_ends_a_line(save, pairs, line):
    assert pairs(save("a.zh", f"{line}\n再见。\n"), save("a.en", EN)) == [(line, "Hello."), PAIRS[1]]


def test_a_blank_line_on_one_side_is_counted_and_shifts_nothing(save, records):
    found = records(save("a.zh", "你好。\n\n再见。"), save("a.en", "Hello.\nWell?\nGoodbye.\n\n\n"))
    assert found == [(*PAIRS[0], 1, None), ("", "Well?", 2, Skip.EMPTY_SIDE), (*PAIRS[1], 3, None)]


def test_unequal_files_are_refused_with_both_counts(save, pairs):
    with pytest.raises(UnequalLinesError, match=r"1,000 lines, but .*a.en has 999") as error:
        pairs(save("a.zh", "你好。\n" * 1000), save("a.en", "Hello.\n" * 999))
    assert "at line 7." in str(error.value.at(7))


@pytest.mark.parametrize(
    ("first", "second", "cause"), [(ZH, ZH, "both Chinese"), (EN, EN, "Neither"), (ZH, "\n", "empty")]
)
def test_two_files_must_be_chinese_and_english(save, pairs, first, second, cause):
    with pytest.raises(FileError, match=cause):
        pairs(save("a.txt", first), save("b.txt", second))


@pytest.mark.parametrize(
    ("first", "second"),
    [("你好。", "Il est dans la maison."), ("私はここにいます。", "I am here."), ("你好。", "Я здесь.")],
)
def test_a_third_language_is_refused(save, pairs, first, second):
    with pytest.raises(FileError, match="One side is in another language"):
        pairs(save("a.txt", f"{first}\n" * 5), save("b.txt", f"{second}\n" * 5))


def test_a_named_encoding_does_not_garble_the_other_file(save, pairs):
    files = save("a.zh", "陈爱玉", "gb18030"), save("a.en", "It’s Chen’s", "cp1252")
    assert pairs(*files, encoding="gb18030") == [("陈爱玉", "It’s Chen’s")]


@pytest.mark.parametrize(
    "names", [("a.zh", "a.en"), ("a_zh-CN.txt", "a_en.txt"), ("中文/a.txt", "英文/a.txt")]
)
def test_a_side_that_looks_like_a_table_stays_with_its_translation(save, pairs, names):
    files = save(names[0], "CPU：处理器\nRAM：内存\n"), save(names[1], "CPU: processor\nRAM: memory\n")
    assert pairs(*files) == [("CPU：处理器", "CPU: processor"), ("RAM：内存", "RAM: memory")]


def test_a_table_named_for_both_languages_is_not_a_side(save, pairs, tmp_path):
    save("a.zh-en.txt", "处理器\tprocessor\n"), save("a.en.txt", "Notes\n")
    assert pairs(tmp_path) == [("处理器", "processor")]


def test_one_side_alone_is_refused(save, pairs):
    with pytest.raises(FileError, match="no file is its translation"):
        pairs(save("a.txt", "我们来了，他们走了。\n他用的是，Python\n你好，世界\n"))


def test_a_folder_is_matched_by_names_and_the_rest_is_reported(save, pairs, tmp_path):
    for zh, en in [
        ("a.zh", "a.en"),
        ("b_zh-CN.txt", "b_EN.txt"),
        ("中文/c.txt", "英文/c.txt"),
        ("合同中文.txt", "合同英文.txt"),
    ]:
        save(zh, ZH), save(en, EN)
    save("d.tsv.gz", gzip.compress("Hello.\t你好。\nGoodbye.\t再见。".encode()))
    (
        save("notes.txt", "To do"),
        save("photo.png", b"\x89PNG\0"),
        save(".hidden.tsv", "x"),
        save("~$a.xlsx", "x"),
    )
    assert pairs(tmp_path) == PAIRS * 5
    assert sorted(find_sources([tmp_path]).ignored) == [
        str(tmp_path / "notes.txt"),
        str(tmp_path / "photo.png"),
    ]


def test_two_stray_notes_in_a_folder_are_not_taken_for_a_pair(save, pairs, tmp_path):
    save("a.tsv", "Hello.\t你好。"), save("notes.txt", "To do"), save("说明.txt", "待办")
    assert pairs(tmp_path) == PAIRS[:1]


def test_a_zip_as_opus_ships_it(save, pairs, zipped):
    members = {
        "TED.en-zh_cn.en": EN,
        "TED.en-zh_cn.zh_cn": ZH,
        "TED.en-zh_cn.ids": "1\n2\n",
        "README": "Corpus",
    }
    members |= {"LICENSE": "CC", "TED.en-zh_cn.xml": "<cesAlign/>", "__MACOSX/._TED.en-zh_cn.en": b"\0"}
    path = save("en-zh_cn.txt.zip", zipped(members))
    assert pairs(path) == PAIRS
    assert [file.name for file in find_texts([path])] == ["TED.en-zh_cn.en", "TED.en-zh_cn.zh_cn"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.tsv.gz", gzip.compress(b"abc" * 99)[:-9], "damaged"),
        ("a.zip", "text", "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0", r"Save it as \.xlsx"),
        ("a.xlsx", b"\xd0\xcf\x11\xe0", "password"),
        ("a.sdltm", b"SQLite", r"Save it as \.tmx"),
        ("a.xml", "<svg/>", "not TMX"),
        ("a.txt", b"\x89PNG\r\n\0\0\1", "not text|not a text"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(save, pairs, name, content, cause):
    with pytest.raises(FileError, match=cause):
        pairs(save(name, content))


def test_a_missing_file_and_an_empty_folder(pairs, tmp_path):
    with pytest.raises(FileError, match="cannot be read"):
        pairs(tmp_path / "gone.tmx")
    with pytest.raises(UserError, match="no Chinese–English pairs"):
        pairs(tmp_path)
