"""Compiling the kernels ahead of need, in processes of their own: Numba's compiler holds the GIL."""

import hashlib
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from core.cache import cache_folder
from core.progress import Progress, Update
from core.project.choice import EngineKind, ModelChoice
from core.workbench.apart import run_apart
from core.workbench.training.timeline import Timeline

POLL_SECONDS = 0.05
RERANKER = "reranker"  # it is waited for as an engine is

_compiling: set[str] = set()


def _receipt() -> Path:
    """A file that exists once this very code has been compiled for this Python and this Numba."""
    from importlib.metadata import version

    digest = hashlib.sha256(f"{sys.version} {version('numba')}".encode())
    for source in sorted(Path(__file__).parent.parent.rglob("*.py")):
        digest.update(source.read_bytes())
    return cache_folder("kernels") / f"compiled-{digest.hexdigest()[:16]}"


def is_compiled() -> bool:
    return _receipt().exists()


def compile_kernels(progress: Progress) -> None:
    """In two lanes. The phrase engine is first: its search compiles while its training does."""

    def run(job: str, folder: Path, shown: Progress) -> None:
        run_apart(partial(_warm, job, folder), shown)
        _compiling.discard(job)

    _compiling.update([*EngineKind, RERANKER])
    try:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name, ThreadPoolExecutor(1) as beside:
            other = beside.submit(run, EngineKind.HIERO, Path(name), progress.aside(lambda _: None))
            run(EngineKind.PHRASE, Path(name), progress.part(0, 0.8))
            run(RERANKER, Path(name), progress.part(0.8, 1))
            other.result()
        _receipt().touch()
    finally:
        _compiling.clear()


def is_compiling(engine: str) -> bool:
    return engine in _compiling


def wait_for_kernels(progress: Progress, engine: str = EngineKind.PHRASE) -> None:
    """Call this before using an engine, so as not to compile it a second time here."""
    while is_compiling(engine):
        progress.check()
        time.sleep(POLL_SECONDS)


def _warm(job: str, folder: Path, progress: Progress) -> None:
    from core.decoding.blank import decode_blank
    from core.workbench.warmup import warm_engine, warm_reranker, warm_tools

    if job == RERANKER:
        progress.reach(0.1)
        warm_reranker(folder / EngineKind.PHRASE)
        return
    if job == EngineKind.HIERO:  # in one process, because the two searches share most of their steps
        decode_blank()
        warm_tools(folder / "tools", Progress())
    timeline = Timeline(ModelChoice(engine=EngineKind(job)))

    def report(update: Update) -> None:
        timeline.add(0, update)
        progress.reach(timeline.fraction)

    warm_engine(EngineKind(job), folder / job, Progress(report))
