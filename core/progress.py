"""How a long job says where it is, and learns that it should stop."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from core.errors import CancelledError

SMALLEST_STEP = 0.002  # finer progress than a bar can show is not reported


@dataclass(frozen=True)
class Update:
    stage: str  # a constant English title, which the window translates
    fraction: float  # of this stage, from 0 to 1
    facts: Mapping[str, float] = field(default_factory=dict)  # what the stage has made, by constant titles


class Progress:
    """Handed to every long job. `Progress()` reports to no one."""

    def __init__(self, report: Callable[[Update], None] = lambda update: None) -> None:
        self._report = report
        self._cancelled = threading.Event()
        self._last = Update("", 0.0)

    def begin(self, stage: str) -> None:
        self._send(Update(stage, 0.0))

    def reach(self, fraction: float, facts: Mapping[str, float] | None = None) -> None:
        self.check()
        if facts or fraction >= 1 or fraction - self._last.fraction >= SMALLEST_STEP:
            self._send(Update(self._last.stage, min(fraction, 1.0), facts or {}))

    def track[Item](
        self, items: Iterable[Item], total: int, start: float = 0, end: float = 1
    ) -> Iterator[Item]:
        """Yield `total` items while the stage moves from `start` to `end`."""
        for done, item in enumerate(items, 1):
            yield item
            self.reach(start + (end - start) * done / max(total, done))

    def part(self, start: float, end: float) -> Progress:
        """For a step that takes this stage from `start` to `end`."""
        return self.aside(lambda update: self.reach(start + (end - start) * update.fraction, update.facts))

    def observed(self, observer: Callable[[Update], None]) -> Progress:
        """Reports as this one does, and to `observer` too."""

        def report(update: Update) -> None:
            observer(update)
            self._send(update)

        return self.aside(report)

    def aside(self, report: Callable[[Update], None]) -> Progress:
        """Reports elsewhere, but is cancelled with this one."""
        child = Progress(report)
        child._cancelled = self._cancelled
        return child

    def cancel(self) -> None:
        """Ask the job to stop. Any thread may call this."""
        self._cancelled.set()

    def check(self) -> None:
        if self._cancelled.is_set():
            raise CancelledError

    def _send(self, update: Update) -> None:
        self.check()
        self._last = update
        self._report(update)
