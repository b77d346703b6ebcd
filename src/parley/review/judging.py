"""Judges one step: how far it moved the chances, whether by luck or by choice, and what was better."""

from dataclasses import dataclass
from math import sqrt
from statistics import fmean, pstdev
from typing import Literal

from parley.bots.search import SearchBot
from parley.engine.chance import RandomChance
from parley.engine.errors import IllegalAction
from parley.engine.parts import Action
from parley.engine.tactics import Tactics
from parley.review.estimates import Chances, Estimator, mean_of

Cause = Literal["choice", "dice", "secret"]
"""A `secret` is something that the seat could not see, which is luck as far as it is concerned."""

LEAST_GAIN = 0.02
"""A move must promise this much more than the one that was played to be called better."""
MOVERS_SHARE = 0.6
"""A moment is told from the mover's side if her chance moved at least this much of the largest change."""


@dataclass(frozen=True)
class Advice:
    """What the hard bot would have done. Both chances go only by what the seat knew."""

    action: Action
    chance: float
    chance_as_played: float
    is_better: bool


class Judge:
    def __init__(self, estimator: Estimator, numbers: range) -> None:
        self._estimator, self._numbers = estimator, numbers
        self._advice: dict[int, Advice | None] = {}

    def chooser(self, step: int) -> int | None:
        """Returns the seat that made the step, if it had a choice and the viewer may know what it chose."""
        seat, before = self._estimator.match.steps[step - 1].seat, self._estimator.position(step - 1)
        if seat is None or self._estimator.viewer not in (None, seat):
            return None
        played = self._estimator.match.steps[step - 1].action
        return None if before.legal_actions(seat) == [played] else seat

    def change(self, step: int) -> tuple[Chances, Chances]:
        """These samples are new, or a swing that was picked out for its noise would keep that noise."""
        estimate = self._estimator.chances
        return estimate(step - 1, self._numbers), estimate(step, self._numbers, horizon_of=step - 1)

    def subject(self, step: int, before: Chances, after: Chances) -> int:
        """Returns the seat whose chances tell the moment best."""
        changes = [abs(now - then) for then, now in zip(before, after, strict=True)]
        viewer = self._estimator.viewer
        seat = self._estimator.match.steps[step - 1].seat if viewer is None else viewer
        is_moved = seat is not None and seat >= 0 and changes[seat] >= MOVERS_SHARE * max(changes)
        return seat if seat is not None and is_moved else changes.index(max(changes))

    def cause(self, step: int, subject: int, before: Chances, after: Chances) -> Cause:
        """Splits the subject's change into three parts, and names the one that did most to bring it about."""
        estimator, played, seat = self._estimator, self._estimator.match.steps[step - 1], self.chooser(step)
        if seat is None:
            return "dice" if played.chance else "choice" if played.seat is None else "secret"
        expected = after
        if played.chance:
            expected = estimator.chances(step - 1, self._numbers, (seat, played.action))
        meant = seen = expected[subject] - before[subject]
        if estimator.game.about.has_secrets and estimator.viewer is None:
            try:
                with_it, without = (
                    mean_of(estimator.as_known(step - 1, seat, action, self._numbers))
                    for action in (played.action, None)
                )
                seen = with_it[subject] - without[subject]
            except IllegalAction:  # An imagined state may lack the offer that the move answers.
                pass
        parts: dict[Cause, float] = {
            "choice": seen,
            "dice": after[subject] - expected[subject],
            "secret": meant - seen,
        }
        direction = 1 if after[subject] >= before[subject] else -1
        return max(parts, key=lambda cause: direction * parts[cause])

    def advice(self, step: int) -> Advice | None:
        if step not in self._advice:
            self._advice[step] = self._ask_bot(step)
        return self._advice[step]

    def _ask_bot(self, step: int) -> Advice | None:
        estimator, seat = self._estimator, self.chooser(step)
        before, played = estimator.position(step - 1), estimator.match.steps[step - 1].action
        if seat is None or played not in before.legal_actions(seat) or seat not in before.to_act:
            return None  # The hard bot searches neither deals nor moves out of turn.
        iterations = (estimator.game.tactics or Tactics).iterations
        bot = SearchBot(
            estimator.game,
            RandomChance(step),
            lambda made: 1 if estimator.effort.is_late else made / iterations,
        )
        if (action := bot.choose(before.observe(seat))) == played:
            return Advice(action, 0, 0, False)
        try:
            its, hers = (
                [sample[seat] for sample in estimator.as_known(step - 1, seat, each, self._numbers)]
                for each in (action, played)
            )
        except IllegalAction:
            return None
        gains = [better - worse for better, worse in zip(its, hers, strict=False)]
        is_sure = len(gains) > 1 and fmean(gains) >= max(LEAST_GAIN, 2 * pstdev(gains) / sqrt(len(gains)))
        return Advice(action, fmean(its), fmean(hers), is_sure)
