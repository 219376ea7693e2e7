import pytest

from core.errors import FileError
from core.formats.documents import read_document
from core.formats.test_sets import read_versions
from core.formats.unit import Target
from core.formats.version import VersionKind
from core.text.language import Language

CWMT = """<?xml version="1.0" encoding="GB2312"?>
<srcset setid="zh_en_news" srclang="zh" trglang="en">
<DOC docid="news"><p><seg id="7">朱镕基说。</seg><seg id="3"> 研发 </seg></p></DOC>
</srcset>"""
RESULT = """<?xml version="1.0" encoding="{}"?>
<tstset setid="zh_en_news" srclang="zh" trglang="en">
<system site="Yifang" sysid="Yifang">
Yifang, a statistical machine translation system.
</system>
<DOC docid="news" sysid="Yifang">
<p>
<seg id="7">Zhu Rongji said “so”.</seg>
<seg id="3">R &amp; D</seg>
</p>
</DOC>
</tstset>
"""
REFERENCES = """<?xml version="1.0" encoding="UTF-8"?>
<refset setid="zh_en_news" srclang="zh" trglang="en">
<DOC docid="news" sysid="ref" site="1"><seg id="7">Zhu said.</seg><seg id="3">R &amp; D</seg></DOC>
<DOC docid="news" sysid="ref" site="2"><seg id="3">Research</seg><seg id="7">He said.</seg></DOC>
</refset>"""
ANSWERS = [Target("Zhu Rongji said “so”."), Target("R &\vD")]
SEGMENTS = '<seg id="7">朱镕基说。</seg><seg id="3">研发</seg>'
OTHER_FORMS = {
    "2008.xml": '<?xml version="1.0"?><srcset setid="a" srclang="zh" tgtlang="en"><doc docid="news">'
    + SEGMENTS.replace("seg", "s")
    + "</doc></srcset>",
    "nist.sgm": "<SRCSET setid=a srclang=Chinese>\n<DOC docid=news>\n<hl><seg id=7> 朱镕基说。 </seg></hl>\n"
    "<p><seg id=3>研发</seg></DOC></SRCSET>",
    "nist.xml": f'<mteval><srcset setid="a" srclang="zh"><doc docid="news">{SEGMENTS}</doc>'
    "</srcset></mteval>",
    "wmt.xml": f'<dataset id="a"><doc id="news"><src lang="zh"><p>{SEGMENTS}</p></src></doc></dataset>',
}


@pytest.mark.parametrize("encoding", ["UTF-8", "GB18030"])
def test_cwmt_is_answered_as_its_checker_wants(save, translate, encoding):
    out = translate(save("src.xml", CWMT, "gb18030"), ANSWERS, Language.EN, encoding.lower())
    assert out.read_bytes() == RESULT.format(encoding).encode(encoding)


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("2008.xml", '<tgtset setid="a" srclang="zh" tgtlang="en">\n<system'),
        ("nist.sgm", '<TSTSET setid="a" srclang="Chinese" trglang="en">\n<DOC docid="news" sysid="Yifang">'),
        ("nist.xml", '<mteval>\n<tstset setid="a" srclang="zh" trglang="en" sysid="Yifang">'),
        ("wmt.xml", '</src>\n<hyp system="Yifang" lang="en"'),
    ],
)
def test_other_forms_are_answered_in_their_own_spelling(save, translate, name, spelling):
    path = save(name, OTHER_FORMS[name])
    assert [unit.source.text for unit in read_document(path).units] == ["朱镕基说。", "研发"]
    out = translate(path, ANSWERS, Language.EN)
    assert spelling in out.read_text("utf-8")
    output = read_versions(out)[-1]
    assert (output.part, output.name, output.ids) == (
        VersionKind.OUTPUT,
        "Yifang",
        [("news", "7"), ("news", "3")],
    )
    assert output.texts == ["Zhu Rongji said “so”.", "R & D"]


def test_each_translator_is_a_reference_lined_up_by_id(save, pairs):
    paths = save("src.xml", CWMT, "gb18030"), save("ref.xml", REFERENCES)
    (source,), references = map(read_versions, paths)
    assert (source.part, source.language) == (VersionKind.SOURCE, Language.ZH)
    assert [r.texts_in_order_of(source) for r in references] == [
        ["Zhu said.", "R & D"],
        ["He said.", "Research"],
    ]
    assert pairs(*reversed(paths)) == [
        ("朱镕基说。", "Zhu said."),
        ("朱镕基说。", "He said."),
        ("研发", "R & D"),
        ("研发", "Research"),
    ]


def test_in_sgml_a_bare_ampersand_is_text(save):
    text = (
        "<refset trglang=en><doc docid=a/b sysid=x><seg id=1>AT&T &amp; <b> a<b &copy=1</seg></doc></refset>"
    )
    (version,) = read_versions(save("a.sgm", text))
    assert (version.ids, version.texts) == ([("a/b", "1")], ["AT&T & <b> a<b &copy=1"])


def test_blank_lines_at_the_end_of_plain_text_do_not_count(save):
    (short,), (long,) = (
        read_versions(save("a.txt", "一\n\n三")),
        read_versions(save("b.txt", "One\n\nThree\n\n")),
    )
    assert (long.texts_in_order_of(short), short.texts_in_order_of(long)) == (
        ["One", "", "Three"],
        ["一", "", "三", ""],
    )


def test_versions_that_do_not_match_are_refused(save):
    (source,) = read_versions(save("src.xml", CWMT, "gb18030"))
    with pytest.raises(FileError, match="no segment 3 of document “news”"):
        read_versions(save("ref.xml", REFERENCES.replace('"3"', '"4"')))[0].texts_in_order_of(source)
    with pytest.raises(FileError, match=r"3 segments, but .* has 2"):
        read_versions(save("out.txt", "One\n\nThree\n"))[0].texts_in_order_of(source)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (REFERENCES.replace('site="2"', 'site="1"'), "line 4: Segment 3 of document “news” comes twice"),
        (REFERENCES.replace("&amp;", "&"), "line 3: There is a bare “&”"),
        (REFERENCES.replace('trglang="en"', 'trglang="de"'), "languages are: de"),
        ("<refset>\n<doc docid=a><seg id=1>One\n<seg id=2>Two</seg>", "line 2: This <seg> is not closed"),
    ],
)
def test_refusals(save, text, cause):
    with pytest.raises(FileError, match=cause):
        read_versions(save("a.xml", text))
