"""The other servers on the same database: what they write, who follows them, and who has which duties."""

import asyncio
import contextlib
import secrets
import threading
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, Protocol

import msgspec

from parley.rooms.refusal import Refusal
from parley.server.rooms.journal import Journal
from parley.server.rooms.presence import Presence, Report
from parley.store.store import Store

if TYPE_CHECKING:
    from parley.store.exchange import Exchange

GATHER_SECONDS = 0.05
"""Arrivals within this time are reported together."""


class FollowedRoom(Protocol):
    presence: Presence

    def report(self) -> Report: ...
    def note_version(self, head: int) -> None: ...
    def show_presence(self) -> None: ...


class Peers:
    """Coordinates with other servers. This base class is for a lone server, and does nothing."""

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        yield

    def runs(self, code: str) -> bool:
        """Whether this server runs the table's bots and clocks."""
        return True

    async def offer_to_run(self, code: str) -> bool:
        return True

    async def share_out(self, wanted: Collection[str], loaded: Collection[str]) -> None:
        """Takes on whichever wanted tables nobody keeps, and gives up any that are neither."""

    def report(self, codes: Iterable[str]) -> None:
        """Soon tells the others who follows these rooms here."""


class PostgresPeers(Peers):
    """The locks only spare double work. Were two servers to move one bot, the log would take one move."""

    def __init__(
        self, exchange: "Exchange", journal: Journal, find: Callable[[str], FollowedRoom | None]
    ) -> None:
        self._exchange, self._journal, self._find = exchange, journal, find
        self._name = secrets.token_hex(6)
        self._thread = ThreadPoolExecutor(1, "peers")
        self._run_elsewhere: set[str] = set()
        self._unreported: set[str] = set()
        self._has_news = asyncio.Event()

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        soon, stop = asyncio.get_running_loop().call_soon_threadsafe, threading.Event()

        def relay(handler: Callable[..., None]) -> Callable[..., None]:
            def relayed(*news: object) -> None:
                with contextlib.suppress(RuntimeError):  # The event loop may have closed.
                    soon(handler, *news)

            return relayed

        listening = relay(self._on_log), relay(self._on_presence), stop
        threading.Thread(target=self._exchange.listen, args=listening, daemon=True).start()
        reporter = asyncio.create_task(self._keep_reporting())
        try:
            yield
        finally:
            stop.set()
            reporter.cancel()
            self._thread.submit(self._exchange.close)
            self._thread.shutdown()

    def runs(self, code: str) -> bool:
        return code in self._exchange.held

    async def offer_to_run(self, code: str) -> bool:
        if not self.runs(code) and code not in self._run_elsewhere:
            await self._journal.call(self._thread, self._exchange.claim, [code])
            # If another server has it, we do not ask again before the next sweep.
            self._run_elsewhere.add(code)
        return self.runs(code)

    async def share_out(self, wanted: Collection[str], loaded: Collection[str]) -> None:
        self._run_elsewhere = set(wanted)
        await self._journal.call(
            self._thread, self._exchange.release, self._exchange.held - {*wanted, *loaded}
        )
        await self._journal.call(self._thread, self._exchange.claim, wanted)

    def report(self, codes: Iterable[str]) -> None:
        self._unreported.update(codes)
        self._has_news.set()

    async def _keep_reporting(self) -> None:
        while await self._has_news.wait():
            await asyncio.sleep(GATHER_SECONDS)
            self._has_news.clear()
            codes, self._unreported = self._unreported, set()
            reports = ((self._name, code, room.report()) for code in codes if (room := self._find(code)))
            messages = [msgspec.json.encode(report).decode() for report in reports]
            with contextlib.suppress(Refusal):  # The next sweep reports it all again.
                await self._journal.call(self._thread, self._exchange.publish, messages)

    def _on_log(self, code: str, head: int) -> None:
        if room := self._find(code):
            room.note_version(head)

    def _on_presence(self, message: str) -> None:
        with contextlib.suppress(msgspec.MsgspecError):  # A newer server may send what this one cannot read.
            server, code, report = msgspec.json.decode(message, type=tuple[str, str, Report])
            if server != self._name and (room := self._find(code)):
                if room.presence.is_stranger(server) and room.presence.followers:
                    self.report([code])
                if room.presence.hear(server, report):
                    room.show_presence()


def peers_on(store: Store, journal: Journal, find: Callable[[str], FollowedRoom | None]) -> Peers:
    if not store.is_shared:
        return Peers()
    from parley.store.exchange import Exchange
    from parley.store.postgres import PostgresStore

    assert isinstance(store, PostgresStore)
    return PostgresPeers(Exchange(store.url), journal, find)
