"""Starts a server, once everything that it needs has been checked."""

import contextlib
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing

from parley.engine.errors import ParleyError
from parley.processes import serve_parent
from parley.server.addresses import Reach, listen
from parley.server.limits import MAX_FRAME_BYTES
from parley.server.process.logs import start_logging
from parley.server.process.owner_key import owner_key
from parley.server.process.settings import Settings
from parley.server.process.supervisor import supervise
from parley.store.folders import warning_about
from parley.store.opening import open_store
from parley.store.store import Store

log = logging.getLogger(__name__)

ACCEPTS_IN_THREAD = sys.platform == "win32"
OPEN_FILES = (20_000, 10_240, 4096, 1024)
"""The first that is granted is kept. macOS may refuse more than 10,240, though it reports no limit."""
GRACE_SECONDS = 3


def run(settings: Settings, on_ready: Callable[[Reach, str], None]) -> None:
    """Serves until interrupted. `on_ready` gets the addresses and the owner's key."""
    start_logging(settings.log_format, settings.log_level)
    _allow_many_sockets()
    with listen(settings.host, settings.port) as listener, closing(open_store(settings.database)) as store:
        if warning := warning_about(settings.database):
            log.warning("%s", warning, extra={"event": "unsafe_folder"})
        bound_ip, bound_port = listener.getsockname()[:2]
        reach = Reach(bound_ip, bound_port, settings.public_url)
        key = settings.owner_key or owner_key(settings.data_folder)
        if settings.reload:
            from parley.server.process import reloading

            sources = reloading.watched_sources()
            store.close()
            on_ready(reach, key)
            reloading.restart_on_change(sources, settings, _work, settings, listener, reach, key)
        elif settings.workers == 1:
            _serve(settings, listener, store, reach, key, lambda: on_ready(reach, key))
        else:
            store.close()
            on_ready(reach, key)
            supervise(settings.workers, _work, settings, listener, reach, key)


def _work(settings: Settings, listener: socket.socket, reach: Reach, key: str) -> None:
    serve_parent()
    start_logging(settings.log_format, settings.log_level)
    try:
        with closing(open_store(settings.database)) as store:
            _serve(settings, listener, store, reach, key, lambda: None)
    except ParleyError as error:
        log.error("%s", error)
        sys.exit(1)


def _serve(
    settings: Settings,
    listener: socket.socket,
    store: Store,
    reach: Reach,
    key: str,
    on_ready: Callable[[], None],
) -> None:
    import uvicorn  # These are imported here, since a supervisor does not need them.

    from parley.rooms.tokens import key_of
    from parley.server.app import create_app
    from parley.server.context import Services
    from parley.server.process.accepting import ThreadAcceptingServer
    from parley.server.rooms.registry import RoomRegistry

    create_key = settings.create_key and key_of(settings.create_key)
    registry = RoomRegistry(store, settings.max_tables, settings.bots, is_for_authors=settings.reload)
    config = uvicorn.Config(
        create_app(Services(registry, reach, key_of(key), create_key, settings.database)),
        log_config=None,
        access_log=False,
        server_header=False,
        forwarded_allow_ips=settings.trusted_proxies,
        ws="websockets-sansio",
        ws_max_size=MAX_FRAME_BYTES,
        ws_per_message_deflate=False,  # Some Safari versions drop such sockets. frames.py deflates instead.
        timeout_graceful_shutdown=GRACE_SECONDS,
    )
    config.load()
    server = ThreadAcceptingServer(config) if ACCEPTS_IN_THREAD else uvicorn.Server(config)
    # uvicorn raises the signal again once it has stopped, which would end us before the store is closed.
    signal.signal(signal.SIGTERM, lambda *_: setattr(server, "should_exit", True))
    gc.freeze()  # A full collection would otherwise walk every imported module in the middle of a game.
    # Moves create many objects but hardly any cycles. Small young generations keep each pause short.
    gc.set_threshold(5000, 1, 1000)
    # A move passes between threads a dozen times, and Python's usual wait for a busy thread is 5 ms.
    sys.setswitchinterval(0.0005)
    on_ready()
    log.info("Serving on port %d.", reach.port, extra={"event": "started"})
    server.run([listener])
    log.info("Stopped.", extra={"event": "stopped"})


def _allow_many_sockets() -> None:
    """macOS starts a process with 256 files and Linux with 1,024, and every phone takes one."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in OPEN_FILES:
            if usual == resource.RLIM_INFINITY or usual >= wanted:
                return
            with contextlib.suppress(OSError, ValueError):
                allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, most))
                return
        log.warning("This system allows only %d open files, and so fewer devices than that.", usual)
