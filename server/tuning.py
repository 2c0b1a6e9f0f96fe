"""Settings of the whole process, for a long life with many runs at once. Only servers and workers make them."""

import contextlib
import ctypes
import gc
import os
import sys

_M_ARENA_MAX = -8


def tune_process() -> None:
    """Call it before any thread has started."""
    if sys.platform == "linux" and "MALLOC_ARENA_MAX" not in os.environ:
        # glibc gives each thread a heap of its own, and each keeps what the largest query on that thread took.
        with contextlib.suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)
    # A collection stops the event loop, so it leaves out what was imported and comes less often.
    gc.freeze()
    gc.set_threshold(10_000, *gc.get_threshold()[1:])
