"""Gathers everything that the print page needs for one copy of a game."""

from typing import Any

from msgspec import Struct

from parley.engine.content.custom import CONTENT, content_key
from parley.engine.content.numbers import numbers_in
from parley.engine.game import About, AnyGame
from parley.engine.match import new_match
from parley.printing.rulebook import rulebook_html
from parley.scene.game import TableGame
from parley.scene.printing import printed_parts
from parley.tables.rule_sets import rule_set

PAPERS = ("a4", "letter")


class Printout(Struct, frozen=True, kw_only=True):
    about: About
    seats: int
    rules_name: str
    changes: list[str]
    """These say how this copy differs from the rulebook."""
    rulebook: str
    """The rulebook is HTML."""
    layout: Any
    opening: Any
    """This is a spectator's view before the first move, or the parts of a game that describes its table."""
    stand_ins: Any
    """These dice, cards or lots replace the computer's random choices."""
    secrets: dict[str, Any]
    """The secret options are here only if the reader may know them."""
    versions: dict[str, dict[str, Any]]
    """This maps the name of each built-in version of the game to its options."""


def _versions(game: AnyGame, seats: int) -> dict[str, dict[str, Any]]:
    editions = [
        {option.name: each} for option in game.option_infos if option.edition for each in option.choices
    ]
    versions = [{}, game.about.recommended_for(seats), *editions]
    return {rule_set(game, options, seats).name: options for options in versions}


def _numbers_changed_by_content(game: AnyGame, options: dict[str, Any]) -> list[str]:
    if options.get(CONTENT) is None:
        return []
    usual, custom = (
        numbers_in(game.content.built_in),
        numbers_in(game.content.for_key(content_key(options[CONTENT]))),
    )
    already_listed = options.get("numbers") or {}
    return [
        f"{name}: {value}"
        for name, value in custom.items()
        if usual.get(name, value) != value and name not in already_listed
    ]


def printout_of(game: AnyGame, seats: int, options: Any, *, with_secrets: bool) -> Printout:
    match = new_match(game.about.id, seats, seed=0, options=options)
    options = options or {}
    rules = rule_set(game, options, seats)
    secret = [option for option in game.option_infos if option.secret and with_secrets]
    return Printout(
        about=game.about,
        seats=seats,
        rules_name=rules.name,
        changes=rules.changes + _numbers_changed_by_content(game, options),
        rulebook=rulebook_html(game, rules.edition),
        layout=match.layout,
        opening=printed_parts(game, match) if isinstance(game, TableGame) else match.view(None),
        stand_ins=game.content.stand_ins(match.state),
        secrets={option.name: options.get(option.name, option.default) for option in secret},
        versions=_versions(game, seats),
    )
