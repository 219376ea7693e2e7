import threading

import pytest
from PySide6.QtCore import Qt

from core.project.choice import ModelChoice
from core.project.models import lacks_reranker
from core.workbench.settings import Speed
from gui.navigation import Train
from gui.project_settings import ProjectSettings

CHOICE = ModelChoice()


def tick_best(qtbot, window):
    qtbot.keyClick(window, ",", Qt.KeyboardModifier.ControlModifier)
    dialog = next(dialog for dialog in window.findChildren(ProjectSettings) if dialog.isVisible())
    dialog.best.click()
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    window.activateWindow()
    qtbot.waitUntil(window.isActiveWindow)


@pytest.fixture
def attempts(monkeypatch):
    """Each attempt at a reranker lasts until it is cancelled."""
    begun = []

    def endless(project, choice, threads, progress):
        begun.append(choice)
        while not threading.Event().wait(0.01):
            progress.check()

    monkeypatch.setattr("core.workbench.training.reranker_training.ensure_reranker", endless)
    return begun


def test_the_best_setting_trains_the_rerankers_and_becomes_the_editors_speed(
    qtbot, window, trained_project, settle
):
    window.show_project(trained_project)
    session, text = window.workspace.session, "我们明天讨论这个项目的预算。"
    settle(session)
    assert lacks_reranker(trained_project, CHOICE)
    tick_best(qtbot, window)
    settle(session)
    assert not any(lacks_reranker(trained_project, choice) for choice in session.trained)
    scores = [
        session.translator(CHOICE).translate(text, speed).score for speed in (None, Speed.BEST, Speed.NORMAL)
    ]
    assert scores[0] == scores[1] != scores[2]


def test_a_cancelled_reranker_rests_and_unticking_stops_it(qtbot, window, trained_project, settle, attempts):
    window.show_project(trained_project)
    session = window.workspace.session
    tick_best(qtbot, window)
    qtbot.waitUntil(lambda: len(attempts) == 1)
    session.tasks.cancel("training")
    settle(session)
    assert len(attempts) == 1
    trained_project.set_setting("traditional", True)
    qtbot.waitUntil(lambda: len(attempts) == 2)
    tick_best(qtbot, window)
    settle(session)
    assert len(attempts) == 2


def test_train_takes_its_place_and_it_goes_on_afterwards(
    qtbot, window, trained_project, attempts, monkeypatch
):
    trainings = []
    monkeypatch.setattr("core.workbench.training.pipeline.train", lambda *_: trainings.append(len(attempts)))
    window.show_project(trained_project)
    tick_best(qtbot, window)
    qtbot.waitUntil(lambda: len(attempts) == 1)
    window.workspace.go(Train())
    qtbot.waitUntil(lambda: len(attempts) == 2)
    assert trainings == [1]
