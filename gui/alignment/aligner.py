"""The chosen model's aligner, opened on a worker thread when it is first needed."""

import threading
from typing import TYPE_CHECKING

from core.progress import Progress
from core.workbench.first_run import wait_for_kernels
from gui.session import Session

if TYPE_CHECKING:
    from core.workbench.inspection.alignment_view import PairAligner


class Aligner:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._wanted = (session.choice, -1)  # with the revision of the models
        self._opened: tuple[object, PairAligner] | None = None
        self._opening = threading.Lock()

    def follow_session(self) -> bool:
        """Whether another model is chosen now, or this one was trained again."""
        before, self._wanted = self._wanted, (self._session.choice, self._session.project.revision("models"))
        return before != self._wanted

    def open(self, progress: Progress) -> PairAligner:
        wait_for_kernels(progress)
        from core.workbench.inspection.alignment_view import PairAligner

        with self._opening:
            if not self._opened or self._opened[0] != self._wanted:
                wanted = self._wanted
                self._opened = wanted, PairAligner(self._session.project, wanted[0])
            return self._opened[1]
