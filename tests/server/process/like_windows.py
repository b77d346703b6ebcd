"""Runs `parley` with the faults that it would meet on Windows. Each worker imports this again."""

import asyncio
import errno
import socket
import sys
from pathlib import Path

from parley.cli.main import main
from parley.server.process import startup

sys.modules["uvloop"] = None
startup.ACCEPTS_IN_THREAD = True
_accept = socket.socket.accept


def accept(listener):
    """A file named `rude` in the working folder makes the next connection fail as it is accepted."""
    connection, address = _accept(listener)
    try:
        Path("rude").unlink()
    except FileNotFoundError:
        return connection, address
    connection.close()
    raise OSError(errno.EINVAL, "The specified network name is no longer available")


def start_serving(*_):
    raise OSError(errno.EINVAL, "The socket belongs to another worker's completion port")


socket.socket.accept = accept
asyncio.SelectorEventLoop._start_serving = start_serving

if __name__ == "__main__":
    main()
