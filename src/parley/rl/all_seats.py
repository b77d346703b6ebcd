"""Any game as a PettingZoo environment, with an agent in every seat."""

from collections.abc import Mapping
from operator import index
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from parley.engine.chance import RandomChance
from parley.engine.encoding import Encoding
from parley.engine.errors import IllegalAction, ParleyError
from parley.engine.match import new_match
from parley.engine.parts import Action, Result
from parley.engine.record import MAX_STEPS
from parley.engine.registry import find_game
from parley.engine.validation import quoted
from parley.engine.wording import seat_names


def rewards_for(result: Result) -> list[float]:
    """Returns each seat's share of the win, less an equal share."""
    shares = result.shares()
    return [share - sum(shares) / len(shares) for share in shares]


class GameEnv(AECEnv):  # type: ignore[misc]
    """Seats that decide at once are asked in turn, and see nothing of each other's sealed choices."""

    def __init__(
        self, game: str, seats: int, options: Mapping[str, Any] | None, render_mode: str | None
    ) -> None:
        super().__init__()
        if render_mode not in ("ansi", None):
            raise ParleyError(f'render_mode allows "ansi" or None, not {quoted(render_mode)}.')
        self._game, self._seats, self._options = game, seats, options
        self.match = new_match(game, seats, 0, options)
        self._encoding = encoding = self._new_encoding()
        self._seeds = RandomChance()
        self.metadata = {"name": f"parley_{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{seat}" for seat in range(seats)]
        width, count = len(encoding.features(self.match.observe(0))), encoding.action_count()
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (width,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def _new_encoding(self) -> Encoding[Any, Any]:
        match = new_match(self._game, self._seats, 0, self._options)
        if match.game.encoding is None:
            raise ParleyError(f"{match.game.about.title} has no encoding as numbers.")
        return match.game.encoding(match.layout, self._seats)

    def __getstate__(self) -> dict[str, Any]:
        """A copy makes its own encoding, so that a game's encoding need not be picklable."""
        return {name: value for name, value in vars(self).items() if name != "_encoding"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self._encoding = self._new_encoding()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[Any]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed also decides the later matches that are reset without one."""
        if seed is not None:
            self._seeds = RandomChance(index(seed))
        seed = self._seeds.roll(2**48) if seed is None else index(seed)
        self.match = new_match(self._game, self._seats, seed, self._options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.match.to_act[0]]

    def legal_moves(self) -> dict[int, Action]:
        """Returns the action that each number in the selected agent's mask stands for."""
        return self.moves_of(self.possible_agents.index(self.agent_selection))

    def moves_of(self, seat: int) -> dict[int, Action]:
        observation = self.match.observe(seat)
        return {self._encoding.number(observation, action): action for action in observation.legal_actions}

    def features_of(self, seat: int) -> NDArray[np.float32]:
        return np.array(self._encoding.features(self.match.observe(seat)), np.float32)

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._encoding.action_count(), np.int8)
        if agent == self.agent_selection:
            mask[list(self.legal_moves())] = 1
        return {"observation": self.features_of(self.possible_agents.index(agent)), "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        try:
            move = self.legal_moves()[index(action)]
        except (KeyError, TypeError):
            raise IllegalAction(f"The action mask of {agent} does not allow {quoted(action)}.") from None
        self.match.apply(self.possible_agents.index(agent), move)
        if result := self.match.result:
            for each, reward, score in zip(self.agents, rewards_for(result), result.scores, strict=True):
                self.rewards[each] = reward
                self.terminations[each], self.infos[each] = True, {"score": score}
            self._accumulate_rewards()
        elif len(self.match.steps) >= MAX_STEPS:
            self.truncations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[self.match.to_act[0]]

    def render(self) -> str:
        """Returns the public events so far, as one sentence to a line."""
        events = (event for _, event in self.match.story() if event.is_known_to(None))
        return "\n".join(self.match.told(event, seat_names(self._seats)) for event in events)

    def close(self) -> None:
        pass


def env(
    game: str,
    seats: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = "ansi",
) -> Any:
    seats = find_game(game).about.usual_seats if seats is None else seats
    return OrderEnforcingWrapper(GameEnv(game, seats, options, render_mode))
