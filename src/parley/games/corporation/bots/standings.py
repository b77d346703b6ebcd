"""Who is ahead, as a person would judge it at a glance."""

from parley.games.corporation.bots.forecast import INCOME_INVESTED
from parley.games.corporation.bots.ratings import POINT_VALUE
from parley.games.corporation.views import CorporationObservation

INCOME_HORIZON = 6
"""A bot counts on at most this many turns of income."""
CLEAR_LEAD = 1.1


def incomes_ahead(observation: CorporationObservation) -> int:
    """How many incomes count after this round's."""
    return min(observation.layout.options.rounds - observation.view.round, INCOME_HORIZON)


def standings(observation: CorporationObservation) -> list[float]:
    """Each seat's worth in dollars, as if all had had this round's turn and had spent their cash."""
    view, incomes = observation.view, incomes_ahead(observation)
    yet_to_play = view.order[view.order.index(view.active) + 1 :]
    spent_dollar = 1 + 0.45 * incomes  # This is between what land and buildings bring as written.
    worths = []
    for seat, books in enumerate(view.books):
        cash = view.cash[seat]
        if seat in yet_to_play:
            cash += books.income
        elif not incomes and seat != view.active:
            cash = 0
        worths.append(books.points * POINT_VALUE + books.income * incomes + cash * spent_dollar)
    return worths


def clear_leader(worths: list[float]) -> int | None:
    second, first = sorted(worths)[-2:]
    return worths.index(first) if first > CLEAR_LEAD * second else None


def will_have_idle_cash(observation: CorporationObservation, seat: int) -> bool:
    """Whether the seat's income will pay for every building that its land has room for, and more."""
    view, prices = observation.view, observation.layout.prices
    books, buildings = view.books[seat], [*prices.civil.values(), *prices.tiers]
    cost, points = sum([each.cost for each in buildings]), sum([each.points for each in buildings])
    room = books.tiles - books.improvement_points / (points or 1)
    incomes = observation.layout.options.rounds - view.round
    return view.cash[seat] + books.income * incomes * INCOME_INVESTED > room * cost
