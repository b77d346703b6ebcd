"""Alliances, which are public and bind nobody. Any seat may make or end one outside a conquest."""

from functools import lru_cache

from parley.games.corporation.rules import events
from parley.games.corporation.rules.actions import Ally, Unally
from parley.games.corporation.rules.reasons import LINES
from parley.games.corporation.rules.state import Market
from parley.kit import Announce


@lru_cache(64)
def awaited(requests: frozenset[tuple[int, int]]) -> tuple[int, ...]:
    """The seats that have been asked for an alliance and have not answered."""
    return tuple(seat for other, seat in requests if (seat, other) not in requests)


def objection(market: Market, seat: int, action: Ally | Unally) -> str | None:
    has_asked = (seat, action.seat) in market.alliance_requests
    if isinstance(action, Ally):
        return "You are allied, or have asked, already." if has_asked else None
    was_asked = (action.seat, seat) in market.alliance_requests
    return None if has_asked or was_asked else "There is no alliance or proposal to end."


def request(market: Market, seat: int, action: Ally, announce: Announce) -> None:
    other, says = action.seat, LINES[action.reason]
    market.alliance_requests |= {(seat, other)}
    allied = market.are_allied(seat, other)
    market.say(
        events.Courted(seat, other, "allies with" if allied else "proposes an alliance to", says), announce
    )


def end(market: Market, seat: int, action: Unally, announce: Announce) -> None:
    """Ends an alliance, or withdraws or declines a request for one."""
    other, says = action.seat, LINES[action.reason]
    allied = market.are_allied(seat, other)
    market.say(
        events.Courted(seat, other, "ends the alliance with" if allied else "drops the talks with", says),
        announce,
    )
    market.alliance_requests -= {(seat, other), (other, seat)}
