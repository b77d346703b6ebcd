"""A batch is the work that one process is handed at a time: a range of games, played in every variant."""

import time
from typing import Any

from msgspec import Struct

from parley.engine.errors import ParleyError
from parley.engine.game import edition_for
from parley.engine.registry import find_game
from parley.lab.run.figures import Figures, figures_of
from parley.lab.run.job import Job
from parley.lab.run.players import find_player
from parley.lab.run.playing import play
from parley.lab.run.rows import row_of
from parley.lab.run.tally import Tally


class Batch(Struct, frozen=True):
    tallies: list[Tally]
    rows: list[dict[str, Any]]
    seconds: float


def play_batch(job: Job, numbers: range) -> Batch:
    began = time.perf_counter()
    game = find_game(job.game)
    options = [game.read_options(variant.seats, variant.options) for variant in job.variants]
    editions = [edition_for(game, chosen) for chosen in options]
    factories = [
        {name: find_player(name, edition) for name in variant.bots or job.bots}
        for variant, edition in zip(job.variants, editions, strict=True)
    ]
    tallies, rows = [Tally() for _ in job.variants], []
    for number in numbers:
        seed = job.seed_of(number)
        baseline: Figures | None = None
        for place, variant in enumerate(job.variants):
            bots = job.line_up(number, variant)
            try:
                played = play(editions[place], options[place], bots, factories[place], seed, job.studied)
            except ParleyError as error:
                raise ParleyError(f"Game {number + 1}: {error}") from None
            figures = figures_of(played, bots)
            tallies[place].add(number, played, bots, figures, baseline)
            baseline = baseline or figures
            if job.with_rows and not variant.bots:
                rows.append(row_of(number, seed, variant, bots, played, figures))
    return Batch(tallies, rows, time.perf_counter() - began)
