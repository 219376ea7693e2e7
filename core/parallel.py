"""Running the chunks of a job side by side, with results in order."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor

CORES = os.process_cpu_count() or 1


def ordered_map[Item, Result](
    executor: Executor, work: Callable[[Item], Result], items: Iterable[Item]
) -> Iterator[Result]:
    """Only a few items ahead, so that memory is bounded and stopping is prompt."""
    # The base class's `map` needs only `submit`. A cluster's own takes no `buffersize`.
    yield from Executor.map(executor, work, items, buffersize=2 * CORES)


def chunks(count: int, size: int) -> list[range]:
    return [range(start, min(start + size, count)) for start in range(0, count, size)]
