"""What runs in a run's process."""

import time
from collections.abc import Callable, Sequence

import msgspec
from msgspec import structs

from parley.engine.game import AnyGame
from parley.engine.record import MAX_RECORD_BYTES
from parley.engine.registry import find_game
from parley.engine.wording import counted
from parley.lab.experiment import PLAYING, Step, carry_out, examples_in, record_of
from parley.lab.report import findings, formats, page
from parley.lab.report import tuning as tuning_words
from parley.lab.run.examples import Example
from parley.lab.run.job import Job, Variant
from parley.lab.run.tally import Tally
from parley.lab.run.workers import Workers, local_workers, usable_cores
from parley.lab.stats.analysis import analyse
from parley.lab.stats.comparison import compare
from parley.lab.stats.fairness import UNKNOWN, fairest_first, unfairness
from parley.lab.stats.probes import Probe
from parley.lab.tune import tuner
from parley.server.background import Server
from parley.server.workshop.reports.shapes import ShownFinding, ShownReport
from parley.server.workshop.reports.showing import shown
from parley.server.workshop.runs.plans import Plan
from parley.server.workshop.runs.shapes import (
    MAX_PROCESSES,
    PAGE,
    REPORT,
    Candidate,
    ExampleGame,
    ExampleRow,
    Progress,
    RunReport,
    Update,
)

EARLY_SECONDS = 2
EARLY_SHARE = 0.1
"""Early figures take at most about this part of a run's time."""
STAGES = {
    tuner.SEARCHING: "Trying candidates",
    tuner.NARROWING: "Playing the best ones longer",
    tuner.SIMPLIFYING: "Looking for a smaller change",
    tuner.CONFIRMING: "Confirming the best in fresh games",
}


def work(server: Server, stored_plan: str) -> None:
    plan = msgspec.json.decode(stored_plan, type=Plan)
    with local_workers(max(1, min(MAX_PROCESSES, usable_cores() - 1, plan.games))) as workers:
        run = _Run(server, plan, workers)
        run.tune() if plan.kind == "tune" else run.play()


def _text(value: object) -> str:
    return msgspec.json.encode(value).decode()


class _Run:
    def __init__(self, server: Server, plan: Plan, workers: Workers) -> None:
        self._server, self._plan, self._workers = server, plan, workers
        self._game: AnyGame = find_game(plan.game)
        self._next_early = time.monotonic() + EARLY_SECONDS

    def play(self) -> None:
        plan, job = self._plan, self._plan.job()
        so_far = [Tally() for _ in job.variants]

        def on_step(step: Step) -> None:
            games = f"{step.played:,} of {formats.games(step.games)}"
            if step.stage == PLAYING:
                for tally, later in zip(so_far, step.batch.tallies, strict=True):
                    tally.merge(later)
                share = step.played / step.games * (1 if plan.probes == 0 else 0.6)
                self._server.tell(Update(Progress(f"Played {games}", share)))
                self._tell_early(lambda: self._early_figures(job, so_far))
            else:
                words = f"Testing each kind of move: {games}"
                self._server.tell(Update(Progress(words, 0.6 + 0.4 * step.played / step.games)))

        outcome = carry_out(
            self._game, job, self._workers, plan.probes, on_step, self._server.wants_it_stopped
        )
        tallies = outcome.tallies
        if outcome.shortfall:
            self._server.tell(Update(shortfall=outcome.shortfall))
            plan = structs.replace(
                plan, games=tallies[0].games, probes=outcome.probes[0].games if outcome.probes else 0
            )
        if not tallies[0].games:
            return
        chapter, best = self._chapter(job, tallies, outcome.probes), None
        shown_places = {0, len(tallies) - 1}
        if plan.kind == "sweep":
            gaps = [unfairness(each.samples, each.variant.seats) for each in chapter.analyses]
            if gaps[fairest := fairest_first(gaps)[0]] != UNKNOWN:
                best = job.variants[fairest]
                shown_places.add(fairest)
        self._finish(
            plan, chapter, job, [(job.variants[at], tallies[at]) for at in sorted(shown_places)], best
        )

    def tune(self) -> None:
        def on_progress(now: tuner.Progress) -> None:
            tried = f"{counted(now.tried, 'candidate')} tried"
            self._server.tell(Update(Progress(f"{STAGES[now.stage]}: {tried}", now.done)))
            if now.leader:
                finding = tuning_words.so_far(now.leader)
                self._tell_early(
                    lambda: ShownReport(setting=tried, findings=[ShownFinding(finding.tone, finding.text)])
                )

        tuning = tuner.Tuner(
            self._plan.tuning(), self._workers, on_progress, self._server.wants_it_stopped
        ).tune()
        if tuning is None or tuning.was_stopped:
            self._server.tell(
                Update(shortfall=f"Stopped after {counted(tuning.tried if tuning else 0, 'candidate')}.")
            )
        if tuning:
            # Only the confirmation's games are of the job, and so can be played again from their numbers.
            columns = [(each.variant, each.tally) for each in tuning.compared if tuning.is_confirmed]
            self._finish(self._plan, page.chapter_on_tuning(tuning), tuning.job, columns, tuning.best.variant)

    def _chapter(self, job: Job, tallies: Sequence[Tally], probes: Sequence[Probe] = ()) -> page.Chapter:
        analyses = [analyse(self._game, job, *each) for each in zip(job.variants, tallies, strict=True)]
        headlines = [findings.fairest(analyses)] if self._plan.kind == "sweep" else []
        return page.chapter_on(compare(analyses) if analyses[1:] else analyses[0], probes, headlines)

    def _early_figures(self, job: Job, tallies: Sequence[Tally]) -> ShownReport:
        return shown(self._chapter(structs.replace(job, games=tallies[0].games), tallies))

    def _tell_early(self, make: Callable[[], ShownReport]) -> None:
        if (began := time.monotonic()) >= self._next_early:
            self._server.tell(Update(files={REPORT: _text(RunReport(make(), is_early=True))}))
            self._next_early = began + min(60, max(EARLY_SECONDS, (time.monotonic() - began) / EARLY_SHARE))

    def _finish(
        self,
        plan: Plan,
        chapter: page.Chapter,
        job: Job,
        columns: Sequence[tuple[Variant, Tally]],
        best: Variant | None,
    ) -> None:
        """The report is sent before its example games are played, in case there is no time for those."""
        own = plan.job().variants[0] if plan.kind == "tune" else None
        is_new = best is not None and (own is None or best.options != own.options)
        report = RunReport(
            shown(chapter), False, [], Candidate(best.label, best.options) if best and is_new else None
        )
        self._server.tell(
            Update(
                Progress("Replaying the example games", 1),
                {REPORT: _text(report), PAGE: page.render(chapter, plan.arguments())},
                chapter.findings[0].text if chapter.findings else "",
                formats.command_line(plan.arguments()),
            )
        )
        rows, unit = [], chapter.analyses[0].unit
        for place, (variant, tally) in enumerate(columns):
            files, games = dict[str, str](), []
            for kind, example in examples_in(tally).items():
                name = f"game-{place + 1}-{example.number + 1}.json"
                if len(record := files.get(name) or self._record(job, variant, example)) <= MAX_RECORD_BYTES:
                    files[name] = record
                    games.append(ExampleGame(kind, _about(example, unit, len(tally.scores) > 2), name))
            rows += [ExampleRow(variant.label, games)] if games else []
            self._server.tell(Update(files=files))
        self._server.tell(Update(files={REPORT: _text(structs.replace(report, examples=rows))}))

    def _record(self, job: Job, variant: Variant, example: Example) -> str:
        bots = job.line_up(example.number, variant)
        names = [
            f"Seat {seat + 1}" + (f" ({bot})" if len(set(bots)) > 1 else "") for seat, bot in enumerate(bots)
        ]
        return _text(structs.replace(record_of(self._game, job, variant, example.number), names=names))


def _about(example: Example, unit: str, has_scores: bool) -> str:
    length = f"{counted(int(example.length), unit)}, {counted(example.steps, 'move')}"
    return f"{length}, {formats.number(example.spread)} from first to last" if has_scores else length
