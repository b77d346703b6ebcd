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


def _seat_counts(game: AnyGame) -> range:
    return range(game.about.min_seats, game.about.max_seats + 1)


def _recommended_to(game: AnyGame, options: dict[str, Any]) -> list[int]:
    """The numbers of seats whose recommended set has those very rules."""
    sets = {seats: game.about.recommended_for(seats) for seats in _seat_counts(game)}
    return [seats for seats, each in sets.items() if each and are_same_rules(game, each, options)]


def _name_of_set(game: AnyGame, suits: list[int]) -> str:
    """Paper cannot follow the number of players as a lobby does, so the name says whom the set is for."""
    is_for_all = len(suits) == len(_seat_counts(game))
    return "Recommended rules" + ("" if is_for_all else f" for {listing(map(str, suits), 'or')} players")


def _versions(game: AnyGame, seats: int) -> dict[str, dict[str, Any]]:
    editions = [
        {option.name: each} for option in game.option_infos if option.edition for each in option.choices
    ]
    sets = filter(None, map(game.about.recommended_for, _seat_counts(game)))
    return {
        rule_set(game, {}, seats).name: {},
        **{_name_of_set(game, _recommended_to(game, options)): options for options in sets},
        **{rule_set(game, options, seats).name: options for options in editions},
    }


def printout_of(
    game: AnyGame, seats: int, options: Any, *, with_secrets: bool, variant: VariantMark | None = None
) -> Printout:
    match = new_match(game.about.id, seats, seed=0, options=options)
    options = options or {}
    rules = rule_set(game, options, seats, variant)
    suits = [] if variant else _recommended_to(game, options)
    secret = [option for option in game.option_infos if option.secret and with_secrets]
    return Printout(
        about=game.about,
        seats=seats,
        rules_name=_name_of_set(game, suits) if suits else rules.name,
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
    """Has parts for the most seats that the rules suit, or for `seats` if a full table is not allowed."""
    with suppress(ParleyError):
        game.read_options(game.about.max_seats, options)
        seats = max([] if variant else _recommended_to(game, options or {}), default=game.about.max_seats)
    return printout_of(game, seats, options, with_secrets=with_secrets, variant=variant)
