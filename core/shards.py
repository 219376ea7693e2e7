"""Working files that the steps of a job hand to each other, so that any executor can run the steps."""

from pathlib import Path

import numpy as np


def write_shard(folder: Path, shard: object, **arrays: np.ndarray) -> None:
    for name, array in arrays.items():
        np.save(folder / f"{shard}.{name}.npy", array)


def read_shard(folder: Path, shard: object, name: str) -> np.ndarray:
    return map_array(folder / f"{shard}.{name}.npy")


def map_array(path: Path) -> np.ndarray:
    # Copy-on-write, because Numba would compile every kernel again for read-only arrays.
    return np.asarray(np.load(path, mmap_mode="c", allow_pickle=False))
