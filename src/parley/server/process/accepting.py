"""Accepts connections in a thread, for Windows, where the event loop cannot be given the listening socket.

That loop closes the socket for good when a single connection fails as it is accepted (CPython issue 93821).
It also ties the socket to its own completion port, which a second worker's loop then cannot do. uvicorn's
way around that is the selector loop, which on Windows holds only 512 sockets.
"""

import asyncio
import logging
import socket
import threading
from contextlib import suppress

import uvicorn

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.25
PAUSE_SECONDS = 0.05


class ThreadAcceptingServer(uvicorn.Server):
    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._stopping = threading.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        loop = asyncio.get_running_loop()
        for listener in sockets or []:
            listener.settimeout(LOOK_SECONDS)
            threading.Thread(target=self._accept, args=(listener, loop), name="accept", daemon=True).start()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping.set()
        await super().shutdown(sockets)

    def _accept(self, listener: socket.socket, loop: asyncio.AbstractEventLoop) -> None:
        is_failing = False
        while not self._stopping.is_set():
            try:
                connection, _ = listener.accept()
            except (TimeoutError, ConnectionError):  # Nobody came, or she gave up at once.
                continue
            except OSError as error:
                if not self._stopping.wait(PAUSE_SECONDS) and not is_failing:
                    log.warning("A connection could not be accepted (%s).", error)
                is_failing = True
                continue
            is_failing = False
            with suppress(RuntimeError):  # The loop has just been closed.
                asyncio.run_coroutine_threadsafe(self._take(connection), loop)

    async def _take(self, connection: socket.socket) -> None:
        if self._stopping.is_set():
            connection.close()
            return
        try:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
