"""Lets servers on one PostgreSQL notify each other, and lock the tables whose clocks and bots they run."""

import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import psycopg

from parley.store.postgres import LOCK_SPACE, LOG_CHANNEL, cause_of, connect
from parley.store.store import StoreError

PRESENCE_CHANNEL = "parley_presence"
SILENCE_SECONDS = 10
"""A server that says nothing for this long, being frozen or cut off, loses its locks."""
POLL_SECONDS = 0.5

_CLAIM = f"SELECT key FROM unnest(%s::int[]) AS key WHERE pg_try_advisory_lock({LOCK_SPACE}, key)"
_RELEASE = f"SELECT pg_advisory_unlock({LOCK_SPACE}, key) FROM unnest(%s::int[]) AS key"
_PUBLISH = f"SELECT pg_notify('{PRESENCE_CHANNEL}', message) FROM unnest(%s::text[]) AS message"


def _by_lock_key(codes: Iterable[str]) -> dict[int, str]:
    return {int(code, 36): code for code in codes}


class Exchange:
    """Apart from `listen`, calls must come from one thread at a time."""

    def __init__(self, url: str) -> None:
        self.held: frozenset[str] = frozenset()
        self._url = url
        self._session: psycopg.Connection[Any] | None = None

    def listen(
        self, on_log: Callable[[str, int], None], on_presence: Callable[[str], None], stop: threading.Event
    ) -> None:
        """Blocks until stopped. Messages sent while it reconnects are lost, so callers must also poll."""
        while not stop.is_set():
            with suppress(psycopg.Error), connect(self._url) as connection:
                connection.execute(f"LISTEN {LOG_CHANNEL}; LISTEN {PRESENCE_CHANNEL}")
                while not stop.is_set():
                    for notification in connection.notifies(timeout=POLL_SECONDS):
                        code, _, number = notification.payload.partition(" ")
                        if notification.channel == PRESENCE_CHANNEL:
                            on_presence(notification.payload)
                        elif number.isdecimal():
                            on_log(code, int(number))
            stop.wait(POLL_SECONDS)

    def claim(self, codes: Iterable[str]) -> None:
        wanted = _by_lock_key(set(codes) - self.held)
        won = self._execute(_CLAIM, list(wanted))
        self.held |= {wanted[key] for (key,) in won}

    def release(self, codes: Iterable[str]) -> None:
        if unwanted := self.held.intersection(codes):
            self.held -= unwanted
            self._execute(_RELEASE, list(_by_lock_key(unwanted)))

    def publish(self, messages: Sequence[str]) -> None:
        self._execute(_PUBLISH, list(messages))

    def close(self) -> None:
        session, self._session, self.held = self._session, None, frozenset()
        if session:
            session.close()

    def _execute(self, query: str, values: list[Any]) -> list[Any]:
        try:
            if self._session is None:
                self._session = connect(self._url)
                self._session.execute(f"SET idle_session_timeout = '{SILENCE_SECONDS}s'")
            return self._session.execute(query, [values]).fetchall()
        except psycopg.Error as error:
            self.close()  # Closing the session releases its locks.
            raise StoreError(f"The database failed: {error}", cause_of(error)) from error
