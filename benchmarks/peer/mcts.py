"""Answers each line, a position in JSON, with what OpenSpiel's rules and its MCTS bot make of it."""

import importlib
import json
import sys

EXPLORATION = 2
"""This, one rollout for each simulation, and the solver are the defaults of OpenSpiel's own example."""
MEGABYTES = 1000

if __name__ == "__main__":
    pyspiel = importlib.import_module("pyspiel")
    for line in sys.stdin:
        name, moves, playouts, seed = json.loads(line)
        game = pyspiel.load_game(name)
        state = game.new_initial_state()
        for move in moves:
            state.apply_action(move)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        bot = pyspiel.MCTSBot(game, rollouts, EXPLORATION, playouts, MEGABYTES, True, seed, False)
        choice = None if state.is_terminal() else bot.step(state)
        print(json.dumps([choice, state.legal_actions(), state.returns()]), flush=True)
