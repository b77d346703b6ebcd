"""What each viewer may know: everything but another seat's sealed bid."""

from msgspec import Struct

from parley.games.corporation.state import Conquest, Deal, Market, Outcome, Standing, Step
from parley.games.corporation.tiles import Tile, income


class Books(Struct, frozen=True):
    tiles: int
    income: int
    tile_points: int
    improvement_points: int
    happiness_points: int
    points: int


class View(Struct, frozen=True, kw_only=True):
    turn: int
    round: int
    active: int
    step: Step
    cash: list[int]
    tiles: dict[str, Tile]
    books: list[Books]
    conquest: Conquest | None
    own_bid: int | None
    offers: list[Deal]
    alliances: list[tuple[int, int]]
    proposals: list[tuple[int, int]]
    """Who has asked whom."""
    last_disease: str
    last_conquest: Outcome | None
    history: tuple[tuple[Standing, ...], ...]
    """Empty until the game is over."""


def _books(market: Market, seat: int) -> Books:
    tiles, prices = market.holdings(seat).values(), market.prices
    points = (
        sum(prices.industries[tile.industry].points for tile in tiles),
        sum(tile.improvement_points(prices) for tile in tiles),
        sum(tile.happiness for tile in tiles),
    )
    return Books(len(tiles), income(tiles, prices), *points, sum(points))


def view(market: Market, seat: int | None) -> View:
    goodwill = sorted(market.goodwill)
    return View(
        turn=market.turn,
        round=(market.turn - 1) // market.seats + 1,
        active=market.active,
        step=market.step,
        cash=market.cash.copy(),
        tiles=market.tiles.copy(),
        books=[_books(market, each) for each in range(market.seats)],
        conquest=market.conquest,
        own_bid=None if seat is None else market.bids.get(seat),
        offers=list(market.offers.values()),
        alliances=[(one, other) for one, other in goodwill if one < other and market.are_allied(one, other)],
        proposals=[pair for pair in goodwill if not market.are_allied(*pair)],
        last_disease=market.last_disease,
        last_conquest=market.last_conquest,
        history=market.history if market.over else (),
    )
