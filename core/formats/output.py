"""Writing a file whole or not at all."""

import codecs
import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from core.errors import FileError, UserError


@contextmanager
def atomic_binary(path: Path, inputs: Iterable[Path] = (), encoding: str = "utf-8") -> Iterator[BinaryIO]:
    """A stream that becomes `path` if the block ends well. `path` may not be one of `inputs`.

    `encoding` is what the block encodes its text in.
    """
    codec_name(encoding)
    real = Path(os.path.realpath(path))
    draft = real.with_name(f".yifang-{secrets.token_hex(6)}.part")
    try:
        if real.exists() and any(source.exists() and real.samefile(source) for source in inputs):
            raise FileError(path, None, "This is the input file. Choose another name for the output.")
        if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
            with path.open("wb") as stream:
                yield stream
            return
        with draft.open("xb") as stream:
            if real.exists():
                shutil.copymode(real, draft)
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(real)
    except OSError as error:
        raise FileError(
            path, None, "It cannot be written: {cause}.", cause=error.strerror or error
        ) from error
    except UnicodeEncodeError as error:
        raise _unencodable(path, encoding, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def atomic_text(path: Path, inputs: Iterable[Path] = (), encoding: str = "utf-8") -> Iterator[TextIO]:
    """As `atomic_binary`. Line ends are written as given."""
    with atomic_binary(path, inputs, encoding) as binary:
        stream = io.TextIOWrapper(binary, encoding, newline="")
        try:
            yield stream
        finally:
            stream.detach()


@contextmanager
def standard_output(encoding: str) -> Iterator[TextIO]:
    """Line ends are written as given."""
    stream = io.TextIOWrapper(sys.stdout.buffer, codec_name(encoding), newline="")
    try:
        yield stream
    except UnicodeEncodeError as error:
        raise _unencodable("standard output", encoding, error) from error
    finally:
        stream.detach()


def _unencodable(file: Path | str, encoding: str, error: UnicodeEncodeError) -> FileError:
    return FileError(
        file,
        None,
        "{encoding} has no character “{character}”. Choose UTF-8 or GB18030.",
        encoding=encoding,
        character=error.object[error.start].encode(errors="backslashreplace").decode(),
    )


def encoding_title(encoding: str) -> str:
    """The name by which XML and PO files declare an encoding."""
    name = codec_name(encoding).upper().removesuffix("-SIG")
    return {"CP1252": "WINDOWS-1252", "CP950": "BIG5", "UTF-16-LE": "UTF-16LE", "UTF-16-BE": "UTF-16BE"}.get(
        name, name
    )


def codec_name(encoding: str) -> str:
    """Python's name for an encoding that the user named."""
    try:
        "".encode(encoding)
    except LookupError, ValueError:
        raise UserError(
            "“{encoding}” is not an encoding. Use UTF-8, UTF-16, GB18030, Big5 or Windows-1252.",
            encoding=encoding,
        ) from None
    return codecs.lookup(encoding).name
