"""What follows every move, in order: fight, capture, deliver, cards, charge."""

from parley.engine.chance import Chance
from parley.engine.parts import Announce
from parley.games.rivendell import events
from parley.games.rivendell.cast import SUES, is_sue_seat
from parley.games.rivendell.state import Charge, Valley

COUNCIL_CARD = "council"

Contacts = dict[str, list[str]]
"""For each LO that is touched at all, the 'Sues who touch it."""


def contacts(valley: Valley) -> Contacts:
    sues, touching = valley.sues(), valley.geometry.contact
    found = {
        lo: [sue for sue, there in sues.items() if there in touching[cell]]
        for lo, cell in valley.cells("lo").items()
    }
    return {lo: sues_here for lo, sues_here in found.items() if sues_here}


def resolve(valley: Valley, before: Contacts, mover: str | None, chance: Chance, announce: Announce) -> None:
    """A win ends it at once."""
    touched = contacts(valley)
    fight(valley, before, touched, announce)
    capture(valley, touched, mover, chance, announce)
    deliver(valley, announce)
    if valley.now.phase == "over":
        return
    earn_cards(valley, announce)
    if charge(valley, announce) and not valley.now.winners:
        capture(valley, contacts(valley), mover, chance, announce)
        deliver(valley, announce)


def free(valley: Valley, lo: str, announce: Announce) -> None:
    names = valley.layout.names
    announce(events.Befell(names[lo], "freed", names[valley.now.pieces[lo].captor or lo]))
    valley.hold(lo, None)


def fight(valley: Valley, before: Contacts, touched: Contacts, announce: Announce) -> None:
    for lo, sues in touched.items():
        captor = valley.now.pieces[lo].captor
        if captor and any(
            valley.seat_of(sue) != valley.seat_of(captor) and sue not in before.get(lo, ()) for sue in sues
        ):
            free(valley, lo, announce)
            valley.now.contested += (lo,)


def capture(valley: Valley, touched: Contacts, mover: str | None, chance: Chance, announce: Announce) -> None:
    now, names = valley.now, valley.layout.names
    suitors = {lo: sorted({valley.seat_of(sue) for sue in sues}) for lo, sues in touched.items()}
    now.contested = tuple(lo for lo in now.contested if len(suitors.get(lo, ())) > 1)
    for lo, seats in suitors.items():
        if now.pieces[lo].captor is None and lo not in now.contested:
            seat = chance.pick(seats) if len(seats) > 1 else seats[0]
            claimants = [sue for sue in touched[lo] if valley.seat_of(sue) == seat]
            captor = mover if mover is not None and mover in claimants else claimants[0]
            valley.hold(lo, captor)
            announce(events.Befell(names[lo], "captured", names[captor], by_coin=len(seats) > 1))


def deliver(valley: Valley, announce: Announce) -> None:
    now, layout = valley.now, valley.layout
    for lo, piece in now.pieces.items():
        if piece.captor and piece.cell in layout.bedroom:
            now.delivered[valley.seat_of(piece.captor)] += (lo,)
            announce(events.Befell(layout.names[lo], "delivered", layout.names[piece.captor]))
            valley.put(lo, None)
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
    for agent, cell in valley.cells("agent").items():
        for colour, zone in valley.layout.zones.items():
            if cell == zone.space and any(there in zone.cells for there in valley.sues().values()):
                give_card(valley, valley.seat_of(agent), colour, announce)


def charge(valley: Valley, announce: Announce) -> bool:
    now, layout = valley.now, valley.layout
    armed = [
        (valley.seat_of(agent), valley.geometry.contact[cell])
        for agent, cell in valley.cells("agent").items()
        if len(now.cards[valley.seat_of(agent)]) >= layout.options.cards_needed
    ]
    earlier = len(now.charges)
    for sue, cell in valley.sues().items() if armed else ():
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
    for lo in valley.captives(sue):
        free(valley, lo, announce)
    valley.put(sue, None)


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
