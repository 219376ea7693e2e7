"""Running a job that holds the GIL in a process of its own: the window stays live and Cancel is prompt."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from core.errors import UserError
from core.progress import Progress, Update

POLL_SECONDS = 0.1


def run_apart[Result](job: Callable[[Progress], Result], progress: Progress) -> Result:
    """`job` must be a function of a module, or a `partial` of one. It may be ended at any moment."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    process = context.Process(target=_work, args=(job, theirs), daemon=True)
    process.start()
    theirs.close()
    try:
        while isinstance(message := _receive(ours, progress), Update):
            if message.fraction:
                progress.reach(message.fraction)
            else:
                progress.begin(message.stage)
    finally:
        process.kill()
        process.join()
        ours.close()
    if isinstance(message, Exception):
        raise message
    return message


def _receive(child: Connection, progress: Progress) -> Any:
    try:
        while not child.poll(POLL_SECONDS):
            progress.check()
        return child.recv()
    except EOFError, BrokenPipeError:
        raise UserError("A worker process stopped early. The computer may be out of memory.") from None


def _work(job: Callable[[Progress], object], parent: Connection) -> None:
    try:
        parent.send(job(Progress(parent.send)))
    except Exception as error:
        parent.send(error)
