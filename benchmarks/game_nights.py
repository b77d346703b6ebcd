"""Many tables at a human pace: how soon a move is answered, and in how much memory.

Runs Parley and then boardgame.io under the same load, on loopback. docs/performance.md has the method.
"""

import argparse
import asyncio
import itertools
import random
import statistics
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

import httpx
import psutil
from harness import parley_device, parley_server, peer_device, peer_server, print_ratios, resident_megabytes

THINKING_SECONDS = 0.5, 3.5

Move = Callable[[], Awaitable[bool]]
"""Makes a move and waits for its answer. False if no person had one to make."""
OpenTable = Callable[[int, int], AbstractAsyncContextManager[Move]]


@asynccontextmanager
async def parley_table(port: int, number: int) -> AsyncIterator[Move]:
    """Torrent Pirates for three phones, a bot and a shared screen."""
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", verify=False, trust_env=False) as http:
        table = (await http.post("/api/tables", json={"game": "torrent", "seats": 4})).json()
        path = f"tables/{table['code']}"
        seats = [(await http.post(f"/api/{path}/join", json={"name": name})).json() for name in "ABC"]
    choices = random.Random(number)

    async def move() -> bool:
        position = screen.snapshot["position"]
        if position["result"]:
            await screen.command(None, type="rematch")
        for phone in (phones[seat] for seat in position["to_act"] if seat < len(phones)):
            (hand,) = phone.snapshot["you"]["hands"]
            if hand["legal_actions"]:
                action = choices.choice(hand["legal_actions"])
                await phone.command(hand["person"], type="move", prompt=hand["prompt"], action=action)
                return True
        return False

    async with AsyncExitStack() as stack:
        tokens = (table["host_token"], *(seat["token"] for seat in seats))
        screen, *phones = [await parley_device(stack, port, path, token) for token in tokens]
        await screen.command(None, type="start")
        yield move


@asynccontextmanager
async def peer_table(port: int, number: int) -> AsyncIterator[Move]:
    """Four players who take turns to count."""
    match, states = f"table-{number}", itertools.count()

    async def move() -> bool:
        state = next(states)
        await players[state % 4].count(match, state)
        return True

    async with AsyncExitStack() as stack:
        players = [await peer_device(stack, port, match, seat) for seat in range(4)]
        yield move


@dataclass
class Figures:
    milliseconds: list[float]
    megabytes: float

    def percentile(self, rank: int) -> float:
        return statistics.quantiles(self.milliseconds, n=100)[rank - 1]


async def load(
    server: psutil.Process,
    port: int,
    open_table: OpenTable,
    tables: int,
    seconds: float,
    on_start: Callable[[], None] = lambda: None,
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
        on_start()
        async with asyncio.timeout(seconds + 60), asyncio.TaskGroup() as tasks:
            for number, move in enumerate(moves):
                tasks.create_task(play(move, random.Random(number)))
            while time.monotonic() < end:
                figures.megabytes = max(
                    figures.megabytes, await asyncio.to_thread(resident_megabytes, server)
                )
                await asyncio.sleep(2)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=240, help="for each server; a game takes about 180")
    flags = parser.parse_args()
    with parley_server() as server:
        ours = asyncio.run(load(*server, parley_table, flags.tables, flags.seconds))
    with peer_server() as server:
        theirs = asyncio.run(load(*server, peer_table, flags.tables, flags.seconds))
    print_ratios(
        ("moves by people", len(ours.milliseconds), len(theirs.milliseconds)),
        ("median answer, ms", ours.percentile(50), theirs.percentile(50)),
        ("99th percentile, ms", ours.percentile(99), theirs.percentile(99)),
        ("peak memory, MB", ours.megabytes, theirs.megabytes),
    )


if __name__ == "__main__":
    main()
