from collections.abc import Mapping, Sequence
from importlib import resources

from parley.engine.chance import Chance
from parley.engine.errors import ParleyError
from parley.engine.game import About, Game
from parley.engine.parts import Action, Announce, Result
from parley.engine.wording import counted, listing
from parley.games.frio import events, rules, views
from parley.games.frio.actions import NOTHING, End, Spend, affordable
from parley.games.frio.bots import CHARACTERS
from parley.games.frio.encoding import FrioEncoding
from parley.games.frio.events import FrioEvent
from parley.games.frio.options import FrioOptions
from parley.games.frio.state import REGIONS, Island
from parley.games.frio.study import FrioStudy
from parley.games.frio.tactics import FrioTactics


class Frio(Game[Island, Spend, FrioEvent, FrioOptions]):
    about = About(
        id="frio",
        title="The Isle of Frio",
        designers="Dr. DeSart",
        blurb="Six regions, one road and pirates offshore. All gain if someone pays; nobody sees who.",
        minutes="20 to 30",
        min_seats=len(REGIONS),
        max_seats=len(REGIONS),
        usual_seats=len(REGIONS),
        has_secrets=True,
        secrets_outlast_game=True,
        seat_titles=REGIONS,
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    bots = CHARACTERS
    tactics = FrioTactics
    study = FrioStudy
    encoding = FrioEncoding
    options_type = FrioOptions
    action_type = Spend
    host_action_type = End
    client_types = {"Layout": views.Layout, "View": views.View, "Action": Spend, "Event": FrioEvent}

    def check_options(self, seats: int, options: FrioOptions) -> None:
        if options.start > options.cap:
            raise ParleyError(f"The option start allows at most cap, {options.cap}.")
        if options.smallest_raid > options.largest_raid:
            raise ParleyError(
                f"The option smallest_raid allows at most largest_raid, {options.largest_raid}."
            )

    def setup(
        self, seats: int, options: FrioOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Island:
        return Island.at_start(options)

    def clone(self, state: Island) -> Island:
        return state.clone()

    def to_act(self, state: Island) -> list[int]:
        return state.unsealed.copy()

    def legal_actions(self, state: Island, seat: int) -> Sequence[Spend]:
        return () if state.over or seat in state.sealed else affordable(state.points[seat])

    def objection(self, state: Island, seat: int, action: Spend) -> str | None:
        if seat in state.sealed:
            return "Your spending for this turn is sealed."
        if action.defense + action.road > state.points[seat]:
            return f"You have only {counted(state.points[seat], 'point')} to spend."
        return None

    def apply(self, state: Island, seat: int, action: Spend, chance: Chance, announce: Announce) -> None:
        rules.seal(state, seat, action, chance, announce)

    def timeout_action(self, state: Island, seat: int) -> Spend:
        return NOTHING

    def talk_stays_in_seat(self, state: Island) -> bool:
        return not state.reports

    def host_actions(self, state: Island) -> Mapping[str, Action]:
        return {"Score it now": End()} if state.reports else {}

    def apply_host(self, state: Island, action: Action, chance: Chance, announce: Announce) -> None:
        rules.end(state, announce)

    def result(self, state: Island) -> Result | None:
        return Result.highest_wins(state.points) if state.over else None

    def layout(self, state: Island) -> views.Layout:
        return views.layout(state.options)

    def view(self, state: Island, seat: int | None) -> views.View:
        return views.view(state, seat)

    def word_action(self, state: Island, seat: int, action: Spend) -> str:
        purposes = {"defense": action.defense, "the road": action.road}
        parts = [f"{counted(points, 'point')} on {purpose}" for purpose, points in purposes.items() if points]
        return f"Spend {listing(parts) or 'nothing'}"

    def tell(self, event: FrioEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
