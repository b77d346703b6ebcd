"""Follows one game closely: its moves, and who leads."""

from collections import Counter
from collections.abc import Collection
from typing import Any

from parley.engine.chance import Chance
from parley.engine.game import AnyGame
from parley.engine.parts import Action, Announce, Observation
from parley.engine.study import Study
from parley.lab.run.abstaining import move_kinds


class Watcher:
    def __init__(self, game: AnyGame, state: Any, study: type[Study[Any, Any]] | None = None) -> None:
        self._game = game
        self.study = (study or game.study)(game, state)
        self.moves: Counter[str] = Counter()
        self.leaders: list[frozenset[int]] = []
        """The leading seats after each round, or after whatever unit the study counts."""
        self.kinds_chosen: set[str] = set()
        """The kinds of move that a bot chose when it could have made another kind."""
        self._kinds_unseen = move_kinds(game)
        self._elapsed = self.study.elapsed()

    def see_choice(self, observation: Observation[Any, Any], action: Action, could_wait: bool) -> None:
        legal = observation.legal_actions
        for name, is_of_kind in list(self._kinds_unseen.items()):
            if (
                is_of_kind(observation, action)
                and (could_wait or not all(is_of_kind(observation, other) for other in legal))
                and action in legal
            ):
                self.kinds_chosen.add(name)
                del self._kinds_unseen[name]

    def apply(self, state: Any, seat: int, action: Action, chance: Chance, announce: Announce) -> None:
        study = self.study
        self.moves[study.move_name(seat, action)] += 1
        study.see_action(seat, action)
        self._game.apply(state, seat, action, chance, announce)
        study.actions_seen += 1
        if (elapsed := study.elapsed()) != self._elapsed or not self._game.to_act(state):
            self._elapsed = elapsed
            if standings := study.standings():
                best = max(standings)
                self.leaders.append(frozenset(seat for seat, each in enumerate(standings) if each == best))

    def lead_changes(self) -> int:
        """Counts the changes of lead. A tie is not a change until someone else comes out of it ahead."""
        changes, holders = 0, self.leaders[0]
        for leaders in self.leaders:
            changes += holders.isdisjoint(leaders)
            holders = holders & leaders or leaders
        return changes

    def leaders_at(self, fraction: float) -> frozenset[int]:
        return self.leaders[max(0, round(fraction * len(self.leaders)) - 1)]

    def leaders_win(self, fraction: float, winners: Collection[int]) -> float:
        """Returns the share of the leaders at that fraction of the game who went on to win."""
        leaders = self.leaders_at(fraction)
        return len(leaders.intersection(winners)) / len(leaders)
