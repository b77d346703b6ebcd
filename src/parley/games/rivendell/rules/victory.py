"""The three ways that a match ends: by deliveries, by charges, or in a draw."""

from parley.games.rivendell.content.cast import SUES, is_sue_seat
from parley.games.rivendell.rules import events
from parley.games.rivendell.rules.state import State
from parley.kit import Announce


def end_if_enough_delivered(state: State, announce: Announce) -> None:
    position, options = state.position, state.layout.options
    counts = [len(los) for los in position.delivered]
    if (sum(counts) if options.pools_deliveries else max(counts)) >= options.deliveries_needed:
        _end(state, {seat: counts[seat] for seat in position.seats_in_play() if is_sue_seat(seat)}, announce)


def end_if_no_sue_is_left(state: State, announce: Announce) -> None:
    """Only the original 'Sues count, both for the ending and for the credit."""
    if not state.on_board("sue"):
        credited = [charge.seat for charge in state.position.charges if charge.sue in SUES]
        _end(state, {seat: credited.count(seat) for seat in credited}, announce)


def end_in_draw(state: State, announce: Announce) -> None:
    _end(state, {}, announce)


def _end(state: State, tallies: dict[int, int], announce: Announce) -> None:
    """The seats with the highest tally win. A partner shares the win, even if she is out."""
    position, best = state.position, max(tallies.values(), default=0)
    position.phase = "over"
    position.winners = tuple(sorted(seat for seat, tally in tallies.items() if tally == best))
    if position.winners and state.layout.options.partners:
        side = is_sue_seat(position.winners[0])
        position.winners = tuple(seat for seat in sorted(position.order) if is_sue_seat(seat) == side)
    announce(events.Ended(position.winners))
