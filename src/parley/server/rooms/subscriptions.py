"""Wakes a class's devices that have news, a few at a time, so that other rooms are not kept waiting."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Protocol

from parley.classroom.news import Audience

AT_ONCE = 10
"""The event loop looks at its sockets again after this many updates."""
BREATH_SECONDS = 0.0005
GATHER_SECONDS = 0.25
GATHERED = frozenset({"room", "secrets", "seats", "talk"})
"""These audiences follow many students at once, so in a rush they hear of several changes together."""


class Subscriber(Protocol):
    def note_news(self) -> None: ...
    def flush(self) -> None: ...


class Subscriptions:
    def __init__(self, is_storing: Callable[[], bool]) -> None:
        self._is_storing = is_storing
        self._members: defaultdict[Audience, dict[Subscriber, None]] = defaultdict(dict)
        self._audiences: dict[Subscriber, list[Audience]] = {}
        self._waiting: dict[Subscriber, None] = {}
        self._gathered: dict[Subscriber, None] | None = None
        """This is `None` unless there has been such news within the last `GATHER_SECONDS`."""

    def follow(self, subscriber: Subscriber, audiences: list[Audience]) -> None:
        """Replaces the subscriber's audiences. With none, it is forgotten."""
        if audiences == self._audiences.get(subscriber):
            return
        for audience in self._audiences.pop(subscriber, ()):
            self._members[audience].pop(subscriber, None)
            if not self._members[audience]:
                del self._members[audience]
        for audience in audiences:
            self._members[audience][subscriber] = None
            self._audiences[subscriber] = audiences

    def tell(self, audiences: Iterable[Audience]) -> None:
        for audience in audiences:
            if members := self._members.get(audience):
                for subscriber in members:
                    subscriber.note_news()
                (self._gather if audience[0] in GATHERED else self._queue)(members)

    def _gather(self, subscribers: dict[Subscriber, None]) -> None:
        if self._gathered is None:
            self._gathered = {}
            self._queue(subscribers)
            asyncio.get_running_loop().call_later(GATHER_SECONDS, self._release)
        else:
            self._gathered |= subscribers

    def _release(self) -> None:
        gathered, self._gathered = self._gathered, None
        if gathered:
            self._gather(gathered)

    def _queue(self, subscribers: dict[Subscriber, None]) -> None:
        if not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush_some)
        self._waiting |= subscribers

    def _flush_some(self) -> None:
        if len(self._waiting) > AT_ONCE and self._is_storing():
            # A loop that never rests keeps the interpreter from the thread that stores other rooms' moves.
            time.sleep(BREATH_SECONDS)
        for subscriber in list(islice(self._waiting, AT_ONCE)):
            del self._waiting[subscriber]
            subscriber.flush()
        if self._waiting:
            asyncio.get_running_loop().call_soon(self._flush_some)
