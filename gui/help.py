"""The dialogs of the Help menu."""

from collections.abc import Iterator

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QMenu, QMenuBar, QMessageBox, QVBoxLayout, QWidget

from gui.icons import icon
from gui.widgets.table import Table
from gui.widgets.table_model import Column, TableModel

type Shortcut = tuple[str, str, str]  # menu, command, keys


class Shortcuts(QDialog):
    """Read from the menus, so that it is never out of date."""

    def __init__(self, bar: QMenuBar, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Keyboard shortcuts"))
        self.resize(600, 560)
        self.model = TableModel[Shortcut](
            [
                Column(self.tr("Menu"), lambda shortcut: shortcut[0], width=120),
                Column(self.tr("Command"), lambda shortcut: shortcut[1]),
                Column(self.tr("Keys"), lambda shortcut: shortcut[2], width=150),
            ]
        )
        self.model.set_rows(list(self._read(bar)))
        QVBoxLayout(self).addWidget(Table(self.model))

    def _read(self, bar: QMenuBar) -> Iterator[Shortcut]:
        for heading in bar.actions():
            menu = heading.menu()
            for action in menu.actions() if isinstance(menu, QMenu) and heading.isVisible() else ():
                if keys := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
                    yield heading.iconText(), action.iconText(), keys


def about(parent: QWidget) -> QMessageBox:
    from importlib.metadata import PackageNotFoundError, version

    try:
        name = f"Yifang 译坊 {version('yifang')}"
    except PackageNotFoundError:  # run from a checkout
        name = "Yifang 译坊"
    box = QMessageBox(parent)
    box.setWindowTitle(QCoreApplication.translate("Help", "About Yifang"))
    box.setIconPixmap(icon("yifang").pixmap(QSize(64, 64), parent.devicePixelRatio()))
    box.setText(name)
    box.setInformativeText(
        QCoreApplication.translate(
            "Help",
            "A workbench for Chinese–English statistical translation, under the MIT licence. "
            "It never uses the network.\n\n"
            "It uses Qt and PySide6 (LGPL 3), the CC-CEDICT dictionary (CC BY-SA), and taggers trained on "
            "the Universal Dependencies treebanks English EWT and Chinese GSD (CC BY-SA).",
        )
    )
    return box
