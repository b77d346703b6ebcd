"""What the benchmarks share: the two servers, their sockets and the table of ratios."""

import asyncio
import json
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import psutil
from follower import Follower
from websockets.asyncio.client import ClientConnection, connect

PEER = Path(__file__).parent / "peer"


class Running(NamedTuple):
    process: psutil.Process
    port: int


@contextmanager
def _running(*command: str) -> Iterator[Running]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with subprocess.Popen([*command, str(port)], stdout=subprocess.DEVNULL) as server:
        try:
            for _ in range(3000):
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.01)
            yield Running(psutil.Process(server.pid), port)
        finally:
            server.terminate()


@contextmanager
def parley_server(database: str | None = None, owner_key: str | None = None) -> Iterator[Running]:
    serve = [sys.executable, "-m", "parley", "serve", "--no-browser", "--host", "127.0.0.1"]
    serve += ["--owner-key", owner_key or uuid.uuid4().hex]
    with (
        tempfile.TemporaryDirectory() as folder,
        _running(*serve, "--db", database or f"{folder}/parley.db", "--port") as running,
    ):
        yield running


def install_peer() -> None:
    subprocess.run([shutil.which("npm") or "npm", "install", "--silent"], cwd=PEER, check=True)


@contextmanager
def peer_server() -> Iterator[Running]:
    install_peer()
    with _running("node", str(PEER / "server.cjs")) as running:
        yield running


class Device:
    """A socket that is always read, as a browser's is. This one is the peer's."""

    def __init__(self, connection: ClientConnection) -> None:
        self.connection = connection
        self.heard_at = 0.0
        self.bytes_received = 0
        self._answers: asyncio.Queue[str] = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for frame in self.connection:
            if frame == "2":  # This is socket.io's heartbeat.
                await self.connection.send("3")
                continue
            self.heard_at = time.perf_counter()
            self.bytes_received += len(frame) + (2 if len(frame) < 126 else 4)
            self._take(frame)

    def _take(self, frame: str | bytes) -> None:
        self._answers.put_nowait(str(frame))

    async def ask(self, message: str, until: str = "") -> str:
        await self.connection.send(message)
        while until not in (answer := await self._answers.get()):
            pass
        return answer

    async def count(self, match: str, state: int) -> None:
        """The peer's only move."""
        seat = str(state % 4)
        action = {"type": "MAKE_MOVE", "payload": {"type": "count", "args": [], "playerID": seat}}
        message = json.dumps(["update", action, state, match, seat])
        await self.ask(f"42/counting,{message}", until=f'"count":{state + 1}}}')


class ParleyDevice(Device):
    def __init__(self, connection: ClientConnection) -> None:
        super().__init__(connection)
        self.follower = Follower()
        self._updates: list[Any] = []

    def _take(self, frame: str | bytes) -> None:
        for message in self.follower.read(frame):
            if message["type"] == "update":
                self._updates.append(message)
            else:
                self._answers.put_nowait(json.dumps(message))

    @property
    def snapshot(self) -> Any:
        """Changes are applied only now, since 200 real phones would not share the server's processor."""
        while self._updates:
            self.follower.apply(self._updates.pop(0))
        return self.follower.snapshot

    async def command(self, person: int | None, **fields: Any) -> None:
        message = {"type": "send", "id": uuid.uuid4().hex, "person": person, "command": fields}
        answer = await self.ask(json.dumps(message))
        assert json.loads(answer)["error"] is None, answer


async def parley_socket(
    stack: AsyncExitStack, port: int, path: str, token: str, console: bool = False
) -> ClientConnection:
    link = await stack.enter_async_context(connect(f"ws://127.0.0.1:{port}/client/{path}/socket", proxy=None))
    await link.send(json.dumps({"type": "hello", "tokens": [token], "console": console}))
    return link


async def parley_device(
    stack: AsyncExitStack, port: int, path: str, token: str, console: bool = False
) -> ParleyDevice:
    return ParleyDevice(await parley_socket(stack, port, path, token, console))


async def peer_device(stack: AsyncExitStack, port: int, match: str, seat: int | None) -> Device:
    url = f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket"
    device = Device(await stack.enter_async_context(connect(url, proxy=None, compression=None)))
    await device.ask("40/counting,", until="40/counting")
    sync = json.dumps(["sync", match, None if seat is None else str(seat), None, 4])
    await device.ask(f"42/counting,{sync}", until='"sync"')
    return device


def resident_megabytes(process: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 1e6


def print_ratios(*rows: tuple[str, float, float]) -> None:
    print(f"{'':24}{'Parley':>10}{'boardgame.io':>14}{'ratio':>8}")
    for label, ours, theirs in rows:
        print(f"{label:24}{ours:10.1f}{theirs:14.1f}{ours / theirs:8.2f}")
