"""How much, and how fast, a client may send. docs/hosting.md lists these."""

import time
from collections import OrderedDict
from dataclasses import dataclass, field

from parley.tables.refusal import Refusal

MAX_MESSAGE_BYTES = 16 * 1024
MAX_FRAME_BYTES = 1024 * 1024
"""A socket message past this is not even read: the socket closes with code 1009."""
REMEMBERED_SENDERS = 10_000


def too_large(limit: int) -> Refusal:
    return Refusal("too_large", f"That is larger than the limit of {limit // 1024} KB.")


@dataclass
class RateLimit:
    burst: int
    per_second: float
    _buckets: OrderedDict[str, tuple[float, float]] = field(default_factory=OrderedDict)

    def spend(self, sender: str) -> None:
        now = time.monotonic()
        left, then = self._buckets.pop(sender, (self.burst, now))
        left = min(self.burst, left + (now - then) * self.per_second)
        self._buckets[sender] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > REMEMBERED_SENDERS:
            self._buckets.popitem(last=False)
        if left < 1:
            raise Refusal("too_fast", "That was too much at once. Wait a moment and try again.")


@dataclass
class Limits:
    commands: RateLimit = field(default_factory=lambda: RateLimit(burst=2000, per_second=200))
    """For each token."""
    chat: RateLimit = field(default_factory=lambda: RateLimit(burst=20, per_second=1))
    """For each token."""
    strangers: RateLimit = field(default_factory=lambda: RateLimit(burst=2000, per_second=50))
    """For each address, on requests with no token. A whole lecture hall may share one address."""
