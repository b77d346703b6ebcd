"""Makes the reports on real play, each in a process of low priority, and keeps the latest for each game."""

import asyncio
import logging
import time
from collections import deque
from dataclasses import dataclass, field

from parley.rooms.refusal import Refusal
from parley.server.background import Failure, Work, in_background
from parley.server.workshop.played.shapes import Findings, PlayedStatus
from parley.store.opening import Database

log = logging.getLogger(__name__)

REPORT = Work("parley.server.workshop.played.worker:report", "report", silence_seconds=900)
ABANDONED_SECONDS = 10
"""A report is dropped once nobody has asked after it for this long."""
VISITS_REMEMBERED = 50


@dataclass
class _Making:
    visits: deque[str]
    """The visits that began before it did, and for which it is therefore new enough."""
    simulations: dict[str, bytes]
    findings: Findings | None = None
    failure: Failure | None = None
    task: asyncio.Task[None] | None = None
    asked_at: float = field(default_factory=time.monotonic)

    def take(self, findings: Findings) -> None:
        self.findings, self.simulations = findings, findings.simulations


class Reporter:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._latest: dict[str, _Making] = {}

    def status(self, game: str, variant: str, visit: str, group: str | None) -> PlayedStatus:
        """A page names its visit, and asks again until the report is there. Each visit gets a fresh one."""
        making = self._latest.get(game)
        if making is None or visit not in making.visits:
            making = self._start(game, variant, visit)
        making.asked_at = time.monotonic()
        if making.failure:
            making.visits.clear()  # Whoever asks next gets a fresh try.
            raise Refusal("rules_failed", making.failure.message)
        is_working, found = not (making.task and making.task.done()), making.findings
        if found is None:
            return PlayedStatus(is_working, None, [], None, None)
        own = (each.key for each in found.summaries if each.variant and each.variant.id == variant)
        chosen = group if group in found.reports else next(own, None)
        return PlayedStatus(
            is_working, found.summaries, found.notices, chosen, found.reports.get(chosen or "")
        )

    def page(self, game: str) -> str | None:
        making = self._latest.get(game)
        return making.findings.page if making and making.findings else None

    def _start(self, game: str, variant: str, visit: str) -> _Making:
        earlier = self._latest.get(game) or _Making(deque(maxlen=VISITS_REMEMBERED), {})
        if earlier.task:
            earlier.task.cancel()
        self._latest[game] = making = _Making(earlier.visits.copy(), earlier.simulations)
        making.visits.append(visit)
        making.task = asyncio.create_task(self._make(making, game, variant))
        return making

    async def _make(self, making: _Making, game: str, variant: str) -> None:
        arguments = self._database, game, variant, making.simulations
        working = asyncio.create_task(in_background(REPORT, *arguments, on_news=making.take))
        try:
            while not (await asyncio.wait([working], timeout=1))[0]:
                if time.monotonic() - making.asked_at > ABANDONED_SECONDS:
                    making.visits.clear()
                    return
        finally:
            working.cancel()
        making.failure = working.result()
        if making.failure and making.failure.traceback:
            log.warning("A report on real play failed. %s", making.failure.traceback)

    def close(self) -> None:
        for making in self._latest.values():
            if making.task:
                making.task.cancel()
