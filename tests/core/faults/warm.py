"""Imported by the fork server alone: does each job once, so that all that they load is loaded."""

import gc
import tempfile
from pathlib import Path

from tests.core.faults import jobs

with tempfile.TemporaryDirectory() as scratch:
    folder = jobs.make_project(Path(scratch, "project"))
    for job in (jobs.importing, jobs.saving, jobs.reranking, jobs.using_every_part):
        jobs.run(job, folder)
    gc.collect()  # no connection may be carried over a fork
