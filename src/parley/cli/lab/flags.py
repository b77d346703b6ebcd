"""Declares the flags that the lab's commands share."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import Annotated, Any

import typer

from parley.cli.flags import Content, Encoding, Game, Settings

Seats = Annotated[int | None, typer.Option(help="Players in each game.", show_default="the usual number")]
Games = Annotated[
    int | None,
    typer.Option(min=1, max=10**9, help="How many to play.", show_default="what takes under a minute"),
]
Bots = Annotated[
    str,
    typer.Option(
        help="One for all seats, or one for each, separated by commas and rotated from game to game. "
        "Besides those that `parley games` lists: search:PLAYOUTS, or your own as module:Class."
    ),
]
Seed = Annotated[int, typer.Option(help="The same seed gives the same games.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, max=512, help="Processes to play in.", show_default="one for each core")
]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Report = Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write the report as one page.")]
Rows = Annotated[Path | None, typer.Option("--csv", metavar="FILE.csv", help="Write a row for each game.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


@dataclass(frozen=True, kw_only=True)
class ReportFlags:
    """The flags of any command that writes a report."""

    game: Game
    seed: Seed = 0
    jobs: Jobs = None
    cluster: Cluster = None
    report: Report = None
    rows: Rows = None
    as_json: AsJson = False


@dataclass(frozen=True, kw_only=True)
class LabFlags(ReportFlags):
    seats: Seats = None
    games: Games = None
    bots: Bots = "steady"
    settings: Settings = None
    content: Content = None
    encoding: Encoding = None


@dataclass(frozen=True, kw_only=True)
class TuneFlags(LabFlags):
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**8, help="For each candidate. The best play more.", show_default="200"),
    ] = None


def with_flags(command: Callable[..., int]) -> Callable[..., int]:
    """Shows Typer the fields of the command's first parameter, a dataclass, as parameters of its own."""
    first, *own = inspect.signature(command).parameters.values()
    game, *shared = inspect.signature(first.annotation).parameters.values()
    parameters = [each.replace(kind=each.KEYWORD_ONLY) for each in (game, *own, *shared)]

    @wraps(command)
    def gathered(**values: Any) -> int:
        flags = first.annotation(**{each.name: values.pop(each.name) for each in fields(first.annotation)})
        return command(flags, **values)

    gathered.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    gathered.__annotations__ = {each.name: each.annotation for each in parameters}
    return gathered
