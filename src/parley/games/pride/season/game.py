from collections.abc import Sequence
from functools import lru_cache
from importlib import resources
from typing import Any

from msgspec.structs import replace

from parley.engine.content.custom import GameContent, content_key
from parley.engine.content.numbers import with_numbers
from parley.engine.errors import ParleyError
from parley.engine.options import option_label
from parley.games.pride.season import views
from parley.games.pride.season.analysis.encoding import SeasonEncoding
from parley.games.pride.season.analysis.outlook import SeasonOutlook
from parley.games.pride.season.analysis.study import SeasonStudy
from parley.games.pride.season.bots.steady import SeasonBot
from parley.games.pride.season.bots.tactics import SeasonTactics
from parley.games.pride.season.content.layout import SeasonLayout, lay_out
from parley.games.pride.season.guide import SeasonGuide, describe, guide
from parley.games.pride.season.rulebook import passages
from parley.games.pride.season.rules import events, flow, legality
from parley.games.pride.season.rules.actions import SeasonAction
from parley.games.pride.season.rules.effects import change_level
from parley.games.pride.season.rules.events import SeasonEvent
from parley.games.pride.season.rules.state import Season
from parley.games.pride.shared.about import ABOUT
from parley.games.pride.shared.options import Changes, PrideOptions, changes_for
from parley.kit import Announce, Chance, Game, IllegalAction, Result


class SeasonEdition(Game[Season, SeasonAction, SeasonEvent, PrideOptions]):
    about = replace(
        ABOUT,
        blurb="Three laps of the county in which to become accomplished, admired and engaged.",
        minutes="30 to 45",
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    lesson = resources.files(__package__) / "lesson.toml"
    bots = {"steady": SeasonBot}
    tactics = SeasonTactics
    outlook = SeasonOutlook
    study = SeasonStudy
    encoding = SeasonEncoding
    options_type = PrideOptions
    action_type = SeasonAction
    client_types = {
        "SeasonLayout": SeasonLayout,
        "SeasonView": views.SeasonView,
        "SeasonGuide": SeasonGuide,
        "SeasonAction": SeasonAction,
        "SeasonEvent": SeasonEvent,
    }

    def __init__(self, content: GameContent[Any]) -> None:
        self.content = content
        self._cached_layout = lru_cache(maxsize=16)(self._new_layout)

    def _new_layout(self, changes: Changes, key: bytes | None) -> SeasonLayout:
        return lay_out(with_numbers(self.content.for_key(key), dict(changes)).season)

    def _layout_for(self, options: PrideOptions) -> SeasonLayout:
        return self._cached_layout(changes_for(options), content_key(options.content))

    def check_options(self, seats: int, options: PrideOptions) -> None:
        if options.exact_finish:
            raise ParleyError(
                "The option exact_finish allows only false in the Season, which has no altar.",
                on_screen=f"Turn off {option_label(options, 'exact_finish')}, since the Season has no altar.",
            )
        self._layout_for(options)

    def setup(
        self, seats: int, options: PrideOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Season:
        first = chance.pick(range(seats)) if options.first_seat is None else options.first_seat
        season = flow.open_season(self._layout_for(options), seats, first, chance, announce)
        if options.head_start:
            change_level(season, first, "wit", 1, "family", announce)
        return season

    def clone(self, state: Season) -> Season:
        return state.clone()

    def to_act(self, state: Season) -> list[int]:
        return [] if state.awaited == "nothing" else [state.decider]

    def legal_actions(self, state: Season, seat: int) -> Sequence[SeasonAction]:
        return legality.legal_actions(state, seat)

    def apply(
        self, state: Season, seat: int, action: SeasonAction, chance: Chance, announce: Announce
    ) -> None:
        flow.apply(state, seat, action, chance, announce)

    def check(self, state: Season, seat: int, action: SeasonAction) -> None:
        if reason := legality.objection(state, seat, action):
            raise IllegalAction(reason)

    def result(self, state: Season) -> Result | None:
        return Result.highest_wins(state.scores()) if state.awaited == "nothing" else None

    def layout(self, state: Season) -> SeasonLayout:
        return state.layout

    def view(self, state: Season, seat: int | None) -> views.SeasonView:
        return views.view(state)

    def guide(self, state: Season, seat: int) -> SeasonGuide:
        return guide(state, seat, self.about.seat_titles)

    def word_action(self, state: Season, seat: int, action: SeasonAction) -> str:
        return "{}: {}".format(*describe(state, seat, action, self.about.seat_titles))

    def rulebook_words(self, options: PrideOptions, content: Any) -> dict[str, str]:
        return passages(options, content)

    def tell(self, event: SeasonEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
