"""Loads a user's bot from `module:Class`. Only a command line names one; a visitor to a table never does."""

import importlib
import inspect
import random
import sys
from pathlib import Path

from parley.engine.chance import Chance
from parley.engine.errors import ParleyError, blame
from parley.engine.parts import Bot


class CustomBot:
    """Makes instances of a user's class, which is installed or in the current folder."""

    def __init__(self, source: str) -> None:
        module, _, name = source.partition(":")
        module = module.removesuffix(".py")
        if str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        try:
            self._class = getattr(importlib.import_module(module), name)
            self._takes_seed = "seed" in inspect.signature(self._class).parameters
        except (Exception, SystemExit) as error:
            raise ParleyError(f"Cannot load the bot {module}:{name}: {blame(error)}") from None
        if inspect.isclass(self._class) and not hasattr(self._class, "choose"):
            raise ParleyError(f"The bot {module}:{name} needs a method choose(observation).")

    def __call__(self, chance: Chance) -> Bot:
        seed = chance.roll(2**31)
        random.seed(seed)  # This makes a bot that uses the `random` module repeatable too.
        bot: Bot = self._class(seed=seed) if self._takes_seed else self._class()
        return bot
