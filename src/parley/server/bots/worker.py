"""What runs in the bots' processes. It imports no web library, to keep them small."""

import pickle
import time
import traceback
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from parley.bots import SEARCH_BOT, make_bot
from parley.bots.search import SearchBot
from parley.engine.chance import RandomChance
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


def serve(pipe: Pipe) -> None:
    """Takes pickled questions. It replies to each twice: at once with `None`, and then with the answer."""
    serve_parent()
    with suppress(EOFError, OSError):  # The server has gone.
        while True:
            question, seconds = pipe.recv()
            pipe.send(None)
            try:
                pipe.send(Answer(think(pickle.loads(question), seconds) if question else None))
            except (Exception, SystemExit):
                pipe.send(Answer(failure=traceback.format_exc().rstrip()))


def think(question: Question, seconds: float) -> Action | None:
    name, game, observation, awaited = question
    if name == SEARCH_BOT:
        edition = edition_observed(find_game(game), observation)
        bot: Bot = SearchBot(edition, RandomChance(), TimeBudget(seconds))
    else:
        bot = make_bot(name, game)
    if awaited:
        return bot.choose(observation)
    return bot.interject(observation) if isinstance(bot, InterjectingBot) else None
