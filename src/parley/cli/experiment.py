"""Carries out one of the lab's commands, from its flags to its files."""

import json
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parley.bots import SEARCH_BOT
from parley.cli.files import read_content, require_writable, writing
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.registry import find_game
from parley.lab.report.summary import summary_of
from parley.lab.run.batches import Batch
from parley.lab.run.job import Job, Variant
from parley.lab.run.players import find_player
from parley.lab.run.rows import RowSpool
from parley.lab.run.running import run
from parley.lab.run.settings import AS_WRITTEN, label_of, read_variant
from parley.lab.run.tally import Tally
from parley.lab.run.workers import cluster_workers, local_workers, usable_cores
from parley.lab.stats.analysis import Analysis, analyse
from parley.lab.stats.comparison import compare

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

    def run(self, changes: Sequence[Sequence[str]]) -> int:
        """Plays a variant for each list of changes. Returns the exit status."""
        # A job that a script starts in the background would otherwise ignore Ctrl-C.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        game = find_game(self.game)
        job = self._job(game, changes)
        for path in filter(None, (self.report, self.rows)):
            require_writable(path)  # A bad path should fail now, and not after an hour of play.
        with ExitStack() as stack:
            spool = RowSpool(stack.enter_context(tempfile.TemporaryFile("w+"))) if self.rows else None
            jobs = min(self.jobs or usable_cores(), job.games)
            with (
                cluster_workers(self.cluster) if self.cluster else local_workers(jobs) as workers,
                _progress(job.games) as advance,
            ):

                def on_batch(batch: Batch) -> None:
                    advance(batch.tallies[0].games)
                    if spool:
                        spool.add(batch.rows)

                tallies = run(job, workers, on_batch)
            played = tallies[0].games
            if played < job.games:
                print(f"Stopped after {played:,} of {job.games:,} games.", file=sys.stderr)
            if played and spool and self.rows:
                with writing(self.rows, encoding="utf-8-sig") as file:  # Excel needs the byte-order mark.
                    spool.write(file)
        if played:
            self._report(game, job, tallies)
        return 0 if played == job.games else INTERRUPTED

    def _job(self, game: AnyGame, changes: Sequence[Sequence[str]]) -> Job:
        bots = tuple(name.strip() for name in self.bots.split(","))
        for name in bots:
            find_player(name, game)
        variants = self._variants(game, changes, len(bots))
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
            studied=bool(self.report or self.rows or not self.as_json),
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

    def _report(self, game: AnyGame, job: Job, tallies: Sequence[Tally]) -> None:
        results = list(zip(job.variants, tallies, strict=True))
        if self.report or not self.as_json:  # JSON has no intervals, so it is spared loading SciPy.
            self._show([analyse(game, job, variant, tally) for variant, tally in results])
        if self.as_json:
            summaries = [summary_of(job, variant, tally) for variant, tally in results]
            print(json.dumps({"variants": summaries} if len(summaries) > 1 else summaries[0]))

    def _show(self, analyses: list[Analysis]) -> None:
        comparison = compare(analyses) if len(analyses) > 1 else None
        if self.report:  # The page is written first, since printing fails if a pager has been closed.
            from parley.lab.report import page

            html = page.render(comparison or analyses[0], sys.argv[1:])
            with writing(self.report) as file:
                file.write(html)
        if not self.as_json:
            from parley.lab.report import terminal

            terminal.print_comparison(comparison) if comparison else terminal.print_analysis(analyses[0])


@contextmanager
def _progress(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = (
        "Playing",
        BarColumn(20),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        "Ctrl-C stops and reports",
    )
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("", total=games)
        yield lambda played: progress.advance(task, played)
