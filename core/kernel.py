"""The ways that this program compiles a function, and where the machine code is kept."""

import functools
import hashlib
import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

import numba
from numba.core.caching import FunctionCache, _CacheLocator

from core.cache import cache_folder
from core.compiler import LeanCompiler

ROOT = Path(__file__).parent.parent
CORE_IMPORT = re.compile(rb"^from (core[\w.]*) import", re.MULTILINE)
UNUSED_CACHE_SECONDS = 30 * 24 * 3600

# Without Numba's runtime (`_nrt`, a private flag) there is no reference counting, which can cost 80 times
# the work itself. The price: compiled code cannot allocate, so callers pass in every array.
OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
    "no_cfunc_wrapper": True,
}


class QuickCache(FunctionCache):
    """Numba's own first loads the compiler, for a quarter of a second. Cached code has no need of it."""

    def load_overload(self, signature: Any, target_context: Any) -> Any:
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, target_context)


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    compiled: Any = numba.njit(function, nogil=True, pipeline_class=LeanCompiler, **OPTIONS)
    compiled._cache = QuickCache(function)
    return cast(Function, compiled)


def step[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a part of a kernel, to be inlined there. Python must never call it."""
    inlined: dict[str, Any] = {"forceinline": True, "no_cpython_wrapper": True}
    return cast(Function, numba.njit(function, pipeline_class=LeanCompiler, **inlined, **OPTIONS))


def view[Function: Callable[..., Any]](function: Function) -> Function:
    """A step that returns a slice, which Numba allows without its runtime only if it inlines the source."""
    return cast(Function, numba.njit(function, inline="always", **OPTIONS))


@functools.cache
def source_hash(path: Path) -> str:
    """Changes with this file, or with any file of the core that it imports, however indirectly."""
    source = path.read_bytes()
    imported = (ROOT.joinpath(*name.decode().split(".")) for name in CORE_IMPORT.findall(source))
    hashes = [source_hash(module.with_suffix(".py")) for module in imported if not module.is_dir()]
    return hashlib.sha256(source + "".join(hashes).encode()).hexdigest()[:16]


@functools.cache
def _module_cache(path: Path) -> Path:
    kernels = cache_folder("kernels")
    name = f"{path.parent.name}.{path.stem}"
    folder = kernels / f"{name}-{source_hash(path)}"
    if not folder.exists():
        for old in kernels.glob(f"{name}-*"):
            if (
                time.time() - old.stat().st_mtime > UNUSED_CACHE_SECONDS
            ):  # another install may use a newer one
                shutil.rmtree(old, ignore_errors=True)
    return folder


class SourceHashLocator(_CacheLocator):
    """Numba's own cache misses an edit to a callee in another file, and depends on where we are installed."""

    def __init__(self, function: Any, path: str) -> None:
        self._py_file = path
        self._line = function.__code__.co_firstlineno

    def get_cache_path(self) -> str:
        return str(_module_cache(Path(self._py_file)))

    def get_source_stamp(self) -> str:
        return source_hash(Path(self._py_file))

    def get_disambiguator(self) -> str:
        return str(self._line)

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> SourceHashLocator | None:
        return cls(py_func, py_file) if Path(py_file).is_file() else None


numba.config.CACHE_LOCATOR_CLASSES = f"{__name__}.SourceHashLocator"  # type: ignore[attr-defined]
