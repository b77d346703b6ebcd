"""Sends devices their news once the loop has done what else was ready, so that several changes go as one."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Protocol

log = logging.getLogger(__name__)

RUSH = 40
"""A round this long means that moves come faster than the server can tell everyone of each."""
ONLOOKERS_WAIT_SECONDS = 0.2


class Recipient(Protocol):
    def flush(self) -> None: ...
    def is_only_looking_on(self) -> bool: ...


class Courier:
    """In a rush, those with a move to make hear first. The rest hear a moment later, of several at once."""

    def __init__(self) -> None:
        self._waiting: dict[Recipient, None] = {}
        self._onlookers: dict[Recipient, None] = {}

    def deliver(self, recipient: Recipient) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._do_round)
        self._waiting[recipient] = None

    def _do_round(self) -> None:
        waiting, self._waiting = self._waiting, {}
        if len(waiting) > RUSH:
            onlookers = [recipient for recipient in waiting if recipient.is_only_looking_on()]
            if onlookers and not self._onlookers:
                asyncio.get_running_loop().call_later(ONLOOKERS_WAIT_SECONDS, self._tell_onlookers)
            for recipient in onlookers:
                self._onlookers[recipient] = waiting.pop(recipient)
        _flush(waiting)

    def _tell_onlookers(self) -> None:
        onlookers, self._onlookers = self._onlookers, {}
        _flush(onlookers)


def _flush(recipients: Iterable[Recipient]) -> None:
    for recipient in recipients:
        try:
            recipient.flush()
        except Exception:  # one game's faulty view must not silence the other tables
            log.exception("An update could not be made.")
