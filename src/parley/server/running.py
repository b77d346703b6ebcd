"""Starts a server, once everything that it needs has been checked."""

import gc
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import uvicorn

from parley.server.addresses import Reach, listen
from parley.server.app import create_app
from parley.server.context import Services
from parley.server.hall import Hall
from parley.server.limits import MAX_FRAME_BYTES
from parley.server.owner import owner_key
from parley.store.opening import open_store
from parley.tables.tokens import key_of


def run(
    host: str, port: int, public_url: str | None, database: Path, on_ready: Callable[[Reach, str], None]
) -> None:
    """Serves until interrupted. `on_ready` gets the addresses and the owner's key."""
    with listen(host, port) as listener, closing(open_store(database)) as store:
        bound_ip, bound_port = listener.getsockname()[:2]
        reach, key = Reach(bound_ip, bound_port, public_url), owner_key(database.parent)
        config = uvicorn.Config(
            create_app(Services(Hall(store), reach, key_of(key))),
            log_level="warning",
            access_log=False,
            ws="websockets-sansio",
            ws_max_size=MAX_FRAME_BYTES,
            ws_per_message_deflate=False,  # some Safari versions drop compressed sockets
            timeout_graceful_shutdown=3,
        )
        config.load()
        gc.freeze()  # full collections would otherwise walk every imported module, mid-game
        on_ready(reach, key)
        uvicorn.Server(config).run([listener])
