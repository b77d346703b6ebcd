"""Sets up a job, plays it with its probes, and records its example games. It needs no terminal."""

from collections.abc import Callable, Sequence
from itertools import product

from msgspec import Struct

from parley.bots import SEARCH_BOT
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame, edition_for
from parley.engine.parts import to_json
from parley.engine.record import FORMAT, Record, RecordedStep
from parley.lab.run.batches import Batch
from parley.lab.run.examples import Example, ExampleKind
from parley.lab.run.figures import LENGTH, SPREAD
from parley.lab.run.job import Job, Variant
from parley.lab.run.players import find_player
from parley.lab.run.playing import Notes, play
from parley.lab.run.probing import probe_job
from parley.lab.run.running import run
from parley.lab.run.tally import Tally
from parley.lab.run.workers import Workers
from parley.lab.stats.analysis import samples
from parley.lab.stats.probes import Probe, probes_from
from parley.lab.stats.statistics import percentile

DEFAULT_GAMES_WITH_SEARCH = 24
MIN_DEFAULT_GAMES = 24
PLAYING, PROBING = "Playing", "Probing"


class Step(Struct, frozen=True):
    """A batch has just been played."""

    stage: str
    played: int
    games: int
    batch: Batch


class Outcome(Struct, frozen=True):
    tallies: list[Tally]
    probes: list[Probe] = []
    shortfall: str | None = None
    """If it was stopped, this says how far it got."""


def require_bots(game: AnyGame, variants: Sequence[Variant], bots: Sequence[str]) -> None:
    for variant in variants:
        if len(bots) not in (1, variant.seats):
            raise ParleyError(
                f"bots allows one name, or one for each of the {variant.seats} seats, not {len(bots)}.",
                on_screen=f"Choose one kind of bot, or one for each of the {variant.seats} seats.",
            )
    for variant, name in product(variants, bots):
        find_player(name, edition_for(game, game.read_options(variant.seats, variant.options)))


def usual_games(game: AnyGame, bots: Sequence[str], variants: int) -> int:
    searches = any(name.startswith(SEARCH_BOT) for name in bots)
    usual = DEFAULT_GAMES_WITH_SEARCH if searches else game.study.usual_games
    return max(MIN_DEFAULT_GAMES, usual // variants)


def carry_out(
    game: AnyGame,
    job: Job,
    workers: Workers,
    probe_games: int | None,
    on_step: Callable[[Step], None],
    should_stop: Callable[[], bool] = lambda: False,
) -> Outcome:
    """`probe_games` are the games for each abstaining bot. With `None`, they are a part of the job's."""

    def play_stage(stage: str, job: Job, what: str) -> tuple[list[Tally], str | None]:
        played = 0

        def on_batch(batch: Batch) -> None:
            nonlocal played
            played += batch.tallies[0].games
            on_step(Step(stage, played, job.games, batch))

        tallies = run(job, workers, on_batch, should_stop)
        return tallies, f"Stopped after {played:,} of {job.games:,} {what}." if played < job.games else None

    tallies, shortfall = play_stage(PLAYING, job, "games")
    if shortfall or not (probing := probe_job(game, job, tallies[0], probe_games)):
        return Outcome(tallies, [], shortfall)
    probed, shortfall = play_stage(PROBING, probing, "games of each probe")
    return Outcome(tallies, probes_from(probing.variants, probed), shortfall)


def examples_in(tally: Tally) -> dict[ExampleKind, Example]:
    found = samples(tally.figures)
    if LENGTH not in found:
        return {}
    return tally.examples.chosen(*(percentile(found[key].histogram(), 0.5) for key in (LENGTH, SPREAD)))


def record_of(game: AnyGame, job: Job, variant: Variant, number: int) -> Record:
    """Plays one of the job's games again, and this time keeps its record."""
    options = game.read_options(variant.seats, variant.options)
    edition, bots, notes = edition_for(game, options), job.line_up(number, variant), Notes()
    factories = {name: find_player(name, edition) for name in bots}
    play(edition, options, bots, factories, job.seed_of(number), studied=False, notes=notes)
    return Record(
        format=FORMAT,
        game=job.game,
        rules=edition.rules_version,
        seats=variant.seats,
        options=to_json(options),
        setup=notes.setup,
        steps=[RecordedStep(step.seat, to_json(step.action), step.chance) for step in notes.steps],
    )
