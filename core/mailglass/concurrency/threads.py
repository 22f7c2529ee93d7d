"""Array work on every core. numpy lets other threads run while it computes."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_CORES = 8


def cores() -> int:
    """How many cores to use."""
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MAX_CORES)
    return min(os.cpu_count() or 1, _MAX_CORES)


def in_threads(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """As `map`, with a thread for each core."""
    if len(items) < 2:
        return list(map(work, items))
    with ThreadPoolExecutor(cores()) as threads:
        return list(threads.map(work, items))
