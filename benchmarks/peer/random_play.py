"""Prints a peer's steps a second in random play. It runs in an environment of its own."""

import importlib
import random
import sys
import time
from collections.abc import Callable


def catanatron() -> Callable[[], int]:
    library = importlib.import_module("catanatron")

    def game() -> int:
        played = library.Game([library.RandomPlayer(colour) for colour in library.Color])
        played.play()
        return len(played.state.actions)

    return game


def backgammon() -> Callable[[], int]:
    rules = importlib.import_module("pyspiel").load_game("backgammon")

    def game() -> int:
        state, steps = rules.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, odds = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, odds)[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
            steps += 1  # Its dice count as steps, where Parley's do not.
        return steps

    return game


if __name__ == "__main__":
    play = {"catanatron": catanatron, "backgammon": backgammon}[sys.argv[1]]()
    random.seed(1)
    steps, began = 0, time.perf_counter()
    while (seconds := time.perf_counter() - began) < float(sys.argv[2]):
        steps += play()
    print(steps / seconds)
