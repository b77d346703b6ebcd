"""The entry point. Bots' processes import it again, so it loads nothing until it is called."""

import gc
import io
import sys


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may not fit the console's code page

    gc.set_threshold(50_000)  # imports make many objects and no garbage, so collecting only slows the start
    from parley.cli.commands import run

    sys.exit(run(sys.argv[1:]))
