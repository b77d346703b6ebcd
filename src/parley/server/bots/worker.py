"""What runs in the bots' processes. It imports no web library, to keep them small."""

import pickle
import time
import traceback
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from parley.bots import SEARCH_BOT, make_bot
from parley.bots.custom import CustomBot
from parley.bots.search import SearchBot
from parley.engine.chance import RandomChance
from parley.engine.errors import ParleyError
from parley.engine.game import edition_observed
from parley.engine.parts import Action, Bot, InterjectingBot, Observation
from parley.engine.registry import find_game
from parley.processes import serve_parent

FREEZE_SECONDS = 0.5


class Pipe(Protocol):
    """One end of a `multiprocessing.Pipe`, whose class differs between systems."""

    def send(self, obj: Any, /) -> None: ...
    def recv(self) -> Any: ...
    def close(self) -> None: ...


class Question(NamedTuple):
    bot: str
    game: str
    observation: Observation[Any, Any]
    awaited: bool
    source: str | None = None
    """The `module:Class` of a user's bot."""


class Answer(NamedTuple):
    action: Action | None = None
    failure: str | None = None
    """The traceback, if the bot raised an error."""


class TimeBudget:
    """Gives a search so many seconds. A freeze of the machine does not use them up."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._spent = seconds, 0.0
        self._wall, self._processor = time.monotonic(), time.process_time()

    def __call__(self, playouts: int) -> float:
        wall, processor = time.monotonic(), time.process_time()
        gap = wall - self._wall
        self._spent += gap if gap < FREEZE_SECONDS else processor - self._processor
        self._wall, self._processor = wall, processor
        return self._spent / self._seconds


def serve(pipe: Pipe, source: str | None) -> None:
    """Takes pickled questions. It replies to each twice: at once with `None`, and then with the answer."""
    serve_parent()
    if source:
        # Loading now keeps it out of the thinking time. If it fails, each question says why.
        with suppress(ParleyError):
            CustomBot(source)
    with suppress(EOFError, OSError):  # The server has gone.
        while True:
            question, seconds = pipe.recv()
            pipe.send(None)
            try:
                pipe.send(Answer(think(pickle.loads(question), seconds) if question else None))
            except (Exception, SystemExit):
                pipe.send(Answer(failure=traceback.format_exc().rstrip()))


def think(question: Question, seconds: float) -> Action | None:
    name, game, observation, awaited, source = question
    if source:
        return _ask_custom(CustomBot(source)(RandomChance()), question)
    if name == SEARCH_BOT:
        edition = edition_observed(find_game(game), observation)
        bot: Bot = SearchBot(edition, RandomChance(), TimeBudget(seconds))
    else:
        bot = make_bot(name, game)
    if awaited:
        return bot.choose(observation)
    return bot.interject(observation) if isinstance(bot, InterjectingBot) else None


def _ask_custom(bot: Bot, question: Question) -> Action | None:
    """A user's bot may answer in JSON form, or with anything at all, so its answer is read here."""
    observation = question.observation
    if question.awaited:
        answer: object = bot.choose(observation)
    elif not isinstance(bot, InterjectingBot) or (answer := bot.interject(observation)) is None:
        return None
    action: Action = edition_observed(find_game(question.game), observation).read_action(answer)
    return action
