"""Who follows a room, on this server and on any others. None of it is stored."""

import time
from typing import Protocol

from msgspec import Struct

from parley.classroom.snapshots import PhoneCheck

FORGOTTEN_SECONDS = 7
"""A server repeats its reports at every sweep. One that has not for this long is dead."""


class Follower(Protocol):
    keys: list[str]

    def mark_outdated(self) -> None: ...
    def drop_if_stuck(self) -> None: ...


class Report(Struct, frozen=True):
    """What one server tells the others. A notification holds 8,000 bytes, so people go by id, not by key."""

    followed: bool
    people: tuple[int, ...]
    phone_check: PhoneCheck = "waiting"
    hosted: bool = False


class Presence:
    def __init__(self) -> None:
        self.followers: set[Follower] = set()
        self.version = 0
        self._elsewhere: dict[str, tuple[Report, float]] = {}

    @property
    def reports(self) -> list[Report]:
        return [report for report, _ in self._elsewhere.values()]

    @property
    def is_watched(self) -> bool:
        return bool(self.followers) or any(report.followed for report in self.reports)

    def local_keys(self) -> set[str]:
        return {key for follower in self.followers for key in follower.keys}

    def is_stranger(self, server: str) -> bool:
        return server not in self._elsewhere

    def hear(self, server: str, report: Report) -> bool:
        """Whether it is news."""
        earlier = self._elsewhere.get(server)
        self._elsewhere[server] = report, time.monotonic()
        return earlier is None or earlier[0] != report

    def forget_the_silent(self) -> bool:
        cutoff = time.monotonic() - FORGOTTEN_SECONDS
        silent = [server for server, (_, heard) in self._elsewhere.items() if heard < cutoff]
        for server in silent:
            del self._elsewhere[server]
        return bool(silent)
