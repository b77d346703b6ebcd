"""What a designer would want to know about a match."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from parley.engine.study import Cell, HeatMap
from parley.engine.wording import ordinal
from parley.games.corporation.bots.probes import PROBES
from parley.games.corporation.content.grid import COLUMNS, ROWS, SIDE
from parley.games.corporation.rules import flow
from parley.games.corporation.rules.actions import (
    Attack,
    Bid,
    Buy,
    CorporationAction,
    EndTurn,
    Improve,
    Stage,
)
from parley.games.corporation.rules.events import CorporationEvent, Courted, Dealt, Fought, Spent
from parley.games.corporation.rules.state import Market
from parley.games.corporation.views import CorporationObservation
from parley.kit import Action, Game, Study

FIRST_TILES, BOUGHT, CONQUERED = "Where corporations start", "Tiles bought", "Tiles conquered"
DEAL = "Make or answer a deal"
BIDS = NO_BID, LOW_BID, TOP_BID = "Bid nothing", "Bid under the limit", "Bid the limit"


def _is_civil(observation: CorporationObservation, action: Action) -> bool:
    return type(action) is Improve and action.improvement in observation.layout.prices.civil


def _is_industrial(observation: CorporationObservation, action: Action) -> bool:
    return type(action) is Improve and not _is_civil(observation, action)


class CorporationStudy(Study[Market, CorporationAction]):
    usual_games = 120
    unit = "round"
    probes = PROBES
    move_kinds = {
        "industry": _is_industrial,
        "civil_works": _is_civil,
        "events": lambda observation, action: type(action) is Stage,
        "conquest": lambda observation, action: type(action) is Attack,
    }

    def __init__(self, game: Game[Market, CorporationAction, Any, Any], state: Market) -> None:
        super().__init__(game, state)
        self._first_seat = state.active
        self._first_tiles: dict[int, str] = {}
        self._spent: Counter[str] = Counter()
        self._fights: list[bool] = []
        self._talks: Counter[str] = Counter()
        self._sold_out_in: int | None = None

    def see_event(self, event: CorporationEvent) -> None:
        if isinstance(event, Fought):
            self._fights.append(event.outcome.won)
            if event.outcome.won:
                self.heat[CONQUERED, event.outcome.target] += 1
        elif isinstance(event, Dealt | Courted):
            self._talks[event.stage if isinstance(event, Dealt) else event.news] += 1
        elif isinstance(event, Spent):
            self._spent[event.on] += event.cost
            if event.on == "tile":
                self._see_purchase(event)

    def _see_purchase(self, event: Spent) -> None:
        self.heat[BOUGHT, event.tile] += 1
        if event.seat not in self._first_tiles:
            self._first_tiles[event.seat] = event.name
            self.heat[FIRST_TILES, event.tile] += 1
        if not self.state.index.unowned:
            self._sold_out_in = self.elapsed() + 1

    def elapsed(self) -> int:
        return len(self.state.history) - 1

    def standings(self) -> Sequence[float]:
        return flow.scores(self.state)

    def move_names(self) -> Sequence[str]:
        prices = self.state.prices
        chains = (industry.chain for industry in prices.industries.values())
        industrial = dict.fromkeys(name for tier in zip(*chains, strict=True) for name in tier)
        return [
            *(f"Buy {name}" for name in prices.industries),
            *(f"Build {name}" for name in (*prices.civil, *industrial)),
            *map(_event_name, prices.events),
            "Attack",
            *BIDS,
            "End turn",
            DEAL,
        ]

    def move_name(self, seat: int, action: CorporationAction) -> str:
        match action:
            case Buy():
                return f"Buy {self.state.tiles[action.tile].industry}"
            case Improve():
                return f"Build {action.improvement}"
            case Stage():
                return _event_name(action.event)
            case Attack():
                return "Attack"
            case Bid(points=0):
                return NO_BID
            case Bid():
                return TOP_BID if action.points == self.state.prices.highest_bid else LOW_BID
            case EndTurn():
                return "End turn"
        return DEAL

    def heat_maps(self) -> Sequence[HeatMap]:
        cells = [Cell(cell, column, row) for row, line in enumerate(ROWS) for column, cell in enumerate(line)]
        rows = [str(row + 1) for row in range(SIDE)]
        return [HeatMap(title, cells, list(COLUMNS), rows) for title in (FIRST_TILES, BOUGHT, CONQUERED)]

    def traits(self, seat: int) -> Mapping[str, str]:
        traits = {"Turn order": ordinal((seat - self._first_seat) % self.state.seats + 1)}
        if seat in self._first_tiles:
            traits["First tile"] = self._first_tiles[seat].capitalize()
        return traits

    def measures(self) -> Mapping[str, float]:
        market, prices = self.state, self.state.prices
        points = flow.scores(market)
        winner = points.index(max(points))
        built = [name for tile in market.holdings(winner).values() for name in tile.improvements]
        civil = sum(name in prices.civil for name in built)
        measures: dict[str, float] = {
            "Winner's points": points[winner],
            "Winner's tiles": len(market.index.estates[winner].cells),
            "Winner's civil improvements": civil,
            "Winner's industrial improvements": len(built) - civil,
            "Winner's unspent cash, in dollars": market.cash[winner],
            "A corporation ends with no tiles": not all(estate.cells for estate in market.index.estates),
            "The land sells out": self._sold_out_in is not None,
            "Attacks": len(self._fights),
            "Attacks won": sum(self._fights),
            "Offers": self._talks["offered"] + self._talks["countered"],
            "Trades": self._talks["accepted"],
            "Alliances made": self._talks["allies with"],
            "Alliances broken": self._talks["ends the alliance with"],
            "Dollars spent on land": self._spent["tile"],
            "Dollars spent on improvements": self._spent["improvement"],
            "Dollars spent on events": self._spent["event"],
        }
        if self._sold_out_in is not None:
            measures["Round in which the land sells out"] = self._sold_out_in
        return measures


def _event_name(event: str) -> str:
    return f"Pay for {event.replace('_', ' ')}"
