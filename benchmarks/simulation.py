"""Random and steady play through `parley simulate`, beside Catanatron and OpenSpiel's backgammon."""

import json
import subprocess
import sys
import time
from statistics import geometric_mean

from peers import PEER, peer_python

import parley

SECONDS = 10
TRIES = 3
"""The best counts, since a shared machine only ever slows a run down."""


def peer_rate(name: str) -> float:
    command = [peer_python(), PEER / "random_play.py", name, str(SECONDS / 2)]
    return max(float(subprocess.check_output(list(map(str, command)))) for _ in range(TRIES))


def simulated(game: str, games: int, jobs: int, bot: str = "random") -> tuple[int, float]:
    """Steps, and the seconds that the whole command took, start-up included."""
    flags = "--bots", bot, "--games", str(games), "--jobs", str(jobs), "--json"
    began = time.perf_counter()
    printed = subprocess.check_output([sys.executable, "-m", "parley", "simulate", game, *flags])
    return json.loads(printed)["steps"], time.perf_counter() - began


def our_rates(game: str) -> tuple[float, float]:
    games, start_up = 100, simulated(game, 1, 1)[1]
    while (seconds := simulated(game, games, 1)[1] - start_up) < 1:
        games *= 3
    rates: dict[int, list[float]] = {1: [], 2: []}
    for jobs in (1, 2) * TRIES:
        steps, taken = simulated(game, int(games * SECONDS / seconds), jobs)
        rates[jobs].append(steps / taken)
    return max(rates[1]), max(rates[2])


def steady_rates(game: str) -> tuple[float, float]:
    """Games and steps a second, on one core."""
    games, start_up = 10, simulated(game, 1, 1, "steady")[1]
    while (seconds := simulated(game, games, 1, "steady")[1] - start_up) < 1:
        games *= 3
    games = int(games * SECONDS / seconds)
    steps, taken = min(simulated(game, games, 1, "steady") for _ in range(TRIES))
    return games / taken, steps / taken


def main() -> None:
    catanatron, backgammon = peer_rate("catanatron"), peer_rate("backgammon")
    print(f"Catanatron {catanatron:,.0f} and OpenSpiel's backgammon {backgammon:,.0f} steps a second\n")
    print(f"{'':16}{'steps/s':>10}{'Catanatron':>12}{'OpenSpiel':>11}{'two jobs':>10}")

    def show(label: str, one: float, two: float) -> None:
        print(f"{label:16}{one:10,.0f}{one / catanatron:12.1f}{one / backgammon:11.2f}{two / one:10.2f}")

    rates = []
    for game in parley.game_ids():
        rates.append(our_rates(game))
        show(game, *rates[-1])
    show("geometric mean", *map(geometric_mean, zip(*rates, strict=True)))
    print(f"\n{'steady bots':16}{'games/s':>10}{'steps/s':>12}{'of random':>11}")
    for game, (random_steps, _) in zip(parley.game_ids(), rates, strict=True):
        games, steps = steady_rates(game)
        print(f"{game:16}{games:10,.1f}{steps:12,.0f}{steps / random_steps:11.2f}")


if __name__ == "__main__":
    main()
