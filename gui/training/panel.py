"""Training: one button, and what is happening behind it."""

import time

from PySide6.QtCore import QTimer

from core.progress import Progress, Update
from core.project.choice import EngineKind
from core.workbench.first_run import is_compiling, wait_for_kernels
from core.workbench.training.overview import Overview, overview
from core.workbench.training.timeline import Timeline
from gui.navigation import Page, Request, Train
from gui.panel import Panel
from gui.session import Session
from gui.theme import GAP
from gui.training.export import ExportMenu
from gui.training.models import ModelTable
from gui.training.reranker import TASK
from gui.training.setup import Setup
from gui.training.stages import Stages, duration
from gui.widgets.cards import Banner, Card, row
from gui.widgets.controls import button
from gui.widgets.labels import Label
from gui.widgets.plot import Plot, Series
from gui.wording import model_name

TICK_MILLISECONDS = 200


class TrainingPanel(Panel):
    topics = frozenset({"corpus", "confirmed", "models"})

    def __init__(self, session: Session) -> None:
        super().__init__(session, self.tr("Training"))
        self._overview = Overview(0, 0, [])
        self._live: Timeline | None = None
        self._began: float | None = None
        self._tick = QTimer(self, interval=TICK_MILLISECONDS)
        self._tick.timeout.connect(self._show_progress)

        self.corpus_size = Label(role="muted")
        self.taggers = button(self.tr("Taggers…"), self._open_taggers)
        self.export = button(self.tr("Export"), icon_name="export")
        self.export.setMenu(ExportMenu(session, self))
        self.cancel_button = button(self.tr("Cancel"), self.cancel)
        self.train_button = button(self.tr("Train"), self.train, "primary", "play")
        for tool in (self.corpus_size, self.taggers, self.export, self.cancel_button, self.train_button):
            self.tools.addWidget(tool)
        self.add_action(self.tr("Cancel training"), self.cancel, "Ctrl+.")
        self.add_action(self.tr("Taggers…"), self._open_taggers)

        self.setup = Setup(session)
        self.banner = Banner()
        self.stages = Stages()
        self.curve = Plot(self.tr("Round"), self.tr("BLEU on the tuning set"))
        self.models = ModelTable(session)
        tuning = Card(self.tr("Tuning curve"))
        tuning.body.addWidget(self.curve)
        course = row(self.stages, tuning)
        course.setSpacing(GAP)
        course.setStretch(0, 5)
        course.setStretch(1, 4)
        self.body.addWidget(self.setup)
        self.body.addWidget(self.banner)
        self.body.addLayout(course, 1)
        self.body.addWidget(self.models)
        self._show_state()

    def refresh(self) -> None:
        project = self.session.project
        self.session.tasks.run("training.overview", lambda progress: overview(project), self._show_overview)

    def reveal(self, request: Request) -> None:
        if isinstance(request, Train):
            self.train()

    def train(self) -> None:
        if self._live:
            return
        project, choice, settings = self.session.project, self.session.choice, self.setup.settings()

        def work(progress: Progress) -> None:
            wait_for_kernels(progress, choice.engine)
            from core.workbench.training.pipeline import train

            train(project, choice, settings, progress)

        def done(_: None) -> None:
            note = self.tr("Trained {model} in {time}.")
            self.session.notify(note.format(model=model_name(choice), time=duration(timeline.seconds)))

        timeline = self._live = Timeline(choice)
        self._began = None
        self.setup.remember()
        self.session.tasks.run(
            TASK, work, done, updated=self._update, ended=self._end, title=self.tr("Training")
        )
        self._tick.start()
        self._show_state()

    def cancel(self) -> None:
        self.session.tasks.cancel(TASK)
        self.cancel_button.setEnabled(False)

    def _update(self, update: Update) -> None:
        if self._began is None:
            self._began = time.monotonic()
            self._advise()
        if self._live:
            self._live.add(time.monotonic() - self._began, update)

    def _end(self) -> None:
        self._live = None
        self._tick.stop()
        self.refresh()

    def _show_overview(self, found: Overview) -> None:
        self._overview = found
        if found.pairs or found.confirmed or found.models:
            self.show_body()
        else:
            self.show_empty(
                self.tr("There is nothing to train on yet"),
                self.tr("Add your translations to the corpus. A thousand pairs are enough to begin with."),
                self.tr("Go to Corpus"),
                lambda: self.session.go(Page.CORPUS),
            )
        self._show_state()

    def _show_state(self) -> None:
        found, running = self._overview, self._live is not None
        pairs = found.pairs + found.confirmed
        self.corpus_size.setText(self.tr("Training pairs: {count:,}").format(count=pairs) if pairs else "")
        self.taggers.setVisible(self.session.choice.engine is EngineKind.HIERO)
        self.export.setVisible(self.session.choice in self.session.trained)
        self.train_button.setEnabled(pairs > 0 and not running)
        self.cancel_button.setVisible(running)
        self.cancel_button.setEnabled(running)
        self.setup.advanced.setEnabled(not running)
        self.models.show_models(found.models)
        self._advise()
        self._show_progress()

    def _advise(self) -> None:
        model = next((model for model in self._overview.models if model.choice == self.session.choice), None)
        if self._live and is_compiling(self._live.choice.engine):
            self.banner.present(
                self.tr("Training starts when the engine is prepared. This happens only once.")
            )
        elif self._live and self._live.choice in self.session.trained:
            self.banner.present(self.tr("The last model keeps translating until the new one is ready."))
        elif self._live:
            self.banner.present(self.tr("You can keep working. If you cancel, the finished stages are kept."))
        elif model is None:
            self.banner.present(self.tr("This model is not trained yet. Click Train: the defaults are good."))
        elif model.size is None:
            self.banner.present(self.tr("Files of this model are missing. Train to rebuild them."), "bad")
        elif model.stale:
            advice = self.tr(
                "The corpus has changed since this model was trained. Train to bring it up to date."
            )
            self.banner.present(advice, "warning")
        else:
            ready = self.tr("This model is ready, and up to date with the corpus.")
            self.banner.present(ready, "good", self.tr("Translate"), lambda: self.session.go(Page.EDITOR))

    def _show_progress(self) -> None:
        if self._live and self._began:
            self._live.advance(time.monotonic() - self._began)
        choice = self.session.choice
        recorded = {model.choice: model.timeline for model in self._overview.models}
        timeline = self._live or recorded.get(choice) or Timeline(choice)
        self.stages.show_timeline(timeline, self._live is not None)
        if self._live or choice not in recorded:
            self.curve.placeholder = self.tr("The score is drawn here as the weights are tuned.")
        else:
            self.curve.placeholder = self.tr("Not tuned: tuning was off, or the corpus is too small for it.")
        self.curve.set_series([Series([x for x, _ in timeline.curve], [y for _, y in timeline.curve])])

    def _open_taggers(self) -> None:
        from gui.widgets.taggers import TaggerDialog

        TaggerDialog(self.session, self).open()
