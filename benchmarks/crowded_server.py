"""250 four-seat tables that count, flat out and then at a human pace, on Parley and on boardgame.io."""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from harness import PEER, Running, install_peer, parley_server, peer_server, print_ratios, resident_megabytes


class Figures(NamedTuple):
    moves_a_second: float
    median: float
    slowest_in_100: float
    megabytes: float


def load(kind: str, server: Running, flags: argparse.Namespace) -> Figures:
    crowd = ["node", PEER / "crowd.cjs", kind, server.port, flags.tables, flags.moves, flags.seconds]
    megabytes = 0.0
    with tempfile.TemporaryFile() as output:
        with subprocess.Popen(list(map(str, crowd)), stdout=output) as players:
            while players.poll() is None:
                megabytes = max(megabytes, resident_megabytes(server.process))
                time.sleep(1)
        output.seek(0)
        found = json.load(output)
    percentiles = statistics.quantiles(found["answers"], n=100)
    return Figures(found["rate"], percentiles[49], percentiles[98], megabytes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--moves", type=int, default=120, help="at each table, flat out")
    parser.add_argument("--seconds", type=float, default=15, help="at a human pace")
    parser.add_argument("--rounds", type=int, default=5, help="of which the medians are shown")
    parser.add_argument("--db", help="a PostgreSQL address, in place of a new SQLite file")
    flags = parser.parse_args()
    install_peer()
    plugin = str(Path(__file__).parent / "plugin")
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [plugin, os.environ.get("PYTHONPATH")]))
    our_rounds, their_rounds = [], []
    for _ in range(flags.rounds):  # They take turns, since a machine's speed wanders.
        with parley_server(flags.db) as server:
            our_rounds.append(load("parley", server, flags))
        with peer_server() as server:
            their_rounds.append(load("peer", server, flags))
        print(
            f"{our_rounds[-1].moves_a_second / their_rounds[-1].moves_a_second:.2f} times the rate",
            flush=True,
        )
    ours, theirs = (
        map(statistics.median, zip(*rounds, strict=True)) for rounds in (our_rounds, their_rounds)
    )
    labels = "moves a second", "median answer, ms", "99th percentile, ms", "peak memory, MB"
    print_ratios(*zip(labels, ours, theirs, strict=True))


if __name__ == "__main__":
    main()
