"""What a seated phone is sent in each game, and how soon a long game's table shows at 256 kbit/s."""

import argparse
import asyncio
import json
import shutil
import statistics
from contextlib import AsyncExitStack
from typing import Any, NamedTuple

import httpx
from follower import Follower
from harness import parley_device, parley_server, parley_socket
from playwright.sync_api import Browser, sync_playwright
from relay import WEAK_WIFI, Relay

import parley
from parley.engine.registry import find_game
from parley.printing.pdf import BROWSERS

GAMES: dict[str, tuple[str, dict[str, Any]]] = {
    **{game: (game, {}) for game in parley.game_ids()},
    "pride, the Season": ("pride", {"edition": "season"}),
}
_TIME_TO_TABLE = """new MutationObserver(() => {
    if (document.querySelector('.game-screen')) window.shownAt ??= performance.now();
}).observe(document, {subtree: true, childList: true})"""


class Played(NamedTuple):
    code: str
    token: str
    sent: list[int]
    """For each move, the bytes that the phone was sent."""
    whole: list[int]
    """For each move, the bytes of the phone's whole snapshot."""


async def play(port: int, game: str, options: dict[str, Any]) -> Played:
    """Normal bots play every seat. The phone holds the first, and is sent all that its player would be."""
    seats = find_game(game).about.max_seats
    async with httpx.AsyncClient(trust_env=False) as http, AsyncExitStack() as stack:
        tables = f"http://127.0.0.1:{port}/api/tables"
        table = (await http.post(tables, json={"game": game, "seats": seats, "options": options})).json()
        token = (await http.post(f"{tables}/{table['code']}/join", json={"name": "Ann"})).json()["token"]
        path = f"tables/{table['code']}"
        host = await parley_device(stack, port, path, table["host_token"])
        await host.command(None, type="set_pace", pace="instant")
        await host.command(None, type="start")
        await host.command(None, type="pause", paused=True)
        await host.command(None, type="set_bot", seat=0, bot="steady")
        phone, follower = await parley_socket(stack, port, path, token), Follower()
        sent, whole, step, counted = [], [], None, 0
        async for frame in phone:
            for update in follower.read(frame):
                follower.apply(update)
                position = follower.snapshot["position"]
                if step is None:
                    await host.command(None, type="pause", paused=False)
                elif position["step"] > step:
                    assert position["step"] == step + 1, "Moves that come as one would flatter the figures."
                    sent.append(follower.bytes_received - counted)
                    whole.append(len(json.dumps(follower.snapshot, separators=(",", ":"))))
                step, counted = position["step"], follower.bytes_received
            if step and position["result"]:
                break
        return Played(table["code"], token, sent, whole)


def seconds_to_table(browser: Browser, port: int, played: Played) -> float:
    """In a browser with nothing cached, so that fonts compete with the table for the link."""
    with (
        Relay(port, WEAK_WIFI) as relay,
        browser.new_context(viewport={"width": 360, "height": 640}) as context,
    ):
        context.add_init_script(f"localStorage['parley.{played.code}.seats'] = '{played.token}'")
        context.add_init_script(_TIME_TO_TABLE)
        page = context.new_page()
        page.goto(f"http://127.0.0.1:{relay.port}/t/{played.code}")
        page.wait_for_selector(".game-screen")
        milliseconds: float = page.evaluate(
            "shownAt - performance.getEntriesByType('navigation')[0].domContentLoadedEventStart"
        )
        return milliseconds / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="of each, with the most seats")
    flags = parser.parse_args()
    with parley_server() as server:
        plays = {
            name: [asyncio.run(play(server.port, *game)) for _ in range(flags.games)]
            for name, game in GAMES.items()
        }
        print(
            f"{'':20}{'moves':>8}{'bytes a move':>14}{'largest':>10}{'whole':>10}{'ratio':>8}{'shown, s':>10}"
        )
        with sync_playwright() as playwright:
            path = next(filter(None, map(shutil.which, BROWSERS)), None)
            browser = playwright.chromium.launch(executable_path=path)
            for name, games in plays.items():
                sent = [size for each in games for size in each.sent]
                mean, whole = statistics.mean(sent), statistics.mean(n for each in games for n in each.whole)
                longest = max(games, key=lambda each: len(each.sent))
                print(
                    f"{name:20}{len(sent) / len(games):8.0f}{mean:14.0f}{max(sent):10}{whole:10.0f}"
                    f"{mean / whole:8.3f}{seconds_to_table(browser, server.port, longest):10.1f}"
                )


if __name__ == "__main__":
    main()
