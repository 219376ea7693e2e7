"""One phrase of the translation: its other wordings, the scores that rank them, and where they were seen."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QWidget

from core.decoding.offer import Origin
from core.text.language import Language
from core.workbench.documents.wordings import Reason, Wording, wordings_of
from gui.editor.choice_table import ChoiceTable
from gui.editor.pair import SentencePair
from gui.navigation import FindSentences, LookUp, ShowAlignment
from gui.theme import Colour
from gui.widgets.highlight import Mark
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel
from gui.wording import core_text

if TYPE_CHECKING:
    from core.workbench.engine.translator import Translator

SHARES = (270, 230, 290)  # of the width
EXAMPLES = 8


class ExampleLine(NamedTuple):
    """One side of a corpus sentence pair."""

    text: str
    marks: list[Mark]
    is_source: bool
    alignment: ShowAlignment


class PhraseView(QSplitter):
    def __init__(self, pair: SentencePair) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self._pair = pair
        self._origins = {
            Origin.CORPUS: self.tr("Corpus"),
            Origin.DICTIONARY: "CEDICT",
            Origin.LEARNED: self.tr("Learned"),
            Origin.MEMORY: self.tr("Memory"),
            Origin.NAME: self.tr("Names"),
            Origin.LITERAL: self.tr("Rule"),
            Origin.GUESS: self.tr("Guess"),
            Origin.UNKNOWN: self.tr("Unknown"),
        }
        features = {
            "language model": self.tr("Fluency (language model)"),
            "direct": self.tr("Usual translation, p(t|s)"),
            "inverse": self.tr("Translates back, p(s|t)"),
            "lexical direct": self.tr("Word for word, lex(t|s)"),
            "lexical inverse": self.tr("Word for word back, lex(s|t)"),
            "words": self.tr("Length in words"),
        }
        wordings: list[Column[Wording]] = [
            Column(
                self.tr("Wording"),
                self._caption,
                colour=lambda wording: Colour.ACCENT if wording.in_use else None,
            ),
            Column(
                self.tr("From"),
                lambda wording: self._origins[wording.origin],
                width=74,
                colour=lambda _: Colour.MUTED,
            ),
            Column(
                self.tr("Score"),
                lambda wording: wording.score,
                ".1f",
                52,
                self.tr("Of these words alone. In a sentence, their neighbours count too."),
            ),
        ]
        reasons: list[Column[Reason]] = [
            Column(self.tr("Why"), lambda reason: features.get(reason.feature) or core_text(reason.feature)),
            Column(
                self.tr("Adds"),
                lambda reason: reason.points,
                "+.2f",
                58,
                self.tr("The feature’s value times its weight"),
                colour=lambda reason: Colour.GOOD if reason.points > 0 else None,
            ),
        ]
        examples: list[Column[ExampleLine]] = [
            Column(
                self.tr("Examples"),
                lambda line: line.text,
                marks=lambda line: line.marks,
                colour=lambda line: Colour.MUTED if line.is_source else None,
            )
        ]
        self.wordings = ChoiceTable(wordings, self._take)
        self.reasons = Table(TableModel(reasons))
        self.examples = ChoiceTable(examples, lambda line: pair.session.go(line.alignment))
        tables: tuple[QWidget, ...] = self.wordings, self.reasons, self.examples
        for index, table in enumerate(tables):
            self.addWidget(table)
            self.setStretchFactor(index, SHARES[index])
        self.setSizes(SHARES)
        self.setFocusProxy(self.wordings)
        self.wordings.addAction(self.tr("Look up in the index"), self._look_up)
        for table in (self.wordings, self.examples):
            table.addAction(self.tr("Find all its sentences"), self._find_sentences)
        self.wordings.selectionModel().currentRowChanged.connect(self._explain)
        pair.piece_chosen.connect(self._ask)
        self._ask()

    def _source_text(self, wording: Wording) -> str:
        return self._pair.source.content.text[slice(*wording.source)]

    def _caption(self, wording: Wording) -> str:
        """A wording for one word of the phrase says which."""
        whole = self._pair.piece is None or wording.source == self._pair.piece.source
        text = wording.text or "∅"
        return text if whole else f"{self._source_text(wording)} → {text}"

    def _ask(self) -> None:
        pair = self._pair
        self.wordings.show_rows(
            [], "" if pair.piece else self.tr("Click a word of the source or the translation.")
        )
        self._explain()
        if (piece := pair.piece) and pair.evidence:
            translation, word = pair.evidence.translation, pair.word
            pair.ask(
                "wordings",
                lambda translator: wordings_of(translator, translation, piece, word),
                self.wordings.show_rows,
            )
        else:
            pair.cancel("wordings")

    def _take(self, wording: Wording) -> None:
        if (
            wording.in_use and self._pair.piece and self._pair.piece.children
        ):  # a rule, whose gaps are no text
            self._pair.target.setFocus()
        else:
            self._pair.put_wording(wording)

    def _explain(self) -> None:
        wording, pair = self.wordings.current_row(), self._pair
        self.reasons.source.set_rows(wording.reasons if wording else [])
        self.examples.show_rows([])
        if wording is None:
            pair.cancel("examples")
            return
        nothing = self.tr("No sentence of the corpus holds this pair.")
        pair.ask(
            "examples",
            lambda translator: _examples(translator, wording),
            lambda lines: self.examples.show_rows(lines, nothing),
        )

    def _look_up(self) -> None:
        if wording := self.wordings.current_row():
            self._pair.session.go(LookUp(self._source_text(wording), self._pair.to.other))

    def _find_sentences(self) -> None:
        if wording := self.wordings.current_row():
            self._pair.session.go(FindSentences(*self._pair.zh_en(self._source_text(wording), wording.text)))


def _examples(translator: Translator, wording: Wording) -> list[ExampleLine]:
    from core.workbench.inspection.concordance import examples

    lines = []
    model, into_english = translator.engine.model, translator.choice.to is Language.EN
    for seen in examples(translator.project, model, wording.source_words, wording.target_words, EXAMPLES):
        sides = [(seen.zh, seen.zh_spans), (seen.en, seen.en_spans)]
        request = ShowAlignment(seen.zh, seen.en, seen.pair_id)
        for side, (text, spans) in enumerate(sides if into_english else reversed(sides)):
            lines.append(ExampleLine(text, [Mark(*span) for span in spans], side == 0, request))
    return lines
