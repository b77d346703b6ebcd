"""Runs a request's long computation beside the event loop."""

import asyncio
import sys
from collections.abc import Callable
from typing import TypeVar

SHORT_TURN_SECONDS = 0.0005
"""A move takes the interpreter back from a busy thread a dozen times, and Python's usual wait is 5 ms."""

ResultT = TypeVar("ResultT")

_usual_turn = sys.getswitchinterval()
_running: set[object] = set()


async def in_thread(work: Callable[[], ResultT]) -> ResultT:
    """Threads take short turns for as long as any such work runs."""
    _running.add(job := object())
    sys.setswitchinterval(SHORT_TURN_SECONDS)
    try:
        return await asyncio.to_thread(work)
    finally:
        _running.remove(job)
        if not _running:
            sys.setswitchinterval(_usual_turn)
