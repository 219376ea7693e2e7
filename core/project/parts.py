"""The folders under `models/`. Each is immutable, and named by a hash of all that it was made from."""

import hashlib
import json
import re
import shutil
import tempfile
import typing
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from core.errors import NotTrainedError
from core.project.project import Project
from core.shards import map_array

LAYOUT = 1  # of the arrays; a part with another layout is rebuilt
MANIFEST = "manifest.json"
_NAME = re.compile(r"[a-z_]+-[0-9a-f]{16}")
_FILE = re.compile(r"\w[\w.]*")


def models_folder(project: Project) -> Path:
    return project.folder / "models"


def part_name(kind: str, *inputs: object) -> str:
    return f"{kind}-{hashlib.sha256(repr((LAYOUT, inputs)).encode()).hexdigest()[:16]}"


@contextmanager
def scratch_folder(project: Project) -> Iterator[Path]:
    models_folder(project).mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(
        prefix="unfinished-", dir=models_folder(project), ignore_cleanup_errors=True
    ) as name:
        yield Path(name)


def _checksum(path: Path) -> int:
    checksum, buffer = 0, bytearray(1 << 18)
    with path.open("rb", buffering=0) as file:
        while size := file.readinto(buffer):
            checksum = zlib.crc32(memoryview(buffer)[:size], checksum)
    return checksum


def _write(folder: Path, name: str, value: Any) -> None:
    if isinstance(value, np.ndarray):
        # Not `np.save`: it loses the cause when the disk is full.
        with (folder / f"{name}.npy").open("wb") as file:
            np.lib.format.write_array_header_1_0(file, np.lib.format.header_data_from_array_1_0(value))
            file.write(value.reshape(-1).view(np.uint8).data)
    elif hasattr(value, "_fields"):
        for field, inner in value._asdict().items():
            _write(folder, f"{name}.{field}", inner)
    else:
        (folder / f"{name}.json").write_text(json.dumps(value), "ascii")


def save_part(project: Project, name: str, contents: Mapping[str, object]) -> Part:
    """Each value is an array, plain data, or a named tuple of them. The folder appears only when whole."""
    with scratch_folder(project) as scratch:
        folder = scratch / name
        folder.mkdir()
        for key, value in contents.items():
            _write(folder, key, value)
        checksums = {path.name: _checksum(path) for path in sorted(folder.iterdir())}
        (folder / MANIFEST).write_text(
            json.dumps({"layout": LAYOUT, "checksums": checksums}, indent=1), "ascii"
        )
        final = models_folder(project) / name
        if final.exists():  # it is damaged, or it would not have been made again
            final.rename(scratch / "damaged")
        folder.rename(final)
    return Part(project, name)


class Part:
    """Kernels do not check bounds, so every file is checked against the manifest before it is used."""

    def __init__(self, project: Project, name: str) -> None:
        self.name = name
        self.folder = models_folder(project) / name
        with self._reading(MANIFEST):
            if not _NAME.fullmatch(name):
                raise ValueError
            manifest = json.loads((self.folder / MANIFEST).read_bytes())
            self._checksums = dict(manifest["checksums"])
            if manifest["layout"] != LAYOUT or not all(map(_FILE.fullmatch, self._checksums)):
                raise ValueError

    @contextmanager
    def _reading(self, file: str) -> Iterator[None]:
        try:
            yield
        except (
            FileNotFoundError,
            NotADirectoryError,
            IsADirectoryError,
            ValueError,
            KeyError,
            EOFError,
            OverflowError,
            RecursionError,
            TypeError,
        ) as error:
            raise NotTrainedError(
                "The model file {file} is missing, damaged or from another version. Your corpus and "
                "corrections are intact. Train again to rebuild it.",
                file=self.folder / file,
            ) from error

    def _checked(self, file: str) -> Path:
        with self._reading(file):
            if _checksum(self.folder / file) != self._checksums[file]:
                raise ValueError
        return self.folder / file

    def verify(self) -> None:
        for file in self._checksums:
            self._checked(file)

    def sizes(self) -> dict[str, int]:
        return {file: (self.folder / file).stat().st_size for file in self._checksums}

    def read[Group](
        self, name: str, kind: type[Group], sound: Callable[[Group], bool] | None = None
    ) -> Group:
        """What was saved under `name`. Arrays are memory-mapped.

        Without `sound`, the check of its structure, it is fit for a kernel only if it has passed that before.
        """
        value = self._load(name, kind)
        with self._reading(f"{name}.*"):
            if sound and not sound(value):
                raise ValueError
        return value

    def _load[Group](self, name: str, kind: type[Group]) -> Group:
        if hasattr(kind, "_fields"):
            return kind(
                *(
                    self._load(f"{name}.{field}", inner)
                    for field, inner in typing.get_type_hints(kind).items()
                )
            )
        file = f"{name}.npy" if kind is np.ndarray else f"{name}.json"
        path = self._checked(file)
        with self._reading(file):
            return typing.cast(
                Group, map_array(path) if kind is np.ndarray else json.loads(path.read_bytes())
            )


class Parts(dict[str, Part]):
    """A model's parts by kind."""

    def __missing__(self, kind: str) -> Part:
        raise NotTrainedError("The model is incomplete or from another version. Train again to rebuild it.")


def find_part(project: Project, name: str, check: Callable[[Part], object]) -> Part | None:
    """The part, if it is there and whole, and `check` can read it."""
    with suppress(NotTrainedError):
        part = Part(project, name)
        part.verify()
        check(part)
        return part
    return None


def remove_parts(project: Project, kinds: Collection[str], keep: Collection[str]) -> None:
    """Windows cannot delete a file that is mapped. It goes the next time."""
    for folder in models_folder(project).glob("*-*"):
        if folder.name.partition("-")[0] in kinds and folder.name not in keep:
            shutil.rmtree(folder, ignore_errors=True)
