"""Names the rules that a table plays by."""

from typing import Any, Literal

from msgspec import Struct

from parley.engine.game import AnyGame


class RuleSet(Struct, frozen=True):
    name: Literal["Rules as written", "Recommended rules", "House rules"]
    changes: list[str]
    """How it differs from the game as written."""


def _changes(game: AnyGame, options: dict[str, Any]) -> list[str]:
    changes = []
    for option in game.option_infos:
        value = options.get(option.name, option.default)
        if value != option.default and option.control != "seat":  # who begins is no rule change
            shown = ("on" if value else "off") if option.control == "switch" else value
            changes.append(f"{option.title}: {shown}")
    return changes


def rule_set(game: AnyGame, options: dict[str, Any]) -> RuleSet:
    changes = _changes(game, options)
    if not changes:
        return RuleSet("Rules as written", changes)
    return RuleSet(
        "Recommended rules" if changes == _changes(game, game.about.recommended) else "House rules", changes
    )
