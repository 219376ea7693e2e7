"""Seeded property tests: a damaged file gives a message, never a crash, and what is written reads back."""

import contextlib
import copy
import gzip
import io
import re
import zipfile

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from lxml import etree

from core.errors import UserError
from core.formats.documents import read_document
from core.formats.entry import GlossaryEntry, Kind
from core.formats.glossaries import read_glossary, write_glossary
from core.formats.pairs import write_pairs
from core.formats.test_sets import read_versions
from core.formats.unit import Target
from core.text.language import Language

XLIFF = (
    '<xliff xmlns="urn:x"><file source-language="en"><trans-unit id="1"><source>A</source><seg-source>'
    '<mrk mtype="seg" mid="1"><g id="1">One <x id="2"/>two</g> <bpt id="3">b</bpt>three<ept id="3">/b</ept>'
    '<g id="4"><g id="5">four</g></g></mrk></seg-source><target><mrk mtype="seg" mid="1">甲</mrk></target>'
    "</trans-unit></file></xliff>"
)
WORD = (
    '<w:p><w:r><w:t>One </w:t></w:r><w:bookmarkStart w:id="1"/>'
    "<w:hyperlink><w:r><w:rPr><w:b/></w:rPr><w:t>two</w:t>"
    '</w:r><w:r><w:drawing/><w:t>three</w:t></w:r></w:hyperlink><w:bookmarkEnd w:id="1"/>'
    '<w:r><w:fldChar w:fldCharType="begin"/>'
    '<w:instrText>REF a</w:instrText><w:fldChar w:fldCharType="separate"/>'
    '<w:t>four</w:t><w:fldChar w:fldCharType="end"/></w:r>'
    "<w:r><w:rPr><w:i/></w:rPr><w:t>five</w:t></w:r></w:p>"
)
SAMPLES = {
    "a.txt": "Hello\t你好\nBye\t再见\n",
    "a.csv": 'English,中文,Kind,Hint\n"A, B",甲,place,yes\nC,乙,,\n',
    "a.jsonl": '{"translation": {"en": "A", "zh": "\\u7532"}}\n["B", "乙"]\n',
    "a.tmx": '<?xml version="1.0" encoding="UTF-8"?><tmx><body><tu>'
    '<tuv lang="en"><seg>A<ph>b</ph></seg></tuv>'
    '<tuv lang="zh"><seg>甲&amp;</seg></tuv></tu></body></tmx>',
    "a.xlf": XLIFF,
    "b.xlf": '<xliff srcLang="zh"><file><unit><segment><source>甲<sc id="1"/>乙<ec startRef="1"/></source>'
    "<target>A</target></segment></unit></file></xliff>",
    "a.po": '# c\n#, fuzzy, c-format\n#| msgid "x"\nmsgid "%d A"\nmsgid_plural "%d B"\nmsgstr[0] "甲"\n\n'
    '#: a.c:1\nmsgid "C"\nmsgstr "丙"\n#~ msgid "D"\n#~ msgstr "丁"\n',
    "a.tbx": '<martif><termEntry><note>n</note><langSet lang="en"><tig><term>A</term><termNote type="status">'
    'preferred</termNote></tig></langSet><langSet lang="zh">'
    "<tig><term>甲</term></tig></langSet></termEntry></martif>",
    "a.sgm": '<srcset srclang=zh><DOC docid="a"><p><seg id=1>甲 & 乙</seg></p></DOC></srcset>',
    "a.xml": '<dataset><doc id="a"><src lang="zh"><seg id="1">甲</seg></src>'
    '<ref lang="en"><seg id="1">A</seg></ref></doc></dataset>',
}
NOISE = st.sampled_from(
    [*(bytes([byte]) for byte in b'\0\t\n\r"#&,/;<=>[\\\xff'), b"<!--x-->", b"&#0;", "甲".encode()]
)
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 12), NOISE | st.binary(max_size=3)), min_size=1, max_size=3
)
ACTIONS = st.sampled_from(["move", "copy", "drop", "strip", "empty", "comment"])
BODY = "word/document.xml"
# Any text that every format can hold: no control characters, and no white space at the ends.
TEXT = st.text(
    st.characters(exclude_categories=("C", "Z", "M")) | st.sampled_from(" \"',;=<&#\\"), max_size=12
)
CHINESE = TEXT.map(lambda text: f"{text}中".strip())
ENGLISH = TEXT.filter(lambda text: all(c < "⺀" for c in text)).map(lambda text: f"{text}word".strip())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("properties")


@pytest.fixture(scope="module")
def read_every_way(folder, records, translate):
    def translated(path):
        units = read_document(path).units
        translate(path, [Target("译文", unit.source.tags) for unit in units])

    def read_every_way(name, data):
        (folder / name).write_bytes(data)
        for read in (records, read_glossary, read_versions, translated):
            with contextlib.suppress(UserError):
                read(folder / name)

    return read_every_way


@pytest.fixture(scope="module")
def packages(folder, word_bytes, zipped):
    write_glossary(folder / "sample.xlsx", [GlossaryEntry("甲", "A")])
    return {
        "a.docx": word_bytes(WORD),
        "a.xlsx": (folder / "sample.xlsx").read_bytes(),
        "a.zip": zipped({"a.zh": "甲\n", "a.en": "A\n", "b.tmx": SAMPLES["a.tmx"]}),
        "a.tmx.gz": gzip.compress(SAMPLES["a.tmx"].encode(), mtime=0),
    }


def unpacked(data):
    package = zipfile.ZipFile(io.BytesIO(data))
    return {member: package.read(member) for member in package.namelist()}


def damaged(data, edits):
    for place, length, noise in edits:
        start = int(place * len(data))
        data = data[:start] + noise + data[start + length :]
    return data


@pytest.mark.parametrize("name", SAMPLES)
@given(edits=EDITS)
def test_a_damaged_file_never_crashes_a_reader(read_every_way, name, edits):
    read_every_way(name, damaged(SAMPLES[name].encode(), edits))


@pytest.mark.parametrize("name", ["a.docx", "a.xlsx", "a.zip", "a.tmx.gz"])
@given(edits=EDITS)
def test_a_damaged_archive_never_crashes_a_reader(read_every_way, packages, name, edits):
    read_every_way(name, damaged(packages[name], edits))


@pytest.mark.parametrize(("name", "part"), [("a.docx", BODY), ("a.xlsx", "xl/worksheets/sheet1.xml")])
@given(edits=EDITS)
def test_a_damaged_part_never_crashes_a_reader(read_every_way, packages, zipped, name, part, edits):
    parts = unpacked(packages[name])
    read_every_way(name, zipped(parts | {part: damaged(parts[part], edits)}))


def rearranged(xml, moves):
    """Still well-formed: elements are moved, copied, emptied or dropped."""
    root = etree.fromstring(xml)
    for action, *places in moves:
        elements = list(root.iter("*"))
        element, other = (elements[place % len(elements)] for place in places)
        if action == "strip":
            element.attrib.clear()
        elif action == "empty":
            element.text = None
        elif action == "comment":
            element.append(etree.Comment("x"))
        elif element is not root:
            if action != "drop":
                other.insert(0, copy.deepcopy(element))
            if action != "copy":
                element.getparent().remove(element)
    return etree.tostring(root)


@pytest.mark.parametrize("name", ["a.tmx", "a.xlf", "b.xlf", "a.tbx", "a.xml", "a.docx"])
@given(moves=st.lists(st.tuples(ACTIONS, st.integers(0, 99), st.integers(0, 99)), min_size=1, max_size=4))
def test_an_unexpected_structure_never_crashes_a_reader(read_every_way, packages, zipped, name, moves):
    if name in SAMPLES:
        read_every_way(name, rearranged(SAMPLES[name].encode(), moves))
    else:
        parts = unpacked(packages[name])
        read_every_way(name, zipped(parts | {BODY: rearranged(parts[BODY], moves)}))


def may_be_ids(corpus):
    """A table does not take three cells for English if they differ only in their digits."""
    return len(corpus) > 2 and len({re.sub(r"\d", "", en) for _, en in corpus}) == 1


@pytest.mark.parametrize("name", ["out.tmx", "out.tsv", "out.txt"])
@given(corpus=st.lists(st.tuples(CHINESE, ENGLISH), min_size=1, max_size=4))
def test_any_corpus_reads_back(folder, pairs, name, corpus):
    assume(not (name == "out.tsv" and may_be_ids(corpus)))
    assert pairs(*write_pairs(folder / name, corpus)) == corpus


@pytest.mark.parametrize("name", ["out.csv", "out.tsv", "out.xlsx", "out.tbx"])
@settings(max_examples=settings.default.max_examples // 2)
@given(
    entries=st.lists(
        st.builds(
            GlossaryEntry,
            CHINESE,
            ENGLISH,
            st.sampled_from([None, *Kind]),
            st.booleans(),
            st.sampled_from([None, *Language]),
            st.booleans(),
            st.booleans(),
            TEXT.map(str.strip),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_any_glossary_reads_back(folder, name, entries):
    entries = [
        entry._replace(zh=" ".join(entry.zh.split()), en=" ".join(entry.en.split())) for entry in entries
    ]
    write_glossary(folder / name, entries)
    assert read_glossary(folder / name).entries == entries


@pytest.mark.parametrize("name", ["b.docx", "c.xlf"])
@given(text=CHINESE, places=st.lists(st.tuples(st.integers(0, 6), st.integers(-1, 14), st.integers(-1, 14))))
def test_wherever_tags_are_put_the_text_and_the_objects_survive(
    folder, packages, translate, name, text, places
):
    path = folder / name
    path.write_bytes(packages["a.docx"] if name == "b.docx" else XLIFF.encode())
    source = read_document(path).units[0].source.tags
    tags = tuple(source[n % len(source)]._replace(start=start, end=end) for n, start, end in places)
    out = translate(path, [Target(text, tags)])
    units = read_document(out).units
    if name == "c.xlf":
        assert units[0].target.text == text
        assert sorted(tag.id for tag in units[0].target.tags) == [tag.id for tag in source]
    else:
        assert [unit.source.text for unit in units] == [text]
        xml = zipfile.ZipFile(out).read(BODY).decode()
        assert [xml.count(f"<w:{kept}") for kept in ("drawing", "hyperlink", "bookmark", "fldChar ")] == [
            1,
            1,
            2,
            3,
        ]
        assert xml.index("bookmarkStart") < xml.index("bookmarkEnd")
