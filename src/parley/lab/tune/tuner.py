"""Searches widely, plays the best candidates longer, and confirms a few on fresh seeds."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import inf

from msgspec import Struct, structs

from parley.engine.errors import ParleyError
from parley.lab.run.batches import Batch
from parley.lab.run.job import Job, Variant
from parley.lab.run.running import run
from parley.lab.run.tally import Tally
from parley.lab.run.workers import Workers
from parley.lab.stats.analysis import samples
from parley.lab.tune.goals import Goal, Reading, Verdict
from parley.lab.tune.space import UNCHANGED, Point, Space, moved

USUAL_GAMES = 200
USUAL_MINUTES = 5
AT_ONCE = 4
"""This many candidates share a job. It is fixed, so that the result does not depend on the workers."""
SHORTLIST, FINALISTS = 8, 3
SHORTLIST_GAMES, CONFIRMING_GAMES = 2, 5
"""These multiply the games that each candidate first played."""
CHANGE_COST = 1.5
"""Changing one setting across its whole range counts as missing a goal by this many points."""
SEARCHING, NARROWING, SIMPLIFYING, CONFIRMING = "Searching", "Narrowing", "Simplifying", "Confirming"
STAGE_ENDS = {SEARCHING: 0.45, NARROWING: 0.6, SIMPLIFYING: 0.7, CONFIRMING: 1.0}
"""The part of the time budget by which each stage must end."""


@dataclass(frozen=True, kw_only=True)
class Plan:
    space: Space
    goals: Sequence[Goal]
    bots: tuple[str, ...]
    seed: int = 0
    games: int = USUAL_GAMES
    """The games that each candidate plays at first."""
    trials: int
    """The most candidates to try."""
    seconds: float = inf
    with_rows: bool = False
    on_screen: bool = False


def usual_trials(space: Space) -> int:
    return 20 + 15 * len(space.axes)


class Finalist(Struct, frozen=True):
    point: Point | None
    """This is `None` for the unchanged game, if the values to vary leave it out."""
    variant: Variant
    tally: Tally
    readings: list[Reading]

    @property
    def verdict(self) -> Verdict:
        verdicts = {reading.verdict for reading in self.readings}
        return "missed" if "missed" in verdicts else "unsure" if "unsure" in verdicts else "met"


class Progress(Struct, frozen=True):
    stage: str
    done: float
    """The part of the work, or of the time if that is more, from 0 to 1."""
    tried: int
    leader: Finalist | None
    """The best candidate so far."""


class Tuning(Struct, frozen=True, kw_only=True):
    plan: Plan
    job: Job
    """The job that confirmed the finalists."""
    finalists: list[Finalist]
    """The unchanged game comes first."""
    best: Finalist
    tried: int
    is_confirmed: bool
    """If this is false, the figures are the search's own, because it was stopped before any confirmation."""
    was_stopped: bool
    ran_out_of_time: bool

    @property
    def compared(self) -> list[Finalist]:
        """The first and the best. The other finalists' differences would bury the one that matters."""
        return [self.best] if self.finalists[0] is self.best else [self.finalists[0], self.best]


@dataclass
class _Candidate:
    point: Point | None
    variant: Variant
    tallies: dict[tuple[str, ...], Tally] = field(default_factory=dict)

    @property
    def games(self) -> int:
        return self.tallies[()].games if self.tallies else 0


class Tuner:
    """`should_stop` is asked between batches of games. Once it is true, the best so far is returned."""

    def __init__(
        self,
        plan: Plan,
        workers: Workers,
        on_progress: Callable[[Progress], None] = lambda progress: None,
        should_stop: Callable[[], bool] = lambda: False,
        on_confirming_batch: Callable[[Batch], None] = lambda batch: None,
    ) -> None:
        self._plan, self._space, self._workers = plan, plan.space, workers
        self._on_progress, self._should_stop = on_progress, should_stop
        self._on_confirming_batch = on_confirming_batch
        self._tried: dict[Point, _Candidate] = {}
        self._began = time.monotonic()
        self._stopped = self._ran_out = False
        self._done = 0.0
        self._leader: tuple[float, Finalist] | None = None

    def tune(self) -> Tuning | None:
        """Returns `None` if it was stopped before any game had been played."""
        best: list[Point] = []
        try:
            self._search()
            best = self._narrow()
            best = self._simplify(best[0]) + best if best else []
        except KeyboardInterrupt:
            self._stopped = True
        best = list(dict.fromkeys(best or self._ranked(list(self._tried))))[:FINALISTS]
        return self._confirm(best) if best else None

    def _search(self) -> None:
        from parley.lab.tune.proposing import Proposer  # Optuna is slow to load.

        trials = min(self._plan.trials, self._space.size)
        proposer = Proposer(self._space, self._plan.seed, trials)
        self._began = time.monotonic()
        while not (self._is_over(SEARCHING) if self._tried else self._is_stopped()):
            count = len(self._tried)
            if not (points := list(islice(iter(proposer.propose, None), min(AT_ONCE, trials - count)))):
                break
            fresh = {point: _Candidate(point, self._space.variant(point)) for point in points}
            span = count / trials, (count + len(points)) / trials
            played = self._play(SEARCHING, list(fresh.values()), self._plan.games, span)
            # Figures from a few games would win by luck, so they are kept only if there are no others.
            if played >= self._plan.games / 2 or (played and not self._tried):
                self._tried |= fresh
                for point in points:
                    proposer.learn(point, loss := self._loss(point))
                    if self._leader is None or loss < self._leader[0]:
                        self._leader = loss, self._finalist(fresh[point])

    def _narrow(self) -> list[Point]:
        shortlist = self._ranked(list(self._tried))[:SHORTLIST]
        if len(shortlist) > FINALISTS:
            candidates = [self._tried[point] for point in shortlist]
            self._play(NARROWING, candidates, SHORTLIST_GAMES * self._plan.games)
        return self._ranked(shortlist)

    def _simplify(self, best: Point) -> list[Point]:
        """Puts back each changed setting that the goals can do without. Returns the result, if it differs."""
        simplest, games = best, self._tried[best].games
        for index, place in enumerate(self._space.nearest):
            point = moved(simplest, index, place)
            if point == simplest or len(best) == 1 or not self._space.allows(point):
                continue
            candidate = self._tried.get(point) or _Candidate(point, self._space.variant(point))
            lacking = games - candidate.games
            span = index / len(best), (index + 1) / len(best)
            if lacking > 0 and self._play(SIMPLIFYING, [candidate], lacking, span) < lacking:
                break
            self._tried[point] = candidate
            if self._loss(point) <= self._loss(simplest):
                simplest = point
        return [simplest] if simplest != best else []

    def _confirm(self, points: Sequence[Point]) -> Tuning:
        space, base = self._space, structs.replace(self._space.base, label=UNCHANGED)
        unchanged = None if space.change(space.nearest) else space.nearest
        candidates = [_Candidate(unchanged, base)]
        candidates += [_Candidate(point, space.variant(point)) for point in points if point != unchanged]
        games = CONFIRMING_GAMES * self._plan.games
        is_confirmed = self._play(CONFIRMING, candidates, games) > 0
        if not is_confirmed:
            candidates = [self._tried[point] for point in points]
        finalists = list(map(self._finalist, candidates))

        def rank(finalist: Finalist) -> tuple[bool, float, float]:
            change = 0 if finalist.point is None else space.change(finalist.point)
            shortfall = _shortfall(finalist.readings)
            if finalist.verdict == "missed":
                return True, shortfall + CHANGE_COST * change, change
            return False, change, shortfall

        return Tuning(
            plan=self._plan,
            job=self._job([each.variant for each in candidates], games, ""),
            finalists=finalists,
            best=min(finalists, key=rank),
            tried=len(self._tried),
            is_confirmed=is_confirmed,
            was_stopped=self._stopped,
            ran_out_of_time=self._ran_out,
        )

    def _job(self, variants: Sequence[Variant], games: int, series: str) -> Job:
        plan = self._plan
        return Job(
            game=self._space.game.about.id,
            variants=tuple(variants),
            bots=plan.bots,
            games=games,
            seed=plan.seed,
            series=series,
            on_screen=plan.on_screen,
            with_rows=plan.with_rows and not series,
        )

    def _play(
        self, stage: str, candidates: Sequence[_Candidate], games: int, span: tuple[float, float] = (0, 1)
    ) -> int:
        """Adds games to the candidates' tallies, and returns how many. `span` is their part of the stage."""
        line_ups = [(each, variant) for each in candidates for variant in self._line_ups(each.variant)]
        # Only the confirmation plays the games that `simulate` does.
        job = self._job([variant for _, variant in line_ups], games, "" if stage == CONFIRMING else SEARCHING)
        # Every candidate meets the same games in the same order, so that luck largely cancels.
        job = structs.replace(job, first=max(each.games for each in candidates))
        played = 0

        def on_batch(batch: Batch) -> None:
            nonlocal played
            played += batch.tallies[0].games
            self._report(stage, span[0] + (span[1] - span[0]) * played / games)
            if stage == CONFIRMING:
                self._on_confirming_batch(batch)

        def is_over() -> bool:
            # However short the time, there must be something to search by and something to confirm with.
            must_play = not played and (stage == CONFIRMING or not self._tried)
            return self._is_stopped() if must_play else self._is_over(stage)

        tallies = run(job, self._workers, on_batch, is_over)
        if played < games and not self._is_over(stage):
            self._stopped = True
        for (candidate, variant), tally in zip(line_ups, tallies, strict=True) if played else ():
            candidate.tallies.setdefault(variant.bots, Tally()).merge(tally)
        return played

    def _line_ups(self, variant: Variant) -> list[Variant]:
        if len(self._plan.bots) not in (1, variant.seats):
            raise ParleyError(f"bots allows one name, or one for each of the {variant.seats} seats.")
        extra = (each for goal in self._plan.goals for each in goal.extra_games(self._space.game, variant))
        return [variant, *extra]

    def _is_stopped(self) -> bool:
        self._stopped = self._stopped or self._should_stop() or self._workers.are_lost()
        return self._stopped

    def _is_over(self, stage: str) -> bool:
        is_late = time.monotonic() - self._began > STAGE_ENDS[stage] * self._plan.seconds
        self._ran_out = self._ran_out or is_late
        return self._is_stopped() or is_late

    def _report(self, stage: str, part: float) -> None:
        end = STAGE_ENDS[stage]
        start = max((each for each in STAGE_ENDS.values() if each < end), default=0)
        by_time = (time.monotonic() - self._began) / self._plan.seconds
        self._done = min(1, max(self._done, start + part * (end - start), by_time))
        self._on_progress(Progress(stage, self._done, len(self._tried), self._leader and self._leader[1]))

    def _finalist(self, candidate: _Candidate) -> Finalist:
        return Finalist(candidate.point, candidate.variant, candidate.tallies[()], self._readings(candidate))

    def _readings(self, candidate: _Candidate) -> list[Reading]:
        results = {bots: samples(tally.figures) for bots, tally in candidate.tallies.items()}
        return [goal.read(candidate.variant, results) for goal in self._plan.goals]

    def _loss(self, point: Point) -> float:
        return _shortfall(self._readings(self._tried[point])) + CHANGE_COST * self._space.change(point)

    def _ranked(self, points: Sequence[Point]) -> list[Point]:
        return sorted(points, key=self._loss)


def _shortfall(readings: Sequence[Reading]) -> float:
    return sum(reading.shortfall for reading in readings)
