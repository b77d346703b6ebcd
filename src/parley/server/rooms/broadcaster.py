"""Sends devices their news once the loop has done what else was ready, so that several changes go as one."""

import asyncio
import time
from typing import Protocol

RUSH = 12
"""Once more than this are asked to move in a round, moves come faster than everyone can be told of each."""
ONLOOKERS_WAIT_SECONDS = 0.4
TICK_SECONDS = 0.1


class Recipient(Protocol):
    def flush(self) -> None: ...
    def is_only_looking_on(self) -> bool: ...


class Broadcaster:
    """In a rush, those with a move to make hear first. The rest hear a moment later, of several at once."""

    def __init__(self) -> None:
        self._waiting: dict[Recipient, None] = {}
        self._onlookers: dict[Recipient, float] = {}
        """This holds the time at which each fell behind."""
        self._is_ticking = False

    def deliver(self, recipient: Recipient) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._send_round)
        self._waiting[recipient] = None

    def forget(self, recipient: Recipient) -> None:
        """Stops waiting to tell a recipient that has just been told everything."""
        self._onlookers.pop(recipient, None)

    def _send_round(self) -> None:
        waiting, self._waiting = self._waiting, {}
        onlookers = [each for each in waiting if each.is_only_looking_on()] if len(waiting) > RUSH else []
        if onlookers and len(waiting) - len(onlookers) > RUSH:
            now = time.monotonic()
            for recipient in onlookers:
                del waiting[recipient]
                self._onlookers.setdefault(recipient, now)
            if not self._is_ticking:
                self._tick()
        for recipient in waiting:
            recipient.flush()

    def _tick(self) -> None:
        limit = time.monotonic() - ONLOOKERS_WAIT_SECONDS
        due = [recipient for recipient, since in self._onlookers.items() if since <= limit]
        for recipient in due:
            del self._onlookers[recipient]
            recipient.flush()
        self._is_ticking = bool(self._onlookers)
        if self._is_ticking:
            asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)
