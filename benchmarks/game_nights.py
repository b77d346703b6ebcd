"""Many tables at a human pace: how soon a move is answered, and in how much memory.

Runs Parley and then boardgame.io under the same load, on loopback. docs/performance.md has the method.
"""

import argparse
import asyncio
import json
import random
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

PEER = Path(__file__).parent / "peer"
THINKING_SECONDS = 0.5, 3.5

Move = Callable[[], Awaitable[bool]]
"""Makes a move and waits for its answer. False if no person had one to make."""
OpenTable = Callable[[int, int], AbstractAsyncContextManager[Move]]


class Device:
    """A socket that is always read, as a browser's is."""

    def __init__(self, connection: ClientConnection, is_answer: Callable[[str], bool]) -> None:
        self.connection, self.latest = connection, ""
        self._is_answer = is_answer
        self._answers: asyncio.Queue[str] = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for frame in self.connection:
            assert isinstance(frame, str)
            if frame == "2":  # socket.io's heartbeat
                await self.connection.send("3")
            elif self._is_answer(frame):
                self._answers.put_nowait(frame)
            else:
                self.latest = frame

    async def ask(self, message: str, until: str = "") -> str:
        await self.connection.send(message)
        while until not in (answer := await self._answers.get()):
            pass
        return answer


@asynccontextmanager
async def parley_table(port: int, number: int) -> AsyncIterator[Move]:
    """Torrent Pirates for three phones, a bot and a shared screen."""
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", verify=False, trust_env=False) as http:
        table = (await http.post("/api/tables", json={"game": "torrent", "seats": 4})).json()
        path = f"/tables/{table['code']}"
        seats = [(await http.post(f"/api{path}/join", json={"name": name})).json() for name in "ABC"]
    choices, sent = random.Random(number), 0

    async def command(device: Device, person: int | None, **fields: Any) -> None:
        nonlocal sent
        sent += 1
        answer = await device.ask(
            json.dumps({"type": "send", "id": str(sent), "person": person, "command": fields})
        )
        assert json.loads(answer)["error"] is None, answer

    async def move() -> bool:
        position = json.loads(screen.latest)["snapshot"]["position"]
        if position["result"]:
            await command(screen, None, type="rematch")
        for phone in (phones[seat] for seat in position["to_act"] if seat < len(phones)):
            (hand,) = json.loads(phone.latest)["snapshot"]["you"]["hands"]
            if hand["legal_actions"]:
                action = choices.choice(hand["legal_actions"])
                await command(phone, hand["person"], type="move", prompt=hand["prompt"], action=action)
                return True
        return False

    async with AsyncExitStack() as stack:
        devices = []
        for token in (table["host_token"], *(seat["token"] for seat in seats)):
            link = await stack.enter_async_context(
                connect(f"ws://127.0.0.1:{port}/client{path}/socket", proxy=None)
            )
            await link.send(json.dumps({"type": "hello", "tokens": [token]}))
            devices.append(Device(link, lambda frame: frame.startswith('{"type":"answer"')))
        screen, *phones = devices
        await command(screen, None, type="start")
        yield move


@asynccontextmanager
async def peer_table(port: int, number: int) -> AsyncIterator[Move]:
    """Four players who take turns to count."""
    url, match, state = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket", f"table-{number}", 0

    async def move() -> bool:
        nonlocal state
        seat = state % 4
        action = {"type": "MAKE_MOVE", "payload": {"type": "count", "args": [], "playerID": str(seat)}}
        message = json.dumps(["update", action, state, match, str(seat)])
        state += 1
        await players[seat].ask(f"42/counting,{message}", until=f'"count":{state}}}')
        return True

    async with AsyncExitStack() as stack:
        players = []
        for seat in range(4):
            player = Device(await stack.enter_async_context(connect(url, proxy=None, compression=None)), bool)
            await player.ask("40/counting,", until="40/counting")
            await player.ask(f"42/counting,{json.dumps(['sync', match, str(seat), None, 4])}", until='"sync"')
            players.append(player)
        yield move


@dataclass
class Figures:
    milliseconds: list[float]
    megabytes: float

    def percentile(self, rank: int) -> float:
        return statistics.quantiles(self.milliseconds, n=100)[rank - 1]


def resident_megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 1e6


async def load(
    server: psutil.Process, port: int, open_table: OpenTable, tables: int, seconds: float
) -> Figures:
    figures = Figures([], 0)

    async def play(move: Move, pace: random.Random) -> None:
        while time.monotonic() < end:
            await asyncio.sleep(pace.uniform(*THINKING_SECONDS))
            started = time.perf_counter()
            if await move():
                figures.milliseconds.append((time.perf_counter() - started) * 1000)

    async with AsyncExitStack() as stack:
        moves = [await stack.enter_async_context(open_table(port, number)) for number in range(tables)]
        end = time.monotonic() + seconds
        async with asyncio.timeout(seconds + 60), asyncio.TaskGroup() as tasks:
            for number, move in enumerate(moves):
                tasks.create_task(play(move, random.Random(number)))
            while time.monotonic() < end:
                figures.megabytes = max(
                    figures.megabytes, await asyncio.to_thread(resident_megabytes, server)
                )
                await asyncio.sleep(2)
    return figures


def measure(command: list[str], open_table: OpenTable, tables: int, seconds: float) -> Figures:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(300):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.1)
            return asyncio.run(load(psutil.Process(server.pid), port, open_table, tables, seconds))
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=240, help="for each server; a game takes about 180")
    flags = parser.parse_args()
    if not (PEER / "node_modules").exists():
        subprocess.run([shutil.which("npm") or "npm", "install", "--silent"], cwd=PEER, check=True)
    with tempfile.TemporaryDirectory() as folder:
        serve = [sys.executable, "-m", "parley", "serve", "--no-browser", "--host", "127.0.0.1"]
        ours = measure(
            [*serve, "--db", f"{folder}/parley.db", "--port"], parley_table, flags.tables, flags.seconds
        )
    theirs = measure(["node", str(PEER / "server.cjs")], peer_table, flags.tables, flags.seconds)
    print(f"{'':24}{'Parley':>10}{'boardgame.io':>14}{'ratio':>8}")
    for label, one, other in (
        ("moves by people", len(ours.milliseconds), len(theirs.milliseconds)),
        ("median answer, ms", ours.percentile(50), theirs.percentile(50)),
        ("99th percentile, ms", ours.percentile(99), theirs.percentile(99)),
        ("peak memory, MB", ours.megabytes, theirs.megabytes),
    ):
        print(f"{label:24}{one:10.1f}{other:14.1f}{one / other:8.2f}")


if __name__ == "__main__":
    main()
