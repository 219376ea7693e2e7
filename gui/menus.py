"""The menu bar. Beside its own menus it shows those of the panels that are in view."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QMenuBar

from core.text.language import Language
from gui.help import Shortcuts, about
from gui.navigation import Page, Train
from gui.preferences import colour_scheme, interface_language, recent_projects
from gui.project_settings import ProjectSettings
from gui.sidebar import page_titles
from gui.widgets.labels import plain_caption
from gui.workspace import Workspace

if TYPE_CHECKING:
    from gui.window import MainWindow

Keys = QKeySequence.StandardKey


class Menus(QMenuBar):
    """Built afresh for each project that is opened, and for the welcome page."""

    def __init__(self, window: MainWindow, workspace: Workspace | None) -> None:
        super().__init__()
        self._window = window
        self._add_file_menu(workspace)
        if workspace:
            self._add_edit_menu(workspace)
        self._add_view_menu(workspace)
        if workspace:
            self._add_model_menu(workspace)
            self._workspace = workspace
            self._panel_menus = [self.addMenu(""), self.addMenu("")]
            workspace.turned.connect(self._show_panel_menus)
        menu = self.addMenu(self.tr("&Help"))
        _add(menu, self.tr("Keyboard shortcuts"), lambda: _open(Shortcuts(self, window)), "F1")
        _add(menu, self.tr("About Yifang"), lambda: _open(about(window))).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _add_file_menu(self, workspace: Workspace | None) -> None:
        window, menu = self._window, self.addMenu(self.tr("&File"))
        _add(menu, self.tr("New project…"), window.ask_new_project, "Ctrl+N")
        _add(menu, self.tr("Open project…"), window.ask_project, "Ctrl+O")
        recent = menu.addMenu(self.tr("Open recent"))
        for folder in recent_projects():
            _add(recent, plain_caption(str(folder)), partial(window.open_project, folder))
        recent.setEnabled(not recent.isEmpty())
        _add(menu, self.tr("Open the &sample"), window.open_sample)
        if workspace:
            menu.addSeparator()
            settings = partial(ProjectSettings, workspace.session, workspace)
            _add(menu, self.tr("Project settings…"), lambda: _open(settings()), "Ctrl+,")
            _add(menu, self.tr("Close project"), window.close_project, "Ctrl+W")
        menu.addSeparator()
        _add(menu, self.tr("Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _add_edit_menu(self, workspace: Workspace) -> None:
        menu = self.addMenu(self.tr("&Edit"))
        undo = workspace.undo_group.createUndoAction(menu)
        redo = workspace.undo_group.createRedoAction(menu)
        undo.setShortcut(Keys.Undo)
        redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        menu.addActions([undo, redo])

    def _add_view_menu(self, workspace: Workspace | None) -> None:
        menu = self.addMenu(self.tr("&View"))
        if workspace:
            for number, (page, title) in enumerate(page_titles().items(), 1):
                _add(menu, title, partial(workspace.jump, page), f"Ctrl+{number}")
            menu.addSeparator()
        schemes = {
            Qt.ColorScheme.Unknown: self.tr("As the system"),
            Qt.ColorScheme.Light: self.tr("Light"),
            Qt.ColorScheme.Dark: self.tr("Dark"),
        }
        _add_choice(menu.addMenu(self.tr("Theme")), schemes, colour_scheme(), self._window.choose_scheme)
        languages = {Language.EN: "English", Language.ZH: "简体中文"}
        # In both languages, so that it can be found from either.
        _add_choice(
            menu.addMenu("Language / 语言"), languages, interface_language(), self._window.choose_language
        )

    def _add_model_menu(self, workspace: Workspace) -> None:
        session, menu = workspace.session, self.addMenu(self.tr("&Model"))
        _add(menu, self.tr("Train"), lambda: session.go(Train()), "Ctrl+R")
        _add(
            menu,
            self.tr("Swap direction"),
            lambda: session.choose(replace(session.choice, to=session.choice.to.other)),
            "Ctrl+8",
        )
        _add(menu, self.tr("Next engine"), workspace.sidebar.chooser.next_engine, "Ctrl+9")

    def _show_panel_menus(self) -> None:
        pages: list[Page | None] = [*self._workspace.shown(), None]
        for menu, page in zip(self._panel_menus, pages, strict=False):
            for action in menu.actions():  # not `clear`: PySide would destroy the panel's actions
                menu.removeAction(action)
            if page:
                menu.setTitle(page_titles()[page])
                menu.addActions(self._workspace.panels[page].actions())
            menu.menuAction().setVisible(bool(menu.actions()))


def _add(menu: QMenu, text: str, slot: Callable[[], object], shortcut: str = "") -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(shortcut))
    action.triggered.connect(lambda: slot())
    return action


def _add_choice(
    menu: QMenu, captions: Mapping[Any, str], current: object, choose: Callable[[Any], None]
) -> None:
    group = QActionGroup(menu)
    for value, caption in captions.items():
        action = group.addAction(_add(menu, caption, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == current)


def _open(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
