"""Gives a command its workers, and writes the files that its flags ask for."""

import signal
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from parley.cli.files import require_writable, writing
from parley.cli.lab.flags import ReportFlags
from parley.lab.run.rows import RowSpool
from parley.lab.run.workers import Workers, cluster_workers, local_workers, usable_cores

INTERRUPTED = 130


@contextmanager
def keeping_rows(flags: ReportFlags) -> Iterator[Callable[[Iterable[dict[str, Any]]], None]]:
    """Yields a function that takes rows for the CSV file."""
    for path in filter(None, (flags.report, flags.rows)):
        require_writable(path)  # A bad path should fail now, and not after an hour of play.
    if flags.rows is None:
        yield lambda rows: None
        return
    with tempfile.TemporaryFile("w+") as scratch:
        yield (spool := RowSpool(scratch)).add
        if not spool.is_empty:
            with writing(flags.rows, encoding="utf-8-sig") as file:  # Excel needs the byte-order mark.
                spool.write(file)


@contextmanager
def workers_for(flags: ReportFlags, games: int) -> Iterator[Workers]:
    # A job that a script starts in the background would otherwise ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    jobs = min(flags.jobs or usable_cores(), games)
    with cluster_workers(flags.cluster) if flags.cluster else local_workers(jobs) as workers:
        yield workers
        if workers.are_lost():
            print(f"parley: The Dask scheduler at {flags.cluster} was lost.", file=sys.stderr)


def write_page(flags: ReportFlags, html: str) -> None:
    assert flags.report
    with writing(flags.report) as file:
        file.write(html)
