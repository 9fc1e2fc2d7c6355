"""The one way to start other processes, for the reader of workbooks as for the bot's workers."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import Executor
from threading import Thread


def child_processes(most: int, set_up: Callable[[], None]) -> Executor:
    """Each child ends as soon as the process that started it does, even if that is killed."""
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(most, multiprocessing.get_context("spawn"), _start_child, (set_up,))


def _start_child(set_up: Callable[[], None]) -> None:
    # Ctrl-C reaches all processes of a terminal, and is the parent's to handle.
    # SIGTERM has to stay as it is: a pool that has lost one child ends the others with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()
    set_up()


def _end_with_parent() -> None:
    """Waits on a pipe, or on Windows a handle, that the system itself signals when the parent is gone."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
