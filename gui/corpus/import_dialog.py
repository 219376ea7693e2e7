"""The preview of an import, in which the user chooses its role and, if need be, its encodings."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QVBoxLayout, QWidget

from core.progress import Progress
from core.project.corpus import Role
from core.workbench.corpus.import_request import FileEncoding, ImportRequest
from gui.corpus.columns import line_column, text_columns
from gui.corpus.wording import role_names
from gui.session import Session
from gui.theme import GAP, MARGIN, Colour
from gui.widgets.cards import Banner, row
from gui.widgets.controls import Segments, button
from gui.widgets.labels import Label
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel
from gui.wording import core_text, error_text

if TYPE_CHECKING:
    from core.workbench.corpus.import_preview import Preview

NAME_WIDTH = 170


class ImportDialog(QDialog):
    confirmed = Signal(object, object)  # the ImportRequest, and what was found for it

    def __init__(self, session: Session, request: ImportRequest, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Add to the corpus"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(980, 600)
        self._session = session
        self._kind = f"corpus.preview {id(self)}"
        self._request = request
        self._preview: Preview | None = None

        self.role = Segments(role_names())
        self.role.set_value(request.role)
        self.role.chosen.connect(lambda: self._ask(role=self.role.value()))
        self.purpose = Label(role="muted")
        self.unpaired = QCheckBox(self.tr("A document and its translation, not matched line by line"))
        self.unpaired.setChecked(request.unpaired)
        self.unpaired.toggled.connect(lambda on: self._ask(unpaired=on))
        self.source = QComboBox(minimumContentsLength=24)
        self.source.setAccessibleName(self.tr("Source"))
        self.source.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.source.activated.connect(self._ask)
        self.encodings: list[QComboBox] = []
        self._encoding_row = row()
        self.banner = Banner()
        note: Column = Column(
            self.tr("Skipped because"),
            lambda record: record.skipped and core_text(record.skipped),
            width=150,
            colour=lambda record: Colour.WARNING,
        )
        self.model = TableModel([line_column(), *text_columns(), note])
        self.table = Table(self.model, lines=2)
        self.summary = Label(role="muted")
        self.add = button("", self._confirm, "primary")
        self.add.setDefault(True)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN, MARGIN, MARGIN, GAP)
        layout.setSpacing(10)
        layout.addLayout(row(Label(self.tr("Use for")), self.role, self.purpose, None))
        layout.addWidget(self.unpaired)
        files = row(self.source, self._encoding_row)
        files.setStretchFactor(self.source, 1)
        layout.addLayout(files)
        layout.addWidget(self.banner)
        layout.addWidget(self.table, 1)
        layout.addLayout(row(self.summary, None, button(self.tr("Cancel"), self.reject), self.add))
        self.finished.connect(lambda: session.tasks.cancel(self._kind))
        self.table.setFocus()
        self._ask()

    def _purposes(self) -> dict[Role, str]:
        return {
            Role.TRAIN: self.tr("The engine learns from these, and the memory matches them."),
            Role.TUNE: self.tr("About 1,000 pairs like your work, to set the engine's weights."),
            Role.TEST: self.tr("Kept out of training, to score the engine in Evaluation."),
            Role.MONOLINGUAL: self.tr("Text in the target language, to make the output more fluent."),
        }

    def _ask(self, shown: int | None = None, **changes: object) -> None:
        self._request = replace(self._request, **changes)  # type: ignore[arg-type]
        bilingual = self._request.role is not Role.MONOLINGUAL
        request = self._request = replace(self._request, unpaired=bilingual and self.unpaired.isChecked())
        self.unpaired.setEnabled(bilingual)
        self.purpose.setText(self._purposes()[request.role])
        self.add.setText(self.tr("Pair the sentences…") if request.unpaired else self.tr("Add"))
        self.add.setEnabled(False)
        self.table.placeholder = self.tr("Reading…")

        def read(progress: Progress) -> Preview:
            from core.workbench.corpus.import_preview import preview

            return preview(request, shown, progress)

        self._session.tasks.run(self._kind, read, self._present, failed=self._refuse)

    def _present(self, preview: Preview) -> None:
        self._preview = preview
        found = preview.found
        self.source.clear()
        self.source.addItems([f"{source.name}  ({core_text(source.format)})" for source in found.sources])
        self.source.setCurrentIndex(preview.shown)
        self._offer_encodings(preview.encodings)
        self.table.placeholder = ""
        self.model.set_rows(preview.rows)
        parts = [self.tr("The first rows are shown.")]
        if len(found.sources) > 1:
            parts.append(self.tr("All {count:,} sources will be added.").format(count=len(found.sources)))
        if found.ignored:
            parts.append(
                self.tr("Files of other kinds, passed over: {count:,}.").format(count=len(found.ignored))
            )
        self.summary.setText(" ".join(parts))
        self.add.setEnabled(not preview.error or len(found.sources) > 1)
        if preview.error:
            self.banner.present(error_text(preview.error), "bad")
        elif any(
            len(each.detected) > 1 and each.file not in self._request.encodings for each in preview.encodings
        ):
            self.banner.present(
                self.tr("The encoding is not certain. Check that the text reads right."), "warning"
            )
        else:
            self.banner.hide()

    def _refuse(self, error: Exception) -> None:
        self.table.placeholder = ""
        self.model.set_rows([])
        self.source.clear()
        self.source.addItem(", ".join(path.name for path in self._request.paths))
        self._offer_encodings([])
        self.summary.clear()
        self.banner.present(error_text(error), "bad")

    def _offer_encodings(self, files: Sequence[FileEncoding]) -> None:
        while (item := self._encoding_row.takeAt(0)) and (widget := item.widget()):
            widget.hide()
            widget.deleteLater()
        self.encodings = []
        for each in files:
            box = QComboBox()
            box.setAccessibleName(self.tr("Encoding of {name}").format(name=each.name))
            detected = (
                self.tr("{encoding} (detected)").format(encoding=each.detected[0]) if each.detected else ""
            )
            box.addItems([detected or self.tr("As the file declares"), *each.choices])
            box.setCurrentText(self._request.encodings.get(each.file, ""))
            box.activated.connect(partial(self._choose_encoding, each))
            name = self.fontMetrics().elidedText(each.name, Qt.TextElideMode.ElideMiddle, NAME_WIDTH)
            self._encoding_row.addWidget(Label(name if len(files) > 1 else self.tr("Encoding"), "muted"))
            self._encoding_row.addWidget(box)
            self.encodings.append(box)

    def _choose_encoding(self, file: FileEncoding, number: int) -> None:
        chosen = {name: encoding for name, encoding in self._request.encodings.items() if name != file.file}
        if number:
            chosen[file.file] = file.choices[number - 1]
        self._ask(self.source.currentIndex(), encodings=chosen)

    def _confirm(self) -> None:
        if self._preview:
            self.confirmed.emit(self._request, self._preview.found)
            self.accept()
