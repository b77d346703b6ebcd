"""Queues the reviews that devices ask for. One is made at a time, and never in the server's own process."""

import asyncio
import hashlib
import logging
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from functools import partial

from msgspec import Struct

from parley.review import Review
from parley.rooms.refusal import Refusal
from parley.server.background import Failure, Work, in_background

log = logging.getLogger(__name__)

MOST_WAITING = 12
MOST_KEPT = 100
ABANDONED_SECONDS = 10
"""A waiting review is dropped once nobody has asked after it for this long."""
REVIEW = Work("parley.server.reviews.worker:review", "review", silence_seconds=120)

Outcome = Review | Failure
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
    outcome: Outcome = await in_background(
        REVIEW, job.record, job.seat, on_news=partial(setattr, job, "progress")
    )
    return outcome
