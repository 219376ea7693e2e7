"""A list of pairs of any length, with the commands that review them."""

from array import array
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QItemSelectionRange, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QPushButton

from core.progress import Progress
from core.project.corpus import Mark
from core.project.pair_search import PairRow, pair_rows
from core.workbench.corpus import corpus_review as review
from core.workbench.corpus.paired_documents import Pairing
from gui.corpus.changes import Changes
from gui.corpus.columns import source_column, state_column, text_columns
from gui.corpus.pair_dialog import PairDialog
from gui.corpus.pairing_dialog import PairingDialog
from gui.navigation import ShowAlignment
from gui.session import Session
from gui.widgets.controls import button
from gui.widgets.table import Table
from gui.widgets.table_model import Column, PagedModel


class PairTable(Table[PairRow]):
    def __init__(self, session: Session, changes: Changes, first: Column[PairRow], placeholder: str) -> None:
        self._session, self._changes = session, changes
        self.ids: Sequence[int] = ()
        self.words: Sequence[str] = ()  # to be lit up
        self.paged = PagedModel(
            [first, *text_columns(lambda: self.words), state_column(), source_column()], session.tasks
        )
        super().__init__(self.paged, lines=2, placeholder=placeholder)
        self.doubleClicked.connect(lambda: self.edit_current())
        self.buttons: dict[QAction, QPushButton] = {}
        self._command(self.tr("Edit…"), self.edit_current, "Return", "edit")
        self._exclude = self._command(self.tr("Exclude"), self.toggle_excluded, "Del", "ban")
        self._pair_again = self._command(self.tr("Pair again…"), self.pair_again, "", "spark")
        self._command(self.tr("Alignment"), self.show_alignment, "Ctrl+L", "alignment")
        self._command(self.tr("Clear flags"), self.clear_flags)
        self._command(self.tr("Copy"), self.copy, "Ctrl+C")
        for signal in (self.selectionModel().selectionChanged, self.paged.dataChanged, self.paged.modelReset):
            signal.connect(self._enable)
        self._enable()

    def present(self, ids: Sequence[int], keep_place: bool = False) -> None:
        """After a change to the corpus, `keep_place` leaves the user where she was."""
        if ids == self.ids:
            self.paged.reload()
            return
        project, number, scrolled = (
            self._session.project,
            self.currentIndex().row(),
            self.verticalScrollBar().value(),
        )
        self.ids = ids
        self.paged.set_source(len(ids), lambda start, stop: pair_rows(project, ids[start:stop]))
        if keep_place and ids:
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            if number >= 0:
                self.selectRow(min(number, len(ids) - 1))

    def edit_current(self) -> None:
        if pair := self.current_row():
            dialog = PairDialog(pair, self)
            dialog.saved.connect(
                lambda zh, en: self._changes.make(
                    self.tr("Edit pair"),
                    lambda progress: review.edit_pair(self._session.project, pair.id, zh, en),
                )
            )
            dialog.open()

    def toggle_excluded(self) -> None:
        ids, exclude = self._selected_ids(), not self._is_excluded()
        if ids:
            self._changes.make(
                self.tr("Exclude") if exclude else self.tr("Include"),
                lambda progress: review.set_mark(self._session.project, ids, Mark.EXCLUDED, exclude),
            )

    def clear_flags(self) -> None:
        if ids := self._selected_ids():
            self._changes.make(
                self.tr("Clear flags"), lambda progress: review.clear_flags(self._session.project, ids)
            )

    def pair_again(self) -> None:
        project, ids = self._session.project, self._selected_ids()

        def pair(progress: Progress) -> Pairing:
            from core.workbench.corpus.document_pairing import pair_again

            return pair_again(project, ids, progress)

        def replace(pairing: Pairing) -> None:
            self._changes.make(self.tr("Pair again"), partial(review.replace_pairs, project, pairing))

        def check(pairing: Pairing) -> None:
            dialog = PairingDialog(pairing, self)
            dialog.confirmed.connect(replace)
            dialog.open()

        self._session.tasks.run("corpus.pair", pair, check, title=self.tr("Pairing"))

    def show_alignment(self) -> None:
        if (pair := self.current_row()) and pair.zh and pair.en:
            self._session.go(ShowAlignment(pair.zh, pair.en, pair.id))

    def copy(self) -> None:
        ids = self._selected_ids()
        self._session.tasks.run(
            "corpus.copy",
            lambda progress: "\n".join(f"{p.zh}\t{p.en}" for p in pair_rows(self._session.project, ids)),
            QApplication.clipboard().setText,
        )

    def _spans(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return [selection.at(number) for number in range(selection.count())]

    def _selected_ids(self) -> Sequence[int]:
        ids = array("q")
        for span in self._spans():  # by slices: all of a million rows may be selected
            ids.extend(self.ids[span.top() : span.bottom() + 1])
        return ids

    def _is_excluded(self) -> bool:
        pair = self.current_row()
        return bool(pair and pair.marks & Mark.EXCLUDED)

    def _command(
        self, caption: str, slot: Callable[[], object], keys: str = "", icon_name: str = ""
    ) -> QAction:
        """One with an icon also gets a button."""
        action = self.addAction(caption, QKeySequence(keys), slot)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        if icon_name:
            self.buttons[action] = button(caption, slot, "flat", icon_name)
        return action

    def _enable(self) -> None:
        self._exclude.setText(self.tr("Include") if self._is_excluded() else self.tr("Exclude"))
        selected = sum(span.height() for span in self._spans())
        for action in self.actions():
            action.setEnabled(selected > (action is self._pair_again))
        for action, control in self.buttons.items():
            control.setText(action.text())
            control.setEnabled(action.isEnabled())
