"""How soon the window is on screen, and the longest that its thread stalls while it works on talks.

python -m tests.benchmarks.window [--corpus talks] [--first-run] [--project FOLDER]

It needs a display (`xvfb-run` will do) and a quiet machine. `--first-run` also compiles into an empty cache.
With `--project`, it only scrolls and searches the panels of that trained project.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import cycle, pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication, QTableView

from gui.application import start
from gui.navigation import Page, Train
from gui.widgets.controls import SearchBox

STARTS = 5
BEAT_MILLISECONDS = 5
SCROLL_MILLISECONDS = 100
# The real entry point, which says when its window has first been painted.
START_AND_TELL = """
import os, sys
from gui.welcome import Welcome
Welcome.paintEvent = lambda *_: (print(flush=True), os._exit(0))
from PySide6.QtCore import QSettings
QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, sys.argv.pop())
import main
main.main()
"""


def seconds_to_screen(folder):
    began = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", START_AND_TELL, folder], stdout=subprocess.PIPE) as process:
        assert process.stdout.readline(), "the window did not open"
        return time.perf_counter() - began


def watch(window, title, begin):
    """Runs `begin` and the tasks that follow, scrolling the tables in view as a restless user would."""
    beats, loop, steps, idle = [time.perf_counter()], QEventLoop(), cycle([5, 5, -10]), 0

    def scroll():
        nonlocal idle
        rows = next(steps)
        for table in filter(QTableView.isVisible, window.findChildren(QTableView)):
            table.verticalScrollBar().setValue(table.verticalScrollBar().value() + rows)
        tasks = window.tasks.running + (window.workspace.session.tasks.running if window.workspace else [])
        idle = 0 if tasks else idle + 1
        if idle > 3:
            loop.quit()

    heart = QTimer(interval=BEAT_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
    heart.timeout.connect(lambda: beats.append(time.perf_counter()))
    hand = QTimer(interval=SCROLL_MILLISECONDS)
    hand.timeout.connect(scroll)
    heart.start()
    hand.start()
    QTimer.singleShot(0, begin)
    loop.exec()
    heart.stop()
    hand.stop()
    assert not window.errors.isVisible(), window.errors.text() + window.errors.detailedText()
    gaps = sorted(1000 * (later - earlier) for earlier, later in pairwise(beats))
    long = sum(gap > 100 for gap in gaps)
    print(
        f"{title:34} {beats[-1] - beats[0]:6.1f} s   longest stall {gaps[-1]:5.0f} ms   "
        f"99th percentile {gaps[len(gaps) * 99 // 100]:4.0f} ms   over 100 ms: {long}",
        flush=True,
    )


def started():
    application = QApplication([])
    window = start(application, None)
    window.resize(1366, 740)
    application.processEvents()
    watch(window, "Starting, compiling if need be", lambda: None)
    return application, window


def browse(window):
    for page in Page:
        watch(window, f"First view of {page}", partial(window.workspace.go, page))
        for box in filter(SearchBox.isVisible, window.workspace.panels[page].findChildren(SearchBox)):
            for text in ("的", "giraffe", ""):
                watch(window, f"  searching for {text!r}", partial(search, box, text))


def search(box, text):
    box.setText(text)
    box.returnPressed.emit()


def panels(project):
    _, window = started()
    watch(window, "Opening a project", lambda: window.open_project(project))
    browse(window)
    window.close()


def stalls(folder, data):
    application, window = started()
    watch(window, "Opening a project", lambda: window.open_project(folder / "project", create=True))
    workspace = window.workspace

    def add(name, role):
        watch(window, "Preview", lambda: workspace.open_files([data / f"{name}.zh", data / f"{name}.en"]))
        dialog = application.activeModalWidget()
        dialog.role.buttons[role].click()
        watch(window, "Preview", lambda: None)
        watch(window, f"Import of {name}", dialog.add.click)

    add("train", "train")
    add("test", "test")
    watch(window, "Training", lambda: workspace.go(Train()))
    browse(window)
    workspace.go(Page.EVALUATION)
    watch(
        window, "Translating and scoring a test set", workspace.panels[Page.EVALUATION].translate_button.click
    )
    workspace.go(Page.EDITOR)
    document = folder / "document.txt"
    document.write_bytes((data / "test.zh").read_bytes())
    watch(window, "Translating a document", lambda: workspace.open_files([document]))
    window.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", default="talks")
    parser.add_argument("--first-run", action="store_true")
    parser.add_argument("--project", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        times = [seconds_to_screen(name) for _ in range(STARTS)]
        print(f"Window on screen: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, name)
        if options.first_run:
            os.environ["YIFANG_CACHE"] = str(Path(name, "cache"))
        if options.project:
            panels(options.project)
        else:
            stalls(Path(name), Path(os.environ["YIFANG_DATA"], options.corpus))
