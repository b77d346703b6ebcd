"""Monte Carlo tree search for a position with nothing to guess and no dice to come.

There every playout starts from the same state, which allows two things. A line that reaches the end is exact,
so wins and losses are proved rather than averaged (MCTS-Solver). And each playout also says a little about
every later action in it, as though that had been played first (rapid action value estimation, or RAVE).
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf, log, sqrt
from typing import Any

from parley.engine.chance import Chance, RecordingChance
from parley.engine.parts import Action, discard_event
from parley.engine.tactics import LONGEST_PLAYOUT, Tactics

EXPLORATION = 0.12
UNTRIED_BONUS = 0.2
EQUAL_TRUST_VISITS = 200
"""After this many visits, an action's own playouts count as much as those in which it came later."""

Move = tuple[int, Action, int]
"""A seat, its action, and how often anyone had taken that action before in the playout.

A repeated action seldom means the same again: the second disc in a column lands on another square.
"""


@dataclass(slots=True)
class Node:
    """A move in the tree, and the position that it leads to."""

    move: Move
    visits: int = 0
    payoff: float = 0
    later_visits: int = 1
    later_payoff: float = 0.5
    """These two count the playouts through its parent in which the move was made at any point."""
    children: dict[Move, "Node"] = field(default_factory=dict)
    proved: Sequence[float] | None = None
    """Each seat's payoff under best play, once that is known."""
    is_lucky: bool = False
    """Whether the move drew chance, so that no one position follows it and the tree ends here."""


def _is_open_turn(waiting: Sequence[int], action: Action) -> bool:
    return len(waiting) == 1 and not action.sealed_until


def is_luckless(tactics: Tactics[Any, Any], chance: Chance) -> bool:
    """Whether one playout needs no guess, draws no chance and meets no sealed or simultaneous decision."""
    game, dice = tactics.game, RecordingChance(chance)
    state = tactics.imagine(dice)
    for _ in range(LONGEST_PLAYOUT):
        if dice.outcomes or not (waiting := game.to_act(state)) or tactics.is_far_enough(state):
            break
        if not _is_open_turn(waiting, action := tactics.playout_action(state, waiting[0], chance)):
            return False
        game.apply(state, waiting[0], action, dice, discard_event)
    return not dice.outcomes


class LucklessSearch:
    """Searches for one decision."""

    def __init__(self, tactics: Tactics[Any, Any], chance: Chance, budget: Callable[[int], float]) -> None:
        self._tactics, self._game = tactics, tactics.game
        self._chance, self._budget = chance, budget

    def best_action(self) -> Action:
        seat, state = self._tactics.observation.seat, self._tactics.imagine(self._chance)
        root = Node((seat, Action(), 0))
        self._expand(root, state, seat, {})
        for child in root.children.values():  # No budget is too small to see a win in one move.
            self._enter(child, self._game.clone(state))
        _prove(root)
        playouts = 1  # One was spent on finding that there is no luck.
        while len(root.children) > 1 and root.proved is None and self._budget(playouts) < 1:
            self._descend(root, self._game.clone(state))
            playouts += 1
        return _best_child(root).move[1]

    def _expand(self, node: Node, state: Any, seat: int, taken: dict[Action, int]) -> None:
        candidates = list(self._tactics.candidates(state, seat))
        while candidates:  # They are shuffled, or ties would always go to one side of a board.
            action = candidates.pop(self._chance.between(0, len(candidates) - 1))
            move = seat, action, taken.get(action, 0)
            node.children[move] = Node(move)

    def _enter(self, node: Node, state: Any) -> None:
        dice = RecordingChance(self._chance)
        self._game.apply(state, node.move[0], node.move[1], dice, discard_event)
        if dice.outcomes:
            node.is_lucky = True
        elif not self._game.to_act(state) or self._tactics.is_far_enough(state):
            node.proved = self._tactics.payoffs(state)

    def _descend(self, node: Node, state: Any) -> None:
        path, taken = [node], dict[Action, int]()
        while node.children and node.proved is None:
            node = _select(node)
            path.append(node)
            taken[node.move[1]] = node.move[2] + 1
            if node.children:
                self._game.apply(state, node.move[0], node.move[1], self._chance, discard_event)
                continue
            self._enter(node, state)
            if node.visits and node.proved is None and not node.is_lucky:
                waiting = self._game.to_act(state)
                if _is_open_turn(waiting, self._game.legal_actions(state, waiting[0])[0]):
                    self._expand(node, state, waiting[0], taken)
        later: list[Move] = []
        payoffs = node.proved or self._play_out(state, taken, later)
        is_proved = node.proved is not None
        for node in reversed(path):
            node.visits += 1
            node.payoff += payoffs[node.move[0]]
            for child in filter(None, map(node.children.get, later)) if node.children else ():
                child.later_visits += 1
                child.later_payoff += payoffs[child.move[0]]
            later.append(node.move)
            is_proved = is_proved and (node.proved is not None or _prove(node))

    def _play_out(self, state: Any, taken: dict[Action, int], moves: list[Move]) -> Sequence[float]:
        tactics, game, chance = self._tactics, self._game, self._chance
        for _ in range(LONGEST_PLAYOUT):
            if not (waiting := game.to_act(state)) or tactics.is_far_enough(state):
                return tactics.payoffs(state)
            action = tactics.playout_action(state, seat := waiting[0], chance)
            moves.append((seat, action, before := taken.get(action, 0)))
            taken[action] = before + 1
            game.apply(state, seat, action, chance, discard_event)
        return tactics.undecided()


def _select(parent: Node) -> Node:
    best, best_value, spread = parent, -inf, EXPLORATION * sqrt(log(parent.visits + 1))
    for child in parent.children.values():
        later = child.later_payoff / child.later_visits
        if child.proved is not None:
            value = child.proved[child.move[0]] or -1
        elif visits := child.visits:
            trust = sqrt(EQUAL_TRUST_VISITS / (3 * visits + EQUAL_TRUST_VISITS))
            value = trust * later + (1 - trust) * child.payoff / visits + spread / sqrt(visits)
        else:
            value = later + UNTRIED_BONUS
        if value > best_value:
            best, best_value = child, value
    return best


def _prove(node: Node) -> bool:
    """A position is settled once its player has a certain win, or knows where every choice leads."""
    known = [child for child in node.children.values() if child.proved is not None]
    if known and (_worth(best := max(known, key=_worth)) >= 1 or len(known) == len(node.children)):
        node.proved = best.proved
    return node.proved is not None


def _worth(node: Node) -> float:
    if node.proved is not None:
        return node.proved[node.move[0]]
    return node.payoff / node.visits if node.visits else 0


def _best_child(root: Node) -> Node:
    """Trusts the most visited, unless a proof says better. If all lose, that is the hardest to refute."""
    by_visits = sorted(root.children.values(), key=lambda child: (child.visits, child.payoff), reverse=True)
    known = [child for child in by_visits if child.proved is not None]
    unknown = [child for child in by_visits if child.proved is None and root.proved is None]
    return max([*unknown[:1], *known], key=_worth)
