"""Gathers all the commands, and reports any bad input in one line."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from parley.cli.content_commands import content
from parley.cli.lab.commands import lab
from parley.cli.new_commands import scaffolding
from parley.cli.print_commands import printing
from parley.cli.replay import print_replay
from parley.cli.review import review
from parley.cli.roster import roster
from parley.cli.serve_commands import hosting
from parley.engine.errors import ParleyError
from parley.engine.wording import one_line

BAD_INPUT = 2

app = typer.Typer(
    help="A self-hosted tabletop: a shared screen is the board and phones are the hands.",
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def games() -> None:
    """List the games, their seat counts and their options."""
    from parley.cli.games import print_games  # It loads the lab, which a server must be spared.

    print_games()


@app.command()
def replay(
    file: Annotated[Path, typer.Argument(help="A record, as downloaded from a finished game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print only the scores and the winners.")] = False,
) -> None:
    """Check a record and tell the game."""
    print_replay(file, as_json)


app.command()(review)
app.command()(roster)
app.add_typer(hosting)
app.add_typer(lab)
app.add_typer(content)
app.add_typer(printing)
app.add_typer(scaffolding)


def run(arguments: list[str]) -> int:
    try:
        status = app(arguments or ["--help"], prog_name="parley", standalone_mode=False)
    except ParleyError as error:
        message = str(error)
    except typer.TyperException as error:
        message = error.format_message()
    except typer.Abort:
        return 130
    else:
        return status if isinstance(status, int) else 0
    print(f"parley: {one_line(message)}", file=sys.stderr)
    return BAD_INPUT
