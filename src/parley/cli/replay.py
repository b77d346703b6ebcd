"""Carries out `parley replay`."""

import json
from pathlib import Path

from parley.cli.files import read_file
from parley.engine.match import resume
from parley.engine.record import MAX_RECORD_BYTES, read_record
from parley.engine.validation import read_json
from parley.engine.wording import counted, one_line, seat_names


def print_replay(path: Path, as_json: bool) -> None:
    record = read_record(read_json(read_file(path, MAX_RECORD_BYTES, "a record"), str(path)))
    match = resume(record)
    result = match.result
    if as_json:
        print(json.dumps({"scores": result and result.scores, "winners": result and result.winners}))
        return
    names = [one_line(name) for name in record.names or seat_names(match.seats)]
    print(f"{match.game.about.title}: {', '.join(names)}\n")
    for _, event in match.story():
        print(match.told(event, names))
    if result is None:
        print(f"\nThe game is unfinished after {counted(len(match.steps), 'action')}.")
    else:
        print(
            "\nScores:",
            ", ".join(f"{name} {score}" for name, score in zip(names, result.scores, strict=True)),
        )
