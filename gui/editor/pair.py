"""A source and a target box tied together by the engine: marks, hover, the chosen phrase, completion."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core.project.choice import PPMode
from core.text.language import Language
from core.text.token import Span
from core.workbench.documents.evidence import Evidence
from core.workbench.documents.tag_placement import place_tags
from core.workbench.documents.tagged_text import splice
from core.workbench.documents.wordings import Wording, fitted
from core.workbench.engine.translation import Piece, Translation
from gui.editor.models import Advisers, model_into
from gui.editor.target_box import TargetBox
from gui.editor.text_box import TextBox
from gui.theme import ORIGIN_COLOURS, Colour, theme
from gui.widgets.highlight import Mark

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator


class SentencePair(QObject):
    loaded = Signal()  # another source, or the same one for an engine that has changed
    translated = Signal()
    piece_chosen = Signal()
    failed = Signal(Exception)

    def __init__(self, name: str, source: TextBox, target: TargetBox, advisers: Advisers) -> None:
        super().__init__(source)
        self.name = name  # of its tasks
        self.source = source
        self.target = target
        self.advisers = advisers
        self.session = advisers.session
        self.evidence: Evidence | None = None
        self.piece: Piece | None = None
        self.word: Span | None = None  # the source word by which the piece was chosen
        self.marked = True  # names, guesses and unknown words are shown
        self._lit: tuple[list[Span], list[Span]] = ([], [])
        for box in (source, target):
            box.hovered.connect(lambda offset, box=box: self._hover(box, offset))
            box.clicked.connect(lambda offset, box=box: self.choose_at(box, offset))
        target.edited.connect(self._complete)
        target.content_changed.connect(self._lay_over)
        theme.changed.connect(self._restyle)

    @property
    def to(self) -> Language:
        return self.target.language

    def zh_en(self, source: str, target: str) -> tuple[str, str]:
        return (source, target) if self.to is Language.EN else (target, source)

    def ask[Result](
        self, what: str, question: Callable[[Translator], Result], done: Callable[[Result], object]
    ) -> None:
        """Put a question to the engine, if there is one. It replaces an older question of its kind."""
        kind, choice = f"{self.name}.{what}", model_into(self.to, self.session)
        if not self.translatable:
            self.session.tasks.cancel(kind)
        else:
            self.session.tasks.run(
                kind,
                lambda progress: question(self.session.translator(choice)),
                done,
                failed=self.failed.emit,
            )

    @property
    def translatable(self) -> bool:
        return bool(self.source.content.text.strip() and model_into(self.to, self.session))

    def load(self) -> None:
        text, project, language = self.source.content.text, self.session.project, self.to.other
        if not self.evidence or self.evidence.translation.source != text:
            self.unload()

        def work(translator: Translator) -> tuple[Translation, list[Span]]:
            translation = translator.translate(text)
            _ = translation.pieces  # put together here, and not on the GUI thread
            if translator.choice.pp is PPMode.OFF:
                return translation, []
            from core.workbench.engine.chunking import prepositional_phrases

            return translation, prepositional_phrases(project, text, language)

        self.ask("translate", work, lambda result: self._show(*result))
        self.loaded.emit()

    def cancel(self, *questions: str) -> None:
        for what in questions:
            self.session.tasks.cancel(f"{self.name}.{what}")

    def unload(self) -> None:
        self.cancel("translate", "complete", "amend")
        self._show(None, [])

    def words_in_hand(self) -> tuple[str, str]:
        """What is selected on each side. The alignment fills in the other side, and the caret both."""
        source, target = self.source.selected_text(), self.target.selected_text()
        if (source and target) or not self.evidence:
            return source, target
        if source or target:
            links = self.evidence.linked((self.source if source else self.target).selection(), bool(source))
            sources, targets = [link.source for link in links], [link.target for link in links]
        else:
            self.choose_at_caret()
            sources, targets = self._spans(self.piece)
        return source or _text_over(self.source, sources), target or _text_over(self.target, targets)

    def choose_at_caret(self) -> None:
        """The phrase that begins at the caret or lies round it, or else the nearest."""
        box = self.source if self.source.hasFocus() else self.target
        caret, text = box.selection().start, box.content.text
        near = [offset for offset in (caret, caret - 1, caret + 1) if text[offset : offset + 1].strip()]
        if not any(
            self.choose_at(box, offset) for offset in sorted(near, key=lambda at: not text[at].isalnum())
        ):
            self.choose(None)

    def put_translation(self, translation: Translation) -> None:
        self.target.finish_composition()
        self.evidence = Evidence(translation, translation.text)
        self.target.rewrite(place_tags(self.source.content, translation))
        self.target.setFocus()
        self.choose(None)

    def put_wording(self, wording: Wording) -> None:
        """In place of the words that it competes with or, if they have been rewritten, at the caret."""
        box = self.target
        box.finish_composition()
        place = (self.evidence and self.evidence.place(wording.target)) or box.selection()
        span, text = fitted(box.content.text, place, wording.text, self.to)
        box.rewrite(splice(box.content, span, text), Span(span.start + len(text), span.start + len(text)))
        box.setFocus()

    def choose_at(self, box: TextBox, offset: int) -> bool:
        if not self.evidence or not (piece := self.evidence.piece_at(offset, box is self.source)):
            return False
        links = self.evidence.linked(Span(offset, offset + 1), box is self.source)
        self.choose(piece, links[0].source if links else None)
        return True

    def choose(self, piece: Piece | None, word: Span | None = None) -> None:
        self.piece, self.word = piece, word
        self._paint()
        self.piece_chosen.emit()

    def light_piece(self, piece: Piece | None) -> None:
        self.light(*self._spans(piece))

    def light(self, source: list[Span], target: list[Span]) -> None:
        if (source, target) != self._lit:
            self._lit = source, target
            self._paint()

    def _spans(self, piece: Piece | None) -> tuple[list[Span], list[Span]]:
        target = self.evidence and piece and self.evidence.place(piece.target)
        return [piece.source] if piece else [], [target] if target else []

    def _show(self, translation: Translation | None, phrases: list[Span]) -> None:
        self.evidence = Evidence(translation, self.target.content.text) if translation else None
        self.source.show_brackets(phrases)
        self._lit = ([], [])
        self.choose(None)
        self.translated.emit()

    def _lay_over(self) -> None:
        if self.evidence:
            self.evidence = Evidence(self.evidence.translation, self.target.content.text)
        self._lit = ([], [])
        self._paint()

    def _hover(self, box: TextBox, offset: int) -> None:
        links = self.evidence.linked(Span(offset, offset + 1), box is self.source) if self.evidence else []
        if not links and self.evidence:  # a word without a link still has its phrase
            piece = self.evidence.piece_at(offset, box is self.source)
            self.light_piece(piece if piece and not piece.children else None)
        else:
            self.light([link.source for link in links], [link.target for link in links])

    def _paint(self) -> None:
        marks = self.evidence.marks() if self.evidence and self.marked else ()
        origins = [Mark(start, end, ORIGIN_COLOURS[origin]) for start, end, origin in marks]
        sides = zip(
            (self.source, self.target), ([], origins), self._spans(self.piece), self._lit, strict=True
        )
        for box, marked, chosen, lit in sides:
            box.show_marks(
                [
                    *(Mark(*span, Colour.TEAL_SOFT) for span in chosen),
                    *marked,
                    *(Mark(*span) for span in lit),
                ]
            )

    def _restyle(self) -> None:
        for box in (self.source, self.target):
            if box.content.tags:
                box.finish_composition()
                box.set_content(box.content)
        self._paint()

    def _complete(self) -> None:
        text, prefix = self.source.content.text, self.target.content.text
        if self.target.at_end:
            self.ask(
                "complete", lambda translator: prefix + translator.complete(text, prefix), self.target.suggest
            )


def _text_over(box: TextBox, spans: list[Span]) -> str:
    return box.content.text[min(spans).start : max(span.end for span in spans)] if spans else ""
