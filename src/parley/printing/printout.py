"""Gathers everything that the print page needs for one copy of a game."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.game import About, AnyGame
from parley.engine.match import new_match
from parley.engine.wording import listing
from parley.printing.rulebook import rulebook_html
from parley.scene.game import TableGame
from parley.scene.printing import printed_parts
from parley.tables.facts import VariantMark
from parley.tables.rule_sets import are_same_rules, rule_set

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


def _recommended_sets(game: AnyGame) -> dict[str, dict[str, Any]]:
    """Paper cannot follow the number of players as a lobby does, so each name says whom its set is for."""
    about = game.about
    sets = {seats: about.recommended_for(seats) for seats in range(about.min_seats, about.max_seats + 1)}
    named = {}
    for options in filter(None, sets.values()):
        suits = [str(seats) for seats, each in sets.items() if each == options]
        for_whom = f" for {listing(suits, 'or')} players" if len(suits) < len(sets) else ""
        named[f"Recommended rules{for_whom}"] = options
    return named


def _versions(game: AnyGame, seats: int) -> dict[str, dict[str, Any]]:
    editions = [
        {option.name: each} for option in game.option_infos if option.edition for each in option.choices
    ]
    return {
        rule_set(game, {}, seats).name: {},
        **_recommended_sets(game),
        **{rule_set(game, options, seats).name: options for options in editions},
    }


def printout_of(
    game: AnyGame, seats: int, options: Any, *, with_secrets: bool, variant: VariantMark | None = None
) -> Printout:
    match = new_match(game.about.id, seats, seed=0, options=options)
    options = options or {}
    rules = rule_set(game, options, seats, variant)
    sets = {} if variant else _recommended_sets(game)
    names = [name for name, each in sets.items() if are_same_rules(game, each, options)]
    secret = [option for option in game.option_infos if option.secret and with_secrets]
    return Printout(
        about=game.about,
        seats=seats,
        rules_name=names[0] if names else rules.name,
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
