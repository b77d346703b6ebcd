"""Bots think in other processes, so a slow or broken one holds up no table."""

import asyncio
import logging
import pickle
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from parley.bots import SEARCH_BOT, bots_for
from parley.engine.game import AnyGame
from parley.engine.parts import Action, Observation
from parley.rooms.refusal import Refusal
from parley.server import metrics
from parley.server.bots.child import Child, ProcessLost
from parley.server.bots.offers import OfferedBot
from parley.server.bots.worker import Answer, Question

log = logging.getLogger(__name__)

DEADLINE_SECONDS = 10.0
SEARCH_SECONDS = 1.0
HURRIED_SEARCH_SECONDS = 0.05
PAUSES = (0.0, 0.0, 0.2, 0.5, 1.0)
"""The seconds before each attempt at a question. They run out, since a bot may be what ends its process."""


def fallback(observation: Observation[Any, Any], awaited: bool) -> Action | None:
    return secrets.choice(observation.legal_actions) if awaited else None


class Lane:
    """Puts questions to one process in turn. It is started when needed, since each costs 25 MB."""

    def __init__(self, source: str | None = None) -> None:
        self._source = source
        self.cannot_start = False
        self._child: Child | None = None
        self._turn = asyncio.Lock()  # Waiting for this does not count as thinking.
        self._asking = 0
        self._is_closed = False

    async def ask(self, question: bytes, deadline: float) -> Answer:
        self._asking += 1
        try:
            async with self._turn:
                # All who are waiting share the second, so a busy server's bots get weaker and not slower.
                seconds = max(HURRIED_SEARCH_SECONDS, SEARCH_SECONDS / self._asking)
                for pause in PAUSES:
                    if pause:
                        await asyncio.sleep(pause)
                    with suppress(ProcessLost):
                        return await self._attempt(question, seconds, deadline)
                return Answer(failure=f"Its process was lost {len(PAUSES)} times.")
        finally:
            self._asking -= 1

    async def repair(self) -> None:
        """Replaces a process that has died while idle, or that could not be started."""
        if self._turn.locked() or not (self.cannot_start or (self._child and not self._child.is_alive)):
            return
        async with self._turn:
            for _ in range(2 if self._child else 1):  # The first attempt only finds the dead one.
                with suppress(ProcessLost, TimeoutError):
                    await self._attempt(b"", 0, DEADLINE_SECONDS)

    async def _attempt(self, question: bytes, seconds: float, deadline: float) -> Answer:
        if self._is_closed:
            raise asyncio.CancelledError
        is_new = self._child is None
        try:
            child = self._child = self._child or _start(self._source)
            answer = await child.ask(question, seconds, deadline)
        except BaseException as error:
            is_lost = isinstance(error, ProcessLost) and not self._is_closed
            if is_lost:
                metrics.bot_processes_lost.inc()
                log.warning("A bot process %s. It is being replaced.", error, extra={"event": "bots_lost"})
            self.cannot_start = is_lost and is_new and not (self._child and self._child.is_thinking)
            self._stop()
            raise
        self.cannot_start = False
        return answer

    def _stop(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None

    def close(self) -> None:
        self._is_closed = True
        self._stop()


def _start(source: str | None) -> Child:
    try:
        return Child(source)
    except OSError as error:
        raise ProcessLost(f"cannot be started ({error})") from None


class BotPool:
    def __init__(self, deadline: float = DEADLINE_SECONDS, offers: Sequence[OfferedBot] = ()) -> None:
        self._deadline, self._offers = deadline, offers
        self._quick, self._searching = Lane(), Lane()
        # A user's bot may be slow or may crash, so it shares its process with no other.
        self._custom = {offer.name: Lane(offer.source) for offer in offers}

    def custom_sources(self, game: str) -> dict[str, str]:
        """The `module:Class` of each bot that the owner offers for the game, by name."""
        return {offer.name: offer.source for offer in self._offers if game in offer.games}

    def names_for(self, game: AnyGame) -> list[str]:
        return [*bots_for(game), *self.custom_sources(game.about.id)]

    async def think(
        self, bot: str, game: str, observation: Observation[Any, Any], awaited: bool = True
    ) -> Action | None:
        """The bot's choice, or `None` if it declines, fails or takes too long."""
        lane = self._searching if bot == SEARCH_BOT and awaited else self._quick
        if source := self.custom_sources(game).get(bot):
            lane = self._custom[bot]
        try:
            question = Question(bot, game, observation, awaited, source)
            answer = await lane.ask(pickle.dumps(question), self._deadline)
        except Exception as error:
            answer = Answer(failure=f"{type(error).__name__}: {error}")
        if answer.failure:
            metrics.bot_failures.inc()
            log.warning("The %s bot failed in %s. %s", bot, game, answer.failure)
        return answer.action

    async def check(self) -> None:
        """Raises Refusal unless bots can think."""
        for lane in (self._quick, self._searching):
            await lane.repair()
            if lane.cannot_start:
                raise Refusal("bots_failed", "The server cannot start a process for its bots. See its log.")

    def close(self) -> None:
        for lane in (self._quick, self._searching, *self._custom.values()):
            lane.close()
