"""A word's entry in the index's dictionary, and the buckets that it points to."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout, QWidget

from gui.index.query import Query, language_name
from gui.navigation import LookUp
from gui.session import Session
from gui.widgets.highlight import Mark
from gui.widgets.labels import Label
from gui.widgets.row_action import row_action
from gui.widgets.table import Table
from gui.widgets.table_model import Column, PagedModel, TableModel

if TYPE_CHECKING:
    from core.index.browsing import Bucket
    from core.workbench.inspection.inspection import BucketRow, WordEntry


class BucketView(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._query: Query | None = None
        self.entries: TableModel[tuple[WordEntry, Bucket]] = TableModel(
            [
                Column(self.tr("Word"), lambda row: row[0].word),
                Column(self.tr("Word id"), lambda row: row[0].id, ",", 72),
                Column(
                    self.tr("Position"),
                    lambda row: row[1].position,
                    ",",
                    72,
                    self.tr("In the phrase, from 0"),
                ),
                Column(
                    self.tr("Offset"),
                    lambda row: row[1].offset,
                    ",",
                    90,
                    self.tr("Of its first run in the bucket file"),
                ),
                Column(
                    self.tr("Runs"),
                    lambda row: row[1].runs,
                    ",",
                    76,
                    self.tr("Ranges of consecutive phrase numbers"),
                ),
                Column(self.tr("Phrases"), lambda row: row[1].phrases, ",", 84),
            ]
        )
        self.phrases: PagedModel[BucketRow] = PagedModel(
            [
                Column(self.tr("Phrase number"), lambda row: row.phrase, ",", 116),
                Column(self.tr("Position"), lambda row: row.position, ",", 72),
                Column(self.tr("Phrase"), lambda row: " ".join(row.words), marks=_mark_word),
                Column(self.tr("Pairs"), lambda row: row.pairs, ",", 64),
            ],
            session.tasks,
        )
        self.entry_table, self.phrase_table = Table(self.entries), Table(self.phrases)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 12, 0, 0)
        grid.setHorizontalSpacing(12)
        parts: tuple[tuple[str, str, QWidget], ...] = (
            (
                self.tr("Dictionary"),
                self.tr("A word has a bucket for each position that it takes in a phrase."),
                self.entry_table,
            ),
            (
                self.tr("Bucket"),
                self.tr("The phrases that have the selected word at that position."),
                self.phrase_table,
            ),
        )
        for column, (heading, advice, table) in enumerate(parts):
            for line, widget in enumerate((Label(heading, "heading"), Label(advice, "muted"), table)):
                grid.addWidget(widget, line, column)
            grid.setColumnStretch(column, 1)
        self.entry_table.selectionModel().currentChanged.connect(self._show_bucket)
        self.phrase_table.doubleClicked.connect(self._look_up)
        row_action(self.phrase_table, self.tr("Look up this phrase"), self._look_up, "Return", "Enter")

    def show_query(self, query: Query) -> None:
        self._query = query
        source = query.inspector.source
        self.entry_table.placeholder = (
            self.tr("No phrase holds these words.")
            if query.language is source
            else self.tr(
                "This model indexes {language} words. Choose the other direction to see these."
            ).format(language=language_name(source))
        )
        self.entries.set_rows([(entry, bucket) for entry in query.entries for bucket in entry.buckets])
        self.phrases.set_source(0, lambda start, stop: ())
        self.entry_table.selectRow(0)

    def _show_bucket(self) -> None:
        if self._query and (row := self.entry_table.current_row()):
            entry, bucket = row
            rows = partial(self._query.inspector.bucket_rows, entry.id or 0, bucket.position)
            self.phrases.set_source(bucket.phrases, rows)

    def _look_up(self) -> None:
        if self._query and (row := self.phrase_table.current_row()):
            self._session.go(LookUp(" ".join(row.words), self._query.language))


def _mark_word(row: BucketRow) -> list[Mark]:
    start = sum(len(word) + 1 for word in row.words[: row.position])
    return [Mark(start, start + len(row.words[row.position]))]
