from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import UserError
from core.formats.unit import Document, Original, Tag, TaggedText, Target, Unit
from core.project import documents as store
from core.project.confirmed import confirmed_pairs
from core.project.segment import Segment, State
from core.text.language import Language
from core.text.token import Span
from core.workbench.documents import editing
from core.workbench.documents.editing import Change, reverse, save_changes
from core.workbench.documents.segmenting import segments_of, targets_of
from core.workbench.documents.tagged_text import difference, put_tag, splice

BOLD, NOTE = Tag(1, 2, 6, "bold", True), Tag(2, 4, 4, "footnote", False)
UNITS = [Unit(TaggedText("他来了。我走了。", (BOLD, NOTE))), Unit(TaggedText("再见"), place="table")]
DOCUMENT = Document(Original(Path("报告.docx"), b"\0bytes"), UNITS, Language.ZH, False, False)
SEGMENTS = list(segments_of(DOCUMENT, Language.ZH))


@pytest.fixture
def document(project):
    store.add_document(project, DOCUMENT, Language.EN, SEGMENTS)
    return store.documents(project)[0]


def typed(segment, text, *tags):
    return editing.edited(segment, TaggedText(text, tags))


def test_sentences_share_a_range_and_the_first_keeps_its_footnote():
    assert [segment.source for segment in SEGMENTS[:2]] == [
        TaggedText("他来了。", (BOLD._replace(end=4), NOTE)),
        TaggedText("我走了。", (BOLD._replace(start=0, end=2),)),
    ]


def test_sentences_are_joined_with_the_spacing_of_the_target_language():
    first = editing.confirmed(typed(SEGMENTS[0], "He came.", BOLD._replace(start=3, end=8)))
    second = typed(SEGMENTS[1], "I left.", BOLD._replace(start=0, end=6))
    assert targets_of([first, second, SEGMENTS[2]], Language.EN) == [
        Target("He came. I left.", (BOLD._replace(start=3, end=15),), confirmed=False),
        None,
    ]
    english = DOCUMENT._replace(units=[Unit(TaggedText("He came. I left.\nShe stayed."))])
    done = map(typed, segments_of(english, Language.EN), ["他来了。", "我走了。", "她留下了。"], strict=True)
    assert targets_of(list(done), Language.ZH) == [Target("他来了。我走了。\n她留下了。")]


def test_a_translation_in_the_file_is_kept_as_it_is_until_edited():
    unit = Unit(TaggedText("他来了。我走了。"), Target("He came. I left.", confirmed=True))
    [segment] = segments_of(DOCUMENT._replace(units=[unit], segmented=True), Language.ZH)
    assert (segment.state, segment.automatic) == (State.CONFIRMED, False)
    assert targets_of([segment], Language.EN) == [None]
    assert targets_of([typed(segment, "He came.")], Language.EN) == [Target("He came.")]


@given(st.text("ab 北𠮷", min_size=2, max_size=12).map(lambda text: f"x{text}y"), st.data())
def test_merging_undoes_splitting(text, data):
    position = data.draw(st.integers(1, len(text) - 1))
    tags = Tag(1, 0, len(text), "bold", True), Tag(2, len(text), len(text), "image", False)
    whole = Segment(3, 5, TaggedText(text, tags), gap="  ")
    first, second = editing.split(whole, position)
    assert first.key < second.key
    assert editing.merge(first, second, Language.EN) == whole


def test_splitting_and_merging_keep_what_was_typed():
    first, second = editing.split(typed(SEGMENTS[0], "He came."), 1)
    assert (first.target.text, first.state, second.state) == ("He came.", State.EDITED, State.NEW)
    assert editing.merge(first, typed(second, "Yes."), Language.EN).target.text == "He came. Yes."
    with pytest.raises(UserError, match="cursor inside"):
        editing.split(SEGMENTS[0], 0)
    with pytest.raises(UserError, match="one paragraph"):
        editing.merge(SEGMENTS[1], SEGMENTS[2], Language.EN)


def test_confirming_teaches_and_undoing_takes_it_back(project, document):
    done = editing.confirmed(typed(SEGMENTS[0], "He came.", NOTE))
    changes = [Change(0, (SEGMENTS[0],), (done,))]
    save_changes(project, document, changes)
    assert store.segments(project, document.id) == [done, *SEGMENTS[1:]]
    assert [pair[1:] for pair in confirmed_pairs(project)] == [("他来了。", "He came.")]
    save_changes(project, document, reverse(changes))
    assert store.segments(project, document.id) == SEGMENTS
    assert not list(confirmed_pairs(project))


def test_replacing_in_a_confirmed_segment_corrects_what_was_learned(project, document):
    done = editing.confirmed(typed(SEGMENTS[0], "Cat, cats, cat.", BOLD._replace(start=11, end=14)))
    save_changes(project, document, [Change(0, (SEGMENTS[0],), (done,))])
    pattern = editing.search_pattern("cat", match_case=False, whole_words=True)
    save_changes(project, document, editing.replace_all([done], pattern, r"\1 dog"))
    after = store.segments(project, document.id)[0]
    assert after.target == TaggedText(r"\1 dog, cats, \1 dog.", (BOLD._replace(start=14, end=20),))
    assert [pair.en for pair in confirmed_pairs(project)] == [after.target.text]


def test_the_engine_never_overwrites_what_was_typed(project, document):
    save_changes(project, document, [Change(0, (SEGMENTS[0],), (typed(SEGMENTS[0], "Mine"),))])
    late = [segment._replace(target=TaggedText("Engine"), state=State.MACHINE) for segment in SEGMENTS]
    store.save_machine_translations(project, document.id, late)
    assert [segment.target.text for segment in store.segments(project, document.id)] == [
        "Mine",
        "Engine",
        "Engine",
    ]


def test_a_segment_that_another_window_has_split_is_not_saved_over(project, document):
    halves = editing.split(SEGMENTS[0], 1)
    save_changes(project, document, [Change(0, (SEGMENTS[0],), halves)])
    with pytest.raises(UserError, match="He came"):
        save_changes(project, document, [Change(0, (SEGMENTS[0],), (typed(SEGMENTS[0], "He came."),))])
    assert store.segments(project, document.id) == [*halves, *SEGMENTS[1:]]


def test_what_another_window_has_typed_is_not_saved_over(project, document):
    save_changes(project, document, [Change(0, (SEGMENTS[0],), (typed(SEGMENTS[0], "Hers"),))])
    with pytest.raises(UserError, match="Another window"):
        save_changes(project, document, [Change(0, (SEGMENTS[0],), (typed(SEGMENTS[0], "Mine"),))])
    assert store.segments(project, document.id)[0].target.text == "Hers"


def test_a_deleted_document_comes_back_whole(project, document):
    store.set_deleted(project, document.id, True)
    assert (store.documents(project), store.documents(project, deleted=True)) == ([], [document])
    store.set_deleted(project, document.id, False)
    assert store.segments(project, document.id) == SEGMENTS
    assert store.original(project, document.id).data == b"\0bytes"


@given(st.text("ab𠮷", max_size=6), st.text("ab𠮷", max_size=6))
def test_the_difference_of_two_texts_turns_one_into_the_other(old, new):
    assert splice(TaggedText(old), *difference(old, new)).text == new


def test_a_tag_is_moved_or_taken_off():
    text = TaggedText("He came.", (BOLD, NOTE))
    assert put_tag(text, BOLD, Span(0, 2)).tags == (BOLD._replace(start=0, end=2), NOTE)
    assert put_tag(text, BOLD, Span(1, 1)).tags == (NOTE,)
    assert put_tag(text, NOTE, Span(0, 2)).tags == (BOLD, NOTE._replace(start=2, end=2))
