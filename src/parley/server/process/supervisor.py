"""Keeps several workers running, and stops them together.

uvicorn's own supervisor does not serve. Its workers outlive a parent that is killed, it can give them our
settings and keys only through the environment, and it does not say when one ends, which the metrics need.
"""

import logging
import multiprocessing
import os
import signal
import tempfile
import time
from collections.abc import Callable
from multiprocessing.process import BaseProcess

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.5
STOP_SECONDS = 15


def supervise(count: int, work: Callable[..., None], *arguments: object) -> None:
    """Returns after SIGINT or SIGTERM, once every worker has stopped."""
    from prometheus_client.multiprocess import mark_process_dead

    from parley.server.metrics import METRICS_FOLDER

    signals: list[int] = []
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda number, _: signals.append(number))

    def start() -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(target=work, args=arguments)
        worker.start()
        return worker

    with tempfile.TemporaryDirectory(prefix="parley-metrics-") as folder:
        os.environ[METRICS_FOLDER] = folder
        workers = [start() for _ in range(count)]
        while not signals:
            for place, worker in enumerate(workers):
                if not worker.is_alive() and not signals:
                    details = {"event": "worker_ended", "status": worker.exitcode}
                    log.error("Worker %s ended. Starting another.", worker.pid, extra=details)
                    mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]
                    workers[place] = start()
            time.sleep(LOOK_SECONDS)
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(STOP_SECONDS)
            worker.kill()
