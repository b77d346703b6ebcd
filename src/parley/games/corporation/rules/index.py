"""Lookups that keep the rules fast. All of them follow from the prices and the tiles, and none is a rule."""

from functools import lru_cache

from msgspec import Struct

from parley.games.corporation.content.grid import TOUCHING
from parley.games.corporation.rules.catalog import Catalog
from parley.games.corporation.rules.tiles import Tile


class Estate(Struct, frozen=True, cache_hash=True, gc=False):
    """The totals of one seat's tiles."""

    cells: frozenset[str] = frozenset()
    border: frozenset[str] = frozenset()
    """The cells that touch the estate but are not part of it."""
    earnings: int = 0
    points: int = 0
    book_value: int = 0
    happiness: int = 0
    improvement_points: int = 0


def _estate(catalog: Catalog, tiles: dict[str, Tile], cells: list[str]) -> Estate:
    earnings = points = book_value = happiness = improvement_points = 0
    for cell in cells:
        appraisal = catalog.appraise(tile := tiles[cell])
        earnings += appraisal.earnings
        points += appraisal.points
        book_value += appraisal.book_value
        happiness += tile.happiness
        improvement_points += appraisal.improvement_points
    own = frozenset(cells)
    return Estate(own, border_of(own), earnings, points, book_value, happiness, improvement_points)


@lru_cache(256)
def border_of(cells: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*map(TOUCHING.__getitem__, cells)) - cells


class Index(Struct):
    catalog: Catalog
    estates: list[Estate]
    """There is one for each seat."""
    unowned: frozenset[str]
    at_happiness_limit: set[str]
    """The cells whose happiness is at either end of the meter."""

    @classmethod
    def of(cls, catalog: Catalog, tiles: dict[str, Tile], seats: int) -> "Index":
        held: dict[int | None, list[str]] = {owner: [] for owner in (None, *range(seats))}
        for cell, tile in tiles.items():
            held[tile.owner].append(cell)
        limits = catalog.prices.meter, -catalog.prices.meter
        return cls(
            catalog,
            [_estate(catalog, tiles, held[seat]) for seat in range(seats)],
            frozenset(held[None]),
            {cell for cell, tile in tiles.items() if tile.happiness in limits},
        )

    def clone(self) -> "Index":
        return Index(self.catalog, self.estates.copy(), self.unowned, self.at_happiness_limit.copy())

    def replace_tile(self, cell: str, old: Tile, new: Tile) -> None:
        if (abs(new.happiness) == self.catalog.prices.meter) != (cell in self.at_happiness_limit):
            self.at_happiness_limit ^= {cell}
        if old.owner == new.owner:
            if new.owner is not None:
                self._change(new.owner, old, new)
            return
        if old.owner is None or new.owner is None:
            self.unowned ^= {cell}
        if old.owner is not None:
            self._count(old.owner, cell, old, -1)
        if new.owner is not None:
            self._count(new.owner, cell, new, 1)

    def _change(self, seat: int, old: Tile, new: Tile) -> None:
        estate, before, after = self.estates[seat], self.catalog.appraise(old), self.catalog.appraise(new)
        self.estates[seat] = Estate(
            estate.cells,
            estate.border,
            estate.earnings + after.earnings - before.earnings,
            estate.points + after.points - before.points,
            estate.book_value + after.book_value - before.book_value,
            estate.happiness + new.happiness - old.happiness,
            estate.improvement_points + after.improvement_points - before.improvement_points,
        )

    def _count(self, seat: int, cell: str, tile: Tile, sign: int) -> None:
        """Adds the tile to the seat's estate if `sign` is 1, and subtracts it if `sign` is -1."""
        estate, appraisal = self.estates[seat], self.catalog.appraise(tile)
        cells, near = estate.cells ^ {cell}, (cell, *TOUCHING[cell])
        border = estate.border.union(near) - cells
        if sign < 0:
            border -= {other for other in near if cells.isdisjoint(TOUCHING[other])}
        self.estates[seat] = Estate(
            cells,
            border,
            estate.earnings + sign * appraisal.earnings,
            estate.points + sign * appraisal.points,
            estate.book_value + sign * appraisal.book_value,
            estate.happiness + sign * tile.happiness,
            estate.improvement_points + sign * appraisal.improvement_points,
        )
