"""The box where the translator types, with grey text that continues what she has begun."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QTextCursor, QTextLayout

from core.formats.unit import TaggedText
from core.text.language import Language
from core.text.token import Span
from core.workbench.learning.accepting import next_word
from gui.editor.text_box import TextBox
from gui.theme import Colour, colour

TAKES_THE_REST = (Qt.Key.Key_Right, Qt.Key.Key_End)


class TargetBox(TextBox):
    """The grey text is only painted. It is never in the document, so an input method cannot meet it."""

    suggestion_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.language = Language.EN
        self.tags_on_all: set[int] = set()  # those that cover the whole source
        self._completed = ""  # the whole sentence that was last suggested
        self.cursorPositionChanged.connect(self.viewport().update)

    @property
    def at_end(self) -> bool:
        return self.textCursor().atEnd() and not self.textCursor().hasSelection()

    @property
    def suggestion(self) -> str:
        """It shrinks as she types along with it, without waiting for the engine."""
        typed = self.content.text
        shown = self.at_end and not self.composition and self._completed.startswith(typed)
        return self._completed[len(typed) :] if shown else ""

    def suggest(self, completed: str) -> None:
        self._completed = completed
        self.viewport().update()
        self.suggestion_changed.emit()

    def needed_height(self) -> int:
        if not self.suggestion:
            return round(self.document().size().height())
        grey = self._grey_layout().boundingRect().bottom() + self.document().documentMargin()
        return round(max(self.document().size().height(), grey + self.verticalScrollBar().value()))

    def event(self, event: QEvent) -> bool:
        # Qt gives Tab to the focus chain before `keyPressEvent` sees it.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress and self._take(event):
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.suggestion:
            with QPainter(self.viewport()) as painter:
                painter.setPen(colour(Colour.DISABLED))
                self._grey_layout().draw(painter, QPointF())

    def _take(self, event: QKeyEvent) -> bool:
        if event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier or self.composition:
            return False
        rest = self.suggestion
        if (
            event.key() == Qt.Key.Key_Tab and self._completed and self.at_end
        ):  # one Tab too many must not move the focus
            self._append(rest and next_word(rest, self.language))
        elif event.key() in TAKES_THE_REST and rest:
            self._append(rest)
        else:
            return False
        return True

    def _append(self, words: str) -> None:
        """They do not take the formatting of the last word, as typing would."""
        if words:
            text = self.content.text + words
            tags = tuple(
                tag._replace(end=len(text)) if tag.id in self.tags_on_all else tag
                for tag in self.content.tags
            )
            self.rewrite(TaggedText(text, tags), Span(len(text), len(text)))

    def _grey_layout(self) -> QTextLayout:
        end = QTextCursor(self.document())
        end.movePosition(QTextCursor.MoveOperation.End)
        caret = self.cursorRect(end)
        margin = self.document().documentMargin()
        right = self.viewport().width() - margin
        typed = end.block().layout().lineForTextPosition(end.positionInBlock())
        layout = QTextLayout(self.suggestion, self.document().defaultFont())
        layout.beginLayout()
        pitch = end.blockFormat().lineHeight()
        left, baseline = float(caret.left()), caret.top() + (typed.ascent() if typed.isValid() else 0)
        while (line := layout.createLine()).isValid():
            line.setLineWidth(right - left)
            if line.naturalTextWidth() > right - left and left > margin:  # its first word needs a new line
                left, baseline = margin, baseline + pitch
                line.setLineWidth(right - left)
            line.setPosition(QPointF(left, baseline - line.ascent()))
            left, baseline = margin, baseline + pitch
        layout.endLayout()
        return layout
