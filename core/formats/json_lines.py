"""JSON Lines, and a JSON array of the same values. The keys are read as a table's header."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from core.errors import FileError
from core.formats import limits
from core.formats.columns import SAMPLE_ROWS, WIDEST, Row, Table, table_of
from core.formats.encoding import encoding_of, open_text
from core.formats.input_file import InputFile
from core.formats.lines import whole_lines

type Key = tuple[str, ...]
_HALF_CHARACTER = re.compile("[\ud800-\udfff\0]")  # JSON can spell these; text cannot hold them


def read_json(file: InputFile, reach: Callable[[float], None] | None = None) -> Table:
    values = ((line, dict(_strings(file, line, value))) for line, value in _values(file, reach))
    sample = list(islice(values, SAMPLE_ROWS))
    keys = list(dict.fromkeys(key for _, strings in sample for key in strings))[:WIDEST]
    rows = (Row(line, [strings.get(key, "") for key in keys]) for line, strings in chain(sample, values))
    table = table_of(chain([Row(0, [key[-1] if key else "" for key in keys])], rows))
    return table._replace(rows=(row for row in table.rows if row.line))


def _values(file: InputFile, reach: Callable[[float], None] | None) -> Iterator[tuple[int, Any]]:
    """Each value with its line, or with its place in the array."""
    with open_text(file, encoding_of(file)) as stream:
        head = stream.read(4096)
    if re.match(r"\s*\[\s*[\[{]|\s*\{[ \t]*[\r\n]", head):
        whole = file.in_memory()
        with open_text(whole, encoding_of(whole), reach) as stream:
            value = _parse(file, 1, stream.read())
        if isinstance(value, dict):  # {"data": [...]}
            value = next((item for item in value.values() if isinstance(item, list)), [value])
        yield from enumerate(value, 1)
        return
    for number, line in enumerate(whole_lines(file, reach), 1):
        if line.strip():
            yield number, _parse(file, number, line.strip())


def _parse(file: InputFile, line: int, text: str) -> Any:
    try:
        return json.loads(text, strict=False, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise FileError(
            str(file), line + error.lineno - 1, "This is not JSON: {cause}.", cause=error.msg
        ) from None
    except RecursionError:
        raise limits.too_deep(file, line) from None


def _strings(file: InputFile, line: int, value: Any, key: Key = ()) -> Iterator[tuple[Key, str]]:
    if len(key) > limits.NESTING:
        raise limits.too_deep(file, line)
    if isinstance(value, str):
        yield key, _HALF_CHARACTER.sub("\ufffd", value)
    elif isinstance(value, dict | list):
        for name, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(file, line, item, (*key, str(name).lower()))
