"""Any game as a Gymnasium environment, with the learner in one seat and built-in bots in the others."""

from collections.abc import Mapping, Sequence
from operator import index
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parley.bots import USUAL_BOT, find_bot
from parley.engine.chance import RandomChance
from parley.engine.errors import IllegalAction, ParleyError
from parley.engine.match import Match
from parley.engine.parts import Action, Bot, InterjectingBot
from parley.engine.record import MAX_STEPS
from parley.engine.registry import find_game
from parley.engine.validation import quoted
from parley.rl.all_seats import GameEnv, rewards_for

Features = NDArray[np.float32]

MASKED_ACTION_REWARD = -1.0
"""This is less than any loss, so a learner that ignores the mask gains nothing by giving up."""
MOST_DEALS = 100


class SeatEnv(gymnasium.Env[Features, np.int64]):
    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, whole: GameEnv, opponents: Sequence[str], seat: int | None) -> None:
        self._whole, self._opponents, self._fixed_seat = whole, opponents, seat
        self._bot_chance = RandomChance()
        self._is_running = False
        self.seat = seat or 0
        self.render_mode = whole.render_mode
        self.observation_space = whole.observation_space("seat_0")["observation"]
        self.action_space = whole.action_space("seat_0")

    @property
    def match(self) -> Match:
        return self._whole.match

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Features, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(MOST_DEALS):  # A game may end before the learner has had a decision.
            match_seed, bot_seed, seat = map(int, self.np_random.integers(2**48, size=3))
            self._whole.reset(match_seed)
            self._bot_chance = RandomChance(bot_seed)
            self.seat = seat % self.match.seats if self._fixed_seat is None else self._fixed_seat
            self._let_bots_play()
            if self._is_running:
                return self._features(), {"seat": self.seat}
        raise ParleyError(f"Seat {self.seat} had nothing to decide in {MOST_DEALS} games.")

    def legal_moves(self) -> dict[int, Action]:
        """Returns the action that each number in the mask stands for."""
        return self._whole.moves_of(self.seat) if self._is_running else {}

    def action_masks(self) -> NDArray[np.bool_]:
        mask = np.zeros(self._whole.action_space("seat_0").n, np.bool_)
        mask[list(self.legal_moves())] = True
        return mask

    def step(self, action: Any) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        if not self._is_running:
            raise gymnasium.error.ResetNeeded("No game is under way. Call reset first.")
        if not self.action_space.contains(action):
            raise IllegalAction(f"action allows 0 to {len(self.action_masks()) - 1}, not {quoted(action)}.")
        if (move := self.legal_moves().get(index(action))) is None:
            # Gymnasium expects any action in the space to be taken, so this forfeits rather than raises.
            self._is_running = False
            return self._features(), MASKED_ACTION_REWARD, True, False, {"illegal_action": True}
        self.match.apply(self.seat, move)
        self._let_bots_play()
        if result := self.match.result:
            reward, score = rewards_for(result)[self.seat], result.scores[self.seat]
            return self._features(), reward, True, False, {"score": score}
        return self._features(), 0.0, False, not self._is_running, {}

    def _let_bots_play(self) -> None:
        match = self.match
        while (waiting := match.to_act) and len(match.steps) < MAX_STEPS:
            if self._interject():
                continue
            if waiting[0] == self.seat:
                self._is_running = True
                return
            match.apply(waiting[0], self._bot_in(waiting[0]).choose(match.observe(waiting[0])))
        self._is_running = False

    def _interject(self) -> bool:
        match = self.match
        for seat in match.game.interjectors(match.state):
            bot = None if seat == self.seat else self._bot_in(seat)
            if isinstance(bot, InterjectingBot) and (action := bot.interject(match.observe(seat))):
                match.apply(seat, action)
                return True
        return False

    def _bot_in(self, seat: int) -> Bot:
        """A bot is made for each decision, as at a live table, so a copy of the environment needs none."""
        name = self._opponents[(seat - self.seat - 1) % self.match.seats]
        return find_bot(name, self.match.game)(self._bot_chance)

    def _features(self) -> Features:
        return self._whole.features_of(self.seat)

    def render(self) -> Any:
        return self._whole.render() if self.render_mode else None


def seat_env(
    game: str,
    seats: int | None = None,
    options: Mapping[str, Any] | None = None,
    render_mode: str | None = "ansi",
    *,
    opponents: str | Sequence[str] = USUAL_BOT,
    seat: int | None = None,
) -> SeatEnv:
    seats = find_game(game).about.usual_seats if seats is None else seats
    whole = GameEnv(game, seats, options, render_mode)
    names = [opponents] * (seats - 1) if isinstance(opponents, str) else opponents
    if not isinstance(names, list | tuple) or len(names) != seats - 1:
        raise ParleyError(f"opponents allows a name, or a list of {seats - 1}, not {quoted(opponents)}.")
    for name in names:
        find_bot(name, whole.match.game)
    if seat is not None and (type(seat) is not int or not 0 <= seat < seats):
        raise ParleyError(f"seat allows 0 to {seats - 1}, or None, not {quoted(seat)}.")
    return SeatEnv(whole, tuple(names), seat)
