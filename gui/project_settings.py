"""The settings that are kept in the project."""

from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from core.progress import Progress
from core.workbench.settings import BEST_SETTING
from gui.session import Session
from gui.theme import GAP, MARGIN
from gui.widgets.labels import Label


class ProjectSettings(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session = session
        self.setWindowTitle(self.tr("Project settings"))
        self.setMinimumWidth(440)
        self.traditional = QCheckBox(self.tr("Write Chinese in traditional characters"))
        self.traditional.setChecked(bool(session.project.setting("traditional", False)))
        advice = self.tr("This applies to new translations at once. Input may be in either script.")
        self.best = QCheckBox(self.tr("Translate at the best quality"))
        self.best.setChecked(bool(session.project.setting(BEST_SETTING, False)))
        price = self.tr(
            "A neural network chooses among the engine's translations. After each training it learns for "
            "up to a few minutes in the background, and long documents take about ten times as long."
        )
        self.buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel
        )
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(MARGIN, MARGIN, MARGIN, GAP)
        layout.addWidget(self.traditional)
        layout.addWidget(Label(advice, "muted", wrap=True))
        layout.addSpacing(GAP)
        layout.addWidget(self.best)
        layout.addWidget(Label(price, "muted", wrap=True))
        layout.addSpacing(GAP)
        layout.addWidget(self.buttons)

    def accept(self) -> None:
        project = self._session.project
        settings = {"traditional": self.traditional.isChecked(), BEST_SETTING: self.best.isChecked()}

        def save(progress: Progress) -> None:
            with project.transaction():
                for name, value in settings.items():
                    project.set_setting(name, value)

        self._session.tasks.write(save)
        super().accept()
