"""The view in which the user corrects the pairing of a document with its translation."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QUndoCommand, QUndoStack
from PySide6.QtWidgets import QDialog, QInputDialog, QMessageBox, QPushButton, QVBoxLayout, QWidget

from core.text.language import Language
from core.workbench.corpus.paired_documents import Pairing, Row
from gui.corpus.columns import SHOWN_CHARACTERS
from gui.theme import GAP, MARGIN, Colour
from gui.widgets.cards import row
from gui.widgets.controls import button
from gui.widgets.labels import Label
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel

BETWEEN = " ¦ "  # the sentences of one cell


class PairingDialog(QDialog):
    confirmed = Signal(object)  # the Pairing

    def __init__(self, pairing: Pairing, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Check the pairing of {name}").format(name=pairing.name))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(1160, 660)
        self.undo_stack = QUndoStack(self)
        self.model: TableModel[Row] = TableModel(
            [
                Column(self.tr("Chinese"), lambda each: BETWEEN.join(each.zh)[:SHOWN_CHARACTERS]),
                Column(self.tr("English"), lambda each: BETWEEN.join(each.en)[:SHOWN_CHARACTERS]),
                Column(self.tr("Match"), self._verdict, width=130, colour=_verdict_colour),
            ]
        )
        self.table = Table(self.model, lines=3)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self.table.doubleClicked.connect(lambda: self._edit())
        self.summary = Label(role="muted")
        self.add = button(self.tr("Add the pairs"), self._confirm, "primary")
        tools = row(
            self._command(self.tr("Move up"), "Alt+Up", "up", lambda: self._move(Pairing.moved_up)),
            self._command(self.tr("Move down"), "Alt+Down", "down", lambda: self._move(Pairing.moved_down)),
            self._command(self.tr("Join with next"), "Ctrl+J", "", lambda: self._change(Pairing.joined)),
            self._command(self.tr("Split"), "Ctrl+T", "", lambda: self._change(Pairing.split)),
            self._command(self.tr("Edit…"), "F2", "edit", self._edit),
            self._command(self.tr("Remove"), "Del", "delete", lambda: self._change(Pairing.removed)),
            self._command(self.tr("Undo"), QKeySequence.StandardKey.Undo, "undo", self.undo_stack.undo),
            None,
            self._command(self.tr("It is right"), "Return", "check", self._approve),
            self._command(self.tr("Next to check"), "F3", "right", self._next_unsure),
        )
        self.table.addAction(self.tr("Redo"), QKeySequence.StandardKey.Redo, self.undo_stack.redo)
        advice = self.tr(
            "Each row becomes one pair. Move up and Move down hand the cell's first or last sentence "
            "to the row next to it. A row with an empty side is skipped."
        )
        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN, GAP, MARGIN, GAP)
        layout.addWidget(Label(advice, "muted", wrap=True))
        layout.addLayout(tools)
        layout.addWidget(self.table, 1)
        layout.addLayout(row(self.summary, None, button(self.tr("Cancel"), self.reject), self.add))
        self.present(pairing, 0, 0)
        self.table.setFocus()

    def present(self, pairing: Pairing, number: int, column: int) -> None:
        self.pairing = pairing
        scrolled = self.table.verticalScrollBar().value()
        self.model.set_rows(pairing.rows)
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(scrolled)
        self.table.setCurrentIndex(self.model.index(min(number, len(pairing.rows) - 1), column))
        paired = [each for each in pairing.rows if each.zh and each.en]
        summary = self.tr("Pairs: {pairs:,}   ·   Unsure: {unsure:,}   ·   Without a counterpart: {alone:,}")
        unsure = sum(each.unsure for each in paired)
        self.summary.setText(
            summary.format(pairs=len(paired), unsure=unsure, alone=len(pairing.rows) - len(paired))
        )
        self.add.setEnabled(bool(paired))

    def reject(self) -> None:
        question = self.tr("Discard your corrections to the pairing?")
        buttons = QMessageBox.StandardButton
        choices = buttons.Discard | buttons.Cancel
        if (
            self.undo_stack.isClean()
            or QMessageBox.question(self, self.tr("Pairing"), question, choices) == buttons.Discard
        ):
            super().reject()

    def _command(
        self, caption: str, keys: str | QKeySequence.StandardKey, icon_name: str, slot: Callable[[], object]
    ) -> QPushButton:
        action = self.table.addAction(caption, QKeySequence(keys), slot)
        made = button(caption, slot, "flat", icon_name)
        made.setToolTip(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))
        return made

    def _verdict(self, each: Row) -> str:
        if not each.paired:
            return self.tr("No counterpart")
        return self.tr("Unsure") if each.unsure else self.tr("Good")

    def _language(self) -> Language:
        return Language.EN if self.table.currentIndex().column() else Language.ZH

    def _change(self, change: Callable[[Pairing, int], Pairing]) -> None:
        cell = self.table.currentIndex()
        if cell.isValid():
            self.undo_stack.push(_Correction(self, change(self.pairing, cell.row()), cell))

    def _move(self, move: Callable[[Pairing, int, Language], Pairing]) -> None:
        self._change(lambda pairing, at: move(pairing, at, self._language()))

    def _edit(self) -> None:
        if current := self.table.current_row():
            language = self._language()
            prompt = self.tr("One sentence a line. Break a line to cut a sentence in two.")
            text, accepted = QInputDialog.getMultiLineText(
                self, self.tr("Edit"), prompt, "\n".join(current.sentences(language))
            )
            if accepted:
                self._change(lambda pairing, at: pairing.edited(at, language, text))

    def _approve(self) -> None:
        self._change(Pairing.accepted)
        self._next_unsure()

    def _next_unsure(self) -> None:
        rows, cell = self.pairing.rows, self.table.currentIndex()
        for number in (*range(cell.row() + 1, len(rows)), *range(cell.row())):
            if rows[number].unsure:
                self.table.setCurrentIndex(self.model.index(number, cell.column()))
                self.table.scrollTo(self.table.currentIndex(), Table.ScrollHint.PositionAtCenter)
                return

    def _confirm(self) -> None:
        self.confirmed.emit(self.pairing)
        self.accept()


def _verdict_colour(each: Row) -> Colour:
    return Colour.BAD if not each.paired else Colour.WARNING if each.unsure else Colour.GOOD


class _Correction(QUndoCommand):
    def __init__(self, dialog: PairingDialog, after: Pairing, cell: QModelIndex) -> None:
        super().__init__()
        self._dialog, self._before, self._after = dialog, dialog.pairing, after
        self._cell = cell.row(), cell.column()

    def redo(self) -> None:
        self._dialog.present(self._after, *self._cell)

    def undo(self) -> None:
        self._dialog.present(self._before, *self._cell)
