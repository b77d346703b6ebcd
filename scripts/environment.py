"""Sets up .venv with nothing but the standard library. Once it is up to date, it needs no network."""

from __future__ import annotations  # An older Python must get far enough to be told so.

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
BIN = "Scripts" if os.name == "nt" else "bin"
OLDEST_PYTHON = (3, 11)


def _program(folder: Path, name: str) -> str | None:
    return shutil.which(name, path=folder / BIN) or shutil.which(name, path=folder / "bin")


def _succeeds(*command: object) -> bool:
    return subprocess.run([str(part) for part in command], cwd=ROOT, stdout=sys.stderr).returncode == 0


def find_uv() -> str:
    if found := shutil.which("uv") or _program(TOOLS, "uv"):
        return found
    print("Installing uv into .tools, once.", file=sys.stderr)
    # Some systems ship Python without venv's pip, and others without pip itself.
    install = ("-m", "pip", "install", "--quiet", "uv")
    if not (
        _succeeds(sys.executable, "-m", "venv", TOOLS) and _succeeds(_program(TOOLS, "python"), *install)
    ):
        _succeeds(sys.executable, *install, "--upgrade", "--target", TOOLS)
    return _program(TOOLS, "uv") or sys.exit(
        "Could not install uv. Check the network, or install it yourself: https://docs.astral.sh/uv/"
    )


def install(*arguments: object) -> None:
    if not _succeeds(find_uv(), "pip", "install", "--quiet", "--python", VENV, *arguments):
        sys.exit("Setting up failed; the cause is above. The first run needs the internet.")


def prepare(requirements: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Parley needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if _program(VENV, "python") is None:
        print("Setting Parley up in .venv. This takes a minute, once.", file=sys.stderr)
        if not _succeeds(find_uv(), "venv", "--quiet", "--clear", "--python", sys.executable, VENV):
            sys.exit(f"Could not create {VENV}.")
    has_client = (ROOT / "src" / "parley" / "server" / "client" / "index.html").exists()
    rebuild = () if has_client else ("--reinstall-package", "parley-tabletop")
    install("-r", f"requirements/{requirements}", "-r", "requirements/checkout.txt", *rebuild)


def become_python(*arguments: str) -> NoReturn:
    """Hands over to .venv's Python, so that signals reach it directly."""
    command = [str(_program(VENV, "python")), *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    child = subprocess.Popen(command)  # On Windows, exec would return the prompt at once.
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue  # The child has been interrupted too, and is stopping.
