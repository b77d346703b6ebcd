"""A relay on loopback that stands in for a tunnel, and can go silent as a phone's Wi-Fi does."""

import socket
import threading
from contextlib import suppress


class Proxy:
    def __init__(self):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.target = None
        self._sockets, self._deaf_to = [], set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in (self._listener, *self._sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()

    def lose_answers(self):
        """Today's connections stay open and carry requests, but nothing comes back. New ones work."""
        self._deaf_to.update(self._sockets[1::2])

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                upstream = socket.create_connection(("127.0.0.1", self.target))
                self._sockets += [client, upstream]
                for ends in ((client, upstream), (upstream, client)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._deaf_to:
                    sink.sendall(data)
            if source not in self._deaf_to:
                sink.shutdown(socket.SHUT_WR)
