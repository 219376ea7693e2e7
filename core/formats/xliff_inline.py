"""The inline elements of an XLIFF segment, read as tags and written back around a translation."""

from copy import deepcopy
from typing import NamedTuple

from core.formats.inline import CODES, is_deleted
from core.formats.tagging import Flattener, Step, edges, nested, placed_tags
from core.formats.unit import Tag, TaggedText, Target
from core.formats.xml import Element, name_of, xml_text

OPENERS = frozenset({"bpt", "bx", "sc", "sm"})
CLOSERS = frozenset({"ept", "ex", "ec", "em"})
LABELS = {"b": "bold", "i": "italic", "u": "underline", "underlined": "underline", "lb": "line break"}


class Code(NamedTuple):
    element: Element
    closer: Element | None = None  # where a pair is two elements
    wraps: bool = False  # the pair is one element around its text

    @property
    def key(self) -> tuple[str, ...]:
        """The same in the source and in the target."""
        return name_of(self.element), *(self.element.get(name, "") for name in ("id", "rid", "mid", "mtype"))


class Inline:
    """The content of a `source` or `target` element, or of one segment of it."""

    def __init__(self, element: Element) -> None:
        self.flat = Flattener()
        self.codes: list[Code] = []  # by tag id
        self._open: dict[str | None, int] = {}
        self._read(element)

    def adopt(self, target: Inline) -> TaggedText:
        """The text of `target`, its tags numbered as here. Tags that only it has get further numbers."""
        free: dict[tuple[str, ...], list[int]] = {}
        for number, code in reversed(list(enumerate(self.codes))):
            free.setdefault(code.key, []).append(number)
        text, tags = target.flat.tagged()
        adopted = []
        for tag, code in zip(tags, target.codes, strict=True):
            if not free.get(code.key):
                free[code.key] = [len(self.codes)]
                self.codes.append(code)
            adopted.append(tag._replace(id=free[code.key].pop()))
        return TaggedText(text, tuple(adopted))

    def write(self, target: Target, into: Element, space_after: bool) -> None:
        """Replaces the content of `into`. Every tag of the source is written exactly once."""
        own = {tag.id for tag in target.tags if len(self.flat.tags) <= tag.id < len(self.codes)}
        extra = [
            Tag(n, 0, 0, "", self.codes[n].wraps or self.codes[n].closer is not None) for n in sorted(own)
        ]
        lead, _, trail = edges(self.flat.text)
        clear(into)
        _append_text(into, lead)
        parents = [into]
        for item in nested(len(target.text), placed_tags(target, self.flat.tags + extra), self.flat):
            if isinstance(item, slice):
                _append_text(parents[-1], target.text[item])
                continue
            code = self.codes[item.id]
            if item.step is Step.CLOSE and code.wraps:
                parents.pop()
                continue
            element: Element = code.closer if item.step is Step.CLOSE else code.element
            copy = deepcopy(element)
            copy.tail = None
            parents[-1].append(copy)
            if code.wraps:
                clear(copy)
                parents.append(copy)
        _append_text(into, trail or " " * (space_after and not target.text.endswith(" ")))

    def _read(self, element: Element) -> None:
        self.flat.add_text(element.text)
        for child in element:
            name = name_of(child)
            key = child.get("rid") or child.get("startRef") or child.get("id") if name else None
            if name in CLOSERS and key in self._open:
                tag = self._open.pop(key)
                self.flat.close(tag)
                self.codes[tag] = self.codes[tag]._replace(closer=child)
            elif name and not is_deleted(child):
                wraps = name not in CODES and not _is_protected(child) and bool(child.text or len(child))
                tag = self.flat.add_tag(_label(child))
                self.codes.append(Code(child, wraps=wraps))
                if name in OPENERS:
                    self._open[key] = tag
                elif wraps:
                    self._read(child)
                    self.flat.close(tag)
            self.flat.add_text(child.tail)


def clear(element: Element) -> None:
    element.text = None
    del element[:]


def _append_text(parent: Element, text: str) -> None:
    last = next(parent.iterchildren(reversed=True), None)
    if last is None:
        parent.text = (parent.text or "") + xml_text(text)
    else:
        last.tail = (last.tail or "") + xml_text(text)


def _is_protected(element: Element) -> bool:
    return element.get("mtype") == "protected" or element.get("translate") == "no"


def _label(element: Element) -> str:
    kind = element.get("ctype") or element.get("subType", "").removeprefix("xlf:")
    shown = element.get("equiv-text") or element.get("disp") or element.get("dispStart")
    if name_of(element) in CODES or _is_protected(element):
        shown = shown or "".join(element.itertext())
    return (LABELS.get(kind, kind).removeprefix("x-") or (shown or "").strip() or "tag")[:30]
