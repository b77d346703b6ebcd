"""Carries out the queued runs, one at a time for the whole database.

Any server may take the oldest unfinished run, and the database gives it to one. That server writes to the run
every second, which is also how it hears of a cancel that came to another.
"""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Collection, Mapping
from contextlib import asynccontextmanager, suppress

import msgspec
from msgspec import structs

from parley.rooms.refusal import Refusal
from parley.server.background import Failure, Work, in_background
from parley.server.rooms.journal import Journal
from parley.server.workshop.runs.shapes import MAX_MINUTES, PLAN, REPORT, RunFacts, State, Update
from parley.store import runs as stored
from parley.store.runs import StoredRun

log = logging.getLogger(__name__)

UNDER_WAY: tuple[State, ...] = ("running", "cancelling")
UNFINISHED: tuple[State, ...] = ("queued", *UNDER_WAY)

BEAT_SECONDS = 1.0
SILENT_SECONDS = 20.0
"""If nobody has written to a run for this long, its server is gone."""
IDLE_SECONDS = 30.0
"""With nothing queued, a server that shares its database looks again this often."""
LONGEST_SECONDS = 60.0 * MAX_MINUTES
GRACE_SECONDS = 15.0
"""A run that is asked to stop is ended once it has been silent for this long."""

RUN = Work("parley.server.workshop.runs.worker:work", "run", silence_seconds=2 * LONGEST_SECONDS)
SERVER_STOPPED = "The server stopped during this run."


def milliseconds() -> int:
    return time.time_ns() // 1_000_000


def facts_of(run: StoredRun) -> RunFacts:
    return msgspec.json.decode(run.body, type=RunFacts)


class Runner:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._woken = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        task = asyncio.create_task(self._work())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])

    def wake(self) -> None:
        self._woken.set()

    async def cancel(self, run_id: str) -> None:
        if not await self._change(run_id, ["queued"], "cancelled"):
            await self._change(run_id, ["running"], "cancelling", is_alive=False)

    async def _change(
        self,
        run_id: str,
        was: Collection[State],
        state: State | None,
        facts: RunFacts | None = None,
        files: Mapping[str, str] | None = None,
        is_alive: bool = True,
    ) -> str | None:
        body = facts and msgspec.json.encode(facts).decode()
        values = {"state": state, "body": body, "changed_at": milliseconds() if is_alive else None}
        given = {name: value for name, value in values.items() if value is not None}
        return await self._journal.change(stored.change_run, run_id, was, given, files or {})

    async def _work(self) -> None:
        while True:
            self._woken.clear()
            try:
                rest = await self._take_one()
            except Exception as error:
                if not isinstance(error, Refusal):  # The journal has logged those already.
                    log.exception("The workshop's queue failed.")
                rest = SILENT_SECONDS / 4
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), rest)

    async def _take_one(self) -> float | None:
        """Returns the seconds until it is worth looking again."""
        unfinished = await self._journal.fetch(stored.runs_in, UNFINISHED)
        if not unfinished:
            return IDLE_SECONDS if self._journal.is_shared else None
        run = next((each for each in unfinished if each.state in UNDER_WAY), unfinished[0])
        if run.state == "queued":
            if await self._change(run.id, ["queued"], "running"):
                await self._carry_out(run)
        elif self._journal.is_shared and milliseconds() - run.changed_at < 1000 * SILENT_SECONDS:
            return 2 * BEAT_SECONDS
        else:
            await self._change(
                run.id, UNDER_WAY, "stopped", structs.replace(facts_of(run), note=SERVER_STOPPED)
            )
        return 0

    async def _carry_out(self, run: StoredRun) -> None:
        plan = await self._journal.fetch(stored.get_file, run.id, PLAN)
        going = _Going(facts_of(run))
        working = asyncio.create_task(
            in_background(RUN, plan, on_news=going.news.append, should_stop=lambda: going.ending is not None)
        )
        try:
            while not (await asyncio.wait([working], timeout=BEAT_SECONDS))[0] and not going.is_overdue():
                with suppress(Refusal):  # The games go on while the database is away.
                    if (state := await self._store(run, going, None)) is None:
                        return  # It has been deleted, or given up for lost.
                    if state == "cancelling":
                        going.end("cancelled", "")
        except asyncio.CancelledError:
            with suppress(Refusal):
                await self._store(run, going, "stopped", SERVER_STOPPED)
            raise
        finally:
            working.cancel()
        await self._conclude(run, going, working.result() if working.done() else None, working.done())

    async def _conclude(
        self, run: StoredRun, going: "_Going", failure: Failure | None, has_ended: bool
    ) -> None:
        going.gather()
        state, note = going.ending if going.ending and (going.shortfall or not has_ended) else ("done", "")
        if failure:
            state, note = "failed", failure.message
            if failure.traceback:
                log.warning("A run failed. %s", failure.traceback)
        while True:
            with suppress(Refusal):
                await self._store(run, going, state, f"{note} {going.shortfall}".strip())
                return
            await asyncio.sleep(BEAT_SECONDS)

    async def _store(
        self, run: StoredRun, going: "_Going", state: State | None, note: str = ""
    ) -> str | None:
        going.gather()
        facts = structs.replace(going.facts, note=note)
        now = await self._change(run.id, UNDER_WAY, state, facts, dict(going.files))
        going.files.clear()
        return now


class _Going:
    """A run that this server is carrying out."""

    def __init__(self, facts: RunFacts) -> None:
        self.facts = facts
        self.news: deque[Update] = deque()
        """Another thread adds to it."""
        self.files: dict[str, str] = {}
        """Those that have not been stored yet."""
        self.shortfall = ""
        self.ending: tuple[State, str] | None = None
        """The state and the note that it ends with, once it has been asked to stop."""
        self._deadline = time.monotonic() + LONGEST_SECONDS

    def end(self, state: State, note: str) -> None:
        if self.ending is None:
            self.ending, self._deadline = (state, note), time.monotonic() + GRACE_SECONDS

    def is_overdue(self) -> bool:
        if time.monotonic() > self._deadline:
            self.end("stopped", f"A run may take {MAX_MINUTES} minutes.")
        return time.monotonic() > self._deadline

    def gather(self) -> None:
        while self.news:
            update, facts = self.news.popleft(), self.facts
            if self.ending:
                self._deadline = time.monotonic() + GRACE_SECONDS
            self.files |= update.files
            self.shortfall = update.shortfall or self.shortfall
            self.facts = structs.replace(
                facts,
                progress=update.progress or facts.progress,
                reports=facts.reports + (REPORT in update.files),
                headline=update.headline or facts.headline,
                command=update.command or facts.command,
            )
