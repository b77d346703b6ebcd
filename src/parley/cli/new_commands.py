"""Declares and carries out `parley new`."""

import os
import shlex
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from parley.scaffold import write_plugin

scaffolding = typer.Typer()


@scaffolding.command()
def new(
    name: Annotated[Path, typer.Argument(help="The folder to write. Its last part is the game's id.")],
) -> None:
    """Start a game of your own, from a small one that already works."""
    names = write_plugin(name)
    folder = str(name) if name.is_absolute() else f"{os.curdir}{os.sep}{name}"
    print(f"Wrote {names.title} into {folder}. Install it beside Parley, then play it or study it:\n")
    install = [*_installer(), "-e", folder]
    for command in (install, ["parley", "serve", "--reload"], ["parley", "simulate", names.id]):
        print(f"  {subprocess.list2cmdline(command) if os.name == 'nt' else shlex.join(command)}")
    print(f"\nThe rules are in {name / 'src' / names.package / 'rules.py'}, and README.md maps the rest.")


def _installer() -> list[str]:
    """Returns a command that installs into this environment, which has no pip if uv made it."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install"]
    checkouts_uv = shutil.which(
        "uv", path=Path(sys.prefix).parent / ".tools" / Path(sys.executable).parent.name
    )
    uv = checkouts_uv if checkouts_uv and not shutil.which("uv") else "uv"
    return [uv, "pip", "install", "--python", sys.executable]
