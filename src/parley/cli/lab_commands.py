"""Declares the flags of `simulate`, `compare` and `sweep`."""

from pathlib import Path
from typing import Annotated

import typer

from parley.cli.flags import Content, Encoding, Game, Settings

lab = typer.Typer()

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


@lab.command()
def simulate(
    game: Game,
    seats: Seats = None,
    games: Games = None,
    bots: Bots = "steady",
    seed: Seed = 0,
    settings: Settings = None,
    content: Content = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    report: Report = None,
    rows: Rows = None,
    as_json: AsJson = False,
) -> int:
    """Play many games between bots, and report on them."""
    from parley.cli.experiment import Experiment

    return Experiment(
        game, seats, games, bots, seed, settings, jobs, cluster, report, rows, as_json, content, encoding
    ).run([[]])


@lab.command()
def compare(
    game: Game,
    first: Annotated[
        list[str] | None,
        typer.Option("--a", metavar="NAME=VALUE", help="A change in the first variant only."),
    ] = None,
    second: Annotated[
        list[str] | None, typer.Option("--b", metavar="NAME=VALUE", help="A change in the second only.")
    ] = None,
    seats: Seats = None,
    games: Games = None,
    bots: Bots = "steady",
    seed: Seed = 0,
    settings: Settings = None,
    content: Content = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    report: Report = None,
    rows: Rows = None,
    as_json: AsJson = False,
) -> int:
    """Play two variants on the same seeds, and set them side by side.

    Without --a and --b, they are the game as written and the game with your --content and --set
    changes, or else with its recommended options.
    """
    from parley.cli.experiment import Experiment

    if against_written := not first and not second:
        second, settings = settings or ([] if content else ["recommended"]), None
    experiment = Experiment(
        game,
        seats,
        games,
        bots,
        seed,
        settings,
        jobs,
        cluster,
        report,
        rows,
        as_json,
        content,
        encoding,
        against_written,
    )
    return experiment.run([first or [], second or []])


@lab.command()
def sweep(
    game: Game,
    values: Annotated[
        str, typer.Argument(metavar="NAME=VALUES", help="As in rounds=8..12, rounds=6..24:6 or seats=2,4.")
    ],
    seats: Seats = None,
    games: Games = None,
    bots: Bots = "steady",
    seed: Seed = 0,
    settings: Settings = None,
    content: Content = None,
    encoding: Encoding = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    report: Report = None,
    rows: Rows = None,
    as_json: AsJson = False,
) -> int:
    """Play a range of values on the same seeds, and show what changes."""
    from parley.cli.experiment import Experiment
    from parley.lab.run.settings import sweep_settings

    experiment = Experiment(
        game, seats, games, bots, seed, settings, jobs, cluster, report, rows, as_json, content, encoding
    )
    return experiment.run([[setting] for setting in sweep_settings(values)])
