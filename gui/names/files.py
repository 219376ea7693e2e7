"""Importing and exporting name lists from the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QMenu

from core.formats.kinds import Format, patterns
from core.progress import Progress
from gui.session import Session
from gui.widgets.cards import Banner
from gui.widgets.labels import plain_caption
from gui.wording import error_text

if TYPE_CHECKING:
    from core.workbench.names.name_files import NameImport

LISTS = (*patterns(Format.TABLE, Format.XLSX, Format.TBX), "*.utf8")  # a dropped one holds names
SKIPPED_SHOWN = 5


class ListFiles(Banner):
    """Moves lists in and out, and says how it went."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session

    def choose_import(self) -> None:
        readable = " ".join(dict.fromkeys([*LISTS, *patterns(Format.DOCX, Format.TMX)]))
        filters = f"{self.tr('Name lists and glossaries')} ({readable});;{self.tr('All files')} (*)"
        for name in QFileDialog.getOpenFileNames(self.window(), self.tr("Import names"), "", filters)[0]:
            self.import_file(Path(name))

    def import_file(self, path: Path, encoding: str | None = None) -> None:
        def work(progress: Progress) -> NameImport:
            from core.workbench.names.name_files import import_names

            return import_names(self._session.project, path, None, encoding, progress)

        failed, title = partial(self._import_failed, path), self.tr("Importing names")
        self._session.tasks.run(f"names.import {path}", work, self._imported, failed=failed, title=title)

    def choose_export(self) -> None:
        filters = "CSV (*.csv);;Excel (*.xlsx);;TBX (*.tbx);;TSV (*.tsv)"
        name, chosen = QFileDialog.getSaveFileName(
            self.window(), self.tr("Export names"), "names.csv", filters
        )
        if not name:
            return
        path = Path(name if Path(name).suffix else name + chosen[chosen.index(".") : -1])

        def work(progress: Progress) -> int:
            from core.workbench.names.name_files import export_names

            return export_names(self._session.project, path)

        done = self.tr("Exported {count:,} to {file}")
        self._session.tasks.run(
            "names.export", work, lambda count: self._session.notify(done.format(count=count, file=path))
        )

    def _imported(self, report: NameImport) -> None:
        text = self.tr("Added {added:,}; already there {present:,}.").format(
            added=report.added, present=report.present
        )
        if report.skipped:
            lines = ", ".join(str(row.line) for row in report.skipped[:SKIPPED_SHOWN])
            text += " " + self.tr("Skipped {count:,} without both languages, at line {lines}.").format(
                count=len(report.skipped), lines=lines + "…" * (len(report.skipped) > SKIPPED_SHOWN)
            )
        self.present(text, "warning" if report.skipped else "good", self.tr("OK"), self.hide)

    def _import_failed(self, path: Path, error: Exception) -> None:
        from core.formats.encoding import AmbiguousEncodingError

        if isinstance(error, AmbiguousEncodingError):
            self._session.tasks.run(
                "names.readings", lambda _: _readings(path), partial(self._ask_encoding, path)
            )
        else:
            self.present(error_text(error), "bad", self.tr("OK"), self.hide)

    def _ask_encoding(self, path: Path, readings: Sequence[tuple[str, str]]) -> None:
        self.readings = QMenu(self)
        for encoding, text in readings:
            caption = plain_caption(f"{encoding}:  {' '.join(text.split())[:40]}")
            self.readings.addAction(caption).triggered.connect(
                lambda _, e=encoding: self.import_file(path, e)
            )
        self.present(
            self.tr("{file} can be read in more than one way. Choose the reading that looks right.").format(
                file=path.name
            ),
            "warning",
            self.tr("Choose"),
            lambda: self.readings.popup(self.button.mapToGlobal(self.button.rect().bottomLeft())),
        )


def _readings(path: Path) -> Sequence[tuple[str, str]]:
    from core.formats.encoding import readings
    from core.formats.input_file import InputFile

    return readings(InputFile(path))
