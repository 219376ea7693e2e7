"""Files into the corpus and out of it: the dialogs in turn, and the tasks between them."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from core.progress import Progress
from core.project.corpus import Role
from core.workbench.corpus.import_report import ImportReport
from core.workbench.corpus.import_request import ImportRequest
from core.workbench.corpus.paired_documents import Pairing
from gui.corpus.import_dialog import ImportDialog
from gui.corpus.pairing_dialog import PairingDialog
from gui.session import Session

if TYPE_CHECKING:
    from core.formats.sources import Found
    from core.workbench.corpus.corpus_export import CorpusExport


class Transfer(QObject):
    began = Signal()
    imported = Signal(object, object)  # the ImportReport and the Role
    failed = Signal(Exception, object)  # with the ImportRequest

    def __init__(self, session: Session, panel: QWidget) -> None:
        super().__init__(panel)
        self._session, self._panel = session, panel
        self._numbers = count()  # a second import waits for the first; it must not replace it

    def choose_files(self) -> None:
        self.preview(QFileDialog.getOpenFileNames(self._panel, self.tr("Add translations"))[0])

    def choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._panel, self.tr("Add a folder of translations")):
            self.preview([folder])

    def choose_documents(self) -> None:
        kinds = self.tr("Documents (*.docx *.txt);;All files (*)")
        names = QFileDialog.getOpenFileNames(
            self._panel, self.tr("Choose a document and its translation"), "", kinds
        )[0]
        if len(names) == 1:  # the two may lie in different folders
            folder = str(Path(names[0]).parent)
            names += filter(
                None,
                QFileDialog.getOpenFileName(self._panel, self.tr("Choose its translation"), folder, kinds)[
                    :1
                ],
            )
        self.preview(names, unpaired=True)

    def preview(self, names: Sequence[str | Path], unpaired: bool = False) -> None:
        if paths := [Path(name) for name in names]:
            unpaired |= len(paths) == 2 and any(path.suffix.lower() == ".docx" for path in paths)
            self.ask(ImportRequest(paths, unpaired=unpaired))

    def ask(self, request: ImportRequest) -> None:
        dialog = ImportDialog(self._session, request, self._panel)
        dialog.confirmed.connect(self._start)
        dialog.open()

    def _start(self, request: ImportRequest, found: Found) -> None:
        def add(progress: Progress) -> ImportReport:
            from core.workbench.corpus.importing import add_found

            return add_found(self._session.project, found, request.role, progress)

        def pair(progress: Progress) -> Pairing:
            from core.workbench.corpus.document_pairing import pair_documents

            return pair_documents(found.sources[0], progress)

        def failed(error: Exception) -> None:
            self.failed.emit(error, request)

        if request.unpaired:
            self._run(self.tr("Pairing"), pair, lambda pairing: self._review(pairing, request.role), failed)
        else:
            self._run(
                self.tr("Importing"), add, lambda report: self.imported.emit(report, request.role), failed
            )

    def _review(self, pairing: Pairing, role: Role) -> None:
        def start(corrected: Pairing) -> None:
            def add(progress: Progress) -> ImportReport:
                from core.workbench.corpus.importing import add_pairing

                return add_pairing(self._session.project, corrected, role, progress)

            def failed(error: Exception) -> None:
                self._review(corrected, role)  # her corrections are not lost to a full disk
                self._session.tasks.error.emit(error)

            self._run(self.tr("Importing"), add, lambda report: self.imported.emit(report, role), failed)

        dialog = PairingDialog(pairing, self._panel)
        dialog.confirmed.connect(start)
        dialog.open()

    def _run(self, title: str, work: Callable, done: Callable, failed: Callable) -> None:
        self.began.emit()
        kind = f"corpus.import {next(self._numbers)}"
        self._session.tasks.run(kind, work, done, failed=failed, title=title)

    def export(self, role: Role) -> None:
        kinds = {
            self.tr("Translation memory (*.tmx)"): ".tmx",
            self.tr("Tab-separated table (*.tsv)"): ".tsv",
            self.tr("Two text files (*.txt)"): ".txt",
        }
        name, kind = QFileDialog.getSaveFileName(
            self._panel, self.tr("Export the corpus"), "", ";;".join(kinds)
        )
        if not name:
            return
        path = Path(name if Path(name).suffix else name + kinds[kind])

        def write(progress: Progress) -> CorpusExport:
            from core.workbench.corpus.corpus_export import export_corpus

            return export_corpus(self._session.project, path, progress, role)

        def written(export: CorpusExport) -> None:
            text = self.tr("Pairs exported to {files}: {count:,}")
            self._session.notify(
                text.format(count=export.pairs, files=", ".join(file.name for file in export.files))
            )

        self._session.tasks.run(f"corpus.export {path}", write, written, title=self.tr("Exporting"))
