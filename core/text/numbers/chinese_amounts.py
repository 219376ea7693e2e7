"""Chinese numbers, money, percentages, ordinals and fractions, written in English."""

import re
from decimal import Decimal
from math import prod

from core.text.numbers.chinese import DIGIT_NAMES, UNITS, read_chinese
from core.text.numbers.digits import CHAIN, DIGITS, END, SIMPLE_FRACTION, plain, share_scale
from core.text.numbers.english import CARDINALS, ORDINALS, write_english, write_ordinal
from core.text.numbers.rule import Match, Rule, copy
from core.text.segmenter import log_probability

LARGEST_WORD = 10  # 三 and "three" are left to the model, which knows when they are not numbers

CURRENCIES = {
    "${}": "美元 美金 $ US$",
    "€{}": "欧元 €",
    "£{}": "英镑 £",
    "HK${}": "港元 港币 HK$",
    "A${}": "澳元",
    "C${}": "加元",
    "{} yen": "日元 日圆",
    "{} yuan": "元人民币 人民币 元 RMB",
    "¥{}": "¥",
}
_FORMATS = {name: form for form, names in CURRENCIES.items() for name in names.split()}
_SIGN = r"(?:US|HK)?\$|[€£¥]|RMB"
_CURRENCY = "美元|美金|欧元|英镑|港元|港币|澳元|加元|日[元圆]|元?人民币|元(?![素件组旦宵首数])"

_SPELLED = "[零〇一二两三四五六七八九]"
_DIGITS = rf"(?:\d{{1,3}}(?:，0\d\d)+(?!\d)|\d，\d{{3}}(?=[万亿])|{DIGITS})"
# 千 belongs to the unit in 500千米, but not in 一万三千米.
_UNIT = "(?:[十万亿]|百(?!分[点比])|(?<=[万亿].)千|千(?![米克瓦卡赫焦伏兆]))"
_SPELLED_RUN = f"(?:{_SPELLED}|{_UNIT}|(?<=[十百千])[多余几](?=[万亿])|点(?={_SPELLED}+(?![十百千分刻点])))"
# Digits go on with a numeral only after a unit, and not if they begin something else: 500万2008年.
_NUMERAL = (
    f"(?>{_DIGITS}(?:[多余](?=[万亿])| (?={_UNIT}))?"
    f"(?:{_UNIT}{_SPELLED_RUN}*(?:(?<=[百千万亿零])(?>\\d{{1,4}})(?![.%月日]|(?<=\\d{{4}})年){_UNIT}*){{0,5}})?"
    f"|(?:{_SPELLED}|十){_SPELLED_RUN}*(?:(?<=[百千万亿])\\d{{1,4}}{_UNIT}+){{0,5}})"
)
_TO = " ?(?:[到至或~–-]|—+) ?"
_AMOUNT = f"(?P<minus>[-−])?(?:(?P<low>{_NUMERAL})(?P<to>{_TO}))?(?P<high>{_NUMERAL})"
_ROUGHLY = re.compile("一二|一两|两三|二三|三四|四五|五六|六七|七八|八九")
_ARABIC = re.compile(DIGITS)


def _ends(match: Match) -> list[str] | None:
    """One number, or the two ends of a range, in English."""
    numeral = re.sub("[多余几]", "", match["high"])
    if rough := _ROUGHLY.search(numeral):  # 三四十
        values = [read_chinese(numeral.replace(rough[0], digit, 1)) for digit in rough[0]]
        if match["low"] or len(numeral) == 2:
            return None
    else:
        values = [read_chinese(numeral)]
    if match["low"]:
        low, high = read_chinese(match["low"]), values[0]
        units = numeral[len(numeral.rstrip("十百千万亿")) :]
        scales = [prod(UNITS[unit] for unit in units[i:]) for i in range(len(units)) if units[i:] != "十"]
        values.insert(0, share_scale(low, high, scales) if low and high else None)
    elif _ARABIC.fullmatch(numeral) and not re.fullmatch(r"[1-9]\d{1,2}000", numeral):
        return [numeral]  # it may be a code, or have digits that matter: 100084, 2.50
    known = [write_english(value) for value in values if value is not None]
    return known if len(known) == len(values) else None


def _amount(match: Match, form: str) -> str | None:
    ends = _ends(match)
    if ends is None:
        return None
    text = "-" * bool(match["minus"]) + (" or " if match["to"] == "或" else " to ").join(
        map(form.format, ends)
    )
    return f"more than {text}" if re.search("[多余几]", match[0]) else text


def _is_word(match: Match) -> bool:
    """Whether spelled numerals are a small number, or part of an idiom such as 十万火急."""
    numeral, text = match["high"], match.string
    if numeral[0].isdigit() or match["low"]:
        return False
    value = read_chinese(numeral)
    if len(numeral) == 1 or (value is not None and value <= LARGEST_WORD and "点" not in numeral):
        return True
    start, end = match.span("high")
    if numeral.startswith("一点") and (numeral == "一点一" or text[start - 1 : start] in ("这", "那", "有")):
        return True
    around = ((start - left, end + right) for left in range(3) for right in range(4) if left or right)
    phrases = (text[first:last] for first, last in around if first >= 0 and last <= len(text))
    return any(len(phrase) > 3 and log_probability(phrase) is not None for phrase in phrases)


def _number(match: Match) -> str | None:
    return None if _is_word(match) else _amount(match, "{}")


def _money(match: Match) -> str | None:
    currency = match["currency"]
    return None if currency == "元" and _is_word(match) else _amount(match, _FORMATS[currency])


def _percentage(match: Match) -> str | None:
    ends = [end if _ARABIC.fullmatch(end) else read_chinese(end) for end in match.group("low", "high") if end]
    if None in ends:
        return _amount(match, "{}%")
    text = " to ".join(f"{plain(end) if isinstance(end, Decimal) else end}%" for end in ends)
    return "-" * bool(match["minus"]) + text


def _ordinal(match: Match) -> str | None:
    value = read_chinese(match["high"])
    if value is None or value % 1 or _is_word(match):
        return None
    return ORDINALS[int(value)] if 0 < value <= LARGEST_WORD else write_ordinal(int(value))


def _fraction(match: Match) -> str | None:
    whole = read_chinese("一" * (match["whole"][0] in "百千万亿") + match["whole"])
    part = read_chinese(match["part"])
    if not whole or not part:
        return None
    if part < whole <= LARGEST_WORD and part % 1 == whole % 1 == 0:
        name = {2: "half", 4: "quarter"}.get(int(whole), ORDINALS[int(whole)])
        return f"{CARDINALS[int(part)]}-{name}{'s' * (part > 1)}"
    return f"{plain(part)}{'/' if whole < 1000 else ' in '}{write_english(whole)}"


RULES = (
    Rule("<percent>", "百分之百", lambda match: "100%"),
    Rule("<percent>", f"百分之 ?{_AMOUNT}%?", _percentage, after="(?![几多])"),
    Rule("<percent>", f"{_AMOUNT} ?%", _percentage),
    Rule(
        "<percent>",
        "([1-9二两三四五六七八九])成",
        lambda match: f"{read_chinese(match[1])}0%",
        before=f"(?<![第十{DIGIT_NAMES}])",
        after="(?![员功本为立长熟了果就分年人一二三四五六七八九1-9])",
    ),
    Rule("<fraction>", f"(?P<whole>{_NUMERAL}|[百千万亿]+)分之(?P<part>{_NUMERAL})", _fraction),
    Rule("<fraction>", SIMPLE_FRACTION, copy, after=r"(?![\w/.-])"),
    Rule("<money>", f"{_AMOUNT}[多余]? ?(?P<currency>{_CURRENCY})", _money),
    Rule("<money>", f"(?P<currency>{_SIGN}) ?{_AMOUNT}(?:{_CURRENCY})?", _money, after=END),
    Rule("<number>", r"第 ?(\d+) ?号", lambda match: f"No. {match[1]}"),
    Rule("<ordinal>", f"第 ?(?P<low>)(?P<high>{_NUMERAL})", _ordinal, after=END),
    Rule("<ordinal>", f"(?P<low>)(?P<high>{_NUMERAL})", _ordinal, after="(?=届|周年)"),
    Rule(
        "<number>", r"(\d{1,3})：(\d{1,3})", lambda match: f"{match[1]}:{match[2]}", after="(?![\\d.%万亿])"
    ),
    Rule("<number>", CHAIN, copy, after=f"(?! ?[十百千万亿]|,\\d{{3}}){END}"),
    Rule("<number>", _AMOUNT, _number, after=f"(?:(?<!\\d)|{END})"),
    # What looked like a range may be two numbers: 5000到1万.
    Rule("<number>", f"(?P<minus>[-−])?(?P<low>)(?P<to>)(?P<high>{_NUMERAL})", _number, after=END),
    Rule("<number>", DIGITS, copy, after=END),
)
