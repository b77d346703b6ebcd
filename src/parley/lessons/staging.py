"""Plays a lesson's script and keeps every position, so that a browser needs no rules and no table."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from parley.engine.chance import RandomChance, ScriptedChance
from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.match import Match
from parley.engine.parts import Action
from parley.engine.record import RecordedStep
from parley.lessons.script import Move, Script, ScriptStep, read_script
from parley.tables.snapshots import Position, StoryLine, known_to, position, whole_story


class Frame(Struct, frozen=True):
    position: Position
    seat: int
    view: Any
    guide: Any
    legal_actions: Sequence[Any]
    lines: list[StoryLine]
    """What the learner saw of the move that led here. It is empty after a skip."""


class LessonStep(Struct, frozen=True, kw_only=True):
    title: str
    say: str
    show: Literal["hand", "board"]
    look: str
    taps: list[str]
    action: Any
    wrong: str
    why_not: dict[str, str]
    first: int
    last: int
    """The step waits on its first frame, and then runs on to its last."""


class Slide(Struct, frozen=True):
    say: str
    frame: int


class Lesson(Struct, frozen=True):
    names: list[str]
    layout: Any
    frames: list[Frame]
    steps: list[LessonStep]
    introduction: list[Slide]
    tips: list[str]
    free: list[str]


class _Stage:
    def __init__(self, game: AnyGame, script: Script) -> None:
        opening = ScriptedChance(script.setup)
        self.match = Match(
            game, len(script.names), script.options, game.rules_version, opening, RandomChance()
        )
        opening.require_spent()
        self._names, self._seat = script.names, 0
        self.frames: list[Frame] = []

    def step(self, step: ScriptStep) -> LessonStep:
        self._seat = self._seat if step.seat is None else step.seat
        for move in step.skip:
            self._play(move)
        if step.skip or step.seat is not None or not self.frames:
            self._keep_frame([])
        first, action = len(self.frames) - 1, None
        if step.move:
            action = self._show(step.move)
        for move in step.then:
            self._show(move)
        return LessonStep(
            title=step.title,
            say=step.say,
            show=step.show,
            look=step.look,
            taps=step.taps,
            action=action,
            wrong=step.wrong,
            why_not=step.why_not,
            first=first,
            last=len(self.frames) - 1,
        )

    def _play(self, move: Move) -> Action:
        action = {name: value for name, value in move.items() if name not in ("by", "chance")}
        self.match = self.match.clone()  # A view may share lists with its state.
        recorded = RecordedStep(move.get("by", self._seat), action, tuple(move.get("chance", ())))
        return self.match.play_recorded(recorded).action

    def _show(self, move: Move) -> Action:
        action = self._play(move)
        self._keep_frame(known_to([self._seat], whole_story(self.match, self._names, len(self.match.steps))))
        return action

    def _keep_frame(self, lines: list[StoryLine]) -> None:
        match, seat = self.match, self._seat
        guide = match.game.guide(match.state, seat)
        self.frames.append(
            Frame(position(match), seat, match.view(seat), guide, match.legal_actions(seat), lines)
        )


def staged_lesson(game: AnyGame) -> Lesson:
    """Raises ParleyError, naming the step, if the rules no longer accept the script."""
    script = read_script(game)
    stage, steps = _Stage(game, script), []
    for step in script.steps:
        try:
            steps.append(stage.step(step))
        except ParleyError as error:
            raise ParleyError(f"The lesson's step “{step.title}” does not fit the rules: {error}") from None
    starts = {step.title: step.first for step in steps}
    slides = [Slide(slide.say, starts[slide.until]) for slide in script.introduction]
    return Lesson(script.names, stage.match.layout, stage.frames, steps, slides, script.tips, script.free)
