"""What follows every move, in order: fight, capture, deliver, cards, charge."""

from collections.abc import Sequence

from parley.games.rivendell.content.cast import SUES, in_cast_order, is_sue_seat
from parley.games.rivendell.rules import events
from parley.games.rivendell.rules.index import least
from parley.games.rivendell.rules.state import Charge, Valley
from parley.kit import Announce, Chance

COUNCIL_CARD = "council"

Rivalries = Sequence[tuple[str, str]]
"""Each captive with each 'Sue who touches it, and whose seat is not its captor's."""


def suitors(valley: Valley, cell: str) -> list[str]:
    reach = valley.geometry.contact[cell]
    return [sue for sue, there in valley.sues.items() if there in reach]


def rivalries(valley: Valley) -> Rivalries:
    pieces, contact, found = valley.now.pieces, valley.geometry.contact, []
    for lo, cell in valley.captives.items():
        captor = pieces[lo].captor
        for sue, there in valley.sues.items():
            if sue != captor and there in contact[cell] and pieces[sue].owner != pieces[captor or lo].owner:
                found.append((lo, sue))
    return found


def resolve(
    valley: Valley, before: Rivalries | None, mover: str | None, chance: Chance, announce: Announce
) -> None:
    """A win ends it at once. `before` is `None` where no 'Sue has moved, so that no fight can start."""
    now = valley.now
    if before is not None and valley.captives:
        fight(valley, before, announce)
    if now.contested or not valley.touched.isdisjoint(valley.free_los.values()):
        capture(valley, mover, chance, announce)
    if valley.captives:
        deliver(valley, announce)
        if now.phase == "over":
            return
    agents = valley.agents.values()
    if not valley.geometry.spaces.isdisjoint(agents):
        earn_cards(valley, announce)
    if not valley.touched.isdisjoint(agents) and charge(valley, announce) and not now.winners:
        capture(valley, mover, chance, announce)
        deliver(valley, announce)


def free(valley: Valley, lo: str, announce: Announce) -> None:
    names = valley.layout.names
    announce(events.Befell(names[lo], "freed", names[valley.now.pieces[lo].captor or lo]))
    valley.hold(lo, None)


def fight(valley: Valley, before: Rivalries, announce: Announce) -> None:
    for lo in in_cast_order({lo for lo, sue in rivalries(valley) if (lo, sue) not in before}):
        free(valley, lo, announce)
        valley.now.contested += (lo,)


def capture(valley: Valley, mover: str | None, chance: Chance, announce: Announce) -> None:
    now, names = valley.now, valley.layout.names
    touched = {lo: suitors(valley, cell) for lo, cell in valley.free_los.items() if cell in valley.touched}
    seats_by_lo = {lo: sorted({valley.seat_of(sue) for sue in sues}) for lo, sues in touched.items()}
    now.contested = tuple(lo for lo in now.contested if len(seats_by_lo.get(lo, ())) > 1)
    for lo in in_cast_order(touched):
        if lo not in now.contested:
            seats = seats_by_lo[lo]
            seat = chance.pick(seats) if len(seats) > 1 else seats[0]
            claimants = [sue for sue in touched[lo] if valley.seat_of(sue) == seat]
            captor = mover if mover is not None and mover in claimants else claimants[0]
            valley.hold(lo, captor)
            announce(events.Befell(names[lo], "captured", names[captor], by_coin=len(seats) > 1))


def deliver(valley: Valley, announce: Announce) -> None:
    now, layout = valley.now, valley.layout
    if least(valley.geometry.to_bedroom, valley.captives.values()):
        return
    for lo in in_cast_order(valley.captives):
        piece = now.pieces[lo]
        if piece.captor and piece.cell in layout.bedroom:
            now.delivered[valley.seat_of(piece.captor)] += (lo,)
            announce(events.Befell(layout.names[lo], "delivered", layout.names[piece.captor]))
            valley.remove(lo)
    counts = [len(each) for each in now.delivered]
    if (sum(counts) if layout.options.pool_deliveries else max(counts)) >= layout.options.deliveries_needed:
        end(
            valley,
            {seat: counts[seat] for seat in now.order if is_sue_seat(seat) and seat not in now.out},
            announce,
        )


def give_card(valley: Valley, seat: int, card: str, announce: Announce) -> None:
    if card not in valley.now.earned[seat]:
        valley.now.earned[seat] += (card,)
        valley.now.cards[seat] += (card,)
        announce(events.CardChanged(seat, card, "earns"))


def earn_cards(valley: Valley, announce: Announce) -> None:
    for agent, cell in valley.agents.items():
        for colour, zone in valley.layout.zones.items():
            if cell == zone.space and least(valley.geometry.to_zone[colour], valley.sues.values()) == 0:
                give_card(valley, valley.seat_of(agent), colour, announce)


def charge(valley: Valley, announce: Announce) -> bool:
    now, layout = valley.now, valley.layout
    armed = [
        (valley.seat_of(agent), valley.geometry.contact[cell])
        for agent, cell in valley.agents.items()
        if len(now.cards[valley.seat_of(agent)]) >= layout.options.cards_needed
    ]
    earlier = len(now.charges)
    for sue, cell in list(valley.sues.items()) if armed else ():
        if seats := [seat for seat, reach in armed if cell in reach]:
            seat = min(seats, key=valley.from_active_on().index)
            now.charges += (Charge(sue, seat, now.cards[seat]),)
            accusations = (
                layout.council_accusation if card == COUNCIL_CARD else layout.zones[card].accusation
                for card in now.cards[seat]
            )
            announce(events.Charged(seat, layout.names[sue], tuple(accusations)))
            remove(valley, sue, announce)
    if len(now.charges) > earlier:
        retire_seats(valley, announce)
    return len(now.charges) > earlier


def remove(valley: Valley, sue: str, announce: Announce) -> None:
    for lo in valley.held_by(sue):
        free(valley, lo, announce)
    valley.remove(sue)


def retire_seats(valley: Valley, announce: Announce) -> None:
    now = valley.now
    still_in = {valley.seat_of(sue) for sue in valley.cells("sue")}
    for seat in now.order:
        if is_sue_seat(seat) and seat not in still_in and seat not in now.out:
            now.out += (seat,)
            announce(events.Told(seat, "is out of the game"))
    for sue in valley.cells("canon_sue"):
        if valley.seat_of(sue) in now.out:
            remove(valley, sue, announce)
    if not still_in:
        credited = [each.seat for each in now.charges if each.sue in SUES]
        end(valley, {seat: credited.count(seat) for seat in credited}, announce)


def end(valley: Valley, tallies: dict[int, int], announce: Announce) -> None:
    """Those with the highest tally win. With no tallies, it is a draw."""
    valley.now.phase = "over"
    valley.now.winners = tuple(
        sorted(seat for seat, tally in tallies.items() if tally == max(tallies.values()))
    )
    announce(events.Ended(valley.now.winners))
