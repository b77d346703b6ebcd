"""Where batches are played: in this process, in a pool of them, or on a Dask cluster."""

import logging
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.processes import serve_parent

CONNECT_SECONDS = 10
DISTRIBUTION = "parley-tabletop"
DASK_LOGS = "distributed", "distributed.client", "tornado.application", "asyncio"


@dataclass(frozen=True)
class Workers:
    executor: Executor | None
    """With `None`, the batches are played in this process."""
    count: int
    are_lost: Callable[[], bool] = lambda: False
    death: type[Exception] = BrokenExecutor
    """What a batch raises if it kills its worker."""


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def local_workers(jobs: int) -> Iterator[Workers]:
    if jobs == 1:
        yield Workers(None, 1)
        return
    others = multiprocessing.active_children()
    # A fork starts at once, but is safe only on Linux and before there are other threads.
    forks = sys.platform == "linux" and threading.active_count() == 1
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("fork" if forks else "spawn"), serve_parent)
    try:
        if forks:
            pool.submit(int).result()  # This forks every worker before the progress bar starts its thread.
        yield Workers(pool, jobs)
    finally:
        for process in set(multiprocessing.active_children()).difference(others):
            process.terminate()  # After Ctrl-C, a batch of searches could take minutes to finish.
        pool.shutdown()


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise ParleyError("--cluster needs Dask. Install Parley with its cluster extra.") from None
    connect: Callable[..., Any] = Client
    try:
        client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ParleyError(f"No Dask scheduler answers at {quoted(address)}: {error}") from None
    lost = False

    def are_lost() -> bool:
        nonlocal lost  # The tasks are gone for good, even if the scheduler comes back.
        lost = lost or client.status != "running"
        return lost

    # Dask would log a lost scheduler as tracebacks. The caller says it in a sentence.
    levels = {log: log.level for log in map(logging.getLogger, DASK_LOGS)}
    for log in levels:
        log.setLevel(logging.CRITICAL)
    try:
        try:
            _require_same_parley(client)
            threads = sum(client.nthreads().values())
        except OSError as error:
            raise ParleyError(f"The Dask scheduler at {quoted(address)} stopped answering: {error}") from None
        yield Workers(client.get_executor(pure=False), threads, are_lost, KilledWorker)
    finally:
        was_lost = are_lost()
        with suppress(OSError):
            client.close(timeout=2)
        for log, level in () if was_lost else levels.items():  # A lost client complains even after closing.
            log.setLevel(level)


def _require_same_parley(client: Any) -> None:
    try:
        client.wait_for_workers(1, timeout=CONNECT_SECONDS)
    except TimeoutError:
        raise ParleyError("The Dask cluster has no workers.") from None
    our_version = version(DISTRIBUTION)
    for worker, their_version in client.run(version, DISTRIBUTION, on_error="return").items():
        if their_version != our_version:
            raise ParleyError(f"The Dask worker {worker} needs Parley {our_version} installed.")
