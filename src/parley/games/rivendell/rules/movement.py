"""Which pieces a seat may move, and where each of them may go."""

from collections.abc import Sequence

from parley.games.rivendell.rules.actions import Fangirl, Move
from parley.games.rivendell.rules.events import Gait
from parley.games.rivendell.rules.geometry import min_distance
from parley.games.rivendell.rules.state import State


def moves(state: State, seat: int) -> list[Move | Fangirl]:
    found: list[Move | Fangirl] = []
    index, moved = state.index, state.position.moved
    near_sues, touched, steps_from = index.near_sues, index.touched_by_sues, index.geometry.steps_from
    for name, piece in state.position.pieces.items():
        cell = piece.cell
        if cell and not piece.captor and (piece.owner is None or piece.owner == seat) and name not in moved:
            # Far from the 'Sues, every kind of piece can only step.
            if cell in (touched if piece.kind == "canon" else near_sues):
                found += _MOVES_BY_KIND[piece.kind](state, name, cell)
            else:
                found += steps_from[name][cell]
    return found


def _sue_moves(state: State, name: str, start: str) -> Sequence[Move | Fangirl]:
    """A 'Sue steps, or dashes if a free LO is in range. She may not land on an Agent or a Canon."""
    index, geometry = state.index, state.index.geometry
    found: tuple[Move | Fangirl, ...] = geometry.steps_from[name][start]
    in_range = geometry.within(start, state.layout.options.fangirl_range)
    if not in_range.isdisjoint(index.free_los.values()):
        found += geometry.dashes_from[name][start]
    elif geometry.contact[start].isdisjoint(index.blockers.values()):
        return found
    barred = geometry.sue_reach[start].intersection(index.blockers.values())
    return [move for move in found if move.to not in barred] if barred else found


def _canon_moves(state: State, name: str, start: str) -> Sequence[Move]:
    """A Canon steps, but never onto a 'Sue."""
    index = state.index
    steps = index.geometry.steps_from[name][start]
    if start not in index.touched_by_sues:
        return steps
    sues = index.sues.values()
    return [step for step in steps if step.to not in sues]


def _agent_moves(state: State, name: str, start: str) -> Sequence[Move]:
    """An Agent steps like a Canon, and may pursue while a 'Sue in range stands in a zone."""
    geometry, options, sues = state.index.geometry, state.layout.options, state.index.sues.values()
    steps, distances = _canon_moves(state, name, start), geometry.distances[start]
    in_the_way: tuple[str, ...] = ()
    may_pursue = False
    for sue in sues:
        if distances[sue] <= options.pursuit_steps:
            in_the_way += (sue,)
        if distances[sue] <= options.pursuit_range and sue in geometry.zone_cells:
            may_pursue = True
    if not may_pursue:
        return steps
    return [*steps, *geometry.runs(name, start, options.pursuit_steps, in_the_way)]


def _lo_moves(state: State, name: str, start: str) -> Sequence[Move]:
    """An LO steps, and may flee while a 'Sue is in range. A flight must end farther from the nearest 'Sue."""
    geometry, options, sues = state.index.geometry, state.layout.options, state.index.sues.values()
    steps, gap = geometry.steps_from[name][start], min_distance(geometry.distances[start], sues)
    if gap > options.flight_range:
        return steps
    flights: Sequence[Move] = geometry.runs(name, start, options.flight_steps, ())
    for sue in sues:
        from_her = geometry.distances[sue]
        if from_her[start] <= gap + options.flight_steps:  # No flight ends too near a 'Sue farther off.
            flights = [flight for flight in flights if from_her[flight.to] > gap]
    return [*steps, *flights]


_MOVES_BY_KIND = {
    "sue": _sue_moves,
    "canon_sue": _sue_moves,
    "canon": _canon_moves,
    "agent": _agent_moves,
    "lo": _lo_moves,
}


def gait_of(state: State, action: Move | Fangirl) -> Gait:
    """Names the kind of a legal move."""
    if type(action) is Fangirl:
        return "dash"
    piece = state.position.pieces[action.piece]
    if piece.cell in state.index.geometry.contact[action.to]:
        return "step"
    return "pursuit" if piece.kind == "agent" else "flight"
