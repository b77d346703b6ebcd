"""The four steps that a seat chooses in: what each could do, what it costs and why it may not."""

from collections.abc import Iterator

from parley.games.corporation.content.grid import CORNERS, EDGE, TOUCHING
from parley.games.corporation.content.prices import Prices
from parley.games.corporation.rules.actions import Attack, Buy, Improve, Stage, Venture
from parley.games.corporation.rules.events import dollars
from parley.games.corporation.rules.state import OPEN_STEPS, Market, Step
from parley.games.corporation.rules.tiles import Tile

STEP_OF: dict[type, Step] = {Improve: "improve", Stage: "events", Buy: "buy", Attack: "conquer"}

_SHELTERED = "A corporation's only tile is sheltered."


def cell_of(venture: Venture) -> str:
    return venture.target if isinstance(venture, Attack) else venture.tile


def cost(venture: Venture, tile: Tile, prices: Prices) -> int:
    match venture:
        case Improve():
            return prices.improvement(tile.industry, venture.improvement).cost
        case Stage():
            return prices.events[venture.event].cost
        case Buy():
            return prices.industries[tile.industry].cost
    return 0


def result(venture: Venture, tile: Tile, seat: int, prices: Prices) -> Tile:
    """The tile afterwards; for an attack, if it succeeds."""
    match venture:
        case Improve():
            return tile.improved(venture.improvement, prices)
        case Stage():
            return tile.cheered(prices.events[venture.event].happiness, prices)
    return tile.owned_by(seat)


def conceivable(market: Market, cell: str) -> Iterator[Venture]:
    """What the active seat might want to do on that cell, allowed or not."""
    tile, prices = market.tiles[cell], market.prices
    if tile.owner == market.active:
        names = (*prices.civil, *prices.industries[tile.industry].chain)
        yield from (Improve(cell, name) for name in names if name not in tile.improvements)
    yield from (Stage(cell, name) for name in prices.events)
    if tile.owner is None:
        yield Buy(cell)
    elif tile.owner != market.active:
        sources = [other for other in TOUCHING[cell] if market.tiles[other].owner == market.active]
        yield from (Attack(source, cell) for source in sources or TOUCHING[cell][:1])


def is_closed(market: Market, step: Step) -> bool:
    return step not in OPEN_STEPS[market.step]


def for_sale(market: Market) -> frozenset[str]:
    """The cells that the active seat could buy, given the cash."""
    estate = market.estates[market.active]
    if estate.cells:
        return market.free & estate.border
    return (market.layout.options.corner_start and market.free & CORNERS) or market.free & EDGE


def sheltered(market: Market) -> list[str]:
    if not market.layout.options.shelter:
        return []
    lone = [
        estate
        for seat, estate in enumerate(market.estates)
        if len(estate.cells) == 1 and seat != market.active
    ]
    return [cell for estate in lone for cell in estate.cells]


def has_conquest_left(market: Market) -> bool:
    return len(market.attacked) < market.layout.options.conquests_per_turn


def targets(market: Market) -> frozenset[str]:
    """The cells that the active seat may attack."""
    rivals_cells = market.estates[market.active].border - market.free
    if rivals_cells and has_conquest_left(market):
        return rivals_cells.difference(market.attacked, sheltered(market))
    return frozenset()


def objection(market: Market, venture: Venture) -> str | None:
    step, cell = STEP_OF[type(venture)], cell_of(venture)
    if is_closed(market, step):
        return f"The {step} step is closed, since you have moved on."
    if cell not in market.tiles:
        return "There is no such tile."
    tile = market.tiles[cell]
    match venture:
        case Improve():
            why = _against_improving(market, tile, venture.improvement)
        case Stage():
            why = _against_event(market, cell, venture.event)
        case Buy():
            why = _against_buying(market, cell)
        case Attack():
            why = _against_attack(market, venture)
    if why is None and (short := cost(venture, tile, market.prices) - market.cash[market.active]) > 0:
        return f"You are {dollars(short)} short."
    return why


def _against_improving(market: Market, tile: Tile, name: str) -> str | None:
    chain = market.prices.industries[tile.industry].chain
    if tile.owner != market.active:
        return "You can improve only your own tiles."
    if name in tile.improvements:
        return "That is built already."
    if name in (buildable := tile.buildable(market.prices)):
        return None
    return (
        f"Build the {buildable[-1]} first." if name in chain else f"That cannot be built on {tile.industry}."
    )


def _against_event(market: Market, cell: str, name: str) -> str | None:
    tile, prices = market.tiles[cell], market.prices
    if name not in prices.events:
        return "There is no such event."
    if tile.cheered(prices.events[name].happiness, prices) == tile:
        return "It would not move the meter."
    return _SHELTERED if cell in sheltered(market) else None


def _against_buying(market: Market, cell: str) -> str | None:
    if cell in for_sale(market):
        return None
    if cell not in market.free:
        return "That tile is not for sale."
    if market.estates[market.active].cells:
        return "It does not touch your territory."
    if market.layout.options.corner_start and market.free & CORNERS:
        return "Your first tile must be a corner."
    return "Your first tile must be on the edge."


def _against_attack(market: Market, attack: Attack) -> str | None:
    target = market.tiles[attack.target]
    if target.owner in (None, market.active):
        return "You can attack only a rival's tile."
    if attack.source not in TOUCHING[attack.target] or market.tiles[attack.source].owner != market.active:
        return "You must attack from a tile of yours that touches it."
    if not has_conquest_left(market):
        return "You have no conquest left this turn."
    if attack.target in market.attacked:
        return "You have attacked that tile this turn."
    return _SHELTERED if attack.target in sheltered(market) else None
