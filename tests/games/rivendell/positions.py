"""Small boards drawn in ASCII, one character a cell, with `|` between two cells for a wall.

1 2 'Sues    A B Agents    f s m p LOs    G Gandalf    # a tree    b the bedroom
r the red zone    R its space
Pieces that are not drawn are off the board.
"""

import parley
from parley.engine.chance import RandomChance
from parley.engine.match import Match
from parley.games.rivendell.content.board import Map, Zone
from parley.games.rivendell.game import Rivendell

PIECES = {"1": "sue-1", "2": "sue-2", "A": "agent-1", "B": "agent-2", "G": "gandalf"}
PIECES |= {"f": "frodo", "s": "sam", "m": "merry", "p": "pippin"}
FOUR_CARDS = ("red", "red", "red", "council")


def valley(*rows, seats=2, active=0, captives=None, cards=None, zoned="", **options):
    marks, walls = {}, []
    for y, row in enumerate(rows, 1):
        for x, mark in enumerate(row[::2]):
            marks[f"{chr(97 + x)}{y}"] = mark
            if row[2 * x + 1 : 2 * x + 2] == "|":
                walls.append((f"{chr(97 + x)}{y}", f"{chr(98 + x)}{y}"))

    def cells(among):
        return tuple(cell for cell, mark in marks.items() if mark in among)

    zones = {"red": Zone("Hall", "singing", (*cells("R"), "a1")[0], (*cells("rR"), *zoned.split()))}
    start = {PIECES[mark]: cell for cell, mark in marks.items() if mark in PIECES}
    board = Map(
        len(rows[0][::2]), len(rows), tuple(walls), cells("b"), {"tree": cells("#")}, start, zones, "fuss"
    )
    match = Match(Rivendell(board), seats, options, 1, RandomChance(1), RandomChance(1))
    position = match.state.position
    position.order, position.active = tuple(range(seats)), active
    for lo, sue in (captives or {}).items():
        match.state.set_captor(lo, sue)
    for seat, held in (cards or {}).items():
        position.cards[seat] = position.earned[seat] = held
    return match


def reach(match, piece, kind="move"):
    actions = parley.to_json(match.legal_actions(match.to_act[0]))
    return " ".join(
        sorted(action["to"] for action in actions if (action["type"], action.get("piece")) == (kind, piece))
    )


def move(match, piece, to, kind="move", chance=None):
    match.play(match.to_act[0], {"type": kind, "piece": piece, "to": to}, chance)
    return match.view(None)
