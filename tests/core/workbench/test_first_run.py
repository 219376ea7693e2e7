import threading
from functools import partial

import pytest

from core.decoding.blank import decode_blank
from core.decoding.collecting import collect_options
from core.decoding.searches import search_phrases
from core.errors import CancelledError, FileError
from core.progress import Progress
from core.project.choice import EngineKind, ModelChoice
from core.workbench import first_run
from core.workbench.apart import run_apart
from core.workbench.engine.translator import Translator


@pytest.fixture
def receipt(tmp_path, monkeypatch):
    monkeypatch.setattr(first_run, "_receipt", lambda: tmp_path / "receipt")


def test_the_warm_up_runs_to_its_end_and_the_phrase_engine_is_ready_first(receipt):
    seen, order = [], (EngineKind.PHRASE, first_run.RERANKER)
    assert not first_run.is_compiled()
    first_run.compile_kernels(Progress(lambda _: seen.append(tuple(map(first_run.is_compiling, order)))))
    assert list(dict.fromkeys(seen)) == [(True, True), (False, True)]
    assert first_run.is_compiled()


def test_cancelling_releases_those_who_wait(receipt):
    progress = Progress()
    timer = threading.Timer(0.05, progress.cancel)
    timer.start()
    with pytest.raises(CancelledError):
        first_run.compile_kernels(progress)
    assert not any(map(first_run.is_compiling, EngineKind))
    assert not first_run.is_compiled()


def test_a_fault_in_the_other_process_keeps_its_message(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileError, match="The system reports"):
        run_apart(partial(first_run._warm, EngineKind.HIERO, tmp_path / "file" / "below"), Progress())


def test_the_blank_model_compiles_the_search_for_a_real_one(trained_sample):
    kernels = collect_options, search_phrases
    Translator(trained_sample, ModelChoice()).translate("他们今天不来。", use_memory=False)
    real = [list(kernel.signatures) for kernel in kernels]
    assert len(decode_blank().symbols) == 1
    assert [kernel.signatures for kernel in kernels] == real
