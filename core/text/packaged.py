"""Tables that are built once, mostly from the data files of other packages, and then read from the cache."""

import hashlib
import importlib.util
import marshal
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from core.cache import cache_folder

KEPT_SECONDS = 24 * 3600  # before a table that has been replaced is removed


def package_file(package: str, name: str) -> Path:
    """Found without importing the package, which can take a fifth of a second."""
    spec = importlib.util.find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(package)
    return Path(spec.submodule_search_locations[0]) / name


def cached_table[Table](name: str, build: Callable[[], Table], *sources: Path | str) -> Table:
    """What `build` returns, which must be plain data, for these source files or texts and this code."""
    key = hashlib.sha256(_code_version())
    for source in sources:
        key.update(
            str(source.stat().st_size if isinstance(source, Path) else source).encode(errors="replace")
        )
    path = cache_folder("text") / f"{name}.{key.hexdigest()[:16]}"
    with suppress(OSError, EOFError, ValueError, TypeError):
        return marshal.loads(path.read_bytes())
    table: Any = build()
    partial = path.with_name(f"{path.name}.{os.getpid()}-{threading.get_ident()}")
    with suppress(OSError):  # a full disk only costs the time to build it again
        partial.write_bytes(marshal.dumps(table))
        partial.replace(path)
        for old in path.parent.glob(f"{name}.*"):
            if old.stat().st_mtime < time.time() - KEPT_SECONDS:
                old.unlink()
    return table


@cache
def _code_version() -> bytes:
    code = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    # A frozen program has no source files, but is replaced whole.
    return sys.version.encode() + (code or str(Path(sys.executable).stat().st_mtime).encode())
