"""Declares the flags of `simulate`, `compare`, `sweep` and `tune`."""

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
    probes: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=10**9,
            help="Games for each bot that abstains from a kind of move.",
            show_default="a share of --games, in a written report on steady bots",
        ),
    ] = None,
) -> int:
    """Play many games between bots, and report on them."""
    from parley.cli.lab.experiment import Experiment

    return Experiment(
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
        probe_games=probes,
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
    from parley.cli.lab.experiment import Experiment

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
    """Play a range of values on the same seeds, show what changes, and name the fairest."""
    from parley.cli.lab.experiment import Experiment
    from parley.lab.run.settings import sweep_settings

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
        names_fairest=True,
    )
    return experiment.run([[setting] for setting in sweep_settings(values)])


@lab.command()
def tune(
    game: Game,
    varied: Annotated[
        list[str] | None,
        typer.Option("--vary", metavar="NAME=VALUES", help="A setting to search, with values as for sweep."),
    ] = None,
    goals: Annotated[
        list[str] | None,
        typer.Option(
            "--goal",
            metavar="GOAL[=TARGET]",
            help="Any of fair, draws, open, skill, moves, even and length, as in draws=5 or length=20..40.",
            show_default="fair",
        ),
    ] = None,
    minutes: Annotated[
        float | None, typer.Option(help="The time budget.", show_default="5, or no limit with --trials")
    ] = None,
    trials: Annotated[
        int | None,
        typer.Option(
            min=1, max=100_000, help="The most candidates to try.", show_default="20, and 15 for each setting"
        ),
    ] = None,
    seats: Seats = None,
    games: Annotated[
        int | None,
        typer.Option(min=1, max=10**8, help="For each candidate. The best play more.", show_default="200"),
    ] = None,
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
    """Search several settings at once for the smallest change that meets your goals."""
    from parley.cli.lab import tuning
    from parley.cli.lab.experiment import Experiment

    experiment = Experiment(
        game, seats, games, bots, seed, settings, jobs, cluster, report, rows, as_json, content, encoding
    )
    return tuning.tune(experiment, varied or [], goals or [], trials, minutes)
