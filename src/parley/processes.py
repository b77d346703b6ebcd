"""Ties a worker process to its parent. The server's bots and the lab's players both use it."""

import multiprocessing
import os
import signal
import threading


def serve_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this process when the parent ends, however that happens."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
