"""What runs in the bots' processes. It imports no web library, to keep them small."""

import multiprocessing
import os
import signal
import threading
from typing import Any

from parley.bots import make_bot
from parley.engine.parts import Action, InterjectingBot, Observation


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def think(name: str, game: str, observation: Observation[Any, Any], awaited: bool) -> Action | None:
    bot = make_bot(name, game)
    if awaited:
        return bot.choose(observation)
    return bot.interject(observation) if isinstance(bot, InterjectingBot) else None
