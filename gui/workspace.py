"""An open project: the sidebar, and the panels, each built when it is first wanted."""

import importlib
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, Signal
from PySide6.QtGui import QUndoGroup
from PySide6.QtWidgets import QApplication, QSizePolicy, QSplitter, QStackedWidget, QWidget

from core.project.choice import ModelChoice
from core.project.corpus import Role, count_pairs
from core.project.models import trained_models
from gui.navigation import AddName, Page, Request
from gui.panel import Panel
from gui.preferences import recall, recall_place, remember, remember_place
from gui.session import Session
from gui.sidebar import Sidebar
from gui.training.reranker import RerankerTrainer
from gui.widgets.cards import row

NAMES_WIDTH = 340


def panel_class(page: Page) -> Callable[[Session], Panel]:
    return getattr(importlib.import_module(f"gui.{page}.panel"), f"{page.title()}Panel")


class Workspace(QWidget):
    turned = Signal()  # other panels are now in view

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.panels: dict[Page, Panel] = {}
        self.page = Page.CORPUS
        self.undo_group = QUndoGroup(self)
        self.sidebar = Sidebar(session)
        self._names_open: bool = recall("names", True)
        self._stack = QStackedWidget()
        self._dock = QSplitter(childrenCollapsible=False, handleWidth=1)
        self._dock.setProperty("role", "dock")
        self._dock.addWidget(self._stack)
        self._dock.setStretchFactor(0, 1)
        layout = row(self.sidebar, self._dock)
        layout.setSpacing(0)
        self.setLayout(layout)

        self._reranker_trainer = RerankerTrainer(session, self)
        self.sidebar.picked.connect(self.pick)
        session.navigated.connect(self.go)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def resume(self) -> None:
        """Go to where the user left off, or else to the next thing that the project needs."""
        session = self.session
        if place := recall_place(session.project.folder):
            page, choice = place
        elif trained := trained_models(session.project):
            page, choice = Page.EDITOR, ModelChoice() if ModelChoice() in trained else trained[0]
        else:
            page = Page.TRAINING if count_pairs(session.project, Role.TRAIN) else Page.CORPUS
            choice = session.choice
        session.choose(choice)
        self.go(page)

    def shown(self) -> list[Page]:
        return [self.page, Page.NAMES] if self.page is Page.EDITOR and self._names_open else [self.page]

    def pick(self, page: Page) -> None:
        """As `go`, but picking the names while they are in view puts them away."""
        if page is Page.NAMES and page in self.shown():
            self._names_open = False
            page = Page.EDITOR
        self.go(page)

    def jump(self, page: Page) -> None:
        """For the keyboard: the first press goes to the names, and a second puts them away."""
        inside = page in self.panels and self._panel_around(QApplication.focusWidget()) is self.panels[page]
        (self.pick if inside else self.go)(page)

    def go(self, where: Page | Request) -> None:
        page = where if isinstance(where, Page) else where.page
        self._names_open |= page is Page.NAMES
        self.page = Page.EDITOR if page is Page.NAMES else page
        if Page.NAMES in self.panels and Page.NAMES not in self.shown():
            self.panels[Page.NAMES].hide()
        panel = self.panel(page)
        focus = panel.focusWidget() or panel  # asked first: the stack would pick the first button
        self._stack.setCurrentWidget(self.panel(self.page))
        for other, each in self.panels.items():  # a wide panel out of view must not crowd the names
            policy = QSizePolicy.Policy.Preferred if other in self.shown() else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        if Page.NAMES in self.shown():
            self.panel(Page.NAMES).show()
        self.sidebar.mark(set(self.shown()))
        self.undo_group.setActiveStack(panel.undo_stack)
        if not isinstance(where, AddName):  # its form hands the focus back to where it was
            (focus if focus.isVisible() else panel).setFocus()
        self.turned.emit()
        if isinstance(where, Request):
            panel.reveal(where)

    def panel(self, page: Page) -> Panel:
        if page not in self.panels:
            panel = self.panels[page] = panel_class(page)(self.session)
            self.undo_group.addStack(panel.undo_stack)
            if page is Page.NAMES:
                self._dock.addWidget(panel)
                self._dock.setSizes([max(self._dock.width() - NAMES_WIDTH, 1), NAMES_WIDTH])
            else:
                self._stack.addWidget(panel)
            for key, splitter in self._splitters(page).items():
                splitter.restoreState(recall(key, QByteArray()))
        return self.panels[page]

    def open_files(self, paths: list[Path], target: QWidget | None = None) -> None:
        """Offer the files to the panel that they were dropped on, and then to the corpus."""
        panel = self._panel_around(target) or self.panel(self.page)
        if not panel.open_files(paths):
            self.go(Page.CORPUS)
            self.panel(Page.CORPUS).open_files(paths)

    def save(self) -> None:
        QApplication.inputMethod().commit()
        for page, panel in self.panels.items():
            panel.save()
            for key, splitter in self._splitters(page).items():
                remember(key, splitter.saveState())
        remember("names", self._names_open)
        remember_place(self.session.project.folder, self.page, self.session.choice)

    def _splitters(self, page: Page) -> dict[str, QSplitter]:
        splitters = [self._dock] if page is Page.NAMES else self.panels[page].findChildren(QSplitter)
        return {f"layout/{page}-{number}": splitter for number, splitter in enumerate(splitters)}

    def _panel_around(self, widget: QWidget | None) -> Panel | None:
        return next((panel for panel in self.panels.values() if widget and panel.isAncestorOf(widget)), None)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if panel := self._panel_around(new):
            self.undo_group.setActiveStack(panel.undo_stack)
