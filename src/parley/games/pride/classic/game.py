from collections.abc import Sequence
from functools import lru_cache
from importlib import resources
from typing import Any

from parley.engine.content.custom import GameContent, content_key
from parley.engine.content.numbers import with_numbers
from parley.games.pride.classic import views
from parley.games.pride.classic.analysis.encoding import PrideEncoding
from parley.games.pride.classic.analysis.study import PrideStudy
from parley.games.pride.classic.bots.steady import SteadyBot
from parley.games.pride.classic.bots.tactics import PrideTactics
from parley.games.pride.classic.bots.trial import require_races_to_end
from parley.games.pride.classic.guide import Guide, advice, guide
from parley.games.pride.classic.rulebook import passages
from parley.games.pride.classic.rules import events, flow, legality
from parley.games.pride.classic.rules.actions import PrideAction
from parley.games.pride.classic.rules.events import PrideEvent
from parley.games.pride.classic.rules.layout import Layout, lay_out
from parley.games.pride.classic.rules.state import Race
from parley.games.pride.shared.about import ABOUT
from parley.games.pride.shared.options import Changes, PrideOptions, changes_for
from parley.kit import Announce, Chance, Game, IllegalAction, Result


class ClassicEdition(Game[Race, PrideAction, PrideEvent, PrideOptions]):
    about = ABOUT
    rulebook = resources.files(__package__) / "rulebook.md"
    lesson = resources.files(__package__) / "lesson.toml"
    bots = {"steady": SteadyBot}
    tactics = PrideTactics
    study = PrideStudy
    encoding = PrideEncoding
    options_type = PrideOptions
    action_type = PrideAction
    client_types = {
        "Layout": Layout,
        "View": views.View,
        "Guide": Guide,
        "Action": PrideAction,
        "Event": PrideEvent,
    }

    def __init__(self, content: GameContent[Any]) -> None:
        self.content = content
        self._cached_layout = lru_cache(maxsize=16)(self._new_layout)

    def _new_layout(self, seats: int, exact_finish: bool, changes: Changes, key: bytes | None) -> Layout:
        content = with_numbers(self.content.for_key(key), dict(changes))
        layout = lay_out(content.board, content.cards, exact_finish)
        if changes or key:
            require_races_to_end(layout, seats, is_custom=key is not None)
        return layout

    def _layout_for(self, seats: int, options: PrideOptions) -> Layout:
        return self._cached_layout(
            seats, options.exact_finish, changes_for(options), content_key(options.content)
        )

    def check_options(self, seats: int, options: PrideOptions) -> None:
        self._layout_for(seats, options)

    def setup(
        self, seats: int, options: PrideOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Race:
        first = chance.pick(range(seats)) if options.first_seat is None else options.first_seat
        race = Race.at_start(self._layout_for(seats, options), seats, first)
        race.positions[first - 1] = int(options.head_start)
        return race

    def clone(self, state: Race) -> Race:
        return state.clone()

    def to_act(self, state: Race) -> list[int]:
        if state.awaited == "roll":
            return [state.active]
        return [state.decider] if state.winner is None else []

    def legal_actions(self, state: Race, seat: int) -> Sequence[PrideAction]:
        return legality.legal_actions(state, seat)

    def interjectors(self, state: Race) -> Sequence[int]:
        if not state.forward_holders or state.awaited != "roll":
            return ()
        return [seat for seat in state.forward_holders if seat != state.active]

    def apply(self, state: Race, seat: int, action: PrideAction, chance: Chance, announce: Announce) -> None:
        flow.apply(state, seat, action, chance, announce)

    def check(self, state: Race, seat: int, action: PrideAction) -> None:
        if reason := legality.objection(state, seat, action):
            raise IllegalAction(reason)

    def result(self, state: Race) -> Result | None:
        return None if state.winner is None else Result(state.positions.copy(), [state.winner])

    def layout(self, state: Race) -> Layout:
        return state.layout

    def view(self, state: Race, seat: int | None) -> views.View:
        return views.view(state)

    def guide(self, state: Race, seat: int) -> Guide:
        return guide(state, seat)

    def word_action(self, state: Race, seat: int, action: PrideAction) -> str:
        return advice(state, seat, action, self.about.seat_titles)

    def rulebook_words(self, options: PrideOptions, content: Any) -> dict[str, str]:
        return passages(options, content)

    def tell(self, event: PrideEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
