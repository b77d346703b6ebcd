"""How 'Sues capture LOs, fight over them and deliver them to the bedroom."""

from collections.abc import Sequence

from parley.games.rivendell.content.cast import in_cast_order
from parley.games.rivendell.rules import events, victory
from parley.games.rivendell.rules.state import State
from parley.kit import Announce, Chance

Rivalries = Sequence[tuple[str, str]]
"""Pairs of a captive and a 'Sue who touches him, where she and his captor belong to different seats."""


def rivalries(state: State) -> Rivalries:
    pieces, index, found = state.position.pieces, state.index, []
    for lo, cell in index.captives.items():
        captors_seat, contact = pieces[pieces[lo].captor or lo].owner, index.geometry.contact[cell]
        for sue, her_cell in index.sues.items():
            if her_cell in contact and pieces[sue].owner != captors_seat:
                found.append((lo, sue))
    return found


def fight(state: State, earlier: Rivalries, announce: Announce) -> None:
    """A captive goes free when a rival 'Sue newly touches him."""
    for lo in in_cast_order({lo for lo, sue in rivalries(state) if (lo, sue) not in earlier}):
        free(state, lo, announce)
        state.position.contested += (lo,)


def free(state: State, lo: str, announce: Announce) -> None:
    names = state.layout.names
    announce(events.Befell(names[lo], "freed", names[state.position.pieces[lo].captor or lo]))
    state.set_captor(lo, None)


def capture(state: State, mover: str | None, chance: Chance, announce: Announce) -> None:
    """A 'Sue captures each free LO that she touches. A coin decides between rival seats."""
    position, index = state.position, state.index
    touched = index.touched_by_sues
    if not position.contested and touched.isdisjoint(index.free_los.values()):
        return
    names = state.layout.names
    suitors = {lo: state.sues_touching(cell) for lo, cell in index.free_los.items() if cell in touched}
    seats_by_lo = {lo: sorted({state.seat_of(sue) for sue in sues}) for lo, sues in suitors.items()}
    position.contested = tuple(lo for lo in position.contested if len(seats_by_lo.get(lo, ())) > 1)
    for lo in in_cast_order(suitors):
        if lo not in position.contested:
            seats = seats_by_lo[lo]
            seat = chance.pick(seats) if len(seats) > 1 else seats[0]
            claimants = [sue for sue in suitors[lo] if state.seat_of(sue) == seat]
            captor = mover if mover is not None and mover in claimants else claimants[0]
            state.set_captor(lo, captor)
            announce(events.Befell(names[lo], "captured", names[captor], by_coin=len(seats) > 1))


def deliver(state: State, announce: Announce) -> None:
    """A captive in the bedroom leaves the board, and counts for his captor's seat."""
    index = state.index
    if not index.captives or index.geometry.bedroom.isdisjoint(index.captives.values()):
        return
    position, layout = state.position, state.layout
    for lo in in_cast_order(index.captives):
        piece = position.pieces[lo]
        if piece.captor and piece.cell in layout.bedroom:
            position.delivered[state.seat_of(piece.captor)] += (lo,)
            announce(events.Befell(layout.names[lo], "delivered", layout.names[piece.captor]))
            state.remove(lo)
    victory.end_if_enough_delivered(state, announce)
