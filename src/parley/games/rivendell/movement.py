"""Where each piece may go."""

from collections.abc import Iterator

from parley.games.rivendell.actions import Fangirl, Move
from parley.games.rivendell.events import Gait
from parley.games.rivendell.state import Valley


def why_immovable(valley: Valley, seat: int, name: str) -> str | None:
    piece = valley.now.pieces.get(name)
    if piece is None or piece.cell is None:
        return "That piece is not on the board."
    if piece.owner not in (None, seat):
        return "That piece is another player's."
    if piece.captor:
        return "A captive only follows its 'Sue."
    return "Your two moves must be with different pieces." if name in valley.now.moved else None


def destinations(valley: Valley, name: str) -> Iterator[tuple[Gait, str]]:
    piece, geometry, options = valley.now.pieces[name], valley.geometry, valley.layout.options
    start, sues = piece.cell, valley.sues()
    assert start

    def nearest(cell: str, others: list[str]) -> float:
        return min((geometry.distance(cell, other) for other in others), default=float("inf"))

    barred = set(
        valley.cells("agent", "canon").values()
        if name in sues
        else ()
        if piece.kind == "lo"
        else sues.values()
    )
    steps = [cell for cell in geometry.steps[start] if cell not in barred]
    yield from (("step", cell) for cell in steps)
    second_steps = sorted({cell for first in steps for cell in geometry.steps[first]} - barred - {start})
    if name in sues:
        if nearest(start, list(valley.free_los().values())) <= options.fangirl_range:
            yield from (("dash", cell) for cell in geometry.dashes[start] if cell not in barred)
    elif piece.kind == "agent":
        in_zones = [
            cell for cell in sues.values() if any(cell in zone.cells for zone in valley.layout.zones.values())
        ]
        if nearest(start, in_zones) <= options.pursuit_range:
            yield from (("pursuit", cell) for cell in second_steps)
    elif piece.kind == "lo" and (danger := nearest(start, list(sues.values()))) <= options.flight_range:
        yield from (("flight", cell) for cell in second_steps if nearest(cell, list(sues.values())) > danger)


def moves(valley: Valley, seat: int) -> Iterator[tuple[Gait, Move | Fangirl]]:
    for name in valley.now.pieces:
        if why_immovable(valley, seat, name) is None:
            for gait, cell in destinations(valley, name):
                yield gait, Fangirl(name, cell) if gait == "dash" else Move(name, cell)


def gait_of(valley: Valley, action: Move | Fangirl) -> Gait | None:
    """`None` if the piece cannot get there that way."""
    dashing = isinstance(action, Fangirl)
    found = (
        gait
        for gait, cell in destinations(valley, action.piece)
        if cell == action.to and (gait == "dash") == dashing
    )
    return next(found, None)
