"""Lookups that keep the rules fast. All of them follow from the map and the pieces, and none is a rule."""

from collections.abc import Mapping

from msgspec import Struct

from parley.games.rivendell.content.options import RivendellOptions
from parley.games.rivendell.rules.geometry import Geometry
from parley.games.rivendell.rules.position import Piece


class Index(Struct):
    """The map's tables, and for each group of pieces, the cell of every member that is on the board."""

    geometry: Geometry
    longest_range: int
    """The farthest that a 'Sue can be from another piece and still change how it moves."""
    sues: dict[str, str] = {}
    """The original 'Sues come before the Canon-Sue, which is the order in which they claim an LO."""
    agents: dict[str, str] = {}
    blockers: dict[str, str] = {}
    """The Agents and the Canons, whose cells a 'Sue may not enter."""
    free_los: dict[str, str] = {}
    captives: dict[str, str] = {}
    """The most recently captured LO comes last."""
    touched_by_sues: frozenset[str] = frozenset()
    """The cells that a 'Sue stands on or beside."""
    near_sues: frozenset[str] = frozenset()
    """The cells within `longest_range` of a 'Sue."""

    @classmethod
    def of(cls, geometry: Geometry, options: RivendellOptions, pieces: Mapping[str, Piece]) -> "Index":
        index = cls(geometry, max(1, options.pursuit_range, options.flight_range))
        for name, piece in pieces.items():
            index.add(name, piece)
        return index

    def clone(self) -> "Index":
        return Index(
            self.geometry,
            self.longest_range,
            self.sues.copy(),
            self.agents.copy(),
            self.blockers.copy(),
            self.free_los.copy(),
            self.captives.copy(),
            self.touched_by_sues,
            self.near_sues,
        )

    def add(self, name: str, piece: Piece) -> None:
        """Lists a piece in its group, or updates its cell if it is listed already."""
        kind, cell = piece.kind, piece.cell
        if cell is None:
            return
        if kind == "lo":
            (self.captives if piece.captor else self.free_los)[name] = cell
        elif kind == "canon":
            self.blockers[name] = cell
        elif kind == "agent":
            self.blockers[name] = self.agents[name] = cell
        else:
            self.sues[name] = cell
            self._update_cells_around_sues()

    def discard(self, name: str) -> None:
        """Takes an LO or a 'Sue out of its group. Agents and Canons never leave theirs."""
        self.free_los.pop(name, None)
        self.captives.pop(name, None)
        if self.sues.pop(name, None):
            self._update_cells_around_sues()

    def _update_cells_around_sues(self) -> None:
        cells = tuple(self.sues.values())
        self.touched_by_sues = self.geometry.touched(cells)
        self.near_sues = self.geometry.near(cells, self.longest_range)
