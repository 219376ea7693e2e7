"""Where the segments of an XLIFF unit are, and their states: in versions 1 and 2, and as Trados adds to 1."""

from copy import deepcopy
from dataclasses import dataclass, field

from core.formats.xliff_inline import clear
from core.formats.xml import XML_LANG, XML_SPACE, Element, language_tag, name_of, sibling_tag

UNITS = ("trans-unit", "unit")
SDL = "{http://sdl.com/FileTypes/SdlXliff/1.0}"


@dataclass(slots=True)
class XliffSegment:
    holder: Element  # the `trans-unit`, or the `segment` of version 2
    source: Element
    target: Element | None
    trados: Element | None = None  # its `sdl:seg`
    marks: dict[str | None, Element] = field(default_factory=dict)  # in the target; shared within the unit

    @property
    def confirmed(self) -> bool:
        """True unless the file says otherwise."""
        if self.trados is not None:
            return not self.trados.get("conf", "").startswith(("Draft", "Rejected"))
        target = self.holder.find("{*}target")
        state = self.holder.get("state") or (target.get("state", "") if target is not None else "")
        return self.holder.get("approved") == "yes" or not state.startswith(("new", "needs-", "initial"))

    @property
    def locked(self) -> bool:
        says = (element.get("translate") for element in (self.holder, *self.holder.iterancestors()))
        in_trados = self.trados is not None and self.trados.get("locked") == "true"
        return in_trados or next(filter(None, says), "yes") == "no"

    def make_target(self) -> Element:
        """The element that takes the translation, added if the file has none."""
        if self.target is not None:
            return self.target
        whole = self.holder.find("{*}target")
        if whole is None:
            whole = _add_target(self.holder)
        if name_of(self.source) != "mrk":
            return whole
        if self.source.get("mid") not in self.marks:
            _copy_layout(self.holder.find("{*}seg-source"), whole)
            self.marks.update(_marks(whole))
        return self.marks[self.source.get("mid")]

    def set_state(self, confirmed: bool, all_confirmed: bool) -> None:
        """Version 1 has one state for all the segments of a unit."""
        if self.trados is not None:
            for name in ("percent", "text-match", "struct-match"):
                self.trados.attrib.pop(name, None)
            self.trados.set("conf", "Translated" if confirmed else "Draft")
            self.trados.set("origin", "interactive" if confirmed else "mt")
            self.trados.set("origin-system", "Yifang")
        elif name_of(self.holder) == "segment":
            self.holder.attrib.pop("subState", None)
            self.holder.set("state", "translated" if confirmed else "initial")
        else:
            self.holder.attrib.pop("approved", None)
            target = self.holder.find("{*}target")
            target.attrib.pop("state-qualifier", None)
            target.set("state", "translated" if all_confirmed else "needs-review-translation")


def segments_of(unit: Element) -> list[XliffSegment]:
    if name_of(unit) == "unit":
        holders = unit.iterchildren("{*}segment")
        return [
            XliffSegment(h, source, h.find("{*}target"))
            for h in holders
            if (source := h.find("{*}source")) is not None
        ]
    source, target = unit.find("{*}source"), unit.find("{*}target")
    sources, targets = _marks(unit.find("{*}seg-source")), _marks(target)
    if not sources or (not targets and target is not None and "".join(target.itertext()).strip()):
        return [] if source is None else [XliffSegment(unit, source, target)]
    states = {state.get("id"): state for state in unit.iter(f"{SDL}seg")}
    return [
        XliffSegment(unit, mark, targets.get(mid), states.get((mid or "").replace("_x0020_", " ")), targets)
        for mid, mark in sources.items()
    ]


def language_tags(unit: Element) -> tuple[str, str]:
    """Of the source and the target; empty where the file does not say."""
    for outer in unit.iterancestors():
        if source := outer.get("srcLang" if name_of(unit) == "unit" else "source-language"):
            target = next(unit.iterchildren("{*}target"), None)
            own = "" if target is None else language_tag(target)
            return source, outer.get("target-language") or outer.get("trgLang") or own
    return "", ""


def set_target_language(unit: Element, tag: str) -> None:
    for outer in unit.iterancestors("{*}xliff" if name_of(unit) == "unit" else "{*}file"):
        outer.set("trgLang" if name_of(unit) == "unit" else "target-language", tag)
    for target in (*unit.iterfind("{*}target"), *unit.iterfind("{*}segment/{*}target")):
        if target.get(XML_LANG):
            target.set(XML_LANG, tag)


def _marks(element: Element | None) -> dict[str | None, Element]:
    marks = () if element is None else element.iter("{*}mrk")
    return {mark.get("mid"): mark for mark in marks if mark.get("mtype") == "seg"}


def _add_target(holder: Element) -> Element:
    before = [*holder.iterchildren("{*}source", "{*}seg-source")][-1]
    target = holder.makeelement(sibling_tag(before, "target"))
    if space := before.get(XML_SPACE):
        target.set(XML_SPACE, space)
    holder.insert(holder.index(before) + 1, target)
    target.tail, before.tail = before.tail, holder.text
    return target


def _copy_layout(source: Element, target: Element) -> None:
    """Gives `target` the segments of `source`, empty unless it had them, and all that lies between them."""
    existing, layout = _marks(target), deepcopy(source)
    for mid, mark in _marks(layout).items():
        clear(mark)
        if mid in existing:
            existing[mid].tail = mark.tail
            mark.getparent().replace(mark, existing[mid])
    target.text = layout.text
    target[:] = list(layout)
