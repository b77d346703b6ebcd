"""Plays a job in batches. They are gathered in order, so a job that is stopped keeps its first games."""

import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future, wait
from contextlib import contextmanager

from parley.engine.errors import ParleyError
from parley.lab.run.batches import Batch, play_batch
from parley.lab.run.job import Job
from parley.lab.run.tally import Tally
from parley.lab.run.workers import Workers

BATCH_SECONDS = 0.25
BATCHES_PER_WORKER = 3
"""This many batches are handed out at once for each worker, which bounds the memory that results take."""


def run(
    job: Job,
    workers: Workers,
    on_batch: Callable[[Batch], None] = lambda batch: None,
    should_stop: Callable[[], bool] = lambda: False,
) -> list[Tally]:
    """Returns a tally for each variant.

    They hold fewer games than the job asked for after Ctrl-C, once `should_stop` is true, or if the workers
    are lost.
    """
    tallies = [Tally() for _ in job.variants]
    try:
        for batch in _batches(job, workers, lambda: should_stop() or workers.are_lost()):
            with _deferring_ctrl_c():
                for tally, later in zip(tallies, batch.tallies, strict=True):
                    tally.merge(later)
                on_batch(batch)
    except (KeyboardInterrupt, CancelledError):  # Dask cancels every task when it loses its scheduler.
        pass
    except workers.death:
        raise ParleyError(
            "A worker process died. Run with --jobs 1 to see why.",
            on_screen="A process that played the games was lost. The server may be short of memory.",
        ) from None
    except Exception:
        if not workers.are_lost():
            raise
    return tallies


def _batches(job: Job, workers: Workers, should_stop: Callable[[], bool]) -> Iterator[Batch]:
    waiting: deque[Future[Batch]] = deque()
    next_number, size = 0, 1

    def take_numbers() -> range:
        nonlocal next_number
        # Batches get smaller toward the end, so that the workers finish together.
        start, next_number = (
            next_number,
            next_number + max(1, min(size, (job.games - next_number) // (2 * workers.count))),
        )
        return range(job.first + start, job.first + next_number)

    while (next_number < job.games or waiting) and not should_stop():
        if workers.executor is None:
            batch = play_batch(job, take_numbers())
        else:
            while next_number < job.games and len(waiting) < BATCHES_PER_WORKER * workers.count:
                with _deferring_ctrl_c():
                    waiting.append(workers.executor.submit(play_batch, job, take_numbers()))
            if not wait([waiting[0]], BATCH_SECONDS).done:
                continue
            batch = waiting.popleft().result()
        played = batch.tallies[0].games
        size = min(8 * played, int(played * BATCH_SECONDS / max(batch.seconds, 1e-6)))
        yield batch
    for future in waiting if not workers.are_lost() else ():
        future.cancel()


@contextmanager
def _deferring_ctrl_c() -> Iterator[None]:
    """Holds Ctrl-C back until the block is done. A process started within it inherits the hold."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    interrupts = []
    handler = signal.signal(signal.SIGINT, lambda *_: interrupts.append(True))
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT}) if hasattr(signal, "SIG_BLOCK") else None
    try:
        yield
    finally:
        if mask is not None:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        signal.signal(signal.SIGINT, handler)
    if interrupts:
        raise KeyboardInterrupt
