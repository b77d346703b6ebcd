"""Reads and writes the files that commands name, and reports failures as sentences."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from parley.engine.errors import ParleyError


def read_file(path: Path, limit: int, what: str) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise ParleyError(f"Cannot read {path} ({error.strerror}).") from None
    if len(raw) > limit:
        raise ParleyError(f"{path} is larger than {what} may be ({limit // 2**20} MB).")
    return raw


def read_content(folder: Path, game_id: str, encoding: str | None) -> dict[str, Any]:
    """Returns the options that play a content folder."""
    from parley.content.checking import read_files  # These are slow to import.
    from parley.content.folders import files_at

    notes: list[str] = []
    variant = read_files(files_at(folder), game_id, encoding, notes.append)
    print_encoding_notes(notes)
    for warning in variant.warnings:
        print(f"parley: {warning}", file=sys.stderr)
    return variant.options


def print_encoding_notes(notes: Iterable[str]) -> None:
    """Prints on standard error, so that the output of `--json` stays clean."""
    for note in notes:
        advice = "If that is wrong, name the encoding, as in --encoding mac-roman or --encoding windows-1252."
        print(f"parley: {note} {advice}", file=sys.stderr)


def require_writable(path: Path) -> None:
    if (
        path.is_dir()
        or not path.parent.is_dir()
        or not os.access(path if path.exists() else path.parent, os.W_OK)
    ):
        cause = "it is a folder" if path.is_dir() else "its folder is missing, or you may not write there"
        raise ParleyError(f"Cannot write {path}: {cause}.")


@contextmanager
def writing(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    try:
        with path.open("w", encoding=encoding, errors="replace", newline="") as file:
            yield file
    except OSError as error:
        raise ParleyError(f"Cannot write {path} ({error.strerror}).") from None
