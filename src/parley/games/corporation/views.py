"""What each viewer may know: everything but another seat's sealed bid."""

from functools import lru_cache

from msgspec import Struct

from parley.games.corporation.rules.catalog import Catalog, catalog_of
from parley.games.corporation.rules.events import Conquest, Deal, Outcome, parties
from parley.games.corporation.rules.index import Estate
from parley.games.corporation.rules.state import Layout, Market, Snapshot, Step, Talk
from parley.games.corporation.rules.tiles import Tile, income_from
from parley.kit import Observation

Pair = tuple[int, int]


class Books(Struct, frozen=True):
    tiles: int
    income: int
    tile_points: int
    improvement_points: int
    happiness_points: int
    points: int


class Standing(Struct, frozen=True):
    wealth: int
    """The seat's cash, plus what its tiles and improvements cost."""
    happiness: float
    """The mean happiness of the seat's tiles."""


class View(Struct, frozen=True, kw_only=True):
    turn: int
    round: int
    active: int
    order: tuple[int, ...]
    """The seats, as they play in this round."""
    last_order: tuple[int, ...]
    step: Step
    attacked: tuple[str, ...]
    """The targets of this turn's conquests."""
    bought: int
    """The number of tiles that have been bought this turn."""
    fined: int | None
    """The seat that antitrust fines in this round."""
    fine_paid: int
    """What the active seat was fined at the start of this turn."""
    cash: list[int]
    tiles: dict[str, Tile]
    books: list[Books]
    conquest: Conquest | None
    own_bid: int | None
    offers: list[Deal]
    alliances: list[Pair]
    proposals: list[Pair]
    """Each pair is a seat and the seat that it has asked for an alliance."""
    talks: list[Talk]
    """The latest word between each pair of seats that has had one."""
    last_disease: str
    last_conquest: Outcome | None
    history: tuple[tuple[Standing, ...], ...]
    """The standings at the start and after each round. It is empty until the game is over."""


CorporationObservation = Observation[View, Layout]


@lru_cache(64)
def _books(estate: Estate, catalog: Catalog) -> Books:
    built = estate.improvement_points
    land, income = estate.points - built - estate.happiness, income_from(estate.earnings, catalog.prices)
    return Books(len(estate.cells), income, land, built, estate.happiness, estate.points)


def _standings(snapshot: Snapshot) -> tuple[Standing, ...]:
    return tuple(
        Standing(cash + estate.book_value, round(estate.happiness / (len(estate.cells) or 1), 2))
        for cash, estate in zip(snapshot.cash, snapshot.estates, strict=True)
    )


@lru_cache(64)
def _pacts(requests: frozenset[Pair]) -> tuple[list[Pair], list[Pair]]:
    """The alliances, and the proposals that have no answer yet."""
    pairs = sorted(requests)
    alliances = [(one, other) for one, other in pairs if one < other and (other, one) in requests]
    return alliances, [(one, other) for one, other in pairs if (other, one) not in requests]


def view(market: Market, seat: int | None) -> View:
    catalog, (alliances, proposals) = market.index.catalog, _pacts(market.alliance_requests)
    return View(
        turn=market.turn,
        round=(market.turn - 1) // len(market.cash) + 1,
        active=market.active,
        order=market.order,
        last_order=market.last_order,
        step=market.step,
        attacked=market.attacked,
        bought=market.bought,
        fined=market.fined,
        fine_paid=market.fine_paid,
        cash=market.cash.copy(),
        tiles=market.tiles.copy(),
        books=[_books(estate, catalog) for estate in market.index.estates],
        conquest=market.conquest,
        own_bid=None if seat is None else market.bids.get(seat),
        offers=list(market.offers.values()),
        alliances=alliances.copy(),
        proposals=proposals.copy(),
        talks=list(market.talks.values()),
        last_disease=market.last_disease,
        last_conquest=market.last_conquest,
        history=tuple(map(_standings, market.history)) if market.over else (),
    )


def state_from(observation: CorporationObservation) -> Market:
    """Builds a state that a bot may try moves on, as if no other seat had bid yet."""
    seen, layout = observation.view, observation.layout
    catalog, seats = catalog_of(layout.prices), len(seen.cash)
    market = Market.at_start(layout, catalog, seen.tiles.copy(), seats, seen.active)
    market.cash, market.turn, market.step = seen.cash.copy(), seen.turn, seen.step
    market.order, market.last_order = seen.order, seen.last_order
    market.attacked, market.bought, market.conquest = seen.attacked, seen.bought, seen.conquest
    market.last_disease, market.last_conquest = seen.last_disease, seen.last_conquest
    market.fined, market.fine_paid = seen.fined, seen.fine_paid
    market.bids = {} if seen.own_bid is None else {observation.seat: seen.own_bid}
    market.offers = {deal.offerer: deal for deal in seen.offers}
    market.talks = {parties(talk.event): talk for talk in seen.talks}
    market.alliance_requests = frozenset(
        [*seen.proposals, *seen.alliances, *((b, a) for a, b in seen.alliances)]
    )
    return market
