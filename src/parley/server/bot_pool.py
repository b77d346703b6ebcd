"""Bots think in other processes, so a slow or broken one holds up no table."""

import asyncio
import logging
import multiprocessing
import secrets
from concurrent.futures import Future
from multiprocessing.pool import Pool
from typing import Any

from parley.engine.parts import Action, Observation
from parley.server import thinker

log = logging.getLogger(__name__)

WORKERS = 1  # each costs 25 MB, and today's bots think for milliseconds
DEADLINE_SECONDS = 10.0


def fallback(observation: Observation[Any, Any], awaited: bool) -> Action | None:
    return secrets.choice(observation.legal_actions) if awaited else None


class BotPool:
    def __init__(self, deadline: float = DEADLINE_SECONDS) -> None:
        self._deadline = deadline
        self._pool: Pool | None = None
        self._free_workers = asyncio.Semaphore(WORKERS)  # so that queueing is not counted as thinking

    async def choose(
        self, bot: str, game: str, observation: Observation[Any, Any], awaited: bool = True
    ) -> Action | None:
        """The bot's choice. If it fails or takes too long: any legal action, or none if it is not awaited."""
        try:
            async with self._free_workers:
                return await self._think(bot, game, observation, awaited)
        except Exception as error:
            log.warning("The %s bot failed in %s (%r), so its move was made for it.", bot, game, error)
        return fallback(observation, awaited)

    async def _think(
        self, bot: str, game: str, observation: Observation[Any, Any], awaited: bool
    ) -> Action | None:
        if self._pool is None:
            self._pool = multiprocessing.get_context("spawn").Pool(WORKERS, thinker.prepare)
        pool = self._pool
        answer: Future[Action | None] = Future()
        answer.set_running_or_notify_cancel()  # a late answer must not meet a cancelled future
        pool.apply_async(
            thinker.think, (bot, game, observation, awaited), {}, answer.set_result, answer.set_exception
        )
        try:
            return await asyncio.wait_for(asyncio.wrap_future(answer), self._deadline)
        except TimeoutError:
            if pool is self._pool:
                await self.close()
            raise

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.terminate)
