"""Declares and carries out `content export` and `content check`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from parley.cli.files import print_encoding_notes
from parley.cli.flags import Encoding, Game
from parley.engine.registry import find_game
from parley.engine.wording import counted, listing

HAS_FAULTS = 2

content = typer.Typer()
_commands = typer.Typer(help="Edit a game's cards, prices, map and options in a spreadsheet.")
content.add_typer(_commands, name="content")


class Format(StrEnum):
    CSV = "csv"
    XLSX = "xlsx"


@_commands.command()
def export(
    game: Game,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where to write the files.")],
    form: Annotated[
        Format, typer.Option("--format", case_sensitive=False, help="The format of the sheets.")
    ] = Format.CSV,
    force: Annotated[bool, typer.Option("--force", help="Replace files that have been edited.")] = False,
) -> None:
    """Write a game's content and options as files to edit."""
    from parley.content import exporting, folders

    files = exporting.export(find_game(game), "csv" if form is Format.CSV else "xlsx")
    folders.write_folder(folder, files, force)
    print(f"Wrote {listing(files)} in {folder}.")
    print(
        f"{exporting.README} says what each column allows. After editing, run: parley content check {folder}"
    )


@_commands.command()
def check(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="An exported folder, or a zip of it.")],
    encoding: Encoding = None,
) -> int:
    """List every fault in edited content, or else how it differs from the built-in game."""
    from parley.content.checking import play_trial_games, read_files
    from parley.content.faults import FaultyContent
    from parley.content.folders import files_at
    from parley.tables.changes import changes_between

    notes: list[str] = []
    try:
        variant = read_files(files_at(folder), encoding=encoding, notify=notes.append)
        played = play_trial_games(variant)
    except FaultyContent as error:
        print_encoding_notes(notes)
        summary = f"parley: {folder} has {counted(len(error.faults), 'fault')}."
        print(*error.faults, summary, sep="\n", file=sys.stderr)
        return HAS_FAULTS
    print_encoding_notes(notes)
    verdict = "No faults in the other files." if variant.warnings else "No faults."
    print(
        *variant.warnings,
        f"{verdict} Bots finished {counted(played, 'game')} of {variant.game.about.title}.",
        sep="\n",
    )
    changes = changes_between(variant.game, {}, variant.options)
    print("It differs from the built-in game:" if changes else "It is the same as the built-in game.")
    for change in changes:
        print(f"  {change}.")
    for caution in variant.cautions:
        print(caution)
    return 0
