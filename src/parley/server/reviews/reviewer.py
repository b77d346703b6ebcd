"""Queues the reviews that devices ask for. One is made at a time, and never in the server's own process."""

import asyncio
import hashlib
import logging
import multiprocessing
import sys
import time
from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass, field

import psutil
from msgspec import Struct

from parley.review import Review
from parley.rooms.refusal import Refusal
from parley.server.reviews import worker
from parley.server.reviews.worker import Failure, Outcome

log = logging.getLogger(__name__)

MOST_WAITING = 12
MOST_KEPT = 100
ABANDONED_SECONDS = 10
"""A waiting review is dropped once nobody has asked after it for this long."""
SILENCE_SECONDS = 120
"""A process that reports no progress for this long is ended."""
NICENESS = 10

Key = tuple[bytes, int | None]


class ReviewStatus(Struct, frozen=True):
    progress: float
    ahead: int
    """How many other reviews must be made first."""
    review: Review | None


@dataclass
class _Job:
    record: bytes
    seat: int | None
    asked_at: float = field(default_factory=time.monotonic)
    progress: float = 0


class Reviewer:
    def __init__(self) -> None:
        self._jobs: dict[Key, _Job] = {}
        self._done: OrderedDict[Key, Outcome] = OrderedDict()
        self._working: asyncio.Task[None] | None = None

    def status(self, record: bytes, seat: int | None) -> ReviewStatus:
        """Starts the review if nobody has. A device asks again until it is there."""
        key = hashlib.sha256(record).digest(), seat
        match self._done.get(key):
            case Review() as review:
                self._done.move_to_end(key)
                return ReviewStatus(1, 0, review)
            case Failure() as failure:
                del self._done[key]  # Whoever asks next gets a fresh try.
                raise Refusal("rules_failed" if failure.traceback else "bad_request", failure.message)
        if key not in self._jobs and len(self._jobs) >= MOST_WAITING:
            raise Refusal("too_fast", "The server is busy with other reviews. Try again in a minute.")
        job = self._jobs.setdefault(key, _Job(record, seat))
        job.asked_at = time.monotonic()
        if self._working is None or self._working.done():
            self._working = asyncio.create_task(self._work())
        return ReviewStatus(job.progress, list(self._jobs).index(key), None)

    async def _work(self) -> None:
        while self._jobs:
            key, job = next(iter(self._jobs.items()))
            if time.monotonic() - job.asked_at < ABANDONED_SECONDS:
                self._done[key] = outcome = await _make(job)
                if isinstance(outcome, Failure) and outcome.traceback:
                    log.warning("A review failed. %s", outcome.traceback)
                if len(self._done) > MOST_KEPT:
                    self._done.popitem(last=False)
            del self._jobs[key]

    def close(self) -> None:
        if self._working:
            self._working.cancel()


async def _make(job: _Job) -> Outcome:
    context = multiprocessing.get_context("spawn")
    pipe, theirs = context.Pipe()
    process = context.Process(target=worker.serve, args=[theirs], name="parley-review", daemon=True)

    def follow() -> Outcome:
        with pipe:
            try:
                with theirs:
                    process.start()
                _give_way(process.pid)
                pipe.send((job.record, job.seat))
                while pipe.poll(SILENCE_SECONDS):
                    if isinstance(news := pipe.recv(), Review | Failure):
                        return news
                    job.progress = news
                why = f"It made no progress for {SILENCE_SECONDS} seconds."
            except (EOFError, OSError) as error:
                why = f"Its process was lost ({error!r})."
            finally:
                if process.pid:
                    process.kill()
                    process.join()
        return Failure("The review could not be finished. Try again.", why)

    try:
        return await asyncio.to_thread(follow)
    except asyncio.CancelledError:
        if process.pid:
            process.kill()  # The thread then reads the pipe's end, and does not hold up the server's exit.
        raise


def _give_way(pid: int | None) -> None:
    """The system then serves the live tables and their bots first."""
    with suppress(psutil.Error):
        if sys.platform == "win32":
            psutil.Process(pid).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            psutil.Process(pid).nice(psutil.Process().nice() + NICENESS)
