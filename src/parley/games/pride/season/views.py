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


def state_from_view(view: SeasonView, layout: SeasonLayout) -> Season:
    """Rebuilds the state from a view. It shares the view's sisters, so clone it before playing on."""
    return Season(
        layout,
        view.sisters,
        view.suitors,
        view.first,
        view.active,
        view.round,
        view.awaited,
        view.dice,
        view.card,
        view.defender,
        view.may_be_courted,
        view.discards,
    )
