"""Four in a row and Hex, with their moves numbered as OpenSpiel's are. Neither has any tactics."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from parley.bots import RandomBot
from parley.kit import About, Action, Announce, Chance, Event, Game, Options, Result

SIDE = 7
STRIDE = SIDE + 1
"""Stones are bits. A spare bit after each line keeps a run from wrapping round to the next."""


class Place(Action, frozen=True):
    number: int


class Placed(Event, frozen=True):
    seat: int
    number: int


@dataclass(slots=True)
class Board:
    stones: list[int]
    free: list[Place]
    turn: int = 0
    winner: int | None = None


def about(game_id: str, title: str) -> About:
    return About(
        id=game_id,
        title=title,
        designers="tradition",
        blurb="",
        minutes="5",
        min_seats=2,
        max_seats=2,
        usual_seats=2,
        has_secrets=False,
    )


class Stones(Game[Board, Place, Placed, Options]):
    bots = {"steady": RandomBot}
    options_type = Options
    action_type = Place
    places: int

    @abstractmethod
    def put(self, board: Board, seat: int, action: Place) -> bool:
        """Adds the stone, and returns whether it wins."""

    def setup(
        self, seats: int, options: Options, rules_version: int, chance: Chance, announce: Announce
    ) -> Board:
        return Board([0, 0], [Place(number) for number in range(self.places)])

    def clone(self, state: Board) -> Board:
        return Board(state.stones.copy(), state.free.copy(), state.turn, state.winner)

    def to_act(self, state: Board) -> list[int]:
        return [state.turn] if state.free else []

    def legal_actions(self, state: Board, seat: int) -> Sequence[Place]:
        return state.free if seat == state.turn else []

    def apply(self, state: Board, seat: int, action: Place, chance: Chance, announce: Announce) -> None:
        if self.put(state, seat, action):
            state.winner, state.free = seat, []
        state.turn = 1 - seat
        announce(Placed(seat, action.number))

    def result(self, state: Board) -> Result | None:
        won = [int(seat == state.winner) for seat in (0, 1)]
        return None if state.free else Result(won, [seat for seat in (0, 1) if won[seat]])

    def view(self, state: Board, seat: int | None) -> dict[str, list[int]]:
        return {"stones": state.stones.copy()}

    def tell(self, event: Placed, names: Sequence[str]) -> str:
        return f"{names[event.seat]} plays {event.number}."


class FourInARow(Stones):
    about = about("four-in-a-row", "Four in a row")
    places = SIDE
    rows = 6

    def put(self, board: Board, seat: int, action: Place) -> bool:
        foot = action.number * STRIDE
        height = ((board.stones[0] | board.stones[1]) >> foot & (1 << self.rows) - 1).bit_length()
        board.stones[seat] = own = board.stones[seat] | 1 << foot + height
        if height == self.rows - 1:
            board.free.remove(action)
        for step in (1, STRIDE - 1, STRIDE, STRIDE + 1):
            if (pairs := own & own >> step) & pairs >> 2 * step:
                return True
        return False


class Hex(Stones):
    about = about("hex", "Hex")
    places = SIDE * SIDE
    top, left = (1 << SIDE) - 1, sum(1 << row * STRIDE for row in range(SIDE))
    edges = (top, top << (SIDE - 1) * STRIDE), (left, left << SIDE - 1)

    def put(self, board: Board, seat: int, action: Place) -> bool:
        board.free.remove(action)
        group = 1 << action.number // SIDE * STRIDE + action.number % SIDE
        board.stones[seat] = own = board.stones[seat] | group
        near, far = self.edges[seat]
        if not (own & near and own & far):
            return False
        smaller = 0
        while group != smaller:
            smaller = group
            group |= (group << 1 | group >> 1 | group << STRIDE | group >> STRIDE) & own
            group |= (group << STRIDE - 1 | group >> STRIDE - 1) & own
        return bool(group & near and group & far)


FOUR_IN_A_ROW, HEX = FourInARow(), Hex()
