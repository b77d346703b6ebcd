"""What Prometheus is told. With several workers, any of them answers for all."""

import os

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

rooms = Gauge("parley_rooms", "Tables and classes in memory", multiprocess_mode="livesum")
sockets = Gauge("parley_sockets", "Devices that follow a table or class", multiprocess_mode="livesum")
trouble = Gauge("parley_storage_trouble", "1 while nothing can be stored", multiprocess_mode="livemax")
opened = Counter("parley_opened", "Tables and classes opened")
entries = Counter("parley_entries", "Log entries stored: moves, joins, chat and the rest")
races = Counter("parley_races", "Entries decided again, because another server wrote first")
refusals = Counter("parley_refusals", "Requests and commands refused", ["code"])
bot_failures = Counter("parley_bot_failures", "Times that a bot crashed or ran out of time")
bot_processes_lost = Counter("parley_bot_processes_lost", "Bot processes that died or would not start")
commit_seconds = Histogram(
    "parley_commit_seconds",
    "The time to store one batch of entries",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)


def exposition() -> bytes:
    if METRICS_FOLDER not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
