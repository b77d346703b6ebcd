"""What the lab notes about an island."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from parley.engine.study import Cell, HeatMap
from parley.engine.wording import counted
from parley.games.frio.content import REGIONS
from parley.games.frio.rules.actions import FrioAction, Pledge
from parley.games.frio.rules.events import Accounted, FrioEvent
from parley.games.frio.rules.state import COAST, Island
from parley.kit import Study

PLUNDER = "Points lost to pirates"
SPENDING = "Points spent on defense and the road"
PLACES = ((0, 0), (0, 2), (1, 1), (2, 1), (3, 0), (3, 2))
"""The column and row of each region on the map."""

PLEDGE = "Pledge"
MOVES = {
    (False, None): "Spend nothing",
    (True, None): "Defend",
    (False, "build"): "Build the road",
    (True, "build"): "Defend and build the road",
    (False, "keep"): "Keep up the road",
    (True, "keep"): "Defend and keep up the road",
}


class FrioStudy(Study[Island, FrioAction]):
    usual_games = 5000
    unit = "turn"

    def see_event(self, event: FrioEvent) -> None:
        if isinstance(event, Accounted):
            self.heat[PLUNDER, REGIONS[event.seat]] += event.account.plundered
            self.heat[SPENDING, REGIONS[event.seat]] += event.account.defense + event.account.road

    def elapsed(self) -> int:
        return len(self.state.reports)

    def standings(self) -> Sequence[float]:
        return self.state.points.copy()

    def move_names(self) -> Sequence[str]:
        return [*MOVES.values(), *([PLEDGE] if self.state.options.pledges else [])]

    def move_name(self, seat: int, action: FrioAction) -> str:
        if isinstance(action, Pledge):
            return PLEDGE
        work = "keep" if self.state.road else "build"
        return MOVES[action.defense > 0, work if action.road else None]

    def heat_maps(self) -> Sequence[HeatMap]:
        cells = [Cell(name, *place, name[:3]) for name, place in zip(REGIONS, PLACES, strict=True)]
        return [HeatMap(PLUNDER, cells), HeatMap(SPENDING, cells)]

    def traits(self, seat: int) -> Mapping[str, str]:
        return {
            "Place": "Coast" if seat in COAST else "Inland",
            "Trade": counted(self.state.options.trade[seat], "point"),
        }

    def measures(self) -> Mapping[str, float]:
        island, reports = self.state, self.state.reports
        measures: dict[str, float] = {
            "Island's points": sum(island.points),
            "Road built": any(report.road for report in reports),
            "Road fell": any(before.road and not after.road for before, after in pairwise(reports)),
            "Road stands at the end": island.road,
            "Turns with trade": sum(report.road for report in reports),
            "Defense a turn": sum(report.defense for report in reports) / len(reports),
            "Defense on the last turn": reports[-1].defense,
            "Raids repelled": sum(report.repelled for report in reports),
            PLUNDER: sum(self.heat[PLUNDER, name] for name in REGIONS),
            "Regions left with nothing": island.points.count(0),
        }
        if talks := island.past_pledges[1:]:
            pledged = sum(promise.defense for pledges in talks for promise in pledges if promise)
            measures["Defense pledged a turn"] = pledged / len(talks)
        return measures
