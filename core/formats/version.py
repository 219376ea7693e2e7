"""One text of a test set: its source, one translator's reference, or one system's output."""

from enum import StrEnum
from typing import NamedTuple

from core.errors import FileError
from core.text.language import Language


class VersionKind(StrEnum):
    SOURCE = "source"
    REFERENCE = "reference"
    OUTPUT = "output"


class SegmentId(NamedTuple):
    document: str
    segment: str


class Version(NamedTuple):
    file: str
    part: VersionKind | None  # None for plain text, which does not say
    name: str  # of the translator or the system, else of the file
    language: Language | None
    texts: list[str]
    ids: list[SegmentId] | None = None  # None for plain text

    def texts_in_order_of(self, other: Version) -> list[str]:
        """One text for each segment of `other`: by id where both have ids, else by position."""
        if self.ids and other.ids:
            texts = dict(zip(self.ids, self.texts, strict=True))
            for missing in (key for key in other.ids if key not in texts):
                raise FileError(
                    self.file,
                    None,
                    "“{name}” has no segment {segment} of document “{document}”, which {other} has.",
                    name=self.name,
                    other=other.file,
                    **missing._asdict(),
                )
            if len(texts) == len(other.ids):
                return [texts[key] for key in other.ids]
        count = len(other.texts)
        # Blank lines at the end of one file shift nothing.
        if any(map(str.strip, self.texts[count:] + other.texts[len(self.texts) :])):
            raise FileError(
                self.file,
                None,
                "It has {count:,} segments, but {other} has {other_count:,}. They must match one to one.",
                count=len(self.texts),
                other=other.file,
                other_count=count,
            )
        return self.texts[:count] + [""] * (count - len(self.texts))
