"""Carries out one of the lab's commands, from its flags to its files."""

import json
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any

from parley.bots import SEARCH_BOT, USUAL_BOT
from parley.cli.files import read_content, require_writable, writing
from parley.cli.lab.progress import progress_bar
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame, edition_for
from parley.engine.registry import find_game
from parley.lab.report.findings import Finding, fairest
from parley.lab.report.summary import fairest_label, probe_summaries, summary_of
from parley.lab.run.batches import Batch
from parley.lab.run.job import Job, Variant
from parley.lab.run.players import find_player
from parley.lab.run.probing import probe_job
from parley.lab.run.rows import RowSpool
from parley.lab.run.running import run
from parley.lab.run.settings import AS_WRITTEN, label_of, read_variant
from parley.lab.run.tally import Tally
from parley.lab.run.workers import Workers, cluster_workers, local_workers, usable_cores
from parley.lab.stats.analysis import Analysis, analyse
from parley.lab.stats.comparison import Comparison, compare
from parley.lab.stats.probes import Probe, probes_from

INTERRUPTED = 130
DEFAULT_GAMES_WITH_SEARCH = 24
MIN_DEFAULT_GAMES = 24


@dataclass(frozen=True)
class Experiment:
    game: str
    seats: int | None
    games: int | None
    bots: str
    seed: int
    settings: list[str] | None
    jobs: int | None
    cluster: str | None
    report: Path | None
    rows: Path | None
    as_json: bool
    content: Path | None = None
    encoding: str | None = None
    against_written: bool = False
    """If this is set, the first variant is the game as written, without the custom content."""
    probe_games: int | None = 0
    """The games for each abstaining bot. With `None`, the report decides."""
    names_fairest: bool = False

    def run(self, changes: Sequence[Sequence[str]]) -> int:
        """Plays a variant for each list of changes. Returns the exit status."""
        game = find_game(self.game)
        job = self.job(game, changes)
        probes: list[Probe] = []
        with self.playing(job.games) as (workers, on_batch), progress_bar() as show:
            tallies = run(job, workers, _counting("Playing", job, show, on_batch))
            stopped = _shortfall(job, tallies, "games")
            if not stopped and (probing := probe_job(game, job, tallies[0], self._games_a_probe(job))):
                probed = run(probing, workers, _counting("Probing", probing, show))
                stopped = _shortfall(probing, probed, "games of each probe")
                probes = probes_from(probing.variants, probed)
        if stopped:
            print(stopped, file=sys.stderr)
        if tallies[0].games:
            self._report(game, job, tallies, probes)
        return INTERRUPTED if stopped else 0

    def _games_a_probe(self, job: Job) -> int | None:
        """Unless they are asked for, probes go only with a written report on steady bots."""
        is_usual = set(job.bots) == {USUAL_BOT} and (self.report or not self.as_json)
        return self.probe_games if self.probe_games is not None or is_usual else 0

    @contextmanager
    def playing(self, games: int) -> Iterator[tuple[Workers, Callable[[Batch], None]]]:
        """Yields the workers, and a function that takes each batch whose rows belong in the CSV file."""
        # A job that a script starts in the background would otherwise ignore Ctrl-C.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for path in filter(None, (self.report, self.rows)):
            require_writable(path)  # A bad path should fail now, and not after an hour of play.
        with ExitStack() as stack:
            spool = RowSpool(stack.enter_context(tempfile.TemporaryFile("w+"))) if self.rows else None
            jobs = min(self.jobs or usable_cores(), games)
            with cluster_workers(self.cluster) if self.cluster else local_workers(jobs) as workers:
                yield workers, lambda batch: spool.add(batch.rows) if spool else None
                if workers.are_lost():
                    print(f"parley: The Dask scheduler at {self.cluster} was lost.", file=sys.stderr)
            if spool and self.rows and not spool.is_empty:
                with writing(self.rows, encoding="utf-8-sig") as file:  # Excel needs the byte-order mark.
                    spool.write(file)

    def job(self, game: AnyGame, changes: Sequence[Sequence[str]]) -> Job:
        bots = tuple(name.strip() for name in self.bots.split(","))
        variants = self._variants(game, changes, len(bots))
        for variant, name in product(variants, bots):
            find_player(name, edition_for(game, game.read_options(variant.seats, variant.options)))
        usual = (
            DEFAULT_GAMES_WITH_SEARCH
            if any(name.startswith(SEARCH_BOT) for name in bots)
            else game.study.usual_games
        )
        return Job(
            game=self.game,
            variants=variants,
            bots=bots,
            games=self.games or max(MIN_DEFAULT_GAMES, usual // len(variants)),
            seed=self.seed,
            studied=bool(
                self.report or self.rows or self.probe_games or self.names_fairest or not self.as_json
            ),
            with_rows=self.rows is not None,
        )

    def _folder(self) -> tuple[list[str], dict[str, Any]]:
        """Returns the content folder's name in a list, and its options. Both are empty if there is none."""
        if self.content is None:
            return [], {}
        return [self.content.resolve().name], read_content(self.content, self.game, self.encoding)

    def _variants(self, game: AnyGame, changes: Sequence[Sequence[str]], bots: int) -> tuple[Variant, ...]:
        common, about = self.settings or [], game.about
        named = bots if bots > 1 and about.min_seats <= bots <= about.max_seats else about.usual_seats
        seats = named if self.seats is None else self.seats
        folder, base = self._folder()
        shared = [*folder, *common]
        unchanged = label_of(shared) if len(changes) == 1 else "unchanged" if common else label_of(folder)
        variants = tuple(
            read_variant(game, seats, [*common, *each], label_of(each, unchanged), base) for each in changes
        )
        if self.against_written:
            edited = read_variant(game, seats, changes[-1], label_of([*folder, *changes[-1]]), base)
            variants = read_variant(game, seats, [], AS_WRITTEN), edited
        for variant in variants:
            if bots not in (1, variant.seats):
                raise ParleyError(
                    f"bots allows one name, or one for each of the {variant.seats} seats, not {bots}."
                )
        if (
            len(changes) > 1
            and changes[-1] == ["recommended"]
            and not about.recommended_for(variants[-1].seats)
        ):
            raise ParleyError(f"{about.title} has no recommended options. Name a change with --b NAME=VALUE.")
        return variants

    def _report(self, game: AnyGame, job: Job, tallies: Sequence[Tally], probes: Sequence[Probe]) -> None:
        results = list(zip(job.variants, tallies, strict=True))
        if self.report or not self.as_json:  # JSON has no intervals, so it is spared loading SciPy.
            self._show([analyse(game, job, variant, tally) for variant, tally in results], probes)
        if self.as_json:
            summaries = [summary_of(job, variant, tally) for variant, tally in results]
            summary: dict[str, Any] = {"variants": summaries} if len(summaries) > 1 else summaries[0]
            if self.names_fairest:
                summary["fairest"] = fairest_label(job.variants, tallies)
            if self.probe_games:
                summary["probes"] = probe_summaries(probes)
            print(json.dumps(summary))

    def _show(self, analyses: list[Analysis], probes: Sequence[Probe]) -> None:
        comparison = compare(analyses) if len(analyses) > 1 else None
        headlines = [fairest(analyses)] if self.names_fairest else []
        # The page is written first, since printing fails if a pager has been closed.
        self.write_page(comparison or analyses[0], probes, headlines)
        if not self.as_json:
            from parley.lab.report import terminal

            if comparison:
                terminal.print_comparison(comparison, headlines)
            else:
                terminal.print_analysis(analyses[0], probes)

    def write_page(
        self, subject: Analysis | Comparison, probes: Sequence[Probe], headlines: Sequence[Finding]
    ) -> None:
        if self.report:
            from parley.lab.report import page

            html = page.render(subject, sys.argv[1:], probes, headlines)
            with writing(self.report) as file:
                file.write(html)


def _counting(
    stage: str,
    job: Job,
    show: Callable[[str, float, str], None],
    then: Callable[[Batch], None] = lambda batch: None,
) -> Callable[[Batch], None]:
    played = 0

    def on_batch(batch: Batch) -> None:
        nonlocal played
        played += batch.tallies[0].games
        show(stage, played / job.games, f"{played}/{job.games}")
        then(batch)

    return on_batch


def _shortfall(job: Job, tallies: Sequence[Tally], what: str) -> str | None:
    played = tallies[0].games
    return f"Stopped after {played:,} of {job.games:,} {what}." if played < job.games else None
