"""Names the rules that a table plays by."""

from typing import Any

from msgspec import Struct

from parley.engine.content.custom import CONTENT
from parley.engine.game import AnyGame
from parley.engine.parts import to_json
from parley.tables.changes import changes_from_written, is_rule
from parley.tables.facts import VariantMark


class RuleSet(Struct, frozen=True):
    name: str
    """One of "Rules as written", "Recommended rules" and "House rules", or else it names the edition.

    It goes on to say if the content is custom. A variant from the workshop has its own name instead.
    """
    changes: list[str]
    """How it differs from the game as written."""
    edition: str | None = None
    """Set only if it is not the usual one."""
    is_recommended: bool = False
    is_as_written: bool = False
    """This and `is_recommended` speak of the options, whatever the content."""


def _changed_rules(game: AnyGame, options: dict[str, Any], secrets: bool = False) -> dict[str, Any]:
    changed = {}
    for option in game.option_infos:
        value = to_json(options.get(option.name, option.default))
        if option.control in ("numbers", "texts"):
            usual = {} if options.get(CONTENT) else option.numbers or option.labels
            value = {name: each for name, each in (value or {}).items() if each != usual.get(name)} or None
        if is_rule(option) and value != option.default and (secrets or not option.secret):
            changed[option.name] = value
    return changed


def are_same_rules(game: AnyGame, one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Who begins, and what the pieces are called, may differ."""
    first, second = (
        (_changed_rules(game, each, secrets=True), each.get(CONTENT), _other_edition(game, each))
        for each in (one, other)
    )
    return first == second


def _other_edition(game: AnyGame, options: dict[str, Any]) -> tuple[str, str] | None:
    """Gives its name and its title."""
    for option in game.option_infos:
        if option.edition and (edition := options.get(option.name, option.default)) != option.default:
            return edition, option.choices.get(edition, edition)
    return None


def is_recommended(game: AnyGame, options: dict[str, Any], seats: int) -> bool:
    """Where nothing is recommended for that many seats, the rules as written are."""
    return _changed_rules(game, options) == _changed_rules(game, game.about.recommended_for(seats))


def options_for_seats(game: AnyGame, options: dict[str, Any], before: int, after: int) -> dict[str, Any]:
    """Recommended rules follow the number of seats. Any other rules stay as they are."""
    if not is_recommended(game, options, before):
        return dict(options)
    outgoing = game.about.recommended_for(before)
    kept = {name: value for name, value in options.items() if name not in outgoing}
    return kept | game.about.recommended_for(after)


def rule_set(
    game: AnyGame, options: dict[str, Any], seats: int | None = None, variant: VariantMark | None = None
) -> RuleSet:
    is_changed = bool(_changed_rules(game, options))
    recommended = is_changed and is_recommended(game, options, seats or game.about.usual_seats)
    name = "Recommended rules" if recommended else "House rules" if is_changed else "Rules as written"
    edition, title = _other_edition(game, options) or (None, None)
    if title:
        name = f"{title}, with {name.lower()}" if is_changed else title
    if options.get(CONTENT):
        name += f"{' and' if ', with ' in name else ', with'} custom content"
    if variant:
        name = f"{variant.name}, version {variant.version}{f', of {title}' if title else ''}"
    return RuleSet(name, changes_from_written(game, options), edition, recommended, not is_changed)
