"""The steady bots' games a second beside those of an earlier commit, and their strength against its bots."""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median

from intervals import as_share

import parley

ROOT = Path(__file__).parent.parent
TABLES = {"rivendell": (2, 150), "corporation": (4, 120)}
"""The seats, and the games that one timing plays."""
SIDES = {"rivendell": ("'Sues", "Agents"), "corporation": ("seat 0", "seat 1")}

OPPONENT = """
import json, sys, parley
game = sys.argv[1]
for line in sys.stdin:
    order, value = json.loads(line)
    if order == "begin":
        match, bot = parley.new_match(game, 2, value), parley.make_bot("steady", game, value)
    elif order == "apply":
        match.apply(match.to_act[0], value)
    else:
        print(json.dumps(parley.to_json(bot.choose(match.observe(value)))), flush=True)
"""


def importing(source: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(source)}


def rates(source: Path, game: str, seed: int) -> tuple[float, float]:
    """Games and steps for each second of processor time that the whole command takes."""
    seats, games = TABLES[game]
    flags = f"simulate {game} --seats {seats} --games {games} --seed {seed} --jobs 1 --json".split()
    before = os.times()
    printed = subprocess.check_output([sys.executable, "-m", "parley", *flags], env=importing(source))
    after = os.times()
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    return games / seconds, json.loads(printed)["steps"] / seconds


def duel(earlier: Path, game: str, games: int, first_seed: int) -> dict[str, Counter[float]]:
    """The earlier bot follows each two-seat game in a process of its own. A draw counts half."""
    scores: dict[str, Counter[float]] = {side: Counter() for side in SIDES[game]}
    command, pipe = [sys.executable, "-c", OPPONENT, game], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=importing(earlier)) as opponent:
        assert opponent.stdout

        def tell(order: str, value: object) -> None:
            print(json.dumps([order, value]), file=opponent.stdin, flush=True)

        for seed in range(first_seed, first_seed + games):
            match, bot = parley.new_match(game, 2, seed), parley.make_bot("steady", game, seed)
            ours = seed % 2
            tell("begin", seed)
            while match.result is None:
                if (seat := match.to_act[0]) == ours:
                    action = parley.to_json(bot.choose(match.observe(seat)))
                else:
                    tell("choose", seat)
                    action = json.loads(opponent.stdout.readline())
                match.apply(seat, action)
                tell("apply", action)
            scores[list(scores)[ours]][match.result.shares()[ours] if match.result.winners else 0.5] += 1
    return scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(TABLES), help="rivendell, corporation or both")
    parser.add_argument("--commit", default="306225c")
    parser.add_argument("--tries", type=int, default=3, help="timings of each, taken in turn")
    parser.add_argument("--duels", type=int, default=200)
    parser.add_argument("--seed", type=int, default=5000)
    flags = parser.parse_args()
    archive = subprocess.check_output(["git", "archive", flags.commit, "src"], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder)
        earlier = Path(folder, "src")
        # Otherwise only the earlier commit would be compiled as it is timed.
        subprocess.run([sys.executable, "-m", "compileall", "-q", earlier, ROOT / "src"], check=True)
        for game in flags.games if flags.tries else ():
            seeds = range(flags.seed, flags.seed + flags.tries)
            pairs = [(rates(earlier, game, seed), rates(ROOT / "src", game, seed)) for seed in seeds]
            then, now = (median(pair[side][0] for pair in pairs) for side in (0, 1))
            games, steps = ([pair[1][unit] / pair[0][unit] for pair in pairs] for unit in (0, 1))
            print(
                f"{game}, {TABLES[game][0]} seats: {now:.1f} games a second against {then:.1f}. "
                f"That is {median(games):.2f} times the games ({min(games):.2f} to {max(games):.2f}) "
                f"and {median(steps):.2f} times the steps."
            )
        for game in flags.games if flags.duels else ():
            scores = duel(earlier, game, flags.duels, flags.seed)
            for side, each in {**scores, "both": sum(scores.values(), Counter[float]())}.items():
                print(f"{game} against the earlier bot, as {side}: {as_share(each)}. By score: {dict(each)}")


if __name__ == "__main__":
    main()
