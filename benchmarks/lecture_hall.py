"""What a class of 100, 200 or 1,000 costs, beside boardgame.io. docs/performance.md has the method."""

import asyncio
import gc
import json
import multiprocessing
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from multiprocessing.connection import Connection
from typing import Any

import httpx
from harness import (
    Device,
    ParleyDevice,
    Running,
    parley_device,
    parley_server,
    parley_socket,
    peer_device,
    peer_server,
)
from websockets.asyncio.client import ClientConnection

SIZES = (100, 200, 1000)
TURNS = 8
TOGETHER = 20
"""This many students act at the same moment."""
QUIET_SECONDS = 0.3
LINE = "We will pay 2 toward the road if Eyota does as well."

Figures = dict[str, float]


async def in_waves(count: int, act: Callable[[int], Awaitable[object]]) -> None:
    for start in range(0, count, TOGETHER):
        await asyncio.gather(*map(act, range(start, min(count, start + TOGETHER))))


async def until_quiet(devices: Sequence[Device]) -> None:
    wait = QUIET_SECONDS
    while wait > 0:
        await asyncio.sleep(wait)
        wait = max(device.heard_at for device in devices) + QUIET_SECONDS - time.perf_counter()


async def until_all_hear(phones: Sequence[Device], cause: Awaitable[None]) -> float:
    await until_quiet(phones)
    started = time.perf_counter()
    await cause
    await until_quiet(phones)
    assert all(phone.heard_at > started for phone in phones)
    return (max(phone.heard_at for phone in phones) - started) * 1000


def cpu_seconds(server: Running) -> float:
    used = server.process.cpu_times()
    return float(used.user + used.system)


def bytes_sent_to(devices: Sequence[Device]) -> int:
    return sum(device.bytes_received for device in devices)


def watch_for_stalls(port: int, pipe: Connection) -> None:
    """Runs in a process of its own, so that it times the server and not the busy load generator."""

    async def keep_asking() -> float:
        async with httpx.AsyncClient(trust_env=False) as http, AsyncExitStack() as stack:
            body = {"game": "torrent", "seats": 3}
            table = (await http.post(f"http://127.0.0.1:{port}/api/tables", json=body)).json()
            host = await parley_device(stack, port, f"tables/{table['code']}", table["host_token"])
            pipe.send("ready")
            longest = 0.0
            while not pipe.poll():
                started = time.perf_counter()
                await host.command(None, type="set_pace", pace="slow")
                longest = max(longest, time.perf_counter() - started)
                await asyncio.sleep(0.02)
            return longest * 1000

    pipe.send(asyncio.run(keep_asking()))


@contextmanager
def another_table(port: int, figures: Figures, label: str) -> Iterator[None]:
    """Notes the longest that a command at another table waits for its answer, which includes storing it."""
    ours, theirs = multiprocessing.Pipe()
    watcher = multiprocessing.get_context("spawn").Process(target=watch_for_stalls, args=(port, theirs))
    watcher.start()
    theirs.close()  # If the watcher dies, the pipe then ends instead of waiting for ever.
    ours.recv()
    try:
        yield
    finally:
        ours.send("stop")
        figures[f"another table's longest wait, {label}, ms"] = ours.recv()
        watcher.join()


class Phone(ParleyDevice):
    """Like the peer's devices, it leaves what it is sent unread until it is needed.

    Real phones would not share the server's processor.
    """

    def __init__(self, connection: ClientConnection) -> None:
        super().__init__(connection)
        self._unread: list[str | bytes] = []
        self._is_asking = False

    def _take(self, frame: str | bytes) -> None:
        self._unread.append(frame)
        if self._is_asking:
            self._catch_up()

    def _catch_up(self) -> None:
        while self._unread:
            super()._take(self._unread.pop(0))

    async def ask(self, message: str, until: str = "") -> str:
        self._is_asking = True
        answer = await super().ask(message, until)
        self._is_asking = False
        return answer

    @property
    def snapshot(self) -> Any:
        self._catch_up()
        return super().snapshot


class Hall:
    """A class in teams of three, with its console and its projector open."""

    def __init__(
        self, server: Running, students: int, http: httpx.AsyncClient, stack: AsyncExitStack
    ) -> None:
        self.server, self.students, self.http, self.stack = server, students, http, stack
        self.phones: list[ParleyDevice] = []
        self.ids: list[int] = []

    async def open(self) -> None:
        opened = (await self.http.post("/client/classes")).json()
        await self.attend(f"classes/{opened['code']}", opened["host_token"])

    async def attend(self, path: str, token: str) -> None:
        self.path, self.token = path, token
        self.http.headers["Authorization"] = f"Bearer {token}"
        self.projector = await parley_device(self.stack, self.server.port, self.path, token)
        self.console = await parley_device(self.stack, self.server.port, self.path, token, console=True)

    @property
    def devices(self) -> list[ParleyDevice]:
        return [self.projector, self.console, *self.phones]

    async def connect(self, number: int) -> None:
        phone = Phone(await parley_socket(self.stack, self.server.port, self.path, f"{number:032}"))
        self.phones.append(phone)
        await phone.ask(json.dumps({"type": "ping", "version": 0}))

    async def join(self) -> None:
        """This is the dearest order: all open the page, then all say who they are, then all choose."""
        for number in range(self.students):
            await self.connect(number)
        await self.everyone(lambda at: {"type": "enter", "who": f"Student Number{at}", "token": f"{at:032}"})
        self.ids = [phone.snapshot["me"]["id"] for phone in self.phones]
        await self.everyone(lambda _: {"type": "choose_place", "place": "any"})
        await until_quiet(self.devices)

    async def everyone(self, command: Callable[[int], dict[str, Any]], step: int = 1) -> None:
        def act(number: int) -> Awaitable[None]:
            at = number * step
            return self.phones[at].command(self.ids[at] if self.ids else None, **command(at))

        await in_waves(self.students // step, act)

    async def upload_list(self) -> None:
        rows = "".join(f"Student Number{at},{at + 1:07}\n" for at in range(self.students))
        answer = await self.http.post(f"/client/{self.path}/roster?keep=true", content=f"Name,ID\n{rows}")
        answer.raise_for_status()
        await until_quiet(self.devices)
        assert self.console.snapshot["console"]["listed_present"] == self.students

    async def play_turn(self, turn: int) -> float:
        await self.console.command(None, type="open_turn", turn=turn)
        ready = {"type": "mark_ready", "turn": turn, "ready": True, "defense": 0, "road": 0}
        await self.everyone(lambda _: ready, step=7)
        return await until_all_hear(self.phones, self.console.command(None, type="close_turn", turn=turn))

    async def play(self) -> list[float]:
        times = [await self.play_turn(turn) for turn in range(1, TURNS + 1)]
        assert all(len(phone.snapshot["region"]["view"]["history"]) == TURNS for phone in self.phones)
        return times

    async def dearest_chat_line(self) -> int:
        """Goes on until the chat is full, after which each line also pushes one out."""
        dearest = 0
        island = [at for at, phone in enumerate(self.phones) if phone.snapshot["region"]["place"] < 6]
        for line in range(36):
            at, before = island[line % len(island)], [phone.bytes_received for phone in self.phones]
            await self.phones[at].command(self.ids[at], type="talk", channel="island", text=LINE)
            await asyncio.sleep(0.03)
            costs = [
                phone.bytes_received - earlier for phone, earlier in zip(self.phones, before, strict=True)
            ]
            assert [each for each, cost in enumerate(costs) if cost] == island
            dearest = max(dearest, *costs[:at], *costs[at + 1 :])
        return dearest

    async def finish(self) -> None:
        await self.console.command(None, type="debrief")
        for route in ("debrief", "ledgers", "export/decisions.xlsx", "export/participation.xlsx"):
            (await self.http.get(f"/client/{self.path}/{route}")).raise_for_status()


@asynccontextmanager
async def hall_on(server: Running, students: int) -> AsyncIterator[Hall]:
    base = f"http://127.0.0.1:{server.port}"
    async with httpx.AsyncClient(base_url=base, trust_env=False) as http, AsyncExitStack() as stack:
        yield Hall(server, students, http, stack)


async def class_alone(students: int) -> Figures:
    figures: Figures = {}
    with parley_server() as server:
        async with hall_on(server, students) as hall:
            await hall.open()
            before = cpu_seconds(server)
            await hall.join()
            figures["joining, MB"] = bytes_sent_to(hall.devices) / 1e6
            figures["joining, server seconds"] = cpu_seconds(server) - before
            times = await hall.play()
            figures["dearest chat line, bytes"] = await hall.dearest_chat_line()
    return figures | {"median reveal, ms": statistics.median(times), "slowest reveal, ms": max(times)}


async def class_beside_a_table(database: str, students: int) -> Figures:
    """The table's player is a third process, which on two cores takes time from the server."""
    figures: Figures = {}
    with parley_server(database) as server:
        async with hall_on(server, students) as hall:
            await hall.open()
            with another_table(server.port, figures, "joining"):
                await hall.join()
            with another_table(server.port, figures, "uploading the list"):
                await hall.upload_list()
            with another_table(server.port, figures, "in play"):
                times = await hall.play()
            with another_table(server.port, figures, "debrief and exports"):
                await hall.finish()
    with parley_server(database) as server:
        async with hall_on(server, students) as again:
            with another_table(server.port, figures, "after a restart"):
                await again.attend(hall.path, hall.token)
                await in_waves(students, again.connect)
            assert all(phone.snapshot["region"] for phone in again.phones)
    return figures | {"median reveal beside that table, ms": statistics.median(times)}


async def peer_class(server: Running, students: int) -> Figures:
    """The peer has no class, so four play and the rest watch. Each is sent the same few bytes."""
    async with AsyncExitStack() as stack:
        before = cpu_seconds(server)
        phones = [
            await peer_device(stack, server.port, "class", seat if seat < 4 else None)
            for seat in range(students)
        ]
        await until_quiet(phones)
        figures = {"joining, MB": bytes_sent_to(phones) / 1e6}
        figures["joining, server seconds"] = cpu_seconds(server) - before
        times = [await until_all_hear(phones, phones[at % 4].count("class", at)) for at in range(TURNS)]
    return figures | {"median reveal, ms": statistics.median(times), "slowest reveal, ms": max(times)}


def main() -> None:
    gc.disable()  # A collection in the load generator would count against the server.
    for students in list(map(int, sys.argv[1:])) or SIZES:
        ours = asyncio.run(class_alone(students))
        with peer_server() as server:
            theirs = asyncio.run(peer_class(server, students))
        with tempfile.TemporaryDirectory() as folder:
            ours |= asyncio.run(class_beside_a_table(f"{folder}/parley.db", students))
        print(f"\n{f'{students} students':56}{'Parley':>10}{'boardgame.io':>14}")
        for label, figure in ours.items():
            print(f"{label:56}{figure:10.2f}" + (f"{theirs[label]:14.2f}" if label in theirs else ""))


if __name__ == "__main__":
    main()
