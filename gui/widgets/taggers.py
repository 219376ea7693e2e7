"""The project's taggers with their scores, and training one from a treebank."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QVBoxLayout, QWidget

from core.progress import Progress
from core.project.taggers import TaggerInfo, remove_tagger, tagger_info
from core.text.language import Language
from gui.session import Session
from gui.theme import GAP
from gui.widgets.cards import Banner, row
from gui.widgets.controls import button
from gui.widgets.labels import Label
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel
from gui.wording import core_text, error_text

type Tagger = tuple[Language, TaggerInfo]
TASK = "taggers.train"


class Taggers(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        languages = {Language.ZH: self.tr("Chinese"), Language.EN: self.tr("English")}
        scores = {
            "tag_accuracy": (self.tr("POS accuracy"), self.tr("Words given the right part of speech")),
            "precision": (self.tr("PP precision"), self.tr("Of the phrases found, those exactly right")),
            "recall": (self.tr("PP recall"), self.tr("Of the treebank's phrases, those found exactly")),
            "f1": (self.tr("PP F1"), self.tr("The harmonic mean of precision and recall")),
            "label_accuracy": (self.tr("B/I/O accuracy"), self.tr("Words rightly put in or out of a phrase")),
        }
        self.model: TableModel[Tagger] = TableModel(
            [
                Column(self.tr("Language"), lambda tagger: languages[tagger[0]], width=84),
                Column(self.tr("Treebank"), self._treebank),
                Column(self.tr("Sentences"), lambda tagger: tagger[1].sentences, ",", 88),
                *(
                    Column(title, partial(_score, name), ".1f", 108, hint)
                    for name, (title, hint) in scores.items()
                ),
            ]
        )
        self.table = Table(self.model)
        self.table.setFixedHeight(4 * self.table.verticalHeader().defaultSectionSize() - 16)
        self.banner = Banner()
        self.train_button = button(self.tr("Train from a treebank…"), self._choose)
        self.reset_button = button(self.tr("Use the built-in one"), self._reset)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(GAP)
        advice = self.tr(
            "The hierarchical engine finds prepositional phrases (PPs) with these taggers. The scores are "
            "percentages, on sentences that training did not see. You can train your own on Penn brackets or "
            "CoNLL-U; then train the engine again."
        )
        layout.addWidget(Label(advice, "muted", wrap=True))
        layout.addWidget(self.table)
        layout.addWidget(self.banner)
        layout.addLayout(row(self.train_button, self.reset_button, None))
        layout.addStretch()
        self.table.selectionModel().currentChanged.connect(self._enable)
        session.changed.connect(self._store_changed)
        self._store_changed(frozenset({"taggers"}))

    def train(self, files: list[Path]) -> None:
        def work(progress: Progress) -> Tagger:
            from core.workbench.training.tagger_training import train_tagger

            return train_tagger(self._session.project, files, None, None, progress)

        tasks = self._session.tasks
        tasks.run(
            TASK,
            work,
            lambda _: self.banner.present(self.tr("The new tagger is in use."), "good"),
            failed=lambda error: self.banner.present(error_text(error), "bad"),
            updated=lambda update: self.banner.present(
                f"{core_text(update.stage)}  {update.fraction:.0%}",
                "info",
                self.tr("Cancel"),
                lambda: tasks.cancel(TASK),
            ),
            ended=self.banner.hide,
            title=self.tr("Training a tagger"),
        )

    def _store_changed(self, topics: frozenset[str]) -> None:
        if "taggers" in topics:
            self.model.set_rows(
                [(language, tagger_info(self._session.project, language)) for language in Language]
            )
            self.table.selectRow(int(self.model.rows[0][1].built_in))
            self._enable()

    def _treebank(self, tagger: Tagger) -> str:
        name = tagger[1].treebank
        return self.tr("Built in: {treebank}").format(treebank=name) if tagger[1].built_in else name

    def _enable(self) -> None:
        tagger = self.table.current_row()
        self.reset_button.setEnabled(tagger is not None and not tagger[1].built_in)

    def _choose(self) -> None:
        if names := QFileDialog.getOpenFileNames(self, self.tr("Choose the treebank's files"))[0]:
            self.train([Path(name) for name in names])

    def _reset(self) -> None:
        if tagger := self.table.current_row():
            self._session.tasks.write(
                lambda _: remove_tagger(self._session.project, tagger[0]), ended=self.banner.hide
            )


class TaggerDialog(QDialog):
    """Closing only hides it, so training goes on."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Taggers"))
        layout = QVBoxLayout(self)
        layout.addWidget(Taggers(session))
        layout.addLayout(row(None, button(self.tr("Close"), self.accept)))
        self.resize(980, 300)


def _score(name: str, tagger: Tagger) -> float | None:
    scores = tagger[1].scores
    return getattr(scores, name) if scores.sentences else None
