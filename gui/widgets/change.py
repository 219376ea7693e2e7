"""An undoable change of one stored value."""

from collections.abc import Callable

from PySide6.QtGui import QUndoCommand


class Change[Value](QUndoCommand):
    def __init__(self, title: str, apply: Callable[[Value], object], new: Value, old: Value) -> None:
        super().__init__(title)
        self._apply, self._new, self._old = apply, new, old

    def redo(self) -> None:
        self._apply(self._new)

    def undo(self) -> None:
        self._apply(self._old)
