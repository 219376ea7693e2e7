"""The source of a test set as a document, answered with the result file that its campaign expects."""

from collections.abc import Iterator, Sequence
from typing import BinaryIO

from core.errors import FileError
from core.formats.input_file import InputFile
from core.formats.languages import check_source, is_foreign, language_of_tag
from core.formats.lines import one_line
from core.formats.test_sets import kind_of, parse_test_set, segments_in
from core.formats.unit import TaggedText, Target, Unit
from core.formats.version import VersionKind
from core.formats.xml import Element, declaration, escaped, name_of
from core.text.language import Language

SYSTEM = "Yifang"
DESCRIPTION = "Yifang, a statistical machine translation system."
WITHHELD = ("refset", "tstset", "tgtset", "ref", "hyp", "supplemental", "system", "")


class SourceSet:
    segmented, marks_unconfirmed = True, False

    def __init__(self, file: InputFile) -> None:
        self._root, self._is_xml = parse_test_set(file)
        sources = [segment for segment in segments_in(file, self._root) if segment.part is VersionKind.SOURCE]
        if not sources:
            raise FileError(
                str(file), None, "It holds references or outputs. Give the source file of the test set."
            )
        check_source(file, {segment.language for segment in sources})
        self._sources = {s.element: s.text for s in sources if not is_foreign(s.language)}
        self.units = [
            Unit(TaggedText(s.text), None, " ".join(s.id).strip())
            for s in sources
            if self._sources.get(s.element)
        ]
        self._answers: dict[Element, str] = {}
        # CWMT's own form has no wrapper and is XML; of its two spellings, the older has <s> and <tgtset>.
        self._is_cwmt = kind_of(self._root) == "srcset" or (not self._is_xml and file.suffix == ".xml")
        self._is_old = kind_of(sources[0].element) == "s"

    def write(self, targets: Sequence[Target | None], to: Language, stream: BinaryIO, encoding: str) -> None:
        """One element a line, as the campaigns' checkers want."""
        worded = (element for element, text in self._sources.items() if text)
        self._answers = {
            e: one_line(target.text) for e, target in zip(worded, targets, strict=True) if target
        }
        roots = [self._root] if self._is_xml else list(self._root)
        lines = [line + "\n" for root in roots for line in self._lines(root, to, answering=True)]
        head = declaration(encoding) if self._is_xml or self._is_cwmt else ""
        stream.write((head + "".join(lines)).encode(encoding))

    def _lines(self, element: Element, to: Language, answering: bool) -> Iterator[str]:
        kind, name = kind_of(element), name_of(element)
        if kind in WITHHELD:
            return
        attributes = {key: value for key, value in element.items() if not key.startswith("{")}
        if kind in ("seg", "s"):
            text = self._answers.get(element, "") if answering else "".join(element.itertext())
            yield f"{_start(name, attributes)}{escaped(text)}</{name}>"
            return
        if kind == "src" and answering:  # WMT wants the source again, and then the output
            yield from self._lines(element, to, answering=False)
            if not any(segment in self._sources for segment in element.iter()):
                return
            name, attributes = "hyp", {"system": SYSTEM, "lang": to.value}
        elif kind == "srcset":
            name = "tgtset" if self._is_old else "tstset"
            name = name.upper() if name_of(element).isupper() else name
            attributes = self._set_attributes(attributes, to)
        elif kind == "doc" and kind_of(self._root) not in ("dataset", "mteval"):
            attributes = {k: v for k, v in attributes.items() if k.lower() != "sysid"} | {"sysid": SYSTEM}
        yield _start(name, attributes)
        if kind == "srcset" and self._is_cwmt:
            yield from (_start("system", {"site": SYSTEM, "sysid": SYSTEM}), DESCRIPTION, "</system>")
        for child in element:
            yield from self._lines(child, to, answering)
        yield f"</{name}>"

    def _set_attributes(self, attributes: dict[str, str], to: Language) -> dict[str, str]:
        key = next((key for key in attributes if key.lower() in ("trglang", "tgtlang")), None)
        if key is None or language_of_tag(attributes[key]) is not to:
            attributes[key or ("tgtlang" if self._is_old else "trglang")] = to.value
        return attributes | {"sysid": SYSTEM} if kind_of(self._root) == "mteval" else attributes


def _start(name: str, attributes: dict[str, str]) -> str:
    quoted = (f' {key}="{escaped(value).replace(chr(34), "&quot;")}"' for key, value in attributes.items())
    return f"<{name}{''.join(quoted)}>"
