"""Excel workbooks."""

import datetime
import io
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO

from core.errors import CancelledError, FileError, UserError
from core.formats.columns import WIDEST, Row, Table, table_of
from core.formats.input_file import InputFile
from core.formats.office import open_package
from core.formats.xml import xml_text

LAST_ROW = 1 << 20  # of any sheet


def read_xlsx(file: InputFile, reach: Callable[[float], None] | None = None) -> Iterator[Table]:
    """One table a sheet. A formula gives the value that was saved with it."""
    from openpyxl import load_workbook

    data = file.read()
    open_package(file, data).close()
    with _faults(file), warnings.catch_warnings(action="ignore"):  # about styles and extensions, not text
        sheets = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets

    def rows(sheet: Any, index: int) -> Iterator[Row]:
        with _faults(file):
            total = sheet.max_row or LAST_ROW
            sheet.reset_dimensions()  # some programs write a wrong size
            for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
                if number > LAST_ROW:
                    raise ValueError(f"row {number}")
                if reach:
                    reach((index + min(number / total, 1)) / len(sheets))
                yield Row(number, [_text(value) for value in values[:WIDEST]])

    for index, sheet in enumerate(sheets):
        yield table_of(rows(sheet, index))


def write_xlsx(stream: BinaryIO, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Names")
    sheet.freeze_panes = "A2"
    sheet.column_dimensions["A"].width = sheet.column_dimensions["B"].width = 36

    def cell(text: str, bold: bool = False) -> Any:
        made = WriteOnlyCell(sheet, xml_text(text).replace("_x", "_x005F_x"))
        made.data_type = "s"  # never a formula
        if text.startswith(("=", "+", "-", "@")):
            made.quotePrefix = True  # nor after it is edited
        if bold:
            made.font = Font(bold=True)
        return made

    sheet.append([cell(title, bold=True) for title in header])
    for row in rows:
        sheet.append([cell(text) if text else None for text in row])
    workbook.save(stream)


@contextmanager
def _faults(file: InputFile) -> Iterator[None]:
    try:
        yield
    except UserError, CancelledError:
        raise
    except Exception as error:  # openpyxl has no exception of its own for a damaged workbook
        raise FileError(str(file), None, "It is not a sound Excel workbook: {cause}.", cause=error) from error


def _text(value: object) -> str:
    from openpyxl.utils.escape import unescape

    if isinstance(value, str):
        return xml_text(unescape(value)).replace("\r\n", "\n") if "_x" in value else value
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)
