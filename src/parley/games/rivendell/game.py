from collections.abc import Mapping, Sequence
from importlib import resources

from parley.engine.content.custom import GameContent
from parley.engine.errors import ParleyError
from parley.engine.options import option_label
from parley.engine.policies import TablePolicy
from parley.engine.validation import quoted
from parley.games.rivendell import views
from parley.games.rivendell.analysis.encoding import RivendellEncoding
from parley.games.rivendell.analysis.outlook import RivendellOutlook
from parley.games.rivendell.analysis.study import RivendellStudy
from parley.games.rivendell.bots.steady import SteadyBot
from parley.games.rivendell.bots.tactics import RivendellTactics
from parley.games.rivendell.content.board import Layout, Map, lay_out
from parley.games.rivendell.content.cast import KINDS
from parley.games.rivendell.content.checks import check_starts, map_flaws
from parley.games.rivendell.content.options import RivendellOptions
from parley.games.rivendell.content.sheets import SHEETS
from parley.games.rivendell.guide import Guide, guide, word_action
from parley.games.rivendell.rulebook import passages
from parley.games.rivendell.rules import council, events, flow, legality
from parley.games.rivendell.rules.actions import CallCouncil, RivendellAction
from parley.games.rivendell.rules.events import RivendellEvent
from parley.games.rivendell.rules.state import State
from parley.kit import About, Action, Announce, Chance, Game, IllegalAction, Result


class RivendellTablePolicy(TablePolicy[State]):
    host_action_type = CallCouncil

    def host_actions(self, state: State) -> Mapping[str, Action]:
        return {"Call the Council": CallCouncil()} if state.position.council == "ahead" else {}

    def timed_action(self, state: State) -> tuple[int, Action] | None:
        return (
            (state.layout.options.council_minutes * 60, CallCouncil())
            if state.position.council == "ahead"
            else None
        )

    def apply_host(self, state: State, action: Action, chance: Chance, announce: Announce) -> None:
        council.call(state, announce)


class Rivendell(Game[State, RivendellAction, RivendellEvent, RivendellOptions]):
    about = About(
        id="rivendell",
        title="PPC: The Boardgame",
        designers="the Protectors of the Plot Continuum",
        blurb="A fan parody. Mary Sues are loose in Rivendell, and the Agents need paperwork to stop them.",
        minutes="30 to 60",
        min_seats=2,
        max_seats=4,
        usual_seats=2,
        has_secrets=False,
        seat_titles=("'Sues", "Agents", "'Sues", "Agents"),
        recommended_by_seats={
            2: {"flight_range": 5, "council_round": 15},
            3: {"partners": True, "deliveries_needed": 5, "cards_needed": 3, "council_round": 12},
            4: {"partners": True, "cards_needed": 3},
        },
        recommended_because=(
            "As written, the seats are uneven. Recommended: goals and a Council that suit the number of "
            "players, and with three or four, the players of a side win together."
        ),
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    lesson = resources.files(__package__) / "lesson.toml"
    bots = {"steady": SteadyBot}
    tactics = RivendellTactics
    outlook = RivendellOutlook
    study = RivendellStudy
    encoding = RivendellEncoding
    table_policy = RivendellTablePolicy()
    options_type = RivendellOptions
    action_type = RivendellAction
    client_types = {
        "Layout": Layout,
        "View": views.View,
        "Guide": Guide,
        "Action": RivendellAction,
        "Event": RivendellEvent,
    }

    def __init__(self, board: Map) -> None:
        self.content = GameContent(board, SHEETS, map_flaws)

    def check_options(self, seats: int, options: RivendellOptions) -> None:
        cards = len(self.content.chosen_by(options).zones) + 1
        if options.content and options.cards_needed > cards:
            raise ParleyError(f"The option cards_needed allows up to {cards}, one more than the zones.")
        if options.start:
            check_starts(self.content.chosen_by(options), options)
        for piece, name in (options.names or {}).items():
            if piece not in KINDS:
                raise ParleyError(
                    f"The option names allows the keys {', '.join(KINDS)}, not {quoted(piece)}.",
                    on_screen=f"There is no piece {quoted(piece)} to rename.",
                )
            if not name.isprintable() or not name.strip():
                raise ParleyError(
                    f"The option names allows one line of text for {piece}.",
                    on_screen=f"{option_label(options, 'names')} takes one line of text in each box.",
                )

    def setup(
        self, seats: int, options: RivendellOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> State:
        board = self.content.chosen_by(options)
        return flow.setup(seats, lay_out(board, options), chance, announce)

    def clone(self, state: State) -> State:
        return state.clone()

    def to_act(self, state: State) -> list[int]:
        return [] if state.position.phase == "over" else [state.position.active]

    def legal_actions(self, state: State, seat: int) -> Sequence[RivendellAction]:
        return legality.legal_actions(state, seat)

    def check(self, state: State, seat: int, action: RivendellAction) -> None:
        if reason := legality.objection(state, seat, action):
            raise IllegalAction(reason)

    def apply(
        self, state: State, seat: int, action: RivendellAction, chance: Chance, announce: Announce
    ) -> None:
        flow.apply(state, seat, action, chance, announce)

    def result(self, state: State) -> Result | None:
        position = state.position
        if position.phase != "over":
            return None
        return Result(
            [int(seat in position.winners) for seat in range(len(position.order))], list(position.winners)
        )

    def layout(self, state: State) -> Layout:
        return state.layout

    def view(self, state: State, seat: int | None) -> views.View:
        return views.view(state)

    def guide(self, state: State, seat: int) -> Guide:
        return guide(state, seat)

    def word_action(self, state: State, seat: int, action: RivendellAction) -> str:
        return word_action(state, action)

    def rulebook_words(self, options: RivendellOptions, content: Map) -> dict[str, str]:
        return passages(options, content)

    def tell(self, event: RivendellEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
