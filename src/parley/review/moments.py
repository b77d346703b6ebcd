"""Puts a judged step into plain sentences."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Literal

from msgspec import Struct

from parley.engine.parts import Action
from parley.engine.wording import with_names
from parley.review.estimates import Chances, Estimator
from parley.review.judging import Advice, Judge

MOST_EVENTS = 3


class Moment(Struct, frozen=True, kw_only=True):
    step: int
    """The step's number, counting from 1."""
    seat: int
    """Who moved. Where that is the host or beside the point, it is the subject."""
    text: str
    kind: Literal["luck", "choice"]
    subject: int
    """Whose chance went from `before` to `after`."""
    before: float
    after: float
    happened: str
    remark: str = ""
    """Where the luck lay, unless that is plain."""
    advice: str
    """What the hard bot would have done. It is empty if there was nothing to decide."""


def unsure(chance: float) -> str:
    """Samples that all agree are still no proof."""
    return f"{min(0.99, max(0.01, chance)):.0%}"


def percent(chance: float) -> str:
    """On the chart, only a finished game has a chance of exactly 0 or 1."""
    return f"{chance:.0%}" if chance in (0, 1) else unsure(chance)


class Narrator:
    def __init__(self, estimator: Estimator, judge: Judge, names: Sequence[str]) -> None:
        self._estimator, self._judge, self._names = estimator, judge, names

    def turning_point(self, step: int, before: Chances, after: Chances) -> Moment:
        subject = self._judge.subject(step, before, after)
        cause = self._judge.cause(step, subject, before, after)
        then, now = before[subject], after[subject]
        verb = "rose" if now > then else "fell"
        change = f"{self._names[subject]}'s chances {verb} from {percent(then)} to {percent(now)}."
        reason = "That was choice, not luck." if cause == "choice" else "That was luck."
        remark = "It turned on what the others had kept secret." if cause == "secret" else ""
        if cause == "dice" and self._estimator.viewer is not None:
            remark = "What the others chose in secret played its part too."
        happened, advice = self._happened(step), self._advice(step)
        mover = self._estimator.match.steps[step - 1].seat
        return Moment(
            step=step,
            seat=mover if mover is not None and self._estimator.viewer is None else subject,
            text=" ".join(filter(None, [happened, change, reason, remark, advice])),
            kind="choice" if cause == "choice" else "luck",
            subject=subject,
            before=round(then, 3),
            after=round(now, 3),
            remark=remark,
            happened=happened,
            advice=advice,
        )

    def mistake(self, step: int, seat: int, advice: Advice) -> Moment:
        """Its two chances are those of the hard bot's move and of the one that was played."""
        happened, words = self._choice(step, seat), self._advice(step)
        return Moment(
            step=step,
            seat=seat,
            text=f"{happened} {words}",
            kind="choice",
            subject=seat,
            before=round(advice.chance, 3),
            after=round(advice.chance_as_played, 3),
            happened=happened,
            advice=words,
        )

    def _quoted(self, step: int, seat: int, action: Action) -> str:
        words = self._estimator.game.word_action(self._estimator.position(step - 1).state, seat, action)
        words = with_names(words, self._names)
        return "“{}”".format(words.rstrip(".").replace("“", "\u2018").replace("”", "\u2019"))

    def _choice(self, step: int, seat: int) -> str:
        action = self._estimator.match.steps[step - 1].action
        return f"{self._names[seat]} chose {self._quoted(step, seat, action)}."

    def _happened(self, step: int) -> str:
        estimator, seat = self._estimator, self._judge.chooser(step)
        played = estimator.match.steps[step - 1]
        events = [event for event in played.events if event.audience is None]
        choice = [] if seat is None else [self._choice(step, seat)]
        if seal := played.action.sealed_until:
            # The story says only that something was sealed, so the choice is spelled out in its place.
            revealed = list(dropwhile(lambda event: not isinstance(event, seal), events))
            events = revealed if revealed or choice else events
        elif events:
            choice = []
        return " ".join(
            [*choice, *(estimator.match.told(each, self._names) for each in events)][:MOST_EVENTS]
        )

    def _advice(self, step: int) -> str:
        advice, played = self._judge.advice(step), self._estimator.match.steps[step - 1]
        if advice is None or played.seat is None:
            return ""
        bot = f"In {self._names[played.seat]}'s place, the hard bot"
        if self._estimator.game.about.has_secrets:
            bot = f"Knowing only what {self._names[played.seat]} knew, the hard bot"
        if advice.action == played.action:
            return f"{bot} would have done the same."
        chosen = f"{bot} would have chosen {self._quoted(step, played.seat, advice.action)}"
        if not advice.is_better:
            return f"{chosen}, which was not clearly better."
        return f"{chosen}, for {unsure(advice.chance)} in place of {unsure(advice.chance_as_played)}."
