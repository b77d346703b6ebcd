"""The search bot, on games that tell it nothing but their rules, against OpenSpiel's MCTS."""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from intervals import as_share
from peers import PEER, peer_python

import parley
from parley.bots.search import SearchBot, playouts
from parley.engine.chance import RandomChance

THEIR_NAMES = {"four-in-a-row": "connect_four", "hex": "hex(board_size=7)"}


def play(game: str, seed: int, budget: int, peer: "subprocess.Popen[str]") -> float:
    """Returns our score: 1 for a win and a half for a draw. OpenSpiel checks our rules as the game goes."""
    assert peer.stdin
    assert peer.stdout
    match, our_seat = parley.new_match(game, 2), seed % 2
    ours = SearchBot(match.game, RandomChance(seed), playouts(budget))
    while True:
        if match.to_act == [our_seat]:
            match.apply(our_seat, ours.choose(match.observe(our_seat)))
        steps: list[Any] = match.steps
        moves = [step.action.number for step in steps]
        print(
            json.dumps([THEIR_NAMES[game], moves, budget, seed * 100 + len(moves)]),
            file=peer.stdin,
            flush=True,
        )
        choice, legal, returns = json.loads(peer.stdout.readline())
        assert legal == [action["number"] for action in parley.to_json(match.legal_actions(1 - our_seat))]
        if result := match.result:
            assert result.winners == [seat for seat in (0, 1) if returns[seat] > 0]
            return float(returns[our_seat] + 1) / 2
        match.apply(1 - our_seat, {"type": "place", "number": choice})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=THEIR_NAMES)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--playouts", type=int, default=500, help="for each move of either side")
    parser.add_argument("--seed", type=int, default=1000, help="of the first game; the next has one more")
    flags = parser.parse_args()
    sys.path.append(str(Path(__file__).parent / "plugin"))
    command = [peer_python(), PEER / "mcts.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as peer:
        seeds = range(flags.seed, flags.seed + flags.games)
        scores = Counter(play(flags.game, seed, flags.playouts, peer) for seed in seeds)
    print(f"{flags.game}: won {scores[1]}, drew {scores[0.5]}, lost {scores[0]}. Score {as_share(scores)}")


if __name__ == "__main__":
    main()
