"""Names the rules that a table plays by."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from parley.engine.content.custom import CONTENT
from parley.engine.game import AnyGame
from parley.engine.parts import to_json
from parley.engine.wording import listing


class RuleSet(Struct, frozen=True):
    name: str
    """One of "Rules as written", "Recommended rules" and "House rules", or else it names the edition.

    It goes on to say if the content is custom.
    """
    changes: list[str]
    """How it differs from the game as written."""
    edition: str | None = None
    """Set only if it is not the usual one."""
    is_recommended: bool = False


def changes_from_written(game: AnyGame, options: dict[str, Any], secrets: bool = False) -> list[str]:
    """Who begins, and what the pieces are called, are no changes of the rules. Nor is the edition.

    Custom content is not listed.
    """
    changes = []
    for option in game.option_infos:
        value = options.get(option.name, option.default)
        is_told = option.control not in ("seat", "labels", "content") and (secrets or not option.secret)
        if option.control == "texts":
            changes += [
                f"{option.title}, {name}: {each}"
                for name, each in (value or {}).items()
                if options.get(CONTENT) or each != option.labels.get(name)
            ]
        elif option.control == "numbers":
            chosen = (value or {}).items()
            changes += [
                f"{name}: {to_json(each)}"
                for name, each in chosen
                if options.get(CONTENT) or to_json(each) != option.numbers.get(name)
            ]
        elif is_told and value != option.default and not option.edition:
            value = option.choices.get(value, value) if option.choices else value
            shown = ("on" if value else "off") if option.control == "switch" else value
            if option.items:
                # Where the usual is nothing at all, only those who get something are named.
                row = zip(option.items, value, strict=True)
                shown = listing(f"{name} {each}" for name, each in row if each or any(option.default))
            changes.append(option.told.format(shown) or f"{option.title}: {shown}")
    return changes


def are_same_rules(game: AnyGame, one: dict[str, Any], other: dict[str, Any]) -> bool:
    """Who begins, and what the pieces are called, may differ."""
    return all(
        (one.get(option.name, option.default) or None) == (other.get(option.name, option.default) or None)
        for option in game.option_infos
        if option.control not in ("seat", "labels")
    )


def is_recommended(game: AnyGame, options: dict[str, Any], seats: int) -> bool:
    """Where nothing is recommended for that many seats, the rules as written are."""
    recommended = changes_from_written(game, game.about.recommended_for(seats))
    return sorted(changes_from_written(game, options)) == sorted(recommended)


def options_for_seats(game: AnyGame, options: dict[str, Any], before: int, after: int) -> dict[str, Any]:
    """Recommended rules follow the number of seats. Any other rules stay as they are."""
    if not is_recommended(game, options, before):
        return dict(options)
    outgoing = game.about.recommended_for(before)
    kept = {name: value for name, value in options.items() if name not in outgoing}
    return kept | game.about.recommended_for(after)


def rule_set(game: AnyGame, options: dict[str, Any], seats: int | None = None) -> RuleSet:
    rules = _whatever_the_content(game, options, seats or game.about.usual_seats)
    if not options.get(CONTENT):
        return rules
    name = f"{rules.name}{' and' if ', with ' in rules.name else ', with'} custom content"
    return replace(rules, name=name)


def _whatever_the_content(game: AnyGame, options: dict[str, Any], seats: int) -> RuleSet:
    changes = changes_from_written(game, options)
    recommended = bool(changes) and is_recommended(game, options, seats)
    name = "Recommended rules" if recommended else "House rules" if changes else "Rules as written"
    for option in game.option_infos:
        if option.edition and (edition := options.get(option.name, option.default)) != option.default:
            title = option.choices.get(edition, edition)
            return RuleSet(
                f"{title}, with {name.lower()}" if changes else title, changes, edition, recommended
            )
    return RuleSet(name, changes, None, recommended)
