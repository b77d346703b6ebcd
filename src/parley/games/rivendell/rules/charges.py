"""How Agents earn charge cards, lose them by blundering, and charge a 'Sue."""

from parley.games.rivendell.content.cast import is_sue_seat
from parley.games.rivendell.rules import captures, events, victory
from parley.games.rivendell.rules.position import Charge
from parley.games.rivendell.rules.state import State
from parley.kit import Announce

COUNCIL_CARD = "council"


def earn_cards(state: State, announce: Announce) -> None:
    """An Agent on a zone's charge space earns its card while a 'Sue is in that zone."""
    index, geometry = state.index, state.index.geometry
    for agent, cell in index.agents.items():
        colour = geometry.charge_spaces.get(cell)
        if colour and not geometry.zones[colour].isdisjoint(index.sues.values()):
            give_card(state, state.seat_of(agent), colour, announce)


def give_card(state: State, seat: int, card: str, announce: Announce) -> None:
    position = state.position
    if card not in position.earned[seat]:
        position.earned[seat] += (card,)
        position.cards[seat] += (card,)
        announce(events.CardChanged(seat, card, "earns"))


def is_blunder(state: State, agent: str) -> bool:
    """An Agent with cards blunders by ending a move beside a 'Sue, unless that 'Sue has just dashed."""
    position, cell = state.position, state.index.agents[agent]
    if cell not in state.index.touched_by_sues or not position.cards[position.active]:
        return False
    return any(sue not in position.fangirls for sue in state.sues_touching(cell))


def discard(state: State, seat: int, card: str, announce: Announce) -> None:
    position = state.position
    position.cards[seat] = tuple(held for held in position.cards[seat] if held != card)
    position.phase = "move"
    announce(events.CardChanged(seat, card, "discards"))


def charge_sues(state: State, announce: Announce) -> bool:
    """An Agent with enough cards charges every 'Sue that he touches. Returns whether anyone was charged."""
    position, index = state.position, state.index
    if index.touched_by_sues.isdisjoint(index.agents.values()):
        return False
    armed = [
        (state.seat_of(agent), index.geometry.contact[cell])
        for agent, cell in index.agents.items()
        if len(position.cards[state.seat_of(agent)]) >= state.layout.options.cards_needed
    ]
    anyone_charged = False
    for sue, cell in list(index.sues.items()):
        if seats := [seat for seat, contact in armed if cell in contact]:
            _charge(state, sue, min(seats, key=position.seats_from_active().index), announce)
            anyone_charged = True
    if anyone_charged:
        _retire_seats_without_sues(state, announce)
        victory.end_if_no_sue_is_left(state, announce)
    return anyone_charged


def _charge(state: State, sue: str, seat: int, announce: Announce) -> None:
    layout, cards = state.layout, state.position.cards[seat]
    state.position.charges += (Charge(sue, seat, cards),)
    accusations = (
        layout.council_accusation if card == COUNCIL_CARD else layout.zones[card].accusation for card in cards
    )
    announce(events.Charged(seat, layout.names[sue], tuple(accusations)))
    _remove_sue(state, sue, announce)


def _remove_sue(state: State, sue: str, announce: Announce) -> None:
    for lo in state.captives_of(sue):
        captures.free(state, lo, announce)
    state.remove(sue)


def _retire_seats_without_sues(state: State, announce: Announce) -> None:
    """A seat is out once its original 'Sues are gone, and its Canon-Sue leaves with it."""
    position = state.position
    still_in = {state.seat_of(sue) for sue in state.on_board("sue")}
    for seat in position.seats_in_play():
        if is_sue_seat(seat) and seat not in still_in:
            position.out += (seat,)
            announce(events.Told(seat, "is out of the game"))
    for sue in state.on_board("canon_sue"):
        if state.seat_of(sue) in position.out:
            _remove_sue(state, sue, announce)
