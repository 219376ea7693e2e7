"""The files of the index and their sizes."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gui.widgets.cards import Figure, row
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel

type File = tuple[str, int, int]  # its name, items and bytes


class FileView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        holds = {
            "dictionary": self.tr("For each word: how many phrases hold it, and where its buckets begin"),
            "buckets": self.tr("For each word and position: the phrase numbers, as runs"),
            "lengths": self.tr("For each phrase: its number of words"),
            "offsets": self.tr("For each phrase: where its pairs begin in the phrase file"),
            "rules": self.tr("The phrase file: the scores of each pair"),
            "targets": self.tr("The phrase file: the target words, with their links"),
            "sources": self.tr("The phrase file: the source words"),
        }
        self.model: TableModel[File] = TableModel(
            [
                Column(self.tr("File"), lambda file: f"index.{file[0]}.npy", width=190),
                Column(self.tr("What it holds"), lambda file: holds.get(file[0], "")),
                Column(self.tr("Items"), lambda file: file[1], ",", 120),
                Column(self.tr("Bytes"), lambda file: file[2], ",", 130),
            ]
        )
        self._counts = {
            "dictionary": Figure(self.tr("Words")),
            "lengths": Figure(self.tr("Source phrases")),
            "rules": Figure(self.tr("Pairs")),
        }
        self.total = Figure(self.tr("On disk"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 12, 0, 0)
        layout.setSpacing(12)
        layout.addLayout(row(*self._counts.values(), self.total))
        layout.addWidget(Table(self.model, sortable=True))

    def show_files(self, files: list[File]) -> None:
        self.model.set_rows(files)
        for name, items, _ in files:
            if name in self._counts:
                self._counts[name].value.setText(f"{items:,}")
        self.total.value.setText(QLocale.c().formattedDataSize(sum(size for *_, size in files), 1))
