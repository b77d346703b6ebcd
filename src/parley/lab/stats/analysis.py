"""Turns one variant's tally into the estimates that a report shows."""

from collections import Counter

from msgspec import Struct

from parley.engine.chance import RandomChance
from parley.engine.game import About, AnyGame, edition_for
from parley.engine.parts import discard_event
from parley.engine.study import HeatMap
from parley.lab.run.figures import (
    AMOUNT,
    CUT_OFF,
    LEAD_CHANGES,
    LEADER,
    LENGTH,
    SEAT,
    SHARE,
    WINS,
    Key,
)
from parley.lab.run.job import Job, Variant
from parley.lab.run.tally import Tally
from parley.lab.stats.breakdowns import Breakdown, breakdowns
from parley.lab.stats.statistics import Estimate, Sample


class Measure(Struct, frozen=True):
    name: str
    is_share: bool
    estimate: Estimate
    games: int


class Heat(Struct, frozen=True):
    board: HeatMap
    per_game: dict[str, float]


class Analysis(Struct, frozen=True, kw_only=True):
    about: About
    job: Job
    variant: Variant
    games: int
    steps: int
    unit: str
    samples: dict[Key, Sample]
    gaps: dict[Key, Sample]
    breakdowns: list[Breakdown]
    measures: list[Measure]
    lengths: dict[float, int]
    scores: dict[float, int]
    lead_changes: dict[float, int]
    leader_wins: dict[int, Estimate]
    """The key is how far into the game the seat led, in percent."""
    moves: list[tuple[str, float]]
    """Each move comes with how often it is made in a game. The commonest is first."""
    unused_moves: list[str]
    heat: list[Heat]

    def name_of(self, key: Key) -> str:
        return _name_of(key, self.job, self.about, self.unit)


def is_share(key: Key) -> bool:
    return key[0] in (WINS, SHARE, LEADER)


def estimate_of(key: Key, sample: Sample, comparisons: int = 1) -> Estimate:
    return sample.share(comparisons) if is_share(key) else sample.estimate(comparisons)


def seat_label(seat: int, job: Job, about: About) -> str:
    name, title = f"Seat {job.seat_number(seat)}", about.seat_titles[seat:][:1]
    return f"{name} ({title[0]})" if title else name


def _name_of(key: Key, job: Job, about: About, unit: str) -> str:
    if key[1] == SEAT:
        return seat_label(int(key[2]), job, about)
    return f"Length, in {unit}s" if key == LENGTH else key[2]


def samples(counts: Counter[tuple[Key, tuple[float, int]]]) -> dict[Key, Sample]:
    """Groups a tally's counts by figure, in the order that the figures were first met."""
    found: dict[Key, dict[tuple[float, int], int]] = {}
    for (key, value), games in counts.items():
        found.setdefault(key, {})[value] = games
    return {key: Sample(values) for key, values in found.items()}


def analyse(game: AnyGame, job: Job, variant: Variant, tally: Tally) -> Analysis:
    found = samples(tally.figures)
    options = game.read_options(variant.seats, variant.options)
    game = edition_for(game, options)
    study = game.study(
        game, game.setup(variant.seats, options, game.rules_version, RandomChance(0), discard_event)
    )
    return Analysis(
        about=game.about,
        job=job,
        variant=variant,
        games=tally.games,
        steps=tally.steps,
        unit=study.unit,
        samples=found,
        gaps=samples(tally.gaps),
        breakdowns=breakdowns(found, tally, variant.seats, lambda key: _name_of(key, job, game.about, "")),
        measures=[
            Measure(
                _name_of(key, job, game.about, study.unit), is_share(key), estimate_of(key, each), each.games
            )
            for key, each in found.items()
            if key[0] in (SHARE, AMOUNT) and (key != CUT_OFF or each.total)
        ],
        lengths=found[LENGTH].histogram() if LENGTH in found else {},
        scores=dict(sorted(tally.scores.items())),
        lead_changes=found[LEAD_CHANGES].histogram() if LEAD_CHANGES in found else {},
        leader_wins={int(key[2]): each.share() for key, each in found.items() if key[0] == LEADER},
        moves=[(name, count / tally.games) for name, count in _commonest_first(tally.moves)],
        unused_moves=[name for name in study.move_names() if not tally.moves[name]],
        heat=[
            Heat(board, {cell.id: tally.heat[board.title, cell.id] / tally.games for cell in board.cells})
            for board in study.heat_maps()
        ],
    )


def _commonest_first(moves: Counter[str]) -> list[tuple[str, int]]:
    return sorted(moves.items(), key=lambda move: (-move[1], move[0]))
