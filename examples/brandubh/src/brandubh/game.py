"""Brandubh: a grid, and pieces that are tapped and then sent somewhere."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.resources import files
from typing import ClassVar

from parley import kit

RAVENS, GUARDS = 0, 1
LONGEST_GAME = 100
ROWS = [[f"{column}{row}" for column in "abcdefg"] for row in range(7, 0, -1)]
THRONE, FORTS = "d4", ("a1", "a7", "g1", "g7")
RAVEN_CAMPS = ["a4", "b4", "d1", "d2", "d6", "d7", "f4", "g4"]
START = {"king": [THRONE], "guard": ["c4", "d3", "d5", "e4"], "raven": RAVEN_CAMPS}


def lines_from(x: int, y: int) -> list[list[str]]:
    row, column = ROWS[y], [row[x] for row in ROWS]
    return [line for line in (row[x + 1 :], row[:x][::-1], column[y + 1 :], column[:y][::-1]) if line]


LINES = {square: lines_from(x, y) for y, row in enumerate(ROWS) for x, square in enumerate(row)}


class Move(kit.Action, frozen=True):
    start: str
    end: str


class Moved(kit.Event, frozen=True):
    seat: int
    kind: str
    move: Move
    captured: list[str]


def kind_of(piece: str) -> str:
    return piece.partition("-")[0]


def side_of(piece: str) -> int:
    return RAVENS if piece.startswith("raven") else GUARDS


@dataclass
class Board:
    """Nothing is secret, so a copy of this is also every seat's view."""

    pieces: dict[str, str]
    """The id of the piece on each square, such as `raven-3`."""
    captured: tuple[str, ...] = ()
    played: int = 0
    winner: int | None = None

    def copy(self) -> "Board":
        return replace(self, pieces=self.pieces.copy())

    @property
    def turn(self) -> int | None:
        return self.played % 2 if self.winner is None and self.played < LONGEST_GAME else None

    def moves(self, seat: int | None) -> Iterator[Move]:
        for start, piece in self.pieces.items():
            for line in LINES[start] if side_of(piece) == seat else ():
                for end in line:
                    if end in self.pieces:
                        break
                    if end != THRONE and (end not in FORTS or piece == "king-1"):
                        yield Move(start, end)

    def helps(self, seat: int, square: str) -> bool:
        piece = self.pieces.get(square)
        return side_of(piece) == seat if piece else square == THRONE or square in FORTS

    def is_caught(self, seat: int, square: str, beyond: str) -> bool:
        if square not in self.pieces or side_of(self.pieces[square]) == seat:
            return False
        around = [line[0] for line in LINES[square]]
        is_sheltered = self.pieces[square] == "king-1" and THRONE in (square, *around)
        return all(self.helps(seat, each) for each in (around if is_sheltered else [beyond]))

    def play(self, move: Move) -> Moved:
        piece = self.pieces[move.end] = self.pieces.pop(move.start)
        seat = side_of(piece)
        caught = [line[0] for line in LINES[move.end] if len(line) > 1 and self.is_caught(seat, *line[:2])]
        self.captured += tuple(self.pieces.pop(square) for square in caught)
        self.played += 1
        if move.end in FORTS or "king-1" in self.captured or not any(self.moves(1 - seat)):
            self.winner = seat
        return Moved(seat, kind_of(piece), move, caught)


class Careful:
    """Wins if it can, stops a win if it must, and otherwise takes what it can while losing least."""

    def __init__(self, chance: kit.Chance) -> None:
        self.chance = chance

    def choose(self, observation: kit.Observation[Board, None]) -> Move:
        board = observation.view
        return max(board.moves(board.turn), key=lambda move: self.worth(board, move) + self.chance.roll(9))

    def worth(self, board: Board, move: Move, looks_on: bool = True) -> int:
        after = board.copy()
        gain = 20 * len(after.play(move).captured) + (0 if after.winner is None else 1000)
        replies = after.moves(after.turn) if looks_on else ()
        return gain - max((self.worth(after, reply, looks_on=False) for reply in replies), default=0) // 2


def token(piece: str) -> kit.Token:
    kind = kind_of(piece)
    colour = {"raven": "#23222b", "guard": "#f4ead2", "king": "#e9b949"}[kind]
    return kit.Token(side_of(piece), id=piece, name=kind, art=f"{kind}.svg", colour=colour)


def space(square: str, piece: str | None) -> kit.Space:
    name = "throne" if square == THRONE else "fort" if square in FORTS else ""
    camp = "#b98a52" if square in RAVEN_CAMPS else "#e6cd9c" if square in START["guard"] else "#d4ac72"
    return kit.Space(
        square, [token(piece)] if piece else [], name=name, art=f"{name or 'oak'}.svg", colour=camp
    )


class Brandubh(kit.TableGame[Board, Move, Moved, kit.Options]):
    about = kit.About(
        id="brandubh",
        title="Brandubh",
        designers="the players of medieval Ireland",
        blurb="Eight ravens close in on a king and his four guards. Can he reach a corner?",
        minutes="10",
        min_seats=2,
        max_seats=2,
        usual_seats=2,
        has_secrets=False,
        seat_titles=("Ravens", "King"),
    )
    rulebook = files("brandubh") / "rulebook.md"
    art = files("brandubh") / "art"
    options_type = kit.Options
    action_type = Move
    bots: ClassVar = {"steady": Careful}

    def setup(
        self, seats: int, options: kit.Options, rules_version: int, chance: kit.Chance, announce: kit.Announce
    ) -> Board:
        return Board({at: f"{kind}-{number}" for kind in START for number, at in enumerate(START[kind], 1)})

    def clone(self, state: Board) -> Board:
        return state.copy()

    def to_act(self, state: Board) -> list[int]:
        return [] if state.turn is None else [state.turn]

    def legal_actions(self, state: Board, seat: int) -> list[Move]:
        return list(state.moves(seat)) if seat == state.turn else []

    def apply(
        self, state: Board, seat: int, action: Move, chance: kit.Chance, announce: kit.Announce
    ) -> None:
        announce(state.play(action))

    def result(self, state: Board) -> kit.Result | None:
        scores = [int(seat == state.winner) for seat in (RAVENS, GUARDS)]
        return kit.Result(scores, [scores.index(1)] if any(scores) else []) if state.turn is None else None

    def view(self, state: Board, seat: int | None) -> Board:
        return state.copy()

    def table(self, view: Board) -> kit.Table:
        board = kit.Grid([[space(at, view.pieces.get(at)) for at in row] for row in ROWS], colour="#4a2c17")
        aims = [
            kit.Counter("Aim", aim, seat=seat) for seat, aim in enumerate(["Trap the king", "Reach a fort"])
        ]
        prisons = [
            kit.Row(
                [token(each) for each in view.captured if side_of(each) != seat], name="Captured", seat=seat
            )
            for seat in (RAVENS, GUARDS)
        ]
        left = LONGEST_GAME - view.played
        note = f"Moves left before a draw: {left}" if left <= 20 and view.turn is not None else ""
        return kit.Table([board, *aims, *prisons], note=note, colour="#1d3528")

    def taps(self, view: Board, action: Move) -> list[str]:
        return [view.pieces[action.start], action.end]

    def word_action(self, state: Board, seat: int, action: Move) -> str:
        taken = len(state.copy().play(action).captured)
        words = f"{kind_of(state.pieces[action.start]).capitalize()} from {action.start} to {action.end}"
        return f"{words}, capturing {taken}" if taken else words

    def tell(self, event: Moved, names: Sequence[str]) -> str:
        taken = f", and captures on {' and '.join(event.captured)}" if event.captured else ""
        return f"{names[event.seat]}'s {event.kind} goes from {event.move.start} to {event.move.end}{taken}."


GAME = Brandubh()
