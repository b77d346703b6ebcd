"""What runs in a review's process. It imports no web library, to keep it small."""

import time
import traceback
from contextlib import suppress
from typing import NamedTuple

from parley.engine.errors import ParleyError
from parley.engine.record import NOT_A_RECORD, read_record
from parley.engine.validation import read_json
from parley.processes import serve_parent
from parley.review import SECONDS, Effort, Review, review_record
from parley.server.bots.worker import Pipe


class Failure(NamedTuple):
    message: str
    traceback: str | None = None
    """It is missing if the record is at fault, and not the code."""


Outcome = Review | Failure


def serve(pipe: Pipe) -> None:
    """Takes one record and a seat. It sends its progress as it goes, and then the outcome."""
    serve_parent()
    with suppress(EOFError, OSError):  # The server has gone.
        raw, seat = pipe.recv()
        pipe.send(_review(raw, seat, pipe))


def _review(raw: bytes, seat: int | None, pipe: Pipe) -> Outcome:
    # Processor time is counted, so a busy machine gives the same review, only later.
    began = time.process_time()
    effort = Effort(lambda: (time.process_time() - began) / SECONDS, pipe.send)
    try:
        return review_record(read_record(read_json(raw, "The record", NOT_A_RECORD)), seat, effort)
    except ParleyError as error:
        return Failure(error.for_screen())
    except Exception:
        return Failure("The game's own code failed while it was reviewed.", traceback.format_exc().rstrip())
