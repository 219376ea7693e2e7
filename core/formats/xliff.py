"""XLIFF 1.1, 1.2 and 2, and SDLXLIFF, as a corpus and as a document."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from core.formats import limits
from core.formats.inline import plain_text
from core.formats.input_file import InputFile
from core.formats.languages import LOCALES, check_source, has_chinese, is_foreign, language_of_tag, no_pairs
from core.formats.record import Record, Skip, record
from core.formats.unit import Target, Unit
from core.formats.xliff_inline import Inline, clear
from core.formats.xliff_segments import UNITS, XliffSegment, language_tags, segments_of, set_target_language
from core.formats.xml import Element, parse, stream_elements, write_tree
from core.text.language import Language


def read_xliff(file: InputFile, reach: Callable[[float], None]) -> Iterator[Record]:
    seen: set[str] = set()
    usable = False
    # Trados embeds the original file before the first unit.
    for unit in stream_elements(file, UNITS, reach, gap=limits.WHOLE_FILE_BYTES):
        tags = language_tags(unit)
        seen.update(tags)
        foreign = any(map(is_foreign, tags))
        for segment in segments_of(unit):
            zh, en = plain_text(segment.target), plain_text(segment.source)
            if not en.strip() or (not zh and segment.locked):
                continue  # it holds only layout
            if language_of_tag(tags[0]) is Language.ZH:
                zh, en = en, zh
            found = record(zh, en, segment.source.sourceline, segment.confirmed)
            usable = usable or (not foreign and bool(tags[1] or has_chinese(found.zh)))
            yield found._replace(skipped=Skip.OTHER_LANGUAGES) if foreign else found
    if not usable:
        raise no_pairs(file, seen)


class _Slot(NamedTuple):
    segment: XliffSegment
    source: Inline
    unit: Element
    runs_on: bool  # the next segment follows with no space between


class XliffDocument:
    segmented = marks_unconfirmed = True

    def __init__(self, file: InputFile) -> None:
        self.units: list[Unit] = []
        self._root = parse(file)
        self._slots: list[_Slot] = []
        self._elements = list(self._root.iter(*(f"{{*}}{name}" for name in UNITS)))
        tags = [language_tags(element) for element in self._elements]
        check_source(file, {source for source, _ in tags})
        for element, (source_tag, target_tag) in zip(self._elements, tags, strict=True):
            if not is_foreign(source_tag):
                self._read(element, keep_targets=not is_foreign(target_tag))
        self.units = _without_copies(self.units)

    def write(self, targets: Sequence[Target | None], to: Language, stream: BinaryIO, encoding: str) -> None:
        changed = []
        finished: dict[Element, bool] = defaultdict(lambda: True)
        for slot, unit, target in zip(self._slots, self.units, targets, strict=True):
            final = target or unit.target
            finished[slot.unit] &= bool(final and final.confirmed)
            if target and target != unit.target:
                slot.source.write(target, slot.segment.make_target(), slot.runs_on and to is Language.EN)
                changed.append((slot, target))
            elif not final and slot.segment.target is not None and is_foreign(language_tags(slot.unit)[1]):
                clear(slot.segment.target)  # it is in a third language
        for slot, target in changed:
            slot.segment.set_state(target.confirmed, finished[slot.unit])
        for element in [e for e in finished if language_of_tag(language_tags(e)[1]) is not to]:
            set_target_language(element, LOCALES[to])
        write_tree(self._root, stream, encoding)

    def _read(self, element: Element, keep_targets: bool) -> None:
        segments = segments_of(element)
        for segment, following in zip(segments, [*segments[1:], None], strict=False):
            source = Inline(segment.source)
            if segment.locked or not source.flat.text.strip():
                continue
            target = None
            if keep_targets and segment.target is not None:
                text, tags = source.adopt(Inline(segment.target))
                target = Target(text, tags, segment.confirmed) if text else None
            self._slots.append(_Slot(segment, source, element, _runs_on(segment, following)))
            place = element.get("resname") or element.get("name") or element.get("id", "")
            self.units.append(Unit(source.flat.tagged(), target, place))


def _without_copies(units: list[Unit]) -> list[Unit]:
    """Many tools fill each target with its source. That is no translation, unless it is the exception."""
    copies = [bool(unit.target and unit.target.text == unit.source.text) for unit in units]
    filled = 2 * sum(copies) > sum(1 for unit in units if unit.target)
    return [
        unit._replace(target=None)
        if is_copy and (filled or not (unit.target and unit.target.confirmed))
        else unit
        for unit, is_copy in zip(units, copies, strict=True)
    ]


def _runs_on(segment: XliffSegment, following: XliffSegment | None) -> bool:
    if following is None or plain_text(following.source)[:1].isspace():
        return False
    if segment.holder is following.holder:
        return not segment.source.tail
    return segment.holder.getnext() is following.holder
