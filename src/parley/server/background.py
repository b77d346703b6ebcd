"""Runs long work in a process of low priority, so that the system serves live tables and their bots first.

That process imports this module too, so it loads no web library.
"""

import asyncio
import multiprocessing
import sys
import threading
import time
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple

import psutil

from parley.engine.errors import ParleyError
from parley.processes import serve_parent

LOOK_SECONDS = 0.2
NICENESS = 10
"""Any nicer, and the work would hardly move on a machine that something else keeps busy."""


class Failure(NamedTuple):
    message: str
    traceback: str | None = None
    """It is missing if the input is at fault, and not the code."""


class Work(NamedTuple):
    function: str
    """It is `module:name`, so that the server need not import it. It takes a `Server` and the arguments."""
    name: str
    """What to call it in a sentence, such as "review"."""
    silence_seconds: float
    """A process that says nothing for this long is ended."""


class Server:
    """The server, as the work sees it."""

    def __init__(self, pipe: Any) -> None:
        self._pipe = pipe

    def tell(self, news: object) -> None:
        self._pipe.send((False, news))

    def wants_it_stopped(self) -> bool:
        return bool(self._pipe.poll())


def _serve(pipe: Any) -> None:
    serve_parent()
    with suppress(EOFError, OSError):  # The server has gone.
        work, arguments = pipe.recv()
        try:
            module, _, name = work.function.partition(":")
            outcome = getattr(import_module(module), name)(Server(pipe), *arguments)
        except ParleyError as error:
            outcome = Failure(error.for_screen())
        except Exception:
            message = (
                f"The {work.name} met a fault in the game's code, or in Parley's. The server's log has it."
            )
            outcome = Failure(message, traceback.format_exc().rstrip())
        pipe.send((True, outcome))


def _give_way(pid: int | None) -> None:
    with suppress(psutil.Error):
        if sys.platform == "win32":
            psutil.Process(pid).nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
        else:
            psutil.Process(pid).nice(psutil.Process().nice() + NICENESS)


async def in_background(
    work: Work,
    *arguments: object,
    on_news: Callable[[Any], None] = lambda news: None,
    should_stop: Callable[[], bool] = lambda: False,
) -> Any:
    """Returns what the work returns, or a Failure. Cancelling this ends the process at once.

    `should_stop` asks the work to finish early. It and `on_news` are called from another thread.
    """
    context, is_abandoned = multiprocessing.get_context("spawn"), threading.Event()
    pipe, theirs = context.Pipe()
    process = context.Process(target=_serve, args=[theirs], name=f"parley-{work.name}")

    def follow() -> Any:
        with pipe:
            try:
                with theirs:
                    process.start()
                _give_way(process.pid)
                pipe.send((work, arguments))
                heard_at, has_asked = time.monotonic(), False
                while not is_abandoned.is_set() and time.monotonic() - heard_at < work.silence_seconds:
                    if not has_asked and (has_asked := should_stop()):
                        with suppress(OSError):  # It may have finished, and its outcome be in the pipe.
                            pipe.send(None)
                    if pipe.poll(LOOK_SECONDS):
                        is_outcome, news = pipe.recv()
                        if is_outcome:
                            return news
                        on_news(news)
                        heard_at = time.monotonic()
                why = f"It made no progress for {work.silence_seconds:g} seconds."
            except (EOFError, OSError) as error:
                why = f"Its process was lost ({error!r})."
            finally:
                if process.pid:
                    process.kill()
                    process.join()
        return Failure(f"The {work.name} could not be finished. Try again.", why)

    thread = ThreadPoolExecutor(1, "background")
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, follow)
    finally:
        is_abandoned.set()
        thread.shutdown(wait=False)
