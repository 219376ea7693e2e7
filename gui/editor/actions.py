"""The editor's commands and their keys. None is a key that Chinese input methods take, such as Ctrl+Space."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton

from core.project.documents import documents
from gui.editor.check_bar import TAG_KEYS
from gui.editor.text_box import TextBox
from gui.icons import icon
from gui.widgets.labels import plain_caption

if TYPE_CHECKING:
    from gui.editor.panel import EditorPanel

type Command = tuple[str, Callable[[], object], str]  # caption, what it does, key


class EditorActions(QObject):
    def __init__(self, panel: EditorPanel) -> None:
        super().__init__(panel)
        self._panel = panel
        view = panel.view
        self._group(
            (self.tr("Open document…"), panel.choose_files, "Ctrl+Shift+O"),
            (self.tr("Quick box or documents"), lambda: panel.set_mode(not panel.mode.value()), "F4"),
            (self.tr("Larger text"), lambda: panel.zoom(1), "Ctrl+="),
            (self.tr("Smaller text"), lambda: panel.zoom(-1), "Ctrl+-"),
        )
        self._deleted = QMenu(self.tr("Restore a deleted document"), panel)
        self._deleted.aboutToShow.connect(self._list_deleted)
        panel.addAction(self._deleted.menuAction())
        self._of_document = self._group(
            (self.tr("Export…"), panel.exporter.ask, "Ctrl+E"),
            (self.tr("Delete document"), panel.delete_document, ""),
        )
        self._of_pair = self._group(
            (self.tr("Confirm and teach the engine"), lambda: panel.desk.confirm(), "Ctrl+Return"),
            (
                self.tr("Other wordings of this phrase"),
                lambda: panel.desk.assistant.offer_phrases(),
                "Alt+Down",
            ),
            (
                self.tr("Other translations of the sentence"),
                lambda: panel.desk.assistant.offer_sentences(),
                "Alt+Up",
            ),
            (self.tr("Near matches"), lambda: panel.desk.assistant.offer_matches(), "Ctrl+Shift+M"),
            (self.tr("Continue from the cursor"), lambda: panel.desk.complete_from_cursor(), "Ctrl+K"),
            (self.tr("Use the dictionary’s form"), lambda: panel.desk.check_bar.use_names(), "Ctrl+D"),
            (self.tr("Copy the source"), lambda: panel.desk.copy_source(), "Ctrl+Shift+C"),
            (self.tr("Switch between source and translation"), lambda: panel.desk.switch_side(), "F6"),
        )
        self._of_pair[0].setShortcuts([QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")])
        self._of_words = self._group(
            (self.tr("Add to the name dictionary"), lambda: panel.desk.add_name(), "Ctrl+T"),
            (self.tr("Look up in the index"), lambda: panel.desk.look_up(), "Ctrl+L"),
            (self.tr("Show the alignment"), lambda: panel.desk.show_alignment(), "Ctrl+Shift+L"),
        )
        self._of_segment = self._group(
            (self.tr("Split at the source’s cursor"), view.split, "Ctrl+/"),
            (self.tr("Merge with the next segment"), view.merge, "Ctrl+J"),
            (self.tr("Place the missing tags"), view.check_bar.place_missing_tags, "Alt+0"),
            (self.tr("Take back the confirmation"), view.unconfirm, ""),
            (self.tr("Discard and translate again"), view.revert, "F5"),
        )
        self._of_document += self._of_segment + self._group(
            (self.tr("Find and replace"), view.find_bar.summon, "Ctrl+F"),
            (self.tr("Find next"), view.find_bar.find_next, "F3"),
            (self.tr("Find previous"), lambda: view.find_bar.find_next(-1), "Shift+F3"),
            (self.tr("Next unconfirmed segment"), view.next_unconfirmed, "F7"),
            (self.tr("Next flagged segment"), view.next_flagged, "F8"),
        )
        for number in range(TAG_KEYS):  # on the grid, so that they stay out of the menu
            action = QAction(view.grid, shortcut=QKeySequence(f"Alt+{number + 1}"))
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            action.triggered.connect(lambda _, number=number: view.check_bar.put_tag(number))
            view.grid.addAction(action)
        for box in (panel.quick.source, panel.quick.target, view.grid.source, view.grid.target):
            box.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            box.customContextMenuRequested.connect(partial(self._pop_up, box))
        more = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        more.setToolTip(self.tr("All commands"))
        more.setIcon(icon("more"))
        more.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        more.setMenu(QMenu(more))
        more.menu().addActions(panel.actions())
        panel.tools.addWidget(more)

    def enable(self, document: bool, pair: bool) -> None:
        for action in self._of_document:
            action.setEnabled(document)
        for action in self._of_pair + self._of_words:
            action.setEnabled(pair)

    def _group(self, *commands: Command) -> list[QAction]:
        if self._panel.actions():
            self._panel.add_action("", tuple).setSeparator(True)
        return [self._panel.add_action(*command) for command in commands]

    def _list_deleted(self) -> None:
        self._deleted.clear()
        for document in reversed(documents(self._panel.session.project, deleted=True)):
            restore = partial(self._panel.set_deleted, document.id, False)
            self._deleted.addAction(plain_caption(document.path.name), restore)
        if self._deleted.isEmpty():
            self._deleted.addAction(self.tr("No document is deleted")).setEnabled(False)

    def _pop_up(self, box: TextBox, point: QPoint) -> None:
        if not box.textCursor().hasSelection():
            box.setTextCursor(box.cursorForPosition(point))
        menu = QMenu(box)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        selected, writable = box.textCursor().hasSelection(), not box.isReadOnly()
        menu.addAction(self.tr("Cut"), box.cut).setEnabled(selected and writable)
        menu.addAction(self.tr("Copy"), box.copy).setEnabled(selected)
        menu.addAction(self.tr("Paste"), box.paste).setEnabled(box.canPaste())
        for group in (self._of_words, self._of_pair[:3], self._of_segment):
            menu.addSeparator()
            menu.addActions([action for action in group if action.isEnabled()])
        menu.popup(box.viewport().mapToGlobal(point))
