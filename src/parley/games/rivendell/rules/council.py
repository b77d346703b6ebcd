"""The Council of Elrond. It gives the Agents a card, and lets the trailing 'Sue seat convert an LO."""

from parley.games.rivendell.content.cast import is_sue_seat
from parley.games.rivendell.rules import charges, events
from parley.games.rivendell.rules.state import State
from parley.kit import Announce


def call(state: State, announce: Announce) -> None:
    state.position.council = "called"
    announce(events.CouncilNews(meets=False))


def is_due(state: State) -> bool:
    position = state.position
    is_its_round = position.round == state.layout.options.council_round
    return position.council == "called" or (position.council == "ahead" and is_its_round)


def meet(state: State, announce: Announce) -> None:
    position, seats = state.position, state.position.seats_in_play()
    position.council, position.phase = "met", "council"
    announce(events.CouncilNews(meets=True))
    for seat in seats:
        if not is_sue_seat(seat):
            charges.give_card(state, seat, charges.COUNCIL_CARD, announce)
    position.active = min(filter(is_sue_seat, seats), key=lambda seat: len(position.delivered[seat]))
    announce(events.Told(position.active, "has the Council's ear"))


def convertible_los(state: State) -> list[str]:
    guarded = state.index.blockers.values()
    return [lo for lo, cell in state.on_board("lo").items() if cell not in guarded]


def convert(state: State, lo: str, announce: Announce) -> None:
    name = state.layout.names[lo]
    state.convert(lo, state.position.active)
    announce(events.Befell(name, "converted", name))
