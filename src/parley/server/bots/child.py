"""One bot process, as the server sees it.

It has a pipe to itself and shares no lock, so whenever it is killed, the server just reads the pipe's end.
"""

import asyncio
import multiprocessing
from concurrent.futures import ThreadPoolExecutor

from parley.server.bots import worker

TICK_SECONDS = 0.25
PICK_UP_SECONDS = 15.0
"""A process has this long to start and to take a question, before any thinking is counted."""
LOADING_SECONDS = 60.0
"""It has this long if it must first load a user's bot, which may import a large library."""


class ProcessLost(Exception):
    """The process ended or never took the question. Another one may well answer it."""


class Child:
    def __init__(self, source: str | None) -> None:
        """Raises OSError if the system will not start a process."""
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            self._process = context.Process(target=worker.serve, args=[theirs, source], name="parley-bots")
            self._process.start()
        self._thread = ThreadPoolExecutor(1, "bots")
        self._patience = LOADING_SECONDS if source else PICK_UP_SECONDS
        self.is_thinking = False
        """Whether it has taken the latest question."""

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    async def ask(self, question: bytes, seconds: float, deadline: float) -> worker.Answer:
        """Raises ProcessLost or TimeoutError. After those, or if cancelled, the process must be stopped."""
        self.is_thinking = False
        answer = asyncio.get_running_loop().run_in_executor(self._thread, self._exchange, question, seconds)
        # Time is counted in ticks, so a freeze of the machine costs the bot only one of them.
        waited = thought = 0.0
        while not (await asyncio.wait([answer], timeout=TICK_SECONDS))[0]:
            if not self.is_thinking:
                waited += TICK_SECONDS
                if waited >= self._patience:
                    raise ProcessLost("does not respond")
            elif (thought := thought + TICK_SECONDS) >= deadline:
                raise TimeoutError(f"It took over {deadline:g} seconds.")
        if (found := answer.result()) is None:
            raise ProcessLost("has ended")
        return found

    def _exchange(self, question: bytes, seconds: float) -> worker.Answer | None:
        try:
            self._pipe.send((question, seconds))
            self._pipe.recv()
            self.is_thinking = True
            answer: worker.Answer = self._pipe.recv()
        except (EOFError, OSError):
            return None
        return answer

    def stop(self) -> None:
        """Returns at once. Killing the process ends any exchange, and its thread then tidies up."""
        self._process.kill()
        self._thread.submit(self._pipe.close)
        self._thread.submit(self._process.join)
        self._thread.shutdown(wait=False)
