"""How soon tables answer while the workshop runs the lab, or a game is reviewed, beside a server at rest.

The tables are those of game_nights.py. docs/performance.md has the method.
"""

import argparse
import asyncio
import gc
import itertools
import json
import uuid
from collections.abc import Callable, Coroutine

import httpx
from game_nights import Figures, load, parley_table
from harness import Running, parley_server

import parley

OWNER_KEY = uuid.uuid4().hex
ASK_EVERY_SECONDS = 0.6

Chore = Callable[[httpx.AsyncClient, list[str]], Coroutine[None, None, None]]
"""It goes on until it is cancelled, and adds to the list whatever shows that it got somewhere."""


async def nothing(http: httpx.AsyncClient, done: list[str]) -> None:
    done.append("")


async def lab_run(http: httpx.AsyncClient, done: list[str]) -> None:
    """Compares two sets of rules, and follows the early figures as the page does."""
    await asyncio.sleep(2)  # The tables are then playing while the server loads the lab.
    new = {"game": "corporation", "name": "Shorter", "options": {"rounds": 8}}
    variant = (await http.post("/client/workshop/variants", json=new)).raise_for_status().json()
    order = {
        "id": uuid.uuid4().hex,
        "kind": "compare",
        "version": {"type": "version", "variant": variant["id"], "number": 1},
        "against": {"type": "preset", "edition": None, "is_recommended": False},
        "seats": 4,
        "bots": ["steady"],
        "games": 100_000,
    }
    (await http.post("/client/workshop/runs", json=order)).raise_for_status()
    route, reports = f"/client/workshop/runs/{order['id']}", 0
    while True:
        await asyncio.sleep(ASK_EVERY_SECONDS)
        run = (await http.get(route)).json()
        assert run["state"] in ("queued", "running"), run
        if reports != (reports := run["facts"]["reports"]):
            (await http.get(f"{route}/files/report.json")).raise_for_status()
        done.append(run["facts"]["progress"]["words"])


def finished_record() -> str:
    match, bot = parley.new_match("torrent", 4, 1), parley.make_bot("steady", "torrent", 1)
    while match.result is None:
        match.apply(match.to_act[0], bot.choose(match.observe(match.to_act[0])))
    return json.dumps(match.record())


RECORD = finished_record()


async def reviews(http: httpx.AsyncClient, done: list[str]) -> None:
    """Asks for one review after another. The spaces make each record a new one to the server."""
    for number in itertools.count():
        while True:
            answer = await http.post("/client/review", content=RECORD + " " * number)
            status = answer.raise_for_status().json()
            done.append(f"{number + status['progress']:.1f} reviews")
            if status["review"]:
                break
            await asyncio.sleep(ASK_EVERY_SECONDS)


async def during(chore: Chore, server: Running, tables: int, seconds: float) -> tuple[Figures, str]:
    address, headers = f"http://127.0.0.1:{server.port}", {"Authorization": f"Bearer {OWNER_KEY}"}
    done: list[str] = []
    async with (
        httpx.AsyncClient(base_url=address, headers=headers, trust_env=False, timeout=60) as http,
        asyncio.TaskGroup() as tasks,
    ):
        working: list[asyncio.Task[None]] = []
        figures = await load(
            *server,
            parley_table,
            tables,
            seconds,
            lambda: working.append(tasks.create_task(chore(http, done))),
        )
        working[0].cancel()
    return figures, done[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=25, help="for each of the three")
    flags = parser.parse_args()
    print(f"{'':16}{'moves':>7}{'median, ms':>12}{'99th, ms':>10}{'ratio':>7}{'peak MB':>9}")
    gc.disable()  # A collection in the load generator would count against the server.
    at_rest = 0.0
    for name, chore in {"at rest": nothing, "during a run": lab_run, "during reviews": reviews}.items():
        with parley_server(owner_key=OWNER_KEY) as server:
            figures, done = asyncio.run(during(chore, server, flags.tables, flags.seconds))
        gc.collect()
        slow = figures.percentile(99)
        at_rest = at_rest or slow
        print(
            f"{name:16}{len(figures.milliseconds):7}{figures.percentile(50):12.1f}{slow:10.1f}"
            f"{slow / at_rest:7.2f}{figures.megabytes:9.0f}  {done}"
        )


if __name__ == "__main__":
    main()
