"""Carries out `simulate`, `compare` and `sweep`, from their flags to their files."""

import json
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from parley.bots import USUAL_BOT
from parley.cli.files import read_content, read_file
from parley.cli.lab.flags import LabFlags
from parley.cli.lab.output import INTERRUPTED, keeping_rows, workers_for, write_page
from parley.cli.lab.progress import progress_bar
from parley.engine.content.custom import CONTENT
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.record import MAX_RECORD_BYTES
from parley.engine.registry import find_game
from parley.engine.validation import read_json
from parley.lab.experiment import Outcome, Step, carry_out, require_bots, usual_games
from parley.lab.report.findings import fairest
from parley.lab.report.summary import fairest_label, probe_summaries, summary_of
from parley.lab.run.job import Job, Variant
from parley.lab.run.settings import AS_WRITTEN, CONTENT_FILE, label_of, read_variant
from parley.lab.stats.analysis import Analysis, analyse
from parley.lab.stats.comparison import compare
from parley.lab.stats.probes import Probe


@dataclass(frozen=True)
class Experiment:
    flags: LabFlags
    against_written: bool = False
    """If this is set, the first variant is the game as written, without the custom content."""
    probe_games: int | None = 0
    """The games for each abstaining bot. With `None`, the report decides."""
    names_fairest: bool = False

    @property
    def _is_written(self) -> bool:
        return bool(self.flags.report or not self.flags.as_json)

    def run(self, changes: Sequence[Sequence[str]]) -> int:
        """Plays a variant for each list of changes. Returns the exit status."""
        game = find_game(self.flags.game)
        job = self.job(game, changes)
        with (
            keeping_rows(self.flags) as keep,
            workers_for(self.flags, job.games) as workers,
            progress_bar() as show,
        ):

            def on_step(step: Step) -> None:
                show(step.stage, step.played / step.games, f"{step.played}/{step.games}")
                keep(step.batch.rows)

            outcome = carry_out(game, job, workers, self._games_a_probe(job), on_step)
        if outcome.shortfall:
            print(outcome.shortfall, file=sys.stderr)
        if outcome.tallies[0].games:
            self._report(game, job, outcome)
        return INTERRUPTED if outcome.shortfall else 0

    def _games_a_probe(self, job: Job) -> int | None:
        """Unless they are asked for, probes go only with a written report on steady bots."""
        is_usual = set(job.bots) == {USUAL_BOT} and self._is_written
        return self.probe_games if self.probe_games is not None or is_usual else 0

    def job(self, game: AnyGame, changes: Sequence[Sequence[str]]) -> Job:
        flags = self.flags
        bots = tuple(name.strip() for name in flags.bots.split(","))
        variants = self._variants(game, changes, len(bots))
        require_bots(game, variants, bots)
        return Job(
            game=flags.game,
            variants=variants,
            bots=bots,
            games=flags.games or usual_games(game, bots, len(variants)),
            seed=flags.seed,
            studied=bool(self._is_written or flags.rows or self.probe_games or self.names_fairest),
            with_rows=flags.rows is not None,
        )

    def _folder(self) -> tuple[list[str], dict[str, Any]]:
        """Returns the content folder's name in a list, and its options. Both are empty if there is none."""
        if (folder := self.flags.content) is None:
            return [], {}
        return [folder.resolve().name], read_content(folder, self.flags.game, self.flags.encoding)

    def _variants(self, game: AnyGame, changes: Sequence[Sequence[str]], bots: int) -> tuple[Variant, ...]:
        common, about = self.flags.settings or [], game.about
        named = bots if bots > 1 and about.min_seats <= bots <= about.max_seats else about.usual_seats
        seats = named if self.flags.seats is None else self.flags.seats
        folder, base = self._folder()

        def variant(settings: Sequence[str], label: str) -> Variant:
            return read_variant(game, seats, map(_with_file_read, settings), label, base)

        shared = [*folder, *common]
        unchanged = label_of(shared) if len(changes) == 1 else "unchanged" if common else label_of(folder)
        variants = tuple(variant([*common, *each], label_of(each, unchanged)) for each in changes)
        if self.against_written:
            edited = variant(changes[-1], label_of([*folder, *changes[-1]]))
            variants = read_variant(game, seats, [], AS_WRITTEN), edited
        if (
            len(changes) > 1
            and changes[-1] == ["recommended"]
            and not about.recommended_for(variants[-1].seats)
        ):
            raise ParleyError(f"{about.title} has no recommended options. Name a change with --b NAME=VALUE.")
        return variants

    def _report(self, game: AnyGame, job: Job, outcome: Outcome) -> None:
        results = list(zip(job.variants, outcome.tallies, strict=True))
        if self._is_written:  # JSON has no intervals, so it is spared loading SciPy.
            self._show([analyse(game, job, variant, tally) for variant, tally in results], outcome.probes)
        if self.flags.as_json:
            summaries = [summary_of(job, variant, tally) for variant, tally in results]
            summary: dict[str, Any] = {"variants": summaries} if len(summaries) > 1 else summaries[0]
            if self.names_fairest:
                summary["fairest"] = fairest_label(job.variants, outcome.tallies)
            if self.probe_games:
                summary["probes"] = probe_summaries(outcome.probes)
            print(json.dumps(summary))

    def _show(self, analyses: list[Analysis], probes: Sequence[Probe]) -> None:
        comparison = compare(analyses) if len(analyses) > 1 else None
        headlines = [fairest(analyses)] if self.names_fairest else []
        if self.flags.report:  # The page is written first, since printing fails if a pager has been closed.
            from parley.lab.report import page

            chapter = page.chapter_on(comparison or analyses[0], probes, headlines)
            write_page(self.flags, page.render(chapter, sys.argv[1:]))
        if not self.flags.as_json:
            from parley.lab.report import terminal

            if comparison:
                terminal.print_comparison(comparison, headlines)
            else:
                terminal.print_analysis(analyses[0], probes)


def _with_file_read(setting: str) -> str:
    if not setting.startswith(CONTENT_FILE):
        return setting
    path = Path(setting.removeprefix(CONTENT_FILE))
    return f"{CONTENT}={json.dumps(read_json(read_file(path, MAX_RECORD_BYTES, 'content'), str(path)))}"
