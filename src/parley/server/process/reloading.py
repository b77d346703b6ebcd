"""Restarts the server whenever an author saves a file of her game, for `parley serve --reload`."""

import logging
import sys
import sysconfig
from collections.abc import Callable
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path

import watchfiles

from parley.engine.errors import ParleyError
from parley.server.process.settings import Settings

STOP_SECONDS = 3


def watched_sources() -> list[Path]:
    """Returns the folder or the lone module of each plugin that is installed to be edited."""
    found: set[Path] = set()
    for name in {entry.module.partition(".")[0] for entry in entry_points(group="parley.games")} - {"parley"}:
        if spec := find_spec(name):  # This imports nothing, so a game that is broken just now is found too.
            found.update(
                Path(each).resolve() for each in spec.submodule_search_locations or [str(spec.origin)]
            )
    copies = Path(sysconfig.get_path("purelib")).resolve()
    if sources := sorted(each for each in found if not each.is_relative_to(copies)):
        return sources
    raise ParleyError(
        "--reload found no game to watch. Install yours with -e, as in: uv pip install -e ./my-game"
    )


def restart_on_change(
    sources: list[Path], settings: Settings, work: Callable[..., None], *arguments: object
) -> None:
    """Returns after SIGINT or SIGTERM."""
    is_no_litter = watchfiles.DefaultFilter()
    database = str(settings.database.resolve()) if isinstance(settings.database, Path) else None

    def matters(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        if not is_no_litter(change, name) or (database and name.startswith(database)) or path.is_dir():
            return False
        return path.suffix == ".py" or any(map(path.is_relative_to, sources))

    def announce(changes: set[tuple[watchfiles.Change, str]]) -> None:
        if settings.log_format == "text":
            print(f"{min(Path(name).name for _, name in changes)} has changed. Restarting.", file=sys.stderr)

    logging.getLogger("watchfiles").setLevel(logging.ERROR)  # It would warn of Ctrl-C.
    # An editor may save by replacing a file, so a lone module is watched through its folder.
    folders = {each if each.is_dir() else each.parent for each in sources}
    watchfiles.run_process(
        *folders,
        target=work,
        args=arguments,
        watch_filter=matters,
        callback=announce,
        sigint_timeout=STOP_SECONDS,
    )
