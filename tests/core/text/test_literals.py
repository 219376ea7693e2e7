from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.language import Language
from core.text.literals import LITERAL_CLASSES, render
from core.text.numbers.chinese import read_chinese
from core.text.tokenizer import load_tokenizer

ZH, EN = Language.ZH, Language.EN


def literals(text, language):
    tokens = load_tokenizer(language, {}).tokenize(text)
    return [
        (word, render(word, text[a:b], language.other)) for word, a, b in tokens if word in LITERAL_CLASSES
    ]


def table(text):
    """Rows of "source => rendering | rendering"."""
    rows = (row.partition("=>") for row in text.strip().splitlines())
    return [(row[0].strip(), [part.strip() for part in row[2].split("|") if part.strip()]) for row in rows]


FROM_CHINESE = """
70亿元 => 7 billion yuan
3.5万人 => 35,000
两千三百万 => 23 million
兩千三百萬 => 23 million
三万二千亿 => 3.2 trillion
1.5万亿美元 => $1.5 trillion
4亿2千万年前 => 420 million
1万2000人 => 12,000
五亿七千一百二十三万磅 => 571.23 million
一亿零五万 => 100.05 million
一千零一个 => 1,001
一百一十 => 110
一万五 => 15,000
三百五 => 350
3万5 => 35,000
十亿人 => 1 billion
十五个 => 15
三点五亿 => 350 million
三点一四 => 3.14
1,200万 => 12 million
1，200万人 => 12 million
10，000个 => 10,000
100，200，300 => 100 | 200 | 300
１２３个 => 123
12345678元 => 12345678 yuan
1234567.8万 => 12,345,678,000
邮编100084 => 100084
50000人 => 50,000
2.50元 => 2.50 yuan
500万2008年 => 5 million | 2008
100 万 => 1 million
500千米 => 500
一万三千米 => 13,000
5km和5G => 5
100多万人 => more than 1 million
二十几万 => more than 200,000
500多美元 => more than $500
20多年 => 20
3到5万人 => 30,000 to 50,000
3-5万 => 30,000 to 50,000
两到三百万 => 2 million to 3 million
2至3亿美元 => $200 million to $300 million
5000到1万 => 5000 | 10,000
5万-10万 => 50,000 | 100,000
从1到100万 => 1 | 1 million
3到5美元 => 3 | $5
三四十个 => 30 to 40
两三百万 => 2 million to 3 million
十五六岁 => 15 to 16
气温-5度 => -5
$100万 => $1 million
五美元 => $5
28.85港元 => HK$28.85
3亿英镑 => £300 million
百分之五点六 => 5.6%
百分之零点五 => 0.5%
百分之60 => 60%
百分之百 => 100%
百分之三到五 => 3% to 5%
10-20% => 10% to 20%
下降63 % => 63%
增长-0.50％ => -0.50%
近7成 => 70%
5个百分点 => 5
三分之二 => two-thirds
二十分之三 => 3/20
百万分之一 => 1 in 1 million
第52篇 => 52nd
第3章 => third
第一百一十一 => 111th
十三届 => 13th
二〇〇八年十一月二十七日 => November 27, 2008
5月16日 => May 16
2008 年 8 月 8 号 => August 8, 2008
2002年11月 => November 2002
十月份 => October
9月29日至30日 => September 29 | the 30th
30日内 => 30
5个月 => 5
一九九八年 => 1998
2010年-2015年 => 2010 | 2015
20世纪90年代 => 1990s
上世纪八十年代 => 1980s
90年代 => '90s
二十一世纪 => 21st century
下午3点半 => 3:30 p.m.
上午十点零五分 => 10:05 a.m.
晚上12点 => 12 a.m.
中午12点 => 12 p.m.
下午15时30分 => 15:30
三点五十分 => 3:50
八点钟 => 8 o'clock
版本3.8.1，电话010-12345678 => 3.8.1 | 010-12345678
1-8月 => January to August
早7时和30日8时 => 7 a.m. | the 30th | 8:00
当x为5时 => 5
以25：23获胜 => 25:23
第1244号决议 => No. 1244
统一三十个 => 30
万一 =>
千万别去 =>
十分重要 =>
一起 =>
一点一点 =>
七七八八 =>
一五一十 =>
十万火急 =>
十二指肠 =>
一元论 =>
一成不变 =>
成千上万 =>
数十万人 =>
几百万 =>
三个人和第一次 =>
G20和COVID-19 =>
10² =>
"""

FROM_ENGLISH = """
7 billion yuan => 70亿元
35,000 people => 3.5万
23 million => 2300万
3.2 trillion => 3.2万亿
1,234,567 => 1234567
1,000 => 1000
port 80000 => 80000
twenty-five thousand => 2.5万
two hundred and five => 205
a hundred and fifty => 150
one million two hundred thousand => 120万
two thousand million => 20亿
a hundred thousand => 10万
half a million => 50万
two and a half billion => 25亿
one point five million => 150万
Fifteen hundred => 1500
between two hundred and three hundred => 200 | 300
two thousand and three thousand => 2000 | 3000
$5 million one year => 500万美元
2 to 3 million => 200万至300万
two or three hundred => 200或300
between 2 and 3 billion => 20亿至30亿
page 2 and 3 million more => 2 | 300万
$3-5 million => 300万至500万美元
from 500 to 1 million => 500 | 100万
£11million => 1100万英镑
$26bn => 260亿美元
£1.5m => 150万英镑
Rmb3.2tn => 3.2万亿元
HK$28.85 => 28.85港元
$50k => 5万美元
five dollars => 5美元
a 20-dollar bill => 20美元
5m tall => 5
it is -5 => -5
a 6-year-old => 6
5.6% => 5.6%
sixty percent => 60%
2.42 per cent => 2.42%
90 to 95 percent => 90% | 95%
10-20% => 10-20%
two-thirds => 三分之二
a quarter of them => 四分之一
the 52nd => 第52
twenty-first => 第21
November 27, 2008 => 2008年11月27日
27 November 2008 => 2008年11月27日
the 5th of May => 5月5日
Sept. 11th => 9月11日
August, 1993 => 1993年8月
in May => 5月
in June 5 million left => 6月 | 500万
the 1990s => 20世纪90年代
the '60s => 60年代
20th-century => 20世纪
at 3:30 p.m. today => 下午3:30
at 9am => 上午9点
at 12 a.m. => 凌晨12点
five o'clock => 5点
version 3.8.1 on 2020-01-31 => 3.8.1 | 2020-01-31
one of the two first =>
hundreds of millions =>
several hundred =>
it is *not* so =>
May I see Theresa May? =>
in his 20s =>
5G, 3D, CO2 and UTF-8 =>
"""


@pytest.mark.parametrize(("text", "expected"), table(FROM_CHINESE))
def test_chinese_numbers(text, expected):
    assert [written for _, written in literals(text, ZH)] == expected


@pytest.mark.parametrize(("text", "expected"), table(FROM_ENGLISH))
def test_english_numbers(text, expected):
    assert [written for _, written in literals(text, EN)] == expected


@pytest.mark.parametrize(
    ("chinese", "english"),
    [
        ("2008年，他花了500万美元。", "In 2008, he spent $5 million."),
        ("2000年前有2000人", "2,000 years ago there were 2000 people"),
        ("5月16日上涨百分之三", "On May 16 it rose three percent"),
        ("20世纪90年代和21世纪", "the 1990s and the 21st century"),
    ],
)
def test_both_sides_of_a_pair_get_the_same_classes(chinese, english):
    classes = [word for word, _ in literals(chinese, ZH)]
    assert classes
    assert classes == [word for word, _ in literals(english, EN)]


COPIED = (
    *(
        "https://example.org/a_(b)?x=1&y=2#top",
        "www.example.org",
        "@li_ming",
        "#MeToo",
        "li.ming+a@example.com.cn",
    ),
    *("%s", "%(name)s", "%1$s", "%.2f", "{name}", "{0}", "{}", "${HOME}", "{{ user.name }}"),
    *(
        "`a b`",
        "``x = `1` + 2``",
        ":func:`open`",
        ":c:member:`~A.b`",
        "`Guide <https://a.org/>`_",
        "*args*",
        r"*\*kwargs*",
    ),
    *("os.path.join", "snake_case", "__init__", "close()", "--no-cache", "/usr/bin/env", "C:\\Users\\a.txt"),
    *("0xFF", "<b>", '<a href="x">', "&amp;", "😀", "👨‍👩‍👧", "👍🏽", "❤️"),
)


@pytest.mark.parametrize("raw", COPIED)
def test_code_and_addresses_are_copied_whole_and_once(raw):
    assert [written for _, written in literals(f"请看{raw}，然后继续。", ZH)] == [raw]
    assert [written for _, written in literals(f"See {raw}, then (use {raw}).", EN)] == [raw, raw]


def spell(number):
    """The textbook spelling of a positive number in Chinese."""
    for name, scale in (("亿", 10**8), ("万", 10**4), ("千", 1000), ("百", 100), ("十", 10)):
        if number >= scale:
            rest = number % scale
            return spell(number // scale) + name + ("零" * (rest < scale // 10) + spell(rest) if rest else "")
    return "零一二三四五六七八九"[number]


ROUND_NUMBERS = st.builds(lambda a, b: a * 10**b, st.integers(11, 99999), st.integers(0, 9))


@given(st.lists(ROUND_NUMBERS | st.integers(11, 10**13), min_size=20, max_size=20))
def test_a_value_survives_the_round_trip(numbers):
    for number in numbers:
        [(_, english)] = literals(f"有{spell(number)}个", ZH)
        digits, _, scale = english.replace(",", "").partition(" ")
        assert (
            Decimal(digits) * {"": 1, "million": 10**6, "billion": 10**9, "trillion": 10**12}[scale] == number
        )
        [(_, chinese)] = literals(f"of {english} cats", EN)
        assert read_chinese(chinese) == number
