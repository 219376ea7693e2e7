"""The translation memory's index, and saved lessons."""

import numpy as np

from core.memory.index import NO_BITMAP, MemoryIndex
from core.memory.lesson import Lesson
from core.project.soundness.arrays import ANY, are_ids, are_offsets, rising, shaped, within
from core.rules.tally import MOST_SYMBOLS
from core.text.symbols import LONGEST_PHRASE
from core.text.vocabulary import GAP_NAMES


def sound_memory(index: MemoryIndex) -> bool:
    texts, units = index.firsts.size, index.hashes.size
    return (
        all(shaped(array, np.int64, index.keys.size) for array in (index.keys, index.key_ids))
        and all(shaped(array, np.int64, texts) for array in (index.text_keys, index.firsts))
        and shaped(index.hashes, np.int32, ANY)
        and are_ids(index.lengths, texts, units + 1)
        and rising(index.lengths)
        and within(index.firsts, 0, units)
        and within(index.firsts + index.lengths, 0, units)
        and are_ids(index.postings, ANY, texts)
        and are_offsets(index.buckets, np.int64, ANY, 0, len(index.postings))
        and len(index.buckets) > 1
        and shaped(index.bitmaps, np.int64, ANY, texts // 64 + 1)
        and shaped(index.bitmap_of, np.int32, len(index.buckets) - 1)
        and np.array_equal(index.bitmap_of[index.bitmap_of != NO_BITMAP], np.arange(len(index.bitmaps)))
    )


def sound_lesson(lesson: Lesson) -> bool:
    words = len(lesson.source), len(lesson.target)
    starts, ends = lesson.phrases[:, ::2], lesson.phrases[:, 1::2]
    longest = LONGEST_PHRASE, MOST_SYMBOLS
    return bool(
        (lesson.links < words).all()
        and ((starts < ends) & (ends <= words) & (ends - starts <= longest)).all()
        and set(GAP_NAMES).isdisjoint(lesson.target)
    )
