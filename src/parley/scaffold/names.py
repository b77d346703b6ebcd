"""What a new game is called, and the names that it may not take."""

import keyword
import re
import sys
from importlib.util import find_spec

from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.registry import broken_games, game_ids
from parley.engine.validation import quoted

NAME = re.compile(r"[A-Za-z][A-Za-z0-9]*([-_][A-Za-z0-9]+)*")
LONGEST_NAME = 40
TEST_MODULES = ("test", "tests", "test_conformance", "test_rules", "conftest")


class Names(Struct, frozen=True):
    id: str
    title: str
    package: str
    distribution: str
    """The name has a prefix, so that installing the plugin cannot replace an unrelated package."""


def names_for(name: str) -> Names:
    if not NAME.fullmatch(name) or len(name) > LONGEST_NAME:
        raise ParleyError(
            f"NAME allows up to {LONGEST_NAME} letters from a to z, digits, and hyphens or underscores "
            f"between them, starting with a letter, as in my-game; not {quoted(name)}."
        )
    package = _as_package(name)
    for game_id in (*game_ids(), *broken_games()):
        if _as_package(game_id) == package:
            raise ParleyError(f"A game called {game_id} is already installed. Choose another name.")
    if clash := _name_clash(package):
        raise ParleyError(f"The game's package would be {package}, which {clash}. Choose another name.")
    title = " ".join(word[0].upper() + word[1:] for word in re.split("[-_]", name))
    return Names(name, title, package, f"parley-game-{package.replace('_', '-')}")


def _as_package(name: str) -> str:
    return name.lower().replace("-", "_")


def _name_clash(package: str) -> str | None:
    if keyword.iskeyword(package):
        return "is a keyword in Python"
    if package == "parley":
        return "would shadow Parley itself"
    if package in sys.stdlib_module_names:
        return "would shadow a module of Python's standard library"
    if package in TEST_MODULES:
        return "would shadow its own tests"
    # A bare folder of that name, such as the one to be filled, has no origin.
    if (installed := find_spec(package)) and installed.origin:
        return "would shadow an installed module"
    return None
