"""What the panels of one open project share."""

import threading
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from core.progress import Progress
from core.project.choice import ModelChoice
from core.project.models import trained_models
from core.project.project import Project
from core.workbench.first_run import wait_for_kernels
from gui.navigation import Page, Request
from gui.tasks import TaskRunner

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator

POLL_MILLISECONDS = 1000  # how soon a change by another window or a command is seen


class Session(QObject):
    changed = Signal(frozenset)  # the topics of the store that have changed, by whatever hand
    choice_changed = Signal()
    navigated = Signal(object)  # a Page or a Request
    notified = Signal(str)

    def __init__(self, project: Project, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self.tasks = TaskRunner(self)
        self.choice = ModelChoice()
        self.trained = frozenset(trained_models(self.project))
        self._revisions = project.revisions()
        self._translators: dict[ModelChoice, Translator] = {}
        self._closed = False
        self._loading = threading.Lock()
        self._poll = QTimer(self, interval=POLL_MILLISECONDS)
        self._poll.timeout.connect(self.notice_changes)
        self._poll.start()
        self.tasks.finished.connect(self.notice_changes)

    def choose(self, choice: ModelChoice) -> None:
        if choice != self.choice:
            self.choice = choice
            self.choice_changed.emit()

    def translator(self, choice: ModelChoice | None = None) -> Translator:
        """The shared translator of a model. Loading is slow, so call this inside a task."""
        choice = choice or self.choice
        wait_for_kernels(Progress(), choice.engine)
        from core.workbench.engine.translator import Translator

        with self._loading:
            if choice not in self._translators:
                self._translators[choice] = Translator(self.project, choice)
            return self._translators[choice]

    def go(self, where: Page | Request) -> None:
        self.navigated.emit(where)

    def notify(self, text: str) -> None:
        """Say in passing, in the status bar, that something was done."""
        self.notified.emit(text)

    def notice_changes(self) -> None:
        """Runs by itself after each task, and every second."""
        if self._closed:
            return
        self._poll.stop()  # a store that cannot be read is then reported once, not every second
        before, self._revisions = self._revisions, self.project.revisions()
        self._poll.start()
        topics = frozenset(topic for topic, _ in self._revisions.items() - before.items())
        if "models" in topics:
            self.trained = frozenset(trained_models(self.project))
        if topics:
            self.changed.emit(topics)

    def close(self, patience: float | None = None) -> None:
        self._poll.stop()
        self._closed = True
        self.tasks.close(patience)
        self._translators = {}
        self.project.close()  # the last connection to close folds the log into project.sqlite
