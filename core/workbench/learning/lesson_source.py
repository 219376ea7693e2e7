"""Which confirmations a model learns from, and their lessons: read from the store, or else made and saved."""

from bisect import bisect_right
from collections import deque
from contextlib import suppress
from functools import cached_property

from core.errors import UserError
from core.memory.corrections import corrected_words
from core.memory.lesson import Lesson
from core.project.confirmed import Confirmed, confirmed_ids, get_confirmed
from core.project.lessons import corrections, save_lessons, saved_lessons
from core.project.project import Project
from core.workbench.engine.engine import Engine
from core.workbench.learning.lesson_offers import word_ids
from core.workbench.learning.pair_lessons import align_texts, make_lesson
from core.workbench.names.name_offers import seen_by
from core.workbench.settings import Speed

KEPT_AFTER_TRAINING = 500  # of the pairs that training has folded in, the newest still count extra
CONSULTED_LESSONS = 200  # for the links of a word that the model does not know


class LessonSource:
    def __init__(self, project: Project, untaught: Engine) -> None:
        """`untaught` shows what the user has corrected. It must not learn."""
        self._project, self._untaught = project, untaught
        self._model, self._to = untaught.model, untaught.model.choice.to
        self._latest: deque[Lesson] = deque(maxlen=CONSULTED_LESSONS)

    @cached_property
    def _last_trained(self) -> int:
        return -int(self._model.corpus.pair_ids.min(initial=0))

    @cached_property
    def _trained_corrections(self) -> set[int]:
        """To training, a correction is one vote among many, so it has to stay a lesson."""
        return corrections(self._project, self._to, self._last_trained)

    def in_force(self) -> list[int]:
        """Confirmations, oldest first."""
        ids = confirmed_ids(self._project)
        retired = max(bisect_right(ids, self._last_trained) - KEPT_AFTER_TRAINING, 0) if ids else 0
        return [each for each in ids[:retired] if each in self._trained_corrections] + ids[retired:]

    def lessons(self, ids: list[int]) -> dict[int, Lesson]:
        """Of those of the rising `ids` that have not been undone meanwhile, in order."""
        if not ids:
            return {}
        name, saved = self._model.stored.parts["alignment"], saved_lessons(self._project, self._to, ids[0])
        lessons = {confirmation: lesson for confirmation, (model, lesson) in saved.items() if model == name}
        self._latest.extend(lessons.values())
        made = {}
        for pair in get_confirmed(self._project, (each for each in ids if each not in lessons)):
            made[pair.id] = self._study(pair, saved[pair.id][1] if pair.id in saved else None)
            self._latest.append(made[pair.id])
        if made:
            with suppress(UserError):  # a read-only project still translates
                save_lessons(self._project, self._to, name, made)
        lessons |= made
        return {confirmation: lessons[confirmation] for confirmation in ids if confirmation in lessons}

    def _study(self, pair: Confirmed, earlier: Lesson | None) -> Lesson:
        model, source = self._model, pair.side(self._to.other)
        lesson = make_lesson(align_texts(model, source, pair.side(self._to), earlier=self._latest))
        if earlier:  # this model may have been trained on the pair, and then its draft shows nothing
            fixed = [word for i, word in enumerate(earlier.source) if i in list(earlier.corrected)]
            same = (
                i for i, word in enumerate(lesson.source[:255]) if any(word in f or f in word for f in fixed)
            )
            corrected = earlier.corrected if earlier.source == lesson.source else bytes(same)
            return lesson._replace(drafted=earlier.drafted, corrected=corrected)
        if not len(lesson.phrases):
            return lesson
        draft = model.target.tokenizer.tokenize(self._untaught.translate(source, Speed.FAST).text)
        ranks = word_ids(model.source, lesson.source), word_ids(model.target, lesson.target)
        corrected = corrected_words(lesson, [token.word for token in draft], *ranks, seen_by(model))
        return lesson._replace(drafted=len(draft), corrected=corrected)
