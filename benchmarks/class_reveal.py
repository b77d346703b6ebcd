"""How soon a reveal reaches the last of 200 students. docs/performance.md has the method."""

import asyncio
import statistics
import time
from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack

import httpx
from harness import Device, parley_device, parley_server, peer_device, peer_server, print_ratios

STUDENTS = 200
REVEALS = 20
SETTLE_SECONDS = 0.7


async def until_all_hear(phones: Sequence[Device], cause: Awaitable[None]) -> float:
    await asyncio.sleep(SETTLE_SECONDS)
    started = time.perf_counter()
    await cause
    await asyncio.sleep(SETTLE_SECONDS)
    assert all(phone.heard_at > started for phone in phones)
    return (max(phone.heard_at for phone in phones) - started) * 1000


async def parley_reveals(port: int) -> list[float]:
    """Everyone has a region to herself, which makes the most islands."""
    async with httpx.AsyncClient(trust_env=False) as http, AsyncExitStack() as stack:
        opened = (await http.post(f"http://127.0.0.1:{port}/client/classes")).json()
        path = f"classes/{opened['code']}"
        projector = await parley_device(stack, port, path, opened["host_token"])
        settings = {"team_size": 1, "turn_seconds": 120, "bot": "steady", "conditions": [{"turns": REVEALS}]}
        await projector.command(None, type="configure", settings=settings)
        phones = []
        for number in range(1, STUDENTS + 1):
            token = f"{number:032}"
            phones.append(phone := await parley_device(stack, port, path, token))
            await phone.command(None, type="enter", who=f"Student {number}", token=token)
            await phone.command(number, type="choose_place", place="any")
        times = []
        for turn in range(1, REVEALS + 1):
            await projector.command(None, type="open_turn", turn=turn)
            for number, phone in enumerate(phones, 1):
                await phone.command(number, type="mark_ready", turn=turn, ready=True, defense=0, road=0)
            times.append(await until_all_hear(phones, projector.command(None, type="close_turn", turn=turn)))
            for phone in phones:
                assert len(phone.snapshot["me"]["region"]["view"]["history"]) == turn
        return times


async def peer_reveals(port: int) -> list[float]:
    async with AsyncExitStack() as stack:
        phones = [
            await peer_device(stack, port, "class", seat if seat < 4 else None) for seat in range(STUDENTS)
        ]
        return [
            await until_all_hear(phones, phones[state % 4].count("class", state)) for state in range(REVEALS)
        ]


def main() -> None:
    with parley_server() as server:
        ours = asyncio.run(parley_reveals(server.port))
    with peer_server() as server:
        theirs = asyncio.run(peer_reveals(server.port))
    print_ratios(
        ("median reveal, ms", statistics.median(ours), statistics.median(theirs)),
        ("slowest reveal, ms", max(ours), max(theirs)),
    )


if __name__ == "__main__":
    main()
