"""Where each piece may go."""

from collections.abc import Sequence

from parley.games.rivendell.rules.actions import Fangirl, Move
from parley.games.rivendell.rules.events import Gait
from parley.games.rivendell.rules.index import least
from parley.games.rivendell.rules.state import Valley


def why_immovable(valley: Valley, seat: int, name: str) -> str | None:
    piece = valley.now.pieces.get(name)
    if piece is None or piece.cell is None:
        return "That piece is not on the board."
    if piece.owner not in (None, seat):
        return "That piece is another player's."
    if piece.captor:
        return "A captive only follows its 'Sue."
    return "Your moves in a turn must be with different pieces." if name in valley.now.moved else None


def _sue_moves(valley: Valley, name: str, start: str) -> Sequence[Move | Fangirl]:
    geometry = valley.geometry
    found: tuple[Move | Fangirl, ...] = geometry.steps_from[name][start]
    distances, fangirl_range = geometry.distances[start], valley.layout.options.fangirl_range
    for lo in valley.free_los.values():
        if distances[lo] <= fangirl_range:
            found += geometry.dashes_from[name][start]
            break
    barred = geometry.sue_reach[start].intersection(valley.blockers.values())
    return [move for move in found if move.to not in barred] if barred else found


def _canon_moves(valley: Valley, name: str, start: str) -> Sequence[Move]:
    steps = valley.geometry.steps_from[name][start]
    if start not in valley.touched:
        return steps
    sues = valley.sues.values()
    return [step for step in steps if step.to not in sues]


def _agent_moves(valley: Valley, name: str, start: str) -> Sequence[Move]:
    geometry, options, sues = valley.geometry, valley.layout.options, valley.sues.values()
    steps, distances = _canon_moves(valley, name, start), geometry.distances[start]
    if least(distances, geometry.zoned.intersection(sues)) > options.pursuit_range:
        return steps
    in_the_way = tuple([sue for sue in sues if distances[sue] <= options.pursuit_steps])
    return [*steps, *geometry.runs(name, start, options.pursuit_steps, in_the_way)]


def _lo_moves(valley: Valley, name: str, start: str) -> Sequence[Move]:
    geometry, options, sues = valley.geometry, valley.layout.options, valley.sues.values()
    steps, danger = geometry.steps_from[name][start], least(geometry.distances[start], sues)
    if danger > options.flight_range:
        return steps
    flights: Sequence[Move] = geometry.runs(name, start, options.flight_steps, ())
    for sue in sues:
        from_her = geometry.distances[sue]
        if from_her[start] <= danger + options.flight_steps:
            flights = [flight for flight in flights if from_her[flight.to] > danger]
    return [*steps, *flights]


_MOVES = {"canon": _canon_moves, "agent": _agent_moves, "lo": _lo_moves}


def moves_of(valley: Valley, name: str) -> Sequence[Move | Fangirl]:
    """Wherever the piece could go, if it is free and it were its turn."""
    piece = valley.now.pieces[name]
    if piece.cell is None or piece.captor:
        return ()
    if name in valley.sues:
        return _sue_moves(valley, name, piece.cell)
    found = valley.known_moves[name] = _MOVES[piece.kind](valley, name, piece.cell)
    return found


def moves(valley: Valley, seat: int) -> list[Move | Fangirl]:
    found: list[Move | Fangirl] = []
    moved, known = valley.now.moved, valley.known_moves
    for name, piece in valley.now.pieces.items():
        if (piece.owner is None or piece.owner == seat) and name not in moved:
            found += known[name] if name in known else moves_of(valley, name)
    return found


def gait_of(valley: Valley, action: Move | Fangirl) -> Gait:
    """Of a legal move."""
    if type(action) is Fangirl:
        return "dash"
    piece = valley.now.pieces[action.piece]
    if piece.cell in valley.geometry.contact[action.to]:
        return "step"
    return "pursuit" if piece.kind == "agent" else "flight"
