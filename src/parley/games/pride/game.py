from collections.abc import Sequence
from importlib import resources
from typing import Annotated

import msgspec
from msgspec import Meta

from parley.engine.chance import Chance
from parley.engine.errors import IllegalAction
from parley.engine.game import About, Game
from parley.engine.options import FirstSeat
from parley.engine.parts import Announce, Options, Result
from parley.games.pride import events, legality, rules, views
from parley.games.pride.actions import PrideAction
from parley.games.pride.bot import SteadyBot
from parley.games.pride.content import Layout
from parley.games.pride.events import PrideEvent
from parley.games.pride.state import Race


class PrideOptions(Options, frozen=True):
    first_seat: FirstSeat = None
    exact_finish: Annotated[
        bool,
        Meta(
            title="Exact finish", description="Only landing on the altar wins. Passing it goes round again."
        ),
    ] = False


class Pride(Game[Race, PrideAction, PrideEvent, PrideOptions]):
    about = About(
        id="pride",
        title="Pride, Prejudice & Pirates",
        designers="the Innovative Innovators",
        blurb="The Bennett sisters race to the altar, hindered by vanity, each other and a kraken.",
        minutes="15 to 30",
        min_seats=2,
        max_seats=4,
        usual_seats=4,
        has_secrets=False,
        seat_titles=("Jane", "Lizzy", "Kitty", "Lydia"),
        first_seat_question="Who last read or watched Austen? If nobody has, who is oldest?",
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    bots = {"steady": SteadyBot}
    options_type = PrideOptions
    action_type = PrideAction
    client_types = {
        "Layout": Layout,
        "View": views.View,
        "Guide": views.Guide,
        "Action": PrideAction,
        "Event": PrideEvent,
    }

    def __init__(self, content: Layout) -> None:
        self._content = content

    def setup(
        self, seats: int, options: PrideOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Race:
        first = chance.pick(range(seats)) if options.first_seat is None else options.first_seat
        layout = msgspec.structs.replace(self._content, exact_finish=options.exact_finish)
        return Race(layout, first, [0] * seats, [0] * seats, [()] * seats, list(layout.cards))

    def clone(self, state: Race) -> Race:
        return state.clone()

    def to_act(self, state: Race) -> list[int]:
        return [state.decider] if state.winner is None else []

    def legal_actions(self, state: Race, seat: int) -> Sequence[PrideAction]:
        return legality.legal_actions(state, seat)

    def check(self, state: Race, seat: int, action: PrideAction) -> None:
        if objection := legality.objection(state, seat, action):
            raise IllegalAction(objection)

    def apply(self, state: Race, seat: int, action: PrideAction, chance: Chance, announce: Announce) -> None:
        rules.apply(state, seat, action, chance, announce)

    def interjectors(self, state: Race) -> Sequence[int]:
        if state.awaited != "roll":
            return ()
        return [
            seat for seat in range(len(state.hands)) if seat != state.active and state.held(seat, "forward")
        ]

    def result(self, state: Race) -> Result | None:
        return None if state.winner is None else Result(state.positions.copy(), [state.winner])

    def layout(self, state: Race) -> Layout:
        return state.layout

    def view(self, state: Race, seat: int | None) -> views.View:
        return views.view(state)

    def guide(self, state: Race, seat: int) -> views.Guide:
        return views.guide(state, seat)

    def tell(self, event: PrideEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
