"""Bots think in other processes, so a slow or broken one holds up no table."""

import asyncio
import logging
import multiprocessing
import os
import secrets
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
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


class BotProcess:
    """One process, started when first needed, since each costs 25 MB."""

    def __init__(self) -> None:
        self._executor: ProcessPoolExecutor | None = None
        self._pid: int | None = None
        self._turn = asyncio.Lock()  # Waiting for this does not count as thinking.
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
        run = asyncio.get_running_loop().run_in_executor
        try:
            if self._executor is None:
                self._executor = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), serve_parent)
                self._pid = await run(self._executor, os.getpid)
            return await asyncio.wait_for(run(self._executor, worker.think, *question), deadline)
        except (TimeoutError, BrokenProcessPool):
            await self.close()
            raise

    async def close(self) -> None:
        """An executor would wait for a bot that never finishes, so its process is ended by its id."""
        (executor, pid), (self._executor, self._pid) = (self._executor, self._pid), (None, None)
        for child in multiprocessing.active_children():
            if child.pid == pid:
                child.kill()
        if executor:
            await asyncio.to_thread(executor.shutdown, cancel_futures=True)


class BotPool:
    def __init__(self, deadline: float = DEADLINE_SECONDS) -> None:
        self._deadline = deadline
        self._quick, self._searching = BotProcess(), BotProcess()

    async def think(
        self, bot: str, game: str, observation: Observation[Any, Any], awaited: bool = True
    ) -> Action | None:
        """The bot's choice, or `None` if it declines, fails or takes too long."""
        lane = self._searching if bot == SEARCH_BOT and awaited else self._quick
        try:
            return await lane.think(bot, game, observation, awaited, self._deadline)
        except Exception as error:
            metrics.bot_failures.inc()
            is_crash = not isinstance(error, TimeoutError | BrokenProcessPool)
            log.warning("The %s bot failed in %s (%r).", bot, game, error, exc_info=is_crash)
            return None

    async def close(self) -> None:
        await asyncio.gather(self._quick.close(), self._searching.close())
