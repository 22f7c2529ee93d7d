"""Array work on every core. numpy lets other threads run while it computes."""

import os
import sys
import threading
from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_MAX_CORES = 8


def cores() -> int:
    """How many to use."""
    if sys.platform == "linux":
        return min(len(os.sched_getaffinity(0)), _MAX_CORES)
    return min(os.cpu_count() or 1, _MAX_CORES)


def in_threads(work: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    """As `map`. The calling thread works too, so a single item starts no other.

    `concurrent.futures` would add 8 ms of imports to every command.
    """
    waiting = enumerate(items)
    results: dict[int, Result] = {}
    failures: list[BaseException] = []

    def serve() -> None:
        try:
            for at, item in waiting:
                if not failures:
                    results[at] = work(item)
        except BaseException as failure:
            failures.append(failure)

    worker_calls = [threading.Thread(target=serve) for _ in range(min(cores(), len(items)) - 1)]
    for helper in worker_calls:
        helper.start()
    serve()
    for helper in worker_calls:
        helper.join()
    if failures:
        raise failures[0]
    return [results[at] for at in range(len(items))]
