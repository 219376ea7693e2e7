"""The name dictionary's dock."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QPushButton, QWidget
from shiboken6 import isValid

from core.formats.entry import GlossaryEntry
from core.project.names import count_steps
from gui.names.entries import EntryList
from gui.names.files import LISTS, ListFiles
from gui.names.form import BLANK, EntryForm
from gui.names.history import History
from gui.names.suggestions import SuggestionList
from gui.navigation import AddName, Request
from gui.panel import Panel
from gui.session import Session
from gui.theme import GAP
from gui.widgets.controls import Segments, button


class NamesPanel(Panel):
    topics = frozenset({"names"})

    def __init__(self, session: Session) -> None:
        super().__init__(session, self.tr("Names"))
        self._history = History(session, self.undo_stack)
        self._asker: QWidget | None = None  # gets the focus back once the form is done with
        self.views = Segments({False: self.tr("Dictionary"), True: self.tr("Suggestions")})
        self.files = ListFiles(session)
        self.form = EntryForm(session)
        self.entries = EntryList(session)
        self.suggestions = SuggestionList(session)
        self.suggestions.hide()
        self.body.setSpacing(8)
        for part in (self.views, self.files, self.form):
            self.body.addWidget(part)
        self.body.addWidget(self.entries, 1)
        self.body.addWidget(self.suggestions, 1)
        if layout := self.layout():
            layout.setContentsMargins(GAP, GAP, GAP, GAP)

        self.setFocusProxy(self.form.zh)
        self.undo_button = self._add_tool(self.tr("Undo"), "undo", self.undo_stack.undo)
        self.import_button = self._add_tool(self.tr("Import names…"), "import", self.files.choose_import)
        self.export_button = self._add_tool(self.tr("Export names…"), "export", self.files.choose_export)
        self.add_action(self.tr("New entry"), lambda: self._begin(BLANK))
        self.add_action(self.tr("Suggest names"), lambda: self._switch(True))
        self.add_action(self.tr("Import names…"), self.files.choose_import)
        self.add_action(self.tr("Export names…"), self.files.choose_export)
        self.undo_button.setEnabled(False)
        self.undo_stack.canUndoChanged.connect(self.undo_button.setEnabled)
        self.views.chosen.connect(self._switch)
        self.entries.edit_requested.connect(self._begin)
        self.suggestions.edit_requested.connect(self._begin)
        self.form.closed.connect(self._form_closed)

    def refresh(self) -> None:
        project = self.session.project
        self.entries.refresh()
        self.suggestions.refresh()
        self.session.tasks.run(
            "names.steps", lambda _: count_steps(project), lambda n: self._history.mirror(*n)
        )

    def reveal(self, request: Request) -> None:
        if isinstance(request, AddName):
            self._begin(GlossaryEntry(request.zh.strip(), request.en.strip()))

    def open_files(self, paths: list[Path]) -> bool:
        if not all(f"*{path.suffix.lower()}" in LISTS for path in paths):
            return False
        for path in paths:
            self.files.import_file(path)
        return True

    def _add_tool(self, title: str, icon_name: str, slot: Callable[[], object]) -> QPushButton:
        tool = button("", slot, "flat", icon_name)
        tool.setToolTip(title)
        tool.setAccessibleName(title)
        self.tools.addWidget(tool)
        return tool

    def _switch(self, suggesting: bool) -> None:
        self.views.set_value(suggesting)
        self.form.setVisible(not suggesting)
        self.entries.setVisible(not suggesting)
        self.suggestions.setVisible(suggesting)
        if suggesting:
            self.suggestions.table.setFocus()
            self.suggestions.search()

    def _begin(self, entry: GlossaryEntry, editing: int | None = None) -> None:
        self._asker = self.window().focusWidget() if entry != BLANK else None
        self.form.show()
        self.form.begin(entry, editing)

    def _form_closed(self) -> None:
        asker, self._asker = self._asker, None
        self.form.setVisible(not self.views.value())
        if asker and isValid(asker):  # a table's cell editor is gone by now
            asker.setFocus()
