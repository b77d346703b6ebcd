"""What runs in a review's process. It imports no web library, to keep it small."""

import time

from parley.engine.record import NOT_A_RECORD, read_record
from parley.engine.validation import read_json
from parley.review import SECONDS, Effort, Review, review_record
from parley.server.background import Server


def review(server: Server, raw: bytes, seat: int | None) -> Review:
    # Processor time is counted, so a busy machine gives the same review, only later.
    began = time.process_time()
    effort = Effort(lambda: (time.process_time() - began) / SECONDS, server.tell)
    return review_record(read_record(read_json(raw, "The record", NOT_A_RECORD)), seat, effort)
