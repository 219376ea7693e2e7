"""Trains the models' rerankers in the background, while the project asks for the best quality."""

from PySide6.QtCore import QObject

from core.parallel import CORES
from core.progress import Progress
from core.project.models import lacks_reranker
from core.workbench.first_run import RERANKER, wait_for_kernels
from core.workbench.settings import BEST_SETTING
from gui.session import Session
from gui.tasks import Task

TASK = "training"  # as Train's, which so replaces this one instead of waiting for it


class RerankerTrainer(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._task: Task | None = None
        self._due = True  # not after it has failed or been cancelled, until something changes
        session.changed.connect(self._notice)
        session.tasks.finished.connect(self._follow)
        self._notice(frozenset({"settings"}))

    def _notice(self, topics: frozenset[str]) -> None:
        if topics & {"models", "settings"}:
            self._due = bool(self._session.project.setting(BEST_SETTING, False))
            if self._task and not self._due:
                self._task.cancel()
            self._start()

    def _start(self) -> None:
        session, project = self._session, self._session.project
        if not self._due or session.tasks.is_running(TASK):
            return
        choices = sorted(session.trained, key=lambda choice: choice != session.choice)
        choices = [choice for choice in choices if lacks_reranker(project, choice)]

        def work(progress: Progress) -> None:
            wait_for_kernels(progress, RERANKER)
            from core.workbench.training.reranker_training import ensure_reranker

            for choice in choices:
                ensure_reranker(project, choice, CORES, progress)

        if choices:
            self._task = session.tasks.run(TASK, work, title=self.tr("Training the reranker"))
        else:
            self._due = False

    def _follow(self, task: Task) -> None:
        if task is self._task:
            self._task, self._due = None, self._due and task.replaced
        self._start()
