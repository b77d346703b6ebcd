"""Finds what makes a map unplayable, without the cost of working out its geometry."""

from collections import deque
from collections.abc import Iterator
from itertools import chain

from parley.engine.content.custom import Flaw
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.games.rivendell.content.board import COLOURS, UNREACHABLE, Map, ground_of, with_starts
from parley.games.rivendell.content.cast import KINDS, USUAL_NAMES
from parley.games.rivendell.content.options import RivendellOptions

LONGEST_WALK = UNREACHABLE // 2
"""No cell may be farther than this from its region's first cell, so that no walk reaches UNREACHABLE."""

Steps = dict[str, list[str]]


def map_flaws(board: Map) -> Iterator[Flaw]:
    places = {cell: place for place, cell in ground_of(board.width, board.height, ())}
    obstacles = list(chain(*board.terrain.values()))
    areas = [*obstacles, *board.bedroom, *(cell for zone in board.zones.values() for cell in zone.cells)]
    if len(set(areas)) < len(areas) or not set(areas) <= places.keys():
        yield Flaw(("terrain",), "Obstacles, zones and the bedroom must lie on the map, and not overlap.")
        return
    grid = {place: cell for cell, place in places.items()}
    beside = {
        cell: [grid[to] for to in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if to in grid]
        for cell, (x, y) in places.items()
    }
    if any(other not in beside.get(one, ()) for one, other in board.walls):
        yield Flaw(("walls",), "A wall must lie between two cells that touch.")
    walls, ground = set(map(frozenset, board.walls)), places.keys() - obstacles
    steps = {
        cell: [other for other in others if other in ground and {cell, other} not in walls]
        for cell, others in beside.items()
        if cell in ground
    }
    yield from _start_flaws(board, steps)
    yield from _reachability_flaws(board, steps)


def check_starts(board: Map, options: RivendellOptions) -> None:
    """Holds the option `start` to the same conditions as a map's own starting cells."""
    ground = {cell for _, cell in ground_of(board.width, board.height, tuple(chain(*board.terrain.values())))}
    for piece, cell in (options.start or {}).items():
        if piece not in KINDS:
            raise ParleyError(f"The option start allows the keys {', '.join(KINDS)}, not {quoted(piece)}.")
        if cell not in ground:
            raise ParleyError(
                f"The option start allows {piece} a cell that is on the map and no obstacle, "
                f"such as {board.start[piece]}, not {quoted(cell)}."
            )
    for flaw in map_flaws(with_starts(board, options)):
        raise ParleyError(f"The option start allows each piece an open cell of its own. {flaw.cause}")


def _start_flaw(piece: str, cell: str, trouble: str, other: str = "") -> Flaw:
    name, others_name = (USUAL_NAMES.get(each, each) for each in (piece, other))
    return Flaw(
        ("start", piece),
        f"{piece} starts on {cell}, {trouble.format(other)}.",
        f"{name} starts on {cell}, {trouble.format(others_name)}.",
    )


def _start_flaws(board: Map, steps: Steps) -> Iterator[Flaw]:
    if board.start.keys() != KINDS.keys():
        missing = listing(piece for piece in KINDS if piece not in board.start)
        yield Flaw(("start",), f"No start is given for {missing}." if missing else "A piece is unknown.")
    standing: dict[str, str] = {}
    for piece, cell in board.start.items():
        if cell not in steps:
            yield _start_flaw(piece, cell, "which is an obstacle or off the map")
        elif standing.setdefault(cell, piece) != piece:
            yield _start_flaw(piece, cell, "and so does {}", standing[cell])


def _reachability_flaws(board: Map, steps: Steps) -> Iterator[Flaw]:
    regions = list(_regions(steps))
    for walks in regions:
        near, *_, far = [*walks, *walks]
        if walks[far] > LONGEST_WALK:
            yield Flaw(("terrain", far), f"{far} is more than {LONGEST_WALK} steps from {near}. Open a way.")
    starts = set(board.start.values())
    main_region = max(regions, key=lambda walks: len(starts & walks.keys()), default={})
    if not board.bedroom:
        yield Flaw(("bedroom",), "The map has no bedroom.")
    elif main_region.keys().isdisjoint(board.bedroom):
        yield Flaw(("bedroom", board.bedroom[0]), "The bedroom is unreachable. Open a way into it.")
    for colour, zone in board.zones.items():
        if colour not in COLOURS:
            yield Flaw(("zones",), f"A zone is {listing(COLOURS, 'or')}.")
        elif zone.space not in zone.cells:
            cause = f"The {colour} zone and its charge space are not on the map."
            yield Flaw(("zones", colour), cause, f"{cause} Paint them, or remove the zone.")
        elif zone.space not in main_region:
            yield Flaw(("zones", colour, "space"), f"The {colour} charge space is unreachable.")
    for piece, cell in board.start.items():
        if cell in steps and cell not in main_region:
            yield _start_flaw(piece, cell, "which is cut off from the others")


def _regions(steps: Steps) -> Iterator[dict[str, int]]:
    """Yields each connected region as the steps from its first cell to each of its cells, nearest first."""
    seen: set[str] = set()
    for first in steps:
        if first in seen:
            continue
        walks, queue = {first: 0}, deque([first])
        while queue:
            for other in steps[cell := queue.popleft()]:
                if other not in walks:
                    walks[other] = walks[cell] + 1
                    queue.append(other)
        seen |= walks.keys()
        yield walks
