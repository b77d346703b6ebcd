"""Writes a new plugin from the files in `template`, where `$id`, `$title` and so on stand for its names."""

from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from string import Template

from msgspec.structs import asdict

from parley.engine.errors import ParleyError
from parley.scaffold.names import Names, names_for

SUFFIX = ".template"


def write_plugin(folder: Path) -> Names:
    try:
        names = names_for(folder.resolve().name if folder.name in ("", "..") else folder.name)
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            raise ParleyError(f"{folder} already exists and is not an empty folder. Choose another name.")
        for place, text in _templates(files(__name__) / "template", Path()):
            path = folder / Path(*(names.package if part == "package" else part for part in place.parts))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(Template(text).substitute(asdict(names)), "utf-8")
    except OSError as error:
        raise ParleyError(f"Cannot write {folder}: {error.strerror}.") from None
    return names


def _templates(source: Traversable, place: Path) -> Iterator[tuple[Path, str]]:
    for each in source.iterdir():
        if each.is_dir():
            yield from _templates(each, place / each.name)
        elif each.name.endswith(SUFFIX):
            yield place / each.name.removesuffix(SUFFIX), each.read_text("utf-8")
