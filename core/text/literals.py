"""Text that is carried over by rule: numbers are rewritten, the rest is copied. Models see only a class."""

import re
from collections.abc import Iterator

from core.text.language import Language
from core.text.normalise import fold
from core.text.numbers.finder import find_numbers, write_number

NUMBER_CLASSES = (
    *("<number>", "<money>", "<percent>", "<ordinal>", "<fraction>"),
    *("<year>", "<month>", "<date>", "<decade>", "<century>", "<time>"),
)

_PICTURE = "[\U0001f000-\U0001faff☀-♩♰-➿⭐⭕⌚⌛⏰-⏳]"
_URL_PART = r"[\w#$%&*+,./:;=?@~!|-]"
_FIELD = r"[\w.\[\]]{0,60}(?:![rsa])?(?::[^\s{}]{1,20})?"
# Between asterisks these are stressed words, and any other is taken for the name of a parameter.
_STRESSED = "not|no|never|always|only|all|any|both|and|or|is|are|do|does|must|may|will|should|very|without"
# Every repeat is bounded, or can start only at the edge of a word, so that the search stays linear.
_COPIED = {
    "role": r"(?::[a-z]{1,20})?:[a-z]{1,20}:`[^`]{1,300}`",
    "url": r"`[^`<]{1,300}<[^`>]{1,500}>`__?"
    rf"|\b(?:(?:https?|s?ftp|file)://|www\.)(?:{_URL_PART}|\({_URL_PART}*\))+(?<![,.:;?!*])"
    r"|(?<![\w.+-])[\w.+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+"
    r"|(?<![\w@#&])[@#][A-Za-z]\w+\b(?!#|\.\w)"
    r"|(?<![\w.-])(?:[A-Za-z0-9-]+\.)+(?:com|org|net|edu|gov|cn|io|uk)\b"
    rf"(?:/{_URL_PART}*(?<![,.:;?!*]))?",
    "code": r"``.{1,500}?``(?!`)|`[^`]{1,300}`_{0,2}"
    r"|\b[A-Za-z]:\\[\w\\.-]*\w|(?<![\w/<])(?:~|\.\.?)?(?:/[A-Za-z_.][\w.-]*){2,}(?<!\.)/?"
    r"|(?<![\w.])(?:[A-Za-z_]\w*\.)*[A-Za-z_]\w*\(\)"
    r"|(?<![\w.])(?=[\w.]{0,60}?_)(?=_*[A-Za-z])\w+(?:\.[A-Za-z_]\w*)*"
    r"|(?<![\w.])(?:[a-z]\w+(?:\.[a-z]\w+)+|\d+\.x\b)|(?<![\w-])--[a-z][\w-]+(?<!-)|\b0[xX][0-9A-Fa-f]+\b",
    "name": rf"(?<![\w*])\*(?!(?:{_STRESSED})\*)(?:\\\*){{0,2}}[A-Za-z_][\w.-]*\*(?![\w*])",
    "placeholder": r"(?<!\d)%(?:\(\w+\)|\d\$)?[-+#0]?\d{0,3}(?:\.\d\d?)?l{0,2}[sdifuxXrgc@](?![A-Za-z])"
    r"|(?<!\d)%(?:\d\b|[A-Za-z_]\w*%)"
    rf"|\{{\{{ ?{_FIELD} ?\}}\}}|[$%]?\{{{_FIELD}\}}|\$[A-Z_]{{2}}\w*|\[#?\w{{0,30}}\]_",
    "tag": r"</?[A-Za-z][\w:-]{0,30}(?: [\w:-]+=(?:\"[^\"<>]*\"|'[^'<>]*'))* ?/?>|&(?:[a-z]{2,8}|#\d{1,7});",
    "emoji": f"(?:[0-9#*]\ufe0f?\u20e3|{_PICTURE})(?:\u200d?{_PICTURE}|[\ufe0f\U000e0020-\U000e007f])*",
}
_COPY = re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _COPIED.items()), re.ASCII)
_MAY_COPY = re.compile(
    r"[`@#_*%{<&$\\/.(x\u20e3☀-➿⭐⭕⌚-⏳\U0001f000-\U0001faff-]"
    r"(?:(?<![.(x-])|(?<=\w\.)[a-z]|(?<=\()\)|(?<=0x)|(?<=--)[a-z])",
    re.ASCII,
)

LITERAL_CLASSES = (*NUMBER_CLASSES, *(f"<{name}>" for name in _COPIED))


def find_literals(text: str, language: Language, start: int, end: int) -> Iterator[tuple[str, int, int]]:
    """(class, start, end) of each literal in that part of folded text, in order."""
    if _MAY_COPY.search(text, start, end):
        for match in _COPY.finditer(text, start, end):
            yield from find_numbers(text, language, start, match.start())
            yield f"<{match.lastgroup}>", match.start(), (start := match.end())
    yield from find_numbers(text, language, start, end)


def render(word_class: str, raw: str, to: Language) -> str:
    """The source text of a literal, as the target language writes it."""
    if word_class not in NUMBER_CLASSES:
        return raw
    return write_number(word_class, fold(raw), to) or fold(raw)
