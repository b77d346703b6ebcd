"""How much, and how fast, a client may send. docs/hosting.md lists these."""

import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from parley.rooms.refusal import Refusal

MAX_MESSAGE_BYTES = 16 * 1024
MAX_FRAME_BYTES = 1024 * 1024
"""A socket message past this is not even read: the socket closes with code 1009."""
MAX_ENTRIES = 200_000
MAX_TABLES = 100_000
MAX_FOLLOWERS = 2_500
"""This many devices may follow one room on one worker."""
MAX_SOCKETS = 10_000
BODY_SECONDS = 60
STUCK_SECONDS = 20
REMEMBERED_SENDERS = 10_000


def too_large(limit: int) -> Refusal:
    return Refusal("too_large", f"That is larger than the limit of {limit // 1024} KB.")


@dataclass
class RateLimit:
    burst: int
    per_second: float
    refusal: str = "That was too much at once. Wait a moment and try again."
    _buckets: OrderedDict[object, tuple[float, float]] = field(default_factory=OrderedDict)

    def _left(self, sender: object, now: float) -> float:
        left, then = self._buckets.get(sender, (self.burst, now))
        return min(self.burst, left + (now - then) * self.per_second)

    def require(self, sender: object, cost: int = 1) -> float:
        if (left := self._left(sender, time.monotonic())) < cost:
            raise Refusal("too_fast", self.refusal)
        return left

    def spend(self, sender: object, cost: int = 1) -> None:
        self._leave(sender, self.require(sender, cost) - cost)

    @contextmanager
    def timing(self, sender: object) -> Iterator[None]:
        """Spends the milliseconds that the block computes for, which must not await."""
        left, began = self.require(sender), time.thread_time()
        try:
            yield
        finally:
            self._leave(sender, left - 1000 * (time.thread_time() - began))

    def _leave(self, sender: object, left: float) -> None:
        self._buckets[sender] = left, time.monotonic()
        self._buckets.move_to_end(sender)
        if len(self._buckets) > REMEMBERED_SENDERS:
            self._buckets.popitem(last=False)


@dataclass
class Limits:
    commands: RateLimit = field(default_factory=lambda: RateLimit(burst=2000, per_second=200))
    """This is counted for each token."""
    chat: RateLimit = field(default_factory=lambda: RateLimit(burst=20, per_second=1))
    """This is counted for each token."""
    messages: RateLimit = field(default_factory=lambda: RateLimit(burst=3000, per_second=300))
    """This is counted for each socket, whatever its messages say."""
    strangers: RateLimit = field(default_factory=lambda: RateLimit(burst=2000, per_second=50))
    """This counts an address's requests without a token. A whole lecture hall may share one address."""
    uploads: RateLimit = field(default_factory=lambda: RateLimit(burst=200, per_second=2))
    """This is counted for each address."""
    vetting: RateLimit = field(default_factory=lambda: RateLimit(burst=3000, per_second=100))
    """This counts the milliseconds spent checking an address's options, in which every table waits."""
    guesses: RateLimit = field(
        default_factory=lambda: RateLimit(
            burst=400, per_second=0.2, refusal="Too many wrong codes came from your network. Wait a little."
        )
    )
    """This counts an address's wrong codes and keys."""
    open_sockets: int = 0
