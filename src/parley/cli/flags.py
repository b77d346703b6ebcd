"""Declares the arguments and flags that several groups of commands share."""

from pathlib import Path
from typing import Annotated

import typer

from parley.tabular.decoding import check_encoding

Game = Annotated[str, typer.Argument(help="A game's id, as `parley games` lists it.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Changes an option or a number. Or: --set recommended."),
]
Content = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Use a folder from `parley content export`.")
]


def _checked_encoding(name: str | None) -> str | None:
    check_encoding(name)
    return name


Encoding = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        callback=_checked_encoding,
        help="The encoding of a file that is not Unicode, such as windows-1252 or mac-roman.",
        show_default="detected",
    ),
]
