"""A relay on loopback that stands in for a tunnel, or for Wi-Fi that is slow or goes silent.

The tests use it too.
"""

import socket
import threading
import time
from contextlib import suppress

PACKET_BYTES = 1460
HEADER_BYTES = 40
WEAK_WIFI = 256_000
"""This is in bits a second."""


class _Line:
    """One direction of the link. All connections share it, as they share a phone's radio."""

    def __init__(self, bits_per_second: int | None) -> None:
        self._rate, self._lock, self._free_at = bits_per_second, threading.Lock(), 0.0

    def carry(self, size: int) -> None:
        if self._rate is None:
            return
        with self._lock:
            start = max(self._free_at, time.monotonic())
            self._free_at = arrival = start + 8 * (size + HEADER_BYTES) / self._rate
        time.sleep(max(0, arrival - time.monotonic()))


class Relay:
    def __init__(self, target: int = 0, bits_per_second: int | None = None) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port: int = self._listener.getsockname()[1]
        self.target = target
        self.connections = 0
        self._sockets: list[socket.socket] = []
        self._deaf_to: set[socket.socket] = set()
        self._is_down = False
        self.set_rate(bits_per_second)

    def __enter__(self) -> "Relay":
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def set_rate(self, bits_per_second: int | None) -> None:
        self._lines = _Line(bits_per_second), _Line(bits_per_second)

    def lose_answers(self) -> None:
        """Today's connections stay open and carry requests, but nothing comes back. New ones work."""
        self._deaf_to.update(self._sockets[1::2])

    def go_down(self) -> None:
        """Today's connections stay open but carry nothing, and new ones fail until `come_back`."""
        self._is_down = True
        self._deaf_to.update(self._sockets)

    def come_back(self) -> None:
        self._is_down = False

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                if self._is_down:
                    client.close()
                    continue
                upstream = socket.create_connection(("127.0.0.1", self.target))
                self._sockets += [client, upstream]
                self.connections += 1
                for direction, ends in enumerate([(client, upstream), (upstream, client)]):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pump, args=(*ends, direction), daemon=True).start()

    def _pump(self, source: socket.socket, sink: socket.socket, direction: int) -> None:
        with suppress(OSError):
            while data := source.recv(PACKET_BYTES):
                self._lines[direction].carry(len(data))
                if source not in self._deaf_to:
                    sink.sendall(data)
            if source not in self._deaf_to:
                sink.shutdown(socket.SHUT_WR)
