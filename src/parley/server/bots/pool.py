"""Bots think in other processes, so a slow or broken one holds up no table."""

import asyncio
import logging
import multiprocessing
import secrets
from concurrent.futures import Future
from multiprocessing.pool import Pool
from typing import Any

from parley.bots import SEARCH_BOT
from parley.engine.parts import Action, Observation
from parley.processes import serve_parent
from parley.server import metrics
from parley.server.bots import worker

log = logging.getLogger(__name__)

DEADLINE_SECONDS = 10.0
SEARCH_SECONDS = 1.0
HURRIED_SEARCH_SECONDS = 0.05


def fallback(observation: Observation[Any, Any], awaited: bool) -> Action | None:
    return secrets.choice(observation.legal_actions) if awaited else None


class Lane:
    """One process, started when first needed, since each costs 25 MB."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._turn = asyncio.Lock()  # so that queueing is not counted as thinking
        self._asking = 0

    async def think(
        self, bot: str, game: str, observation: Observation[Any, Any], awaited: bool, deadline: float
    ) -> Action | None:
        self._asking += 1
        try:
            async with self._turn:
                # All who are waiting share the second, so a busy server's bots get weaker and not slower.
                seconds = max(HURRIED_SEARCH_SECONDS, SEARCH_SECONDS / self._asking)
                return await self._answer((bot, game, observation, awaited, seconds), deadline)
        finally:
            self._asking -= 1

    async def _answer(self, question: tuple[Any, ...], deadline: float) -> Action | None:
        if self._pool is None:
            self._pool = multiprocessing.get_context("spawn").Pool(1, serve_parent)
        answer: Future[Action | None] = Future()
        answer.set_running_or_notify_cancel()  # a late answer must not meet a cancelled future
        self._pool.apply_async(worker.think, question, {}, answer.set_result, answer.set_exception)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(answer), deadline)
        except TimeoutError:
            await self.close()
            raise

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.terminate)


class BotPool:
    def __init__(self, deadline: float = DEADLINE_SECONDS) -> None:
        self._deadline = deadline
        self._quick, self._searching = Lane(), Lane()

    async def think(
        self, bot: str, game: str, observation: Observation[Any, Any], awaited: bool = True
    ) -> Action | None:
        """The bot's choice, or `None` if it declines, fails or takes too long."""
        lane = self._searching if bot == SEARCH_BOT and awaited else self._quick
        try:
            return await lane.think(bot, game, observation, awaited, self._deadline)
        except Exception as error:
            metrics.bot_failures.inc()
            log.warning("The %s bot failed in %s (%r).", bot, game, error)
            return None

    async def close(self) -> None:
        await asyncio.gather(self._quick.close(), self._searching.close())
