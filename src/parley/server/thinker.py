"""What runs in the bots' processes. It imports no web library, to keep them small."""

import multiprocessing
import os
import signal
import threading
from typing import Any

from parley.bots import make_bot
from parley.engine.parts import Action, Observation


def prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def think(bot: str, game: str, observation: Observation[Any, Any]) -> Action:
    return make_bot(bot, game).choose(observation)
