"""Shows a progress bar on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float, str], None]]:
    """Yields a function that takes what is going on, the part of it that is done, and a count in words."""
    if not sys.stderr.isatty():
        yield lambda stage, done, count: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = (
        "{task.description:11}",
        BarColumn(20),
        "{task.fields[count]}",
        TimeRemainingColumn(),
        "Ctrl-C stops and reports",
    )
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("Starting", total=1, count="")
        yield lambda stage, done, count: progress.update(task, description=stage, completed=done, count=count)
