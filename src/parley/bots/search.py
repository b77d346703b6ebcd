"""Information-set Monte Carlo tree search, with sequential halving at the root.

Each pass imagines one state that fits the observation, and tries every remaining candidate in it with the
same dice. This takes most of the luck out of the comparison, which matters when there are only hundreds of
playouts to spend. Below the root, UCB grows the usual tree.
A position with no luck in it gets the search in luckless.py instead, and a game whose tactics ask for it gets
the one in lookahead.py.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from typing import Any

from parley.bots.lookahead import Lookahead
from parley.bots.luckless import LucklessSearch, is_luckless
from parley.engine.chance import Chance, RandomChance
from parley.engine.game import AnyGame
from parley.engine.parts import Action, InterjectingBot, Observation, discard_event
from parley.engine.secrecy import imagines
from parley.engine.tactics import Tactics

Budget = Callable[[int], float]
"""Takes the number of playouts made so far, and returns the fraction of the budget that is spent."""

SEEDS = 2**48
GROW_AFTER = 8


@dataclass(slots=True)
class Node:
    """An action in the search tree."""

    seat: int
    action: Action
    visits: int = 0
    payoff: float = 0
    times_available: int = 0
    """How often it could have been chosen. In some imagined states it is not legal."""
    children: dict[tuple[int, Action], "Node"] = field(default_factory=dict)


class Search:
    """Searches for one decision."""

    def __init__(self, tactics: Tactics[Any, Any], chance: Chance, budget: Budget) -> None:
        self._tactics, self._game = tactics, tactics.game
        self._seat = tactics.observation.seat
        self._chance, self._budget = chance, budget
        self._grow_after = GROW_AFTER if tactics.grow_after is None else tactics.grow_after
        self._playouts = 0

    def best_action(self) -> Action:
        candidates = self._tactics.candidates(self._tactics.imagine(self._chance), self._seat)
        remaining = [Node(self._seat, action) for action in candidates]
        first, rounds = remaining[0], (len(remaining) - 1).bit_length()

        def score(node: Node) -> float:
            bonus = self._tactics.first_candidate_bonus / sqrt(node.visits) if node is first else 0
            return node.payoff / node.visits + bonus

        for finished in range(1, rounds + 1):
            while not first.visits or self._budget(self._playouts) < finished / rounds:
                self._try_each(remaining)
            remaining = sorted(remaining, key=score, reverse=True)[: (len(remaining) + 1) // 2]
        return remaining[0].action

    def _try_each(self, remaining: Sequence[Node]) -> None:
        state, seed = self._tactics.imagine(self._chance), self._chance.roll(SEEDS)
        for candidate in remaining:
            self._descend(candidate, self._game.clone(state), RandomChance(seed), RandomChance(seed + SEEDS))
        self._playouts += len(remaining)

    def _descend(self, node: Node, state: Any, dice: Chance, bot_chance: Chance) -> None:
        tactics, game, path = self._tactics, self._game, [node]
        game.apply(state, node.seat, node.action, dice, discard_event)
        while node.visits >= self._grow_after and (waiting := game.to_act(state)):
            if tactics.is_far_enough(state):
                break
            seat = waiting[0]
            candidates = tactics.candidates(state, seat)
            if seat != self._seat and candidates[0].sealed_until:
                # A sealed action stays out of the tree, or a seat would learn to answer what it cannot see.
                action = tactics.playout_action(state, seat, bot_chance)
            else:
                node = self._select(node, seat, candidates)
                path.append(node)
                action = node.action
            game.apply(state, seat, action, dice, discard_event)
        payoffs = tactics.play_out(state, dice, bot_chance)
        for node in path:
            node.visits += 1
            node.payoff += payoffs[node.seat]

    def _select(self, parent: Node, seat: int, candidates: Sequence[Action]) -> Node:
        # The choice widens as visits grow, or the first playouts would each try some poor move.
        width = 1 + int(sqrt(parent.visits - self._grow_after))
        available = []
        for action in candidates[:width]:
            if (child := parent.children.get((seat, action))) is None:
                child = parent.children[seat, action] = Node(seat, action)
            child.times_available += 1
            available.append(child)
        return max(available, key=self._upper_bound)

    def _upper_bound(self, node: Node) -> float:
        if not node.visits:
            return float("inf")
        return node.payoff / node.visits + self._tactics.exploration * sqrt(
            log(node.times_available) / node.visits
        )


class SearchBot:
    def __init__(self, game: AnyGame, chance: Chance, budget: Budget | None = None) -> None:
        self._game, self._tactics, self._chance = game, game.tactics or Tactics, chance
        self._budget = budget or playouts(self._tactics.iterations)
        self._steady = game.bots["steady"](chance)

    def choose(self, observation: Observation[Any, Any]) -> Action:
        observation.choices()  # This raises if the seat has nothing to decide.
        if observation.history is None and not imagines(self._game):
            return self._steady.choose(
                observation
            )  # These options hide something that the usual ones do not.
        tactics = self._tactics(self._game, observation)
        if tactics.looks_ahead:
            return Lookahead(tactics, self._chance, self._budget).best_action()
        if tactics.grow_after is None and is_luckless(tactics, self._chance):
            return LucklessSearch(tactics, self._chance, self._budget).best_action()
        return Search(tactics, self._chance, self._budget).best_action()

    def interject(self, observation: Observation[Any, Any]) -> Action | None:
        """Moves out of turn are not searched."""
        return self._steady.interject(observation) if isinstance(self._steady, InterjectingBot) else None


def playouts(count: int) -> Budget:
    return lambda made: made / count
