"""Starts the command. Bots' processes import this again, so it loads nothing until it is called."""

import gc
import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A name may not fit the console's code page.

    # Imports make many objects and no garbage, so collecting it would only slow the start.
    gc.set_threshold(50_000)
    from parley.cli.commands import run

    sys.exit(run(sys.argv[1:]))
