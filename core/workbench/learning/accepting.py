"""Taking a suggestion a word at a time."""

import re

from core.text.language import Language
from core.text.normalise import HAN
from core.text.segmenter import segment

_FIRST_WORD = re.compile(f"(\\s*)(?:([{HAN}]+)|[^\\W{HAN}]+(?:['’.,-][^\\W{HAN}]+)*|[!-~]+|\\S)")


def next_word(continuation: str, language: Language) -> str:
    """The start of a suggestion, up to the end of its first word or mark."""
    match = _FIRST_WORD.match(continuation)
    if not match:
        return continuation
    return match[1] + segment(match[2])[0] if match[2] and language is Language.ZH else match[0]
