"""Carries out `parley review`."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parley.cli.files import read_file
from parley.engine.parts import to_json
from parley.engine.record import MAX_RECORD_BYTES, read_record
from parley.engine.validation import read_json
from parley.engine.wording import one_line, seat_names

if TYPE_CHECKING:
    from parley.review import Review

BARS = "▁▂▃▄▅▆▇█"
CHART_WIDTH = 60


def review(
    file: Annotated[Path, typer.Argument(help="A record, as downloaded from a finished game.")],
    seat: Annotated[
        int | None, typer.Option(help="In a game that keeps its secrets, also use what this seat knew.")
    ] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print the chances and the moments as JSON.")
    ] = False,
) -> None:
    """Chart each seat's chances in a game, and tell the moments that mattered most."""
    from rich.console import Console  # These are slow to import.
    from rich.progress import Progress

    from parley.review import SECONDS, Effort, review_record

    record = read_record(read_json(read_file(file, MAX_RECORD_BYTES, "a record"), str(file)))
    began, errors = time.process_time(), Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Reviewing", total=1)
        effort = Effort(
            lambda: (time.process_time() - began) / SECONDS,
            lambda done: progress.update(task, completed=done),
        )
        found = review_record(record, seat, effort)
    if as_json:
        print(json.dumps(to_json(found)))
    else:
        _print(found, [one_line(name) for name in record.names or seat_names(record.seats)])


def _print(found: "Review", names: Sequence[str]) -> None:
    last, width = found.chances[-1].step, max(map(len, names))
    columns = [
        next(point for point in reversed(found.chances) if point.step <= last * column / (CHART_WIDTH - 1))
        for column in range(CHART_WIDTH)
    ]
    print(f"Chances of winning, from the start to move {last}\n")
    for seat, name in enumerate(names):
        bars = "".join(BARS[round(point.by_seat[seat] * (len(BARS) - 1))] for point in columns)
        print(f"{name:<{width}}  {columns[0].by_seat[seat]:>4.0%} {bars} {columns[-1].by_seat[seat]:.0%}")
    if found.keeps_secrets:
        known = "the whole table saw" if found.seat is None else f"{names[found.seat]} knew"
        print(f"\nThis game keeps its secrets, so the review goes only by what {known}.")
    for title, moments in (("What mattered most", found.moments), ("Costliest choices", found.mistakes)):
        if moments:
            print(f"\n{title}\n")
        for moment in moments:
            print(f"Move {moment.step}: {moment.text}")
