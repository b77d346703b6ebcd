"""What a class of 100, 200 or 1,000 costs, beside boardgame.io. docs/performance.md has the method."""

import asyncio
import gc
import json
import multiprocessing
import statistics
import sys
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from multiprocessing.connection import Connection
from typing import Any

import httpx
from harness import Device, ParleyDevice, Running, parley_device, parley_server, peer_device, peer_server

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
            body = {"game": "torrent", "seats": 2}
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
    ours.recv()
    try:
        yield
    finally:
        ours.send("stop")
        figures[f"another table's longest wait, {label}, ms"] = ours.recv()
        watcher.join()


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
        self.path, token = f"classes/{opened['code']}", opened["host_token"]
        self.http.headers["Authorization"] = f"Bearer {token}"
        self.projector = await parley_device(self.stack, self.server.port, self.path, token)
        self.console = await parley_device(self.stack, self.server.port, self.path, token, console=True)

    @property
    def devices(self) -> list[ParleyDevice]:
        return [self.projector, self.console, *self.phones]

    async def join(self) -> None:
        """This is the dearest order: all open the page, then all say who they are, then all choose."""

        async def connect(number: int) -> None:
            self.phones.append(await parley_device(self.stack, self.server.port, self.path, f"{number:032}"))
            await self.phones[-1].ask(json.dumps({"type": "ping", "version": 0}))

        for number in range(self.students):
            await connect(number)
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
        for route in ("debrief", "ledgers", "export/decisions.csv", "export/participation.xlsx"):
            (await self.http.get(f"/client/{self.path}/{route}")).raise_for_status()


async def parley_class(server: Running, students: int) -> Figures:
    figures: Figures = {}
    base = f"http://127.0.0.1:{server.port}"
    async with httpx.AsyncClient(base_url=base, trust_env=False) as http, AsyncExitStack() as stack:
        await (hall := Hall(server, students, http, stack)).open()
        before = cpu_seconds(server)
        await hall.join()
        figures["joining, MB"] = bytes_sent_to(hall.devices) / 1e6
        figures["joining, server seconds"] = cpu_seconds(server) - before
        with another_table(server.port, figures, "in play"):
            await hall.upload_list()
            times = [await hall.play_turn(turn) for turn in range(1, TURNS + 1)]
            figures["dearest chat line, bytes"] = await hall.dearest_chat_line()
            await hall.finish()
        assert all(len(phone.snapshot["region"]["view"]["history"]) == TURNS for phone in hall.phones)
    async with httpx.AsyncClient(base_url=base, trust_env=False) as http, AsyncExitStack() as stack:
        await (hall := Hall(server, students, http, stack)).open()
        with another_table(server.port, figures, "while joining"):
            await hall.join()
    return figures | {"median reveal, ms": statistics.median(times), "slowest reveal, ms": max(times)}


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
        with parley_server() as server:
            ours = asyncio.run(parley_class(server, students))
        with peer_server() as server:
            theirs = asyncio.run(peer_class(server, students))
        print(f"\n{f'{students} students':50}{'Parley':>10}{'boardgame.io':>14}")
        for label, figure in ours.items():
            print(f"{label:50}{figure:10.2f}" + (f"{theirs[label]:14.2f}" if label in theirs else ""))


if __name__ == "__main__":
    main()
