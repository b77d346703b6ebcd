"""Parley's errors, and the way that an error in a plugin or a user's bot is reported."""

import importlib
import os
import traceback
from pathlib import Path


class ParleyError(Exception):
    """Bad input. The message is a sentence for the person who gave it.

    It names fields as a program spells them. Where a page calls them something else, `on_screen` says the
    same in the page's words.
    """

    def __init__(self, *args: object, on_screen: str | None = None) -> None:
        super().__init__(*args)
        self.on_screen = on_screen

    def for_screen(self) -> str:
        return self.on_screen or str(self)


class IllegalAction(ParleyError):
    """An action that is malformed or against the rules. The match is unchanged."""


class MisdeclaredAction(IllegalAction):
    """An action that the rules offer, but that does not fit their own classes. The player is not at fault."""


def place_of(error: BaseException) -> str:
    """Names in brackets the last file outside Parley that an error passed through, if there is one."""
    ours = (f"{Path(__file__).parents[1]}{os.sep}", str(Path(importlib.__file__).parent), "<frozen")
    frames = [
        each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(ours)
    ]
    return f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""


def blame(error: BaseException) -> str:
    """Describes an error in one line, with its place."""
    # A syntax error names its own place, and its last frame is only the import.
    place = "" if isinstance(error, SyntaxError) and error.filename else place_of(error)
    return f"{error}{place}" if isinstance(error, ParleyError) else f"{type(error).__name__}: {error}{place}"
