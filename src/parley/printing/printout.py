"""Gathers everything that the print page needs for one copy of a game."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.game import About, AnyGame
from parley.engine.match import new_match
from parley.printing.rulebook import rulebook_html
from parley.scene.game import TableGame
from parley.scene.printing import printed_parts
from parley.tables.facts import VariantMark
from parley.tables.rule_sets import rule_set

PAPERS = ("a4", "letter")


class Printout(Struct, frozen=True, kw_only=True):
    about: About
    seats: int
    rules_name: str
    changes: list[str]
    """These say how this copy differs from the game as written."""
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


def printout_of(
    game: AnyGame, seats: int, options: Any, *, with_secrets: bool, variant: VariantMark | None = None
) -> Printout:
    match = new_match(game.about.id, seats, seed=0, options=options)
    options = options or {}
    rules = rule_set(game, options, seats, variant)
    secret = [option for option in game.option_infos if option.secret and with_secrets]
    return Printout(
        about=game.about,
        seats=seats,
        rules_name=rules.name,
        changes=rules.changes,
        rulebook=rulebook_html(game, options),
        layout=match.layout,
        opening=printed_parts(game, match) if isinstance(game, TableGame) else match.view(None),
        stand_ins=game.content.stand_ins(match.state),
        secrets={option.name: options.get(option.name, option.default) for option in secret},
        versions=_versions(game, seats),
    )


def printout_for_most_seats(
    game: AnyGame, seats: int, options: Any, with_secrets: bool, variant: VariantMark | None
) -> Printout:
    """Has parts for a full table, or for that many seats if the options do not allow a full one."""
    with suppress(ParleyError):
        game.read_options(game.about.max_seats, options)
        seats = game.about.max_seats
    return printout_of(game, seats, options, with_secrets=with_secrets, variant=variant)
