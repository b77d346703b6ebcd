"""The server's log, as lines for people or as JSON for machines."""

import json
import logging
import os
import queue
import stat
import sys
import threading
from contextlib import suppress
from datetime import UTC, datetime
from typing import Literal

LogFormat = Literal["text", "json"]
LogLevel = Literal["info", "warning", "error"]

WAITING_LINES = 2000
FLUSH_SECONDS = 2

_STANDARD = logging.makeLogRecord({}).__dict__.keys() | {"message", "asctime", "color_message"}


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "process": record.process,
            "message": record.getMessage(),
            **{name: value for name, value in record.__dict__.items() if name not in _STANDARD},
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


class BackgroundHandler(logging.Handler):
    """Writes from another thread, since a console that is paused, or a pipe that is full, blocks its writer.

    A click is enough to pause a console on Windows. The standard QueueListener does not serve, because it
    would wait for that console at exit, holding the lock of `sys.stderr`.
    """

    def __init__(self, descriptor: int, encoding: str) -> None:
        super().__init__()
        self._file = os.fdopen(descriptor, "wb", buffering=0, closefd=False)
        self._encoding, self._dropped = encoding, 0
        self._waiting: queue.SimpleQueue[bytes | threading.Event] = queue.SimpleQueue()
        threading.Thread(target=self._write_for_ever, name="log", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        if self._waiting.qsize() >= WAITING_LINES:
            self._dropped += 1
        else:
            self._tell_of_dropped()
            self._put(record)

    def flush(self) -> None:
        """`logging` calls this at exit."""
        self._tell_of_dropped()
        self._waiting.put(written := threading.Event())
        written.wait(FLUSH_SECONDS)

    def _tell_of_dropped(self) -> None:
        if self._dropped:
            words = f"{self._dropped} lines of this log were dropped, because nothing was reading it."
            self._put(logging.LogRecord(__name__, logging.WARNING, "", 0, words, None, None))
            self._dropped = 0

    def _put(self, record: logging.LogRecord) -> None:
        try:
            self._waiting.put(f"{self.format(record)}\n".encode(self._encoding, "replace"))
        except Exception:
            self.handleError(record)

    def _write_for_ever(self) -> None:
        while True:
            line = self._waiting.get()
            if isinstance(line, threading.Event):
                line.set()
                continue
            with suppress(OSError):
                while line and (count := self._file.write(line)):
                    line = line[count:]


def _handler() -> logging.Handler:
    """A file is never paused, and writing it at once means that a crash loses no line."""
    with suppress(AttributeError, OSError):  # There may be no standard error at all.
        if not stat.S_ISREG(os.fstat(sys.stderr.fileno()).st_mode):
            return BackgroundHandler(sys.stderr.fileno(), sys.stderr.encoding)
    return logging.StreamHandler()


def start_logging(form: LogFormat, level: LogLevel) -> None:
    handler = _handler()
    handler.setFormatter(
        JsonLines() if form == "json" else logging.Formatter("%(asctime)s %(levelname)s %(message)s")
    )
    # Libraries stay at warnings or above: below that they print frames and headers, which hold tokens.
    logging.basicConfig(handlers=[handler], level=logging.ERROR if level == "error" else logging.WARNING)
    logging.getLogger("parley").setLevel(level.upper())
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # The log may be on the disk that has just filled up.
