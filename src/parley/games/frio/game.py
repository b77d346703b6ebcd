from collections.abc import Mapping, Sequence
from importlib import resources

from parley.engine.options import require_at_most
from parley.engine.policies import TablePolicy
from parley.games.frio import views
from parley.games.frio.analysis.encoding import FrioEncoding
from parley.games.frio.analysis.outlook import FrioOutlook
from parley.games.frio.analysis.study import FrioStudy
from parley.games.frio.bots.characters import CHARACTERS
from parley.games.frio.bots.tactics import FrioTactics
from parley.games.frio.content import REGIONS, FrioOptions
from parley.games.frio.guide import word_action
from parley.games.frio.rulebook import passages
from parley.games.frio.rules import events, flow, legality
from parley.games.frio.rules.actions import NOTHING, End, FrioAction, Pledge, Spend
from parley.games.frio.rules.events import FrioEvent
from parley.games.frio.rules.state import Island
from parley.kit import About, Action, Announce, Chance, Game, IllegalAction, Result


class FrioTablePolicy(TablePolicy[Island]):
    host_action_type = End

    def timeout_action(self, state: Island, seat: int) -> Spend:
        return NOTHING

    def talk_stays_in_seat(self, state: Island) -> bool:
        return not state.reports

    def bots_move_last(self, state: Island) -> bool:
        return legality.takes_pledges(state)

    def host_actions(self, state: Island) -> Mapping[str, Action]:
        return {"Score it now": End()} if state.reports else {}

    def apply_host(self, state: Island, action: Action, chance: Chance, announce: Announce) -> None:
        flow.end(state, announce)


class Frio(Game[Island, FrioAction, FrioEvent, FrioOptions]):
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
        recommended={"pledges": True},
        recommended_because="Recommended: pledges, so that people and bots can make promises.",
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    lesson = resources.files(__package__) / "lesson.toml"
    bots = CHARACTERS
    tactics = FrioTactics
    outlook = FrioOutlook
    study = FrioStudy
    encoding = FrioEncoding
    table_policy = FrioTablePolicy()
    options_type = FrioOptions
    action_type = FrioAction
    client_types = {"Layout": views.Layout, "View": views.View, "Action": FrioAction, "Event": FrioEvent}

    def check_options(self, seats: int, options: FrioOptions) -> None:
        require_at_most(options, "start", "cap")
        require_at_most(options, "smallest_raid", "largest_raid")

    def setup(
        self, seats: int, options: FrioOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Island:
        return Island.at_start(options)

    def clone(self, state: Island) -> Island:
        return state.clone()

    def to_act(self, state: Island) -> list[int]:
        return state.unsealed.copy()

    def legal_actions(self, state: Island, seat: int) -> Sequence[Spend]:
        return legality.legal_actions(state, seat)

    def check(self, state: Island, seat: int, action: FrioAction) -> None:
        if reason := legality.objection(state, seat, action):
            raise IllegalAction(reason)

    def apply(self, state: Island, seat: int, action: FrioAction, chance: Chance, announce: Announce) -> None:
        if isinstance(action, Pledge):
            flow.pledge(state, seat, action, announce)
        else:
            flow.seal(state, seat, action, chance, announce)

    def interjectors(self, state: Island) -> Sequence[int]:
        if not (state.options.pledges and state.reports):
            return ()
        return [seat for seat in state.unsealed if state.pledges[seat] is None]

    def result(self, state: Island) -> Result | None:
        return Result.highest_wins(state.points) if state.over else None

    def layout(self, state: Island) -> views.Layout:
        return views.layout(state.options)

    def view(self, state: Island, seat: int | None) -> views.View:
        return views.view(state, seat)

    def word_action(self, state: Island, seat: int, action: FrioAction) -> str:
        return word_action(action)

    def rulebook_words(self, options: FrioOptions, content: None) -> dict[str, str]:
        return passages(options, content)

    def tell(self, event: FrioEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
