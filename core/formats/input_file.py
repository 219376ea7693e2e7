"""A file to read: on disk, compressed with gzip, inside a zip archive, or already in memory."""

import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from typing import IO, Any, BinaryIO

from core.errors import FileError
from core.formats import limits

BUFFER_BYTES = 1 << 16
ENCRYPTED = 0x1
# What the standard library raises for a damaged archive.
DAMAGE = (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError)


@dataclass(frozen=True)
class InputFile:
    path: Path
    member: str | None = None  # of the zip archive at `path`
    encoding: str | None = None  # as the user named it
    data: bytes | None = field(default=None, repr=False)  # the content, unpacked, if it was read before
    archive: zipfile.ZipFile | None = field(default=None, repr=False, compare=False)  # if it is open already

    @property
    def plain_path(self) -> PurePosixPath:
        """The path as it would be after unpacking."""
        path = PurePosixPath(
            self.path.as_posix(), member_name(self.member).lstrip("/") if self.member else ""
        )
        return path.with_suffix("") if path.suffix.lower() == ".gz" else path

    @property
    def name(self) -> str:
        return self.plain_path.name

    @property
    def suffix(self) -> str:
        return self.plain_path.suffix.lower()

    def __str__(self) -> str:
        return f"{self.path}/{member_name(self.member)}" if self.member else str(self.path)

    @contextmanager
    def open(self, reach: Callable[[float], None] | None = None) -> Iterator[BinaryIO]:
        """The unpacked bytes. `reach` is told what fraction has been read."""
        with reading(self), ExitStack() as stack:
            packed: IO[bytes]
            if self.data is not None:
                packed, size = io.BytesIO(self.data), len(self.data)
            elif self.member:
                archive = self.archive or stack.enter_context(open_archive(self.path, self.path))
                packed = stack.enter_context(open_member(archive, self.member))
                size = archive.getinfo(self.member).file_size
            else:
                packed, size = stack.enter_context(self.path.open("rb")), self.path.stat().st_size

            def check(unpacked: int) -> None:
                check_unpacked(self, unpacked, packed.tell())
                if reach:
                    reach(packed.tell() / max(size, 1))

            stream = gzip.GzipFile(fileobj=packed) if self.is_gzip else packed
            yield io.BufferedReader(_Metered(stream, check), BUFFER_BYTES)

    @property
    def is_gzip(self) -> bool:
        return self.data is None and str(self).lower().endswith(".gz")

    def check_gzip(self) -> None:
        """Gzip does not state its size. Unpacking it once is quick, and finds a bomb before any slow work."""
        if self.is_gzip:
            with self.open() as stream:
                while stream.read(limits.MEGABYTE):
                    pass

    def in_memory(self) -> InputFile:
        return replace(self, data=self.read())

    def read(self) -> bytes:
        """All the bytes, for a format that cannot be streamed."""
        if self.data is not None:
            return self.data
        with self.open() as stream:
            data = stream.read(limits.WHOLE_FILE_BYTES + 1)
        check_whole(self, len(data))
        return data


def as_input(file: Path | str | InputFile, encoding: str | None = None) -> InputFile:
    if isinstance(file, InputFile):
        return replace(file, encoding=encoding or file.encoding)
    path = Path(file)
    if path.exists() and not path.is_file() and not path.is_dir():  # a pipe can be read only once
        with reading(path), path.open("rb") as pipe:
            data = pipe.read(limits.WHOLE_FILE_BYTES + 1)
        check_whole(path, len(data))
        return InputFile(path, None, encoding, data)
    return InputFile(path, None, encoding)


class _Metered(io.RawIOBase):
    def __init__(self, stream: Any, check: Callable[[int], None]) -> None:
        self._stream, self._check, self._count = stream, check, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._stream.readinto(buffer)
        self._count += count
        self._check(self._count)
        return count


@contextmanager
def reading(file: object) -> Iterator[None]:
    """Gives faults of the disk and of archives the name of the file."""
    try:
        yield
    except DAMAGE as error:
        raise FileError(
            str(file), None, "It is damaged, or is not what its name says: {cause}.", cause=error
        ) from error
    except OSError as error:
        raise FileError(
            str(file), None, "It cannot be read: {cause}.", cause=error.strerror or error
        ) from error


def open_archive(file: object, content: Path | bytes) -> zipfile.ZipFile:
    """A zip archive within the limits. `zipfile` never unpacks more than the sizes checked here."""
    with reading(file), _bad_headers():
        archive = zipfile.ZipFile(io.BytesIO(content) if isinstance(content, bytes) else content)
        size = len(content) if isinstance(content, bytes) else content.stat().st_size
    members = archive.infolist()
    if len(members) > limits.ARCHIVE_FILES:
        raise FileError(str(file), None, "It holds more than {limit:,} files.", limit=limits.ARCHIVE_FILES)
    if any(member.flag_bits & ENCRYPTED for member in members):
        raise FileError(str(file), None, "It is locked with a password. Save a copy without one.")
    check_unpacked(file, sum(member.file_size for member in members), size)
    for member in members:
        check_unpacked(file, member.file_size, member.compress_size)
    return archive


def open_member(archive: zipfile.ZipFile, name: str) -> IO[bytes]:
    with _bad_headers():
        return archive.open(name)


@contextmanager
def _bad_headers() -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError) as error:
        raise zipfile.BadZipFile(error) from error


def member_name(name: str) -> str:
    """Chinese Windows writes names in GB18030 without saying so, and `zipfile` reads them as CP437."""
    try:
        return name.encode("cp437").decode("gb18030")
    except UnicodeError:
        return name


def check_unpacked(file: object, unpacked: int, packed: int) -> None:
    if unpacked > limits.ARCHIVE_FREE_BYTES + limits.ARCHIVE_RATIO * packed:
        raise FileError(
            str(file),
            None,
            "It unpacks to more than {ratio} times its size, which real text does not. "
            "If you trust it, unpack it yourself.",
            ratio=limits.ARCHIVE_RATIO,
        )


def check_whole(file: object, size: int) -> None:
    if size > limits.WHOLE_FILE_BYTES:
        raise FileError(
            str(file),
            None,
            "It is larger than {limit} MB, the limit for this kind of file. Split it.",
            limit=limits.WHOLE_FILE_BYTES // limits.MEGABYTE,
        )
