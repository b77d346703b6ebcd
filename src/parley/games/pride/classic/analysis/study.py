"""What the lab notes about a race."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from parley.engine.study import Cell, HeatMap
from parley.engine.wording import ordinal
from parley.games.pride.classic.bots.probes import PROBES
from parley.games.pride.classic.content.pieces import Board
from parley.games.pride.classic.rules import events
from parley.games.pride.classic.rules.actions import Play, PrideAction, Target
from parley.games.pride.classic.rules.state import Race
from parley.games.pride.shared.actions import Roll
from parley.kit import Game, Study

LANDINGS = "Where the sisters land"
SETBACKS = "Where the sisters are sent back from"
LONG_GAME = 120
"""This many rolls take an hour, at two a minute."""

ROLL = "Roll"
PICK_LEADER, PICK_OTHER = "Pick on the furthest sister", "Pick on another sister"
FORWARD, FORWARD_OUT_OF_TURN = "Play a forward card in turn", "Play a forward card out of turn"
SHIELD_CARD, SHIELD_RANCHER = "Shield against a card", "Shield against the Jolly Rancher"
ENDURE_CARD, ENDURE_RANCHER = "Endure a card", "Endure the Jolly Rancher"


def _cell(board: Board, space: int) -> Cell:
    """Places the spaces clockwise from the bottom left, as on screen."""
    side = board.spaces // 4
    edge, along = divmod(space, side)
    column, row = ((0, side - along), (along, 0), (side, along), (side - along, side))[edge]
    marks = {0: "Start", board.altar: "Altar", **dict.fromkeys(board.ranchers, "JR")}
    return Cell(str(space), column, row, marks.get(space, str(space)))


class PrideStudy(Study[Race, PrideAction]):
    usual_games = 5000
    unit = "roll"
    probes = PROBES

    def __init__(self, game: Game[Race, PrideAction, Any, Any], state: Race) -> None:
        super().__init__(game, state)
        self._order = state.seats_from_active()
        self._event_counts: Counter[type] = Counter()
        self._drags = [0] * len(state.positions)
        self._honours = [0] * len(state.positions)
        self._overshoots = 0
        self._last_action_was_a_card = False

    def see_action(self, seat: int, action: PrideAction) -> None:
        self._last_action_was_a_card = isinstance(action, Play)

    def see_event(self, event: events.PrideEvent) -> None:
        self._event_counts[type(event)] += 1
        if isinstance(event, events.Drew):
            self._honours[event.seat] += event.card.is_kept
        elif isinstance(event, events.Moved):
            if event.way == "forward":
                self.heat[LANDINGS, str(event.end)] += 1
                self._overshoots += event.end <= event.start
            elif event.end < event.start:
                self.heat[SETBACKS, str(event.start)] += 1
                self._drags[event.seat] += event.way == "dragged"

    def elapsed(self) -> int:
        return self._event_counts[events.Rolled]

    def standings(self) -> Sequence[float]:
        return self.state.positions.copy()

    def move_names(self) -> Sequence[str]:
        picks = [PICK_LEADER, PICK_OTHER] if len(self._order) > 2 else [PICK_LEADER]
        shields = [SHIELD_CARD, SHIELD_RANCHER, ENDURE_CARD, ENDURE_RANCHER]
        return [ROLL, *picks, FORWARD, FORWARD_OUT_OF_TURN, *shields]

    def move_name(self, seat: int, action: PrideAction) -> str:
        race = self.state
        if isinstance(action, Roll):
            return ROLL
        if isinstance(action, Target):
            furthest = max(race.positions[sister] for sister in race.seats_from_active()[1:])
            return PICK_LEADER if race.positions[action.seat] == furthest else PICK_OTHER
        if race.awaited == "roll":
            return FORWARD if seat == race.active else FORWARD_OUT_OF_TURN
        if race.penalties[0].card is None:
            return SHIELD_RANCHER if isinstance(action, Play) else ENDURE_RANCHER
        return SHIELD_CARD if isinstance(action, Play) else ENDURE_CARD

    def heat_maps(self) -> Sequence[HeatMap]:
        board = self.state.layout.board
        cells = [_cell(board, space) for space in range(board.spaces)]
        return [HeatMap(LANDINGS, cells), HeatMap(SETBACKS, cells)]

    def traits(self, seat: int) -> Mapping[str, str]:
        amounts = ("0", "1", "2 or more")
        return {
            "Turn order": ordinal(self._order.index(seat) + 1),
            "Honour cards drawn": amounts[min(self._honours[seat], 2)],
            "Times dragged": amounts[min(self._drags[seat], 2)],
        }

    def measures(self) -> Mapping[str, float]:
        *_, second, first = sorted(self.state.positions)
        return {
            "Cards drawn": self._event_counts[events.Drew],
            "Deck reshuffled": self._event_counts[events.Reshuffled] > 0,
            "Deck reshuffled more than once": self._event_counts[events.Reshuffled] > 1,
            f"Longer than {LONG_GAME} rolls": self.elapsed() > LONG_GAME,
            "Drags by the Jolly Rancher": sum(self._drags),
            "Turns missed": self._event_counts[events.SatOut],
            "Won with an Honour card": self._last_action_was_a_card,
            "Winner's lead in spaces": first - second,
            **({"Times the altar was passed": self._overshoots} if self.state.layout.exact_finish else {}),
        }
