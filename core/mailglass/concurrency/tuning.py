"""Settings of the interpreter and the allocator that suit batches of mail."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_LARGEST_REUSED_BLOCK = 16 << 20
_M_ARENA_MAX = -8
_SWITCH_SECONDS = 0.0002


def tune_for_batches() -> None:
    """For a process of our own that does little else than read mail."""
    gc.set_threshold(200_000)  # batches make many objects and no cycles
    take_short_turns()
    reuse_freed_memory()


def take_short_turns() -> None:
    """Python lets a thread wait 5 ms for each turn, and a worker idles until it has been fed."""
    sys.setswitchinterval(_SWITCH_SECONDS)


def reuse_freed_memory() -> None:
    # Once it has freed a block this large, glibc keeps smaller ones for reuse. Otherwise every
    # batch's arrays go back to the system, and cost a page fault each 4 kB the next time.
    bytes(_LARGEST_REUSED_BLOCK)


def pool_threads_memory() -> None:
    """Before any thread starts. glibc would let each thread hoard the memory that it has freed."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def release_freed_memory() -> None:
    """After large work, or before another process needs the room."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)


@contextmanager
def working_beside_threads() -> Iterator[None]:
    """For one batch, in a process that may be the user's own."""
    collecting, interval = gc.isenabled(), sys.getswitchinterval()
    gc.disable()
    sys.setswitchinterval(min(interval, _SWITCH_SECONDS))
    try:
        yield
    finally:
        sys.setswitchinterval(max(interval, sys.getswitchinterval()))
        if collecting:
            gc.enable()
