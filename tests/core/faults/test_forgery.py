"""Arrays that are spoilt together with their checksums."""

import json
import os
import zlib
from contextlib import closing, contextmanager

import numpy as np
import pytest

from core.errors import NotTrainedError
from core.index.rule import LINK_SHIFT, WORD_MASK
from core.progress import Progress
from core.project.choice import EngineKind, ModelChoice, PPMode
from core.project.lessons import saved_lessons
from core.project.project import Project
from core.project.soundness.index import sound_index
from core.text.language import Language
from core.text.symbols import FIRST_WORD, GAP_X, GAP_Y
from core.workbench.engine.model import TrainedModel
from core.workbench.engine.translator import Translator
from core.workbench.learning.confirming import confirm
from core.workbench.learning.corpus_memory import corpus_index
from core.workbench.training.pipeline import train
from tests import toy
from tests.core.faults.jobs import (
    CHOICE,
    SENTENCE,
    SETTINGS,
    reranking,
    run,
    training,
    translating,
    using_every_part,
)
from tests.core.faults.test_damage import tamper
from tests.core.faults.victim import Victim

HIERO = ModelChoice(Language.ZH, EngineKind.HIERO, PPMode.ON)


@contextmanager
def forged(path, spoil):
    manifest = path.with_name("manifest.json")
    before = path.read_bytes(), manifest.read_bytes()
    if path.suffix == ".npy":
        np.save(path, spoil(np.load(path)))
    else:
        path.write_text(json.dumps(spoil(json.loads(before[0]))))
    listing = json.loads(before[1])
    listing["checksums"][path.name] = zlib.crc32(path.read_bytes())
    manifest.write_text(json.dumps(listing))
    yield
    path.write_bytes(before[0])
    manifest.write_bytes(before[1])


def put(where, value, field=None):
    def spoil(array):
        (array[field] if field else array)[where] = value
        return array

    return spoil


def filled(byte):
    return lambda array: np.frombuffer(bytes([byte]) * array.nbytes, array.dtype).reshape(array.shape)


def read_all(folder, choice=CHOICE):
    with closing(Project(folder)) as project:
        model = TrainedModel(project, choice)
        model.corpus.check()
        _ = model.decoder, model.aligner, model.alignment, model.reranking
        for side in (model.source, model.target):
            side.read_classes(model.parts["classes"])
        if "pps" in model.parts:
            model.source.read_marks(model.parts["pps"])


def assert_refused(folder, path, spoil, choice=CHOICE):
    with forged(path, spoil), pytest.raises(NotTrainedError, match="damaged"):
        read_all(folder, choice)


ANY_ARRAY = {
    "huge": filled(0x7F),
    "negative or not a number": filled(0xFF),
    "other type": lambda array: np.zeros(array.shape, np.float64),
    "other dimensions": lambda array: array[None],
    "empty": lambda array: array[:0],
}


@pytest.mark.parametrize("way", ANY_ARRAY)
def test_every_array_is_checked(folder, way):
    run(reranking, folder)
    read_all(folder)
    paths = [path for path in folder.glob("models/*/*.npy") if not path.parent.name.startswith("memory")]
    assert len(paths) > 70
    for path in paths:
        if not (path.name == "pair_ids.npy" and way in list(ANY_ARRAY)[:2]):  # nothing is indexed by them
            assert_refused(folder, path, ANY_ARRAY[way])


def with_links(bits):
    return lambda targets: targets | bits << LINK_SHIFT


ONE_FAULT = [
    ("zh.vocabulary", lambda words: words[:-1]),
    ("en.vocabulary", lambda words: [*words[:-1], 1]),
    ("zh.tokenizer", lambda state: {"words": 1}),
    ("zh.sentences.words", put(1, GAP_X)),
    ("zh.sentences.words", put(-1, FIRST_WORD)),
    ("pair_ids", lambda ids: np.append(ids, 1)),
    ("aligner.model.lexicon.cells", put(slice(None), 1, "word")),
    ("aligner.model.lexicon.rows", put(1, 0)),
    ("aligner.model.jumps.leaving", lambda table: table[:, :, :-2].copy()),
    ("aligner.model.twins", lambda twins: twins[:-1]),
    ("alignment.links.pairs", put((-1, 0), 200)),
    ("alignment.links.pairs", lambda pairs: pairs[::-1].copy()),
    ("models.words", put(40, 40, "suffix")),
    ("models.words", put(40, -2, "suffix")),
    ("models.words", put(40, 41, "children")),
    ("models.classes", lambda nodes: nodes[:-1]),
    ("index.rules", put(0, 17, "length")),
    ("index.rules", put(0, 2**31 - 1, "target")),
    ("index.rules", put(-1, 0, "count")),
    ("index.targets", put(0, GAP_X)),
    ("index.targets", put(0, WORD_MASK)),
    ("index.targets", with_links(2)),
    ("index.offsets", put(1, -1)),
    ("index.dictionary", lambda entries: entries[:-1]),
    ("network.source.slots", put(1, 3)),
    ("network.target.rows", lambda rows: rows[:-1]),
    ("network.target.rows", np.asfortranarray),
    ("jumps.distances", put((0, 0), np.inf)),
]


@pytest.mark.parametrize(("name", "spoil"), ONE_FAULT)
def test_one_fault_is_enough(folder, name, spoil):
    (path,) = folder.glob(f"models/*/{name}.[nj]*")
    assert_refused(folder, path, spoil)


def scrambled(random):
    """Values change places or by a little, so that many forgeries are in range and pass the checks."""

    def spoil(array):
        values = array[random.choice(array.dtype.names)] if array.dtype.names else array
        for _ in range(random.choice([1, 30])):
            one, other = (tuple(random.integers(values.shape)) for _ in range(2))
            values[one] = values[other] if random.random() < 0.5 else values[one] + (values[one] < 100)
        return array

    return spoil


def test_a_forgery_that_passes_the_checks_cannot_crash_a_kernel(folder):
    """For a long run, set YIFANG_FORGERIES=2000 and NUMBA_BOUNDSCHECK=1, with an empty YIFANG_CACHE."""
    run(reranking, folder)
    run(using_every_part, folder)
    paths = [path for path in sorted(folder.glob("models/*/*.npy")) if np.load(path).size]
    paths, passed = [path for path in paths if np.load(path).dtype.kind != "f"], 0
    for seed in range(count := int(os.environ.get("YIFANG_FORGERIES", len(paths)))):
        with forged(path := paths[seed % len(paths)], scrambled(np.random.default_rng(seed))):
            victim = Victim(using_every_part, folder).wait()
        assert victim.exit_code == 0, (path.name, seed)
        assert victim.result or "damaged" in victim.message
        passed += bool(victim.result)
    assert passed > count / 4


def test_training_makes_a_forged_part_again_and_reuses_the_others(folder):
    run(training, folder)
    right = run(translating, folder)
    for part in folder.glob("models/*"):
        path = max(part.glob("*.npy"), key=lambda path: path.stat().st_size)
        sound = path.read_bytes()
        others = {other: other.stat().st_mtime_ns for other in folder.glob("models/*") if other != part}
        with forged(path, filled(0x7F)):
            run(training, folder)
            assert path.read_bytes() == sound
            assert {other: other.stat().st_mtime_ns for other in others} == others
    assert run(translating, folder) == right


def test_the_parts_for_prepositional_phrases_are_checked(folder):
    with closing(Project(folder)) as project:
        train(project, HIERO, SETTINGS, Progress())
    read_all(folder, HIERO)
    (marks,) = folder.glob("models/pps-*/marks.npy")
    assert_refused(folder, marks, put(-2, 1 << 2), HIERO)
    for path in (marks, *folder.glob("models/pp_order-*/*.npy")):
        for spoil in ANY_ARRAY.values():
            assert_refused(folder, path, spoil, HIERO)


@pytest.mark.parametrize("hierarchical", [False, True])
def test_no_symbol_may_be_linked_beyond_its_rule(hierarchical):
    index = toy.index_of(toy.random_corpus(1, 10, 14), hierarchical)
    assert sound_index(index, toy.VOCABULARY, toy.VOCABULARY, hierarchical)
    rules = [rule for rule in toy.rules_of(index) if len(rule.source) < 7]
    for rule in [*rules[::20], max(rules, key=lambda rule: len(rule.target))]:
        for place in range(len(rule.target)):
            targets = index.targets.copy()
            targets[rule.stored["target"] + place] |= 1 << len(rule.source) + LINK_SHIFT
            assert not sound_index(
                index._replace(targets=targets), toy.VOCABULARY, toy.VOCABULARY, hierarchical
            )


def test_a_rule_must_fill_the_gaps_that_the_buckets_give_it():
    index = toy.index_of(toy.random_corpus(2), hierarchical=True)

    def sound(**arrays):
        return sound_index(index._replace(**arrays), toy.VOCABULARY, toy.VOCABULARY, True)

    assert sound()
    words = index.targets & WORD_MASK
    gap, word = np.flatnonzero(np.isin(words, (GAP_X, GAP_Y)))[0], np.flatnonzero(words >= FIRST_WORD)[0]
    links = index.targets & ~WORD_MASK
    for place, symbol in ((gap, links[gap] | FIRST_WORD), (gap, GAP_X), (word, 1 << LINK_SHIFT | GAP_X)):
        assert not sound(targets=put(place, symbol)(index.targets.copy()))
    word_run = index.dictionary["buckets"][FIRST_WORD, 0]
    assert not sound(buckets=put(word_run, 0, "first")(index.buckets.copy()))


@pytest.mark.parametrize("spoil", [*ANY_ARRAY.values(), lambda array: array[::-1].copy()])
def test_a_forged_memory_index_is_built_again(folder, spoil):
    with closing(Project(folder)) as project:
        right = {name: array.copy() for name, array in corpus_index(project, Language.ZH)._asdict().items()}
        for field in ("firsts", "lengths", "buckets", "postings", "bitmap_of"):
            (path,) = folder.glob(f"models/memory_zh-*/index.{field}.npy")
            if field not in ("firsts", "postings") or spoil in ANY_ARRAY.values():  # any order is safe
                with forged(path, spoil):
                    assert np.array_equal(getattr(corpus_index(project, Language.ZH), field), right[field])


@pytest.mark.parametrize(
    "change",
    [
        "links = x'00ff'",
        "phrases = x'000100ff'",
        "phrases = x'00010100'",
        "target = '[X] ' || target",
        "links = 'ab'",
    ],
)
def test_a_forged_lesson_is_made_again(folder, change):
    def lessons(project, progress):
        Translator(project, CHOICE).translate(SENTENCE)
        return [repr(lesson) for _, lesson in saved_lessons(project, CHOICE.to, 0).values()]

    with closing(Project(folder)) as project:
        confirm(project, "政府支持合作。", "The government supports cooperation.", CHOICE.to)
    right = run(lessons, folder)
    tamper(folder, f"UPDATE saved_lessons SET {change}")
    assert len(right) == 1
    assert run(lessons, folder) == right


@pytest.mark.parametrize("weight", ["NaN", "1e38", '"1"'])
def test_weights_must_be_ordinary_numbers(folder, weight):
    tamper(folder, "UPDATE models SET weights = ?", f'{{"words": {weight}}}')
    with pytest.raises(NotTrainedError):
        run(translating, folder)
