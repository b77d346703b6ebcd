"""The table as everyone sees it."""

from msgspec import Struct

from parley.games.pride.season.content.layout import SeasonLayout
from parley.games.pride.season.rules.legality import walks
from parley.games.pride.season.rules.state import Season, Sister, Task


class SeasonView(Struct, frozen=True):
    sisters: list[Sister]
    suitors: tuple[str, ...]
    first: int
    active: int
    round: int
    awaited: Task
    dice: tuple[int, ...]
    card: str | None
    defender: int | None
    may_be_courted: bool
    discards: tuple[str, ...]
    scores: list[int]
    is_last_round: bool
    walks: list[int]
    """The steps that the dice allow."""


def view(season: Season) -> SeasonView:
    return SeasonView(
        [sister.copy() for sister in season.sisters],
        season.suitors,
        season.first,
        season.active,
        season.round,
        season.awaited,
        season.dice,
        season.card,
        season.defender,
        season.may_be_courted,
        season.discards,
        season.scores(),
        season.is_last_round,
        [walk.steps for walk in walks(season.dice)],
    )


def as_seen(seen: SeasonView, layout: SeasonLayout) -> Season:
    """The state behind a view. It shares the view's sisters, so clone it before playing on."""
    return Season(
        layout,
        seen.sisters,
        seen.suitors,
        seen.first,
        seen.active,
        seen.round,
        seen.awaited,
        seen.dice,
        seen.card,
        seen.defender,
        seen.may_be_courted,
        seen.discards,
    )
