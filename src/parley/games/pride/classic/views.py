"""The table as everyone sees it."""

from msgspec import Struct

from parley.games.pride.classic.rules.paths import winning_cards
from parley.games.pride.classic.rules.state import Awaited, Penalty, Race


class View(Struct, frozen=True):
    active: int
    awaited: Awaited
    positions: list[int]
    skips: list[int]
    hands: list[tuple[str, ...]]
    deck: int
    last_roll: int | None
    last_card: str | None
    threat: Penalty | None
    """The penalty that a sister must now shield against or endure."""
    winning_cards: list[tuple[str, ...]]
    """For each seat, the cards that would take her to the altar now, in order."""
    discards: list[str]
    penalties: list[Penalty]
    """The penalties that are still to be settled, the next one first."""
    has_rolled: bool
    last_drawer: int | None
    """The seat that drew `last_card`."""
    chosen: int | None
    next_step: int


def view(race: Race) -> View:
    return View(
        race.active,
        race.awaited,
        race.positions.copy(),
        race.skips.copy(),
        race.hands.copy(),
        len(race.deck),
        race.last_roll,
        race.last_card,
        race.penalties[0] if race.awaited == "shield" else None,
        [winning_cards(race.layout, *each) for each in zip(race.positions, race.hands, strict=True)],
        race.discards.copy(),
        race.penalties.copy(),
        race.has_rolled,
        race.last_drawer,
        race.chosen,
        race.next_step,
    )
