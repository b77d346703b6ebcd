"""The 8 by 8 board. Cells are named like `c4`, with `a1` at the top left."""

SIDE = 8
COLUMNS = "abcdefgh"


def _cell_at(column: int, row: int) -> str:
    """The column and the row both count from 1."""
    return f"{COLUMNS[column - 1]}{row}"


_PLACES = {
    _cell_at(column, row): (column, row) for row in range(1, SIDE + 1) for column in range(1, SIDE + 1)
}

CELLS = tuple(_PLACES)
PLACE = {cell: place for place, cell in enumerate(CELLS)}
ROWS = tuple(CELLS[start : start + SIDE] for start in range(0, len(CELLS), SIDE))
EDGE = frozenset(cell for cell, place in _PLACES.items() if {1, SIDE} & set(place))
CORNERS = frozenset(cell for cell, place in _PLACES.items() if set(place) <= {1, SIDE})
TOUCHING = {
    cell: tuple(other for other, (x, y) in _PLACES.items() if max(abs(x - column), abs(y - row)) == 1)
    for cell, (column, row) in _PLACES.items()
}
