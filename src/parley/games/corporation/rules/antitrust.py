"""Our optional rule that keeps a game open: the leader after a round is fined part of her next income."""

from parley.games.corporation.rules.state import Layout, Market

FIRST_ROUND = 4
"""Any sooner, a fine would cost more than the lead is worth, and it would pay to open with poor land."""


def offender(market: Market) -> int | None:
    """Who would be fined if the round ended now. A tie for the most points spares everyone."""
    if not market.layout.options.antitrust or market.turn <= (FIRST_ROUND - 1) * market.seats:
        return None
    if market.turn > (market.layout.options.rounds - 1) * market.seats:
        return None  # No income follows the last round.
    points = [estate.points for estate in market.index.estates]
    return points.index(max(points)) if points.count(max(points)) == 1 else None


def fine(income: int, layout: Layout) -> int:
    """It is rounded down to the smallest note."""
    note = layout.prices.smallest_note
    return max(0, income) * layout.options.antitrust // (100 * note) * note
