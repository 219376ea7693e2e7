"""Exporting the open document, with its machine translations brought up to date first."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from core.progress import Progress
from core.workbench.documents.editing import Change
from gui.editor.document_view import DocumentView
from gui.editor.export_dialog import ExportDialog
from gui.editor.models import model_into

if TYPE_CHECKING:
    from core.workbench.documents.documents import ExportReport


class Exporter(QObject):
    def __init__(self, view: DocumentView) -> None:
        super().__init__(view)
        self._view = view

    def ask(self) -> None:
        view = self._view
        view.grid.target.finish_composition()
        dialog = ExportDialog(
            view.model.document, view.model.segments, view.session.project.folder.parent, view
        )
        dialog.accepted.connect(lambda: self.export(dialog.path, dialog.encoding))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def export(self, path: Path, encoding: str | None) -> None:
        view, session, model = self._view, self._view.session, self._view.model
        segments = list(model.segments)
        choice = model_into(model.document.to, session)
        stale = list(view.background.stale(model, range(len(segments)))) if choice else []
        changes: list[Change] = []

        def work(progress: Progress) -> ExportReport:
            from core.workbench.documents.documents import export_document, with_translation

            progress.begin("Translating")
            for row in progress.track(stale, len(stale)):
                before = segments[row]
                segments[row] = with_translation(
                    before, session.translator(choice).translate(before.source.text)
                )
                changes.append(Change(row, (before,), (segments[row],)))
            return export_document(session.project, model.document, segments, path, encoding)

        def done(report: ExportReport) -> None:
            view.background.accept(model, changes)
            self._report(path, report)

        session.tasks.run(f"editor.export {path}", work, done, title=self.tr("Exporting"))

    def _report(self, path: Path, report: ExportReport) -> None:
        counts = (
            (self.tr("Unconfirmed segments: {count:,}."), report.unconfirmed),
            (self.tr("Without a translation: {count:,}."), report.untranslated),
            (self.tr("With a tag that is not placed: {count:,}."), report.missing_tags),
        )
        notes = [text.format(count=count) for text, count in counts if count]
        text = " ".join([self.tr("Exported to {file}.").format(file=path.name), *notes])
        self._view.banner.present(
            text, "warning" if notes else "good", self.tr("Dismiss"), self._view.banner.hide
        )
