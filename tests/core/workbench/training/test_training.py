import shutil
import threading

import numpy as np
import pytest

from core.errors import CancelledError
from core.progress import Progress
from core.project.bans import Ban, add_ban, remove_ban
from core.project.choice import ModelChoice
from core.project.corpus import Role, add_source
from core.project.links import set_links
from core.project.models import is_stale, lacks_reranker, stored_model, trained_models
from core.project.project import Project
from core.text.language import Language
from core.text.token import Span
from core.workbench.corpus.sample import sample_pairs
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.translator import Translator
from core.workbench.settings import EXTRACTING, Speed, TrainingSettings
from core.workbench.training.pipeline import train, training_lock
from core.workbench.training.reranker_training import ensure_reranker
from core.workbench.training.tuning_set import hold_out

CHOICE = ModelChoice()
CORPUS = sample_pairs()[:420]
HELD = int(hold_out(len(CORPUS)).argmax())
CORPUS[HELD] = ("熊猫。", "Pandas.")
UNSEEN = [zh for zh, _ in sample_pairs("test.tsv")[:40]]


def run(project, choice=CHOICE, progress=None, **settings):
    train(project, choice, TrainingSettings(dictionary=False, **settings), progress or Progress())
    return project


def filled(folder):
    project = Project(folder, create=True)
    add_source(project, "corpus", Role.TRAIN, CORPUS)
    return project


def outputs(project, threads=1):
    return [one.text for one in Translator(project, CHOICE).translate_all(UNSEEN, threads=threads)]


def forbid(monkeypatch, *makers):
    for name in makers:
        monkeypatch.setattr(f"core.workbench.training.stages.{name}", lambda *_: pytest.fail("made again"))


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project = run(filled(tmp_path_factory.mktemp("training") / "p"), threads=1)
    project.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return project


@pytest.fixture
def trained(original, tmp_path):
    return Project(shutil.copytree(original.folder, tmp_path / "copy"))


@pytest.mark.parametrize(("pairs", "held"), [(3, 0), (399, 0), (400, 20), (10_019, 500), (10**6, 1000)])
def test_a_twentieth_is_held_out_within_limits(pairs, held):
    assert hold_out(pairs).sum() == held


def test_the_held_out_pairs_are_put_back(original, tmp_path):
    tuned, untuned = TrainedModel(original, CHOICE), TrainedModel(run(filled(tmp_path), tune=False), CHOICE)
    assert tuned.stored.report[-1][1].facts == {"Tuning sentences": 21}
    assert tuned.stored.weights != untuned.stored.weights
    for ours, theirs in zip(
        tuned.index + tuned.language_models, untuned.index + untuned.language_models, strict=True
    ):
        np.testing.assert_array_equal(ours, theirs)
    assert "pandas" in Translator(original, CHOICE).translate("熊猫", use_memory=False).text.lower()


def test_the_same_model_and_output_on_any_number_of_threads(original, tmp_path):
    other = run(filled(tmp_path), threads=4)
    assert stored_model(other, CHOICE).weights == stored_model(original, CHOICE).weights
    assert outputs(other, 4) == outputs(original, 1)


def test_a_cancelled_run_is_resumed(original, tmp_path, monkeypatch):
    project, progress = (
        filled(tmp_path),
        Progress(lambda update: update.stage == EXTRACTING and progress.cancel()),
    )
    with pytest.raises(CancelledError):
        run(project, progress=progress)
    assert not trained_models(project)
    forbid(monkeypatch, "read_corpus", "train_aligner", "align_corpus", "cluster")
    assert outputs(run(project)) == outputs(original)


def test_the_other_direction_reuses_the_alignment(trained, monkeypatch):
    before = outputs(trained)
    forbid(monkeypatch, "read_corpus", "train_aligner", "align_corpus")
    run(trained, ModelChoice(Language.ZH), tune=False)
    assert Translator(trained, ModelChoice(Language.ZH)).translate("Pandas", use_memory=False).text == "熊猫"
    assert outputs(trained) == before


def test_corrected_links_are_used(trained, monkeypatch):
    def renderings():
        return {choice.words for choice in Translator(trained, CHOICE).engine.options(["熊猫"])}

    assert (".",) not in renderings()
    set_links(trained, *CORPUS[HELD], [(Span(0, 2), Span(6, 7)), (Span(2, 3), Span(0, 6))])
    assert is_stale(trained, CHOICE)
    forbid(monkeypatch, "read_corpus", "train_aligner")
    model = TrainedModel(run(trained, tune=False), CHOICE)
    assert model.alignment.links.sentence(HELD) == [(0, 1), (1, 0)]
    assert renderings() == {(".",)}


def test_a_ban_takes_effect_at_once_and_can_be_lifted(trained):
    def pairs_used():
        pieces = translator.translate(UNSEEN[0], use_memory=False).pieces
        return [(piece.source_words, piece.target_words) for piece in pieces if piece.origin == "corpus"]

    translator = Translator(trained, CHOICE)
    before = pairs_used()
    add_ban(trained, ban := Ban.of(*before[0], CHOICE.to))
    assert before[0] not in pairs_used()
    remove_ban(trained, ban)
    assert pairs_used() == before


def best_outputs(project):
    return [one.text for one in Translator(project, CHOICE).translate_all(UNSEEN, Speed.BEST, 1, None, False)]


def test_the_reranker_changes_best_alone_even_if_the_corpus_has_changed(trained):
    before, normal, wide = stored_model(trained, CHOICE), outputs(trained), best_outputs(trained)
    add_source(trained, "more", Role.TRAIN, [("企鹅。", "Penguins.")])
    ensure_reranker(trained, CHOICE, 2, Progress())
    after = stored_model(trained, CHOICE)
    assert after.parts.items() > before.parts.items()
    assert after.weights.items() > before.weights.items()
    assert is_stale(trained, CHOICE)
    assert {folder.name for folder in trained.folder.glob("models/[!m]*")} == set(after.parts.values())
    assert outputs(trained) == normal
    assert best_outputs(trained) != wide


def test_the_rerankers_networks_outlive_a_new_tuning_but_not_a_new_corpus(trained, monkeypatch):
    ensure_reranker(trained, CHOICE, 2, Progress())
    with monkeypatch.context() as patch:
        forbid(patch, "train_reranker")
        assert lacks_reranker(run(trained, seed=1), CHOICE)
        ensure_reranker(trained, CHOICE, 2, Progress())
    assert not lacks_reranker(trained, CHOICE)
    add_source(trained, "more", Role.TRAIN, [("企鹅。", "Penguins.")])
    assert lacks_reranker(run(trained), CHOICE)
    assert not list(trained.folder.glob("models/reranker-*"))


def test_the_reranker_waits_for_another_training_and_can_be_cancelled_meanwhile(trained):
    before, progress = stored_model(trained, CHOICE), Progress()
    timer = threading.Timer(0.3, progress.cancel)
    with training_lock(trained), pytest.raises(CancelledError):
        timer.start()
        ensure_reranker(trained, CHOICE, 2, progress)
    assert stored_model(trained, CHOICE) == before
