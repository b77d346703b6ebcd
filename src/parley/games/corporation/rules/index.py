"""Lookups that keep the rules fast. All of them follow from the prices and the tiles, and none is a rule."""

from msgspec import Struct

from parley.games.corporation.content.grid import CELLS, TOUCHING
from parley.games.corporation.rules.catalog import Catalog
from parley.games.corporation.rules.tiles import Tile

_ALL_CELLS = frozenset(CELLS)


class Estate(Struct, frozen=True):
    """The totals of one seat's tiles."""

    cells: frozenset[str] = frozenset()
    border: frozenset[str] = frozenset()
    """The cells that touch the estate but are not part of it."""
    earnings: int = 0
    points: int = 0
    book_value: int = 0
    happiness: int = 0


class Index(Struct):
    """A new index describes a board on which every tile is as it came out of the box."""

    catalog: Catalog
    estates: list[Estate]
    """There is one for each seat."""
    unowned: frozenset[str] = _ALL_CELLS
    at_happiness_limit: frozenset[str] = frozenset()
    """The cells whose happiness is at either end of the meter."""

    def clone(self) -> "Index":
        return Index(self.catalog, self.estates.copy(), self.unowned, self.at_happiness_limit)

    def replace_tile(self, cell: str, old: Tile, new: Tile) -> None:
        if (abs(new.happiness) == self.catalog.prices.meter) != (cell in self.at_happiness_limit):
            self.at_happiness_limit ^= {cell}
        if (old.owner is None) != (new.owner is None):
            self.unowned ^= {cell}
        changes_hands = old.owner != new.owner
        if old.owner is not None:
            self._count(old.owner, cell, old, -1, changes_hands)
        if new.owner is not None:
            self._count(new.owner, cell, new, 1, changes_hands)

    def _count(self, seat: int, cell: str, tile: Tile, sign: int, changes_hands: bool) -> None:
        """Adds the tile to the seat's estate if `sign` is 1, and subtracts it if `sign` is -1."""
        estate, appraisal = self.estates[seat], self.catalog.appraise(tile)
        cells, border = estate.cells, estate.border
        if changes_hands:
            cells ^= {cell}
            near = (cell, *TOUCHING[cell])
            border = border.union(near) - cells
            if sign < 0:
                border -= {other for other in near if cells.isdisjoint(TOUCHING[other])}
        self.estates[seat] = Estate(
            cells,
            border,
            estate.earnings + sign * appraisal.earnings,
            estate.points + sign * appraisal.points,
            estate.book_value + sign * appraisal.book_value,
            estate.happiness + sign * tile.happiness,
        )
