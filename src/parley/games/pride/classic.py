from collections.abc import Sequence
from functools import lru_cache
from importlib import resources

from parley.engine.chance import Chance
from parley.engine.content import content_key
from parley.engine.game import Game
from parley.engine.numbers import with_numbers
from parley.engine.parts import Announce, Result
from parley.games.pride import events, legality, rules, views
from parley.games.pride.actions import PrideAction
from parley.games.pride.bot import SteadyBot
from parley.games.pride.box import ABOUT, Changes, PrideOptions, changes_for
from parley.games.pride.content import Content, Layout, content_flaws, lay_out
from parley.games.pride.encoding import PrideEncoding
from parley.games.pride.events import PrideEvent
from parley.games.pride.state import Race
from parley.games.pride.study import PrideStudy
from parley.games.pride.tactics import PrideTactics
from parley.games.pride.trial import require_an_end


class ClassicEdition(Game[Race, PrideAction, PrideEvent, PrideOptions]):
    about = ABOUT
    rulebook = resources.files(__package__) / "rulebook.md"
    bots = {"steady": SteadyBot}
    tactics = PrideTactics
    study = PrideStudy
    encoding = PrideEncoding
    content_flaws = staticmethod(content_flaws)
    options_type = PrideOptions
    action_type = PrideAction
    client_types = {
        "Layout": Layout,
        "View": views.View,
        "Guide": views.Guide,
        "Action": PrideAction,
        "Event": PrideEvent,
    }

    def __init__(self, content: Content) -> None:
        self.content = content
        self._cached_layout = lru_cache(maxsize=16)(self._new_layout)

    def _new_layout(self, seats: int, exact_finish: bool, changes: Changes, key: bytes | None) -> Layout:
        layout = lay_out(with_numbers(self.content_for(key), dict(changes)), exact_finish)
        if changes or key:
            require_an_end(layout, seats, is_custom=key is not None)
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
        return Race.at_start(self._layout_for(seats, options), seats, first)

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
        rules.apply(state, seat, action, chance, announce)

    def objection(self, state: Race, seat: int, action: PrideAction) -> str | None:
        return legality.objection(state, seat, action)

    def result(self, state: Race) -> Result | None:
        return None if state.winner is None else Result(state.positions.copy(), [state.winner])

    def layout(self, state: Race) -> Layout:
        return state.layout

    def view(self, state: Race, seat: int | None) -> views.View:
        return views.view(state)

    def guide(self, state: Race, seat: int) -> views.Guide:
        return views.guide(state, seat)

    def word_action(self, state: Race, seat: int, action: PrideAction) -> str:
        return views.advice(state, seat, action, self.about.seat_titles)

    def tell(self, event: PrideEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
