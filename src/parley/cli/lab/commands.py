"""Declares `simulate`, `compare`, `sweep`, `tune` and `report`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from parley.cli.lab.flags import LabFlags, ReportFlags, TuneFlags, with_flags

lab = typer.Typer()


@lab.command()
@with_flags
def simulate(
    flags: LabFlags,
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

    return Experiment(flags, probe_games=probes).run([[]])


@lab.command()
@with_flags
def compare(
    flags: LabFlags,
    first: Annotated[
        list[str] | None,
        typer.Option("--a", metavar="NAME=VALUE", help="A change in the first variant only."),
    ] = None,
    second: Annotated[
        list[str] | None, typer.Option("--b", metavar="NAME=VALUE", help="A change in the second only.")
    ] = None,
) -> int:
    """Play two variants on the same seeds, and set them side by side.

    Without --a and --b, they are the game as written and the game with your --content and --set
    changes, or else with its recommended options.
    """
    from parley.cli.lab.experiment import Experiment

    if against_written := not first and not second:
        second = flags.settings or ([] if flags.content else ["recommended"])
        flags = replace(flags, settings=None)
    return Experiment(flags, against_written=against_written).run([first or [], second or []])


@lab.command()
@with_flags
def sweep(
    flags: LabFlags,
    values: Annotated[
        str, typer.Argument(metavar="NAME=VALUES", help="As in rounds=8..12, rounds=6..24:6 or seats=2,4.")
    ],
) -> int:
    """Play a range of values on the same seeds, show what changes, and name the fairest."""
    from parley.cli.lab.experiment import Experiment
    from parley.lab.run.settings import sweep_settings

    return Experiment(flags, names_fairest=True).run([[setting] for setting in sweep_settings(values)])


@lab.command()
@with_flags
def tune(
    flags: TuneFlags,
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
) -> int:
    """Search several settings at once for the smallest change that meets your goals."""
    from parley.cli.lab import tuning

    return tuning.tune(flags, varied or [], goals or [], trials, minutes)


@lab.command()
@with_flags
def report(
    flags: ReportFlags,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A folder of records, or the owner's zip of them.")
    ] = None,
    db: Annotated[
        str | None,
        typer.Option(metavar="FILE or URL", help="A server's database. The server may be running."),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=10**9,
            help="Games for bots to play beside each variant's real ones.",
            show_default="a quarter of simulate's, in a written report",
        ),
    ] = None,
) -> int:
    """Report on games that were really played, beside a simulation of the same rules."""
    from parley.cli.lab import played

    return played.report(flags, records, db, games)
