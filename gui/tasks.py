"""The one way that the window runs anything slow."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from core.errors import CancelledError
from core.progress import Progress, Update

THREADS = 16  # more than the kinds of task that run at once, so that none waits for another


@dataclass(eq=False)
class Task:
    kind: str | None  # None for a write
    work: Callable[[Progress], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[Exception], object] | None
    updated: Callable[[Update], object] | None
    ended: Callable[[], object] | None
    title: str
    progress: Progress = field(init=False)
    future: Future[Any] = field(init=False)
    cancelled: bool = False
    replaced: bool = False

    def cancel(self) -> None:
        self.cancelled = True
        self.progress.cancel()


class TaskRunner(QObject):
    """Runs `work(progress)` on a worker thread, and every callback on the GUI thread.

    `done` gets the result. `failed` gets the error; without it, the window shows the error. `updated` gets
    progress. `ended` comes before them however the task ends, unless a newer task has replaced it.
    A task with a `title` is shown in the status bar, where the user can cancel it.
    """

    error = Signal(Exception)
    started = Signal(Task)
    progressed = Signal(Task, Update)
    finished = Signal(Task)
    _reported = Signal(Task, Update)
    _returned = Signal(Task)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._workers = ThreadPoolExecutor(THREADS, "yifang-task")
        self._writer = ThreadPoolExecutor(1, "yifang-write")
        self._waiting: dict[str, Task] = {}
        self._closed = False
        self.running: list[Task] = []
        self._reported.connect(self._report, Qt.ConnectionType.QueuedConnection)
        self._returned.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def run[Result](
        self,
        kind: str,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object] | None = None,
        *,
        failed: Callable[[Exception], object] | None = None,
        updated: Callable[[Update], object] | None = None,
        ended: Callable[[], object] | None = None,
        title: str = "",
    ) -> Task:
        """Replace any task of this kind: it is cancelled, is heard of no more, and ends first."""
        task = self._prepare(Task(kind, work, done, failed, updated, ended, title))
        older = self._of_kind(kind)
        for old in older:
            old.replaced = True
            old.cancel()
        if older:
            self._waiting[kind] = task
        else:
            self._start(task)
        return task

    def write[Result](
        self,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object] | None = None,
        *,
        failed: Callable[[Exception], object] | None = None,
        updated: Callable[[Update], object] | None = None,
        ended: Callable[[], object] | None = None,
        title: str = "",
    ) -> Task:
        """Change the user's data, after all earlier writes. Closing cancels it only if it has a title."""
        task = self._prepare(Task(None, work, done, failed, updated, ended, title))
        self._start(task)
        return task

    def cancel(self, kind: str) -> None:
        for task in self._of_kind(kind):
            task.cancel()

    def is_running(self, kind: str) -> bool:
        return bool(self._of_kind(kind))

    def close(self, patience: float | None = None) -> None:
        """Finish the writes, cancel all else and wait `patience` seconds for it. Only errors are heard of."""
        self._closed = True
        for task in self.running:
            if task.kind or task.title:
                task.cancel()
        self._writer.shutdown()
        stopped = not wait([task.future for task in self.running], patience).not_done
        self._workers.shutdown(wait=stopped)
        for task in self.running:
            self.finished.emit(task)
            if not task.cancelled and (error := task.future.exception()):
                self.error.emit(error)
        self.running.clear()
        self._waiting.clear()

    def _of_kind(self, kind: str) -> list[Task]:
        return [task for task in (*self.running, *self._waiting.values()) if task.kind == kind]

    def _prepare(self, task: Task) -> Task:
        task.progress = Progress(lambda update: self._reported.emit(task, update))
        return task

    def _start(self, task: Task) -> None:
        def work() -> Any:
            task.progress.check()
            return task.work(task.progress)

        if not self._closed:
            self.running.append(task)
            self.started.emit(task)
            task.future = (self._workers if task.kind else self._writer).submit(work)
            task.future.add_done_callback(lambda future: self._returned.emit(task))

    def _report(self, task: Task, update: Update) -> None:
        if not task.cancelled and not self._closed:
            self.progressed.emit(task, update)
            if task.updated:
                task.updated(update)

    def _finish(self, task: Task) -> None:
        if self._closed:
            return
        error = task.future.exception()
        self.running.remove(task)
        if task.kind in self._waiting:
            self._start(self._waiting.pop(task.kind))
        self.finished.emit(task)
        if task.ended and not task.replaced:
            task.ended()
        # A write that was cancelled too late has happened all the same, and its owner must hear of it.
        if isinstance(error, CancelledError) or (task.cancelled and task.kind):
            return
        if isinstance(error, Exception):
            (task.failed or self.error.emit)(error)
        elif task.done:
            task.done(task.future.result())
