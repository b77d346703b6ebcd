"""The files' titles, as a sheet to edit."""

from msgspec import inspect

from parley.engine.content.numbers import Keys
from parley.engine.content.sheets import Data, RowSheet
from parley.games.torrent.content.files import KINDS, MOST_TITLES, Kind, Title


class TitleSheet(RowSheet):
    def columns(self, content: inspect.Type) -> dict[str, inspect.Field]:
        kinds = {"kind": inspect.type_info(Kind), "title": inspect.type_info(Title)}
        return {name: inspect.Field(name, name, kind) for name, kind in kinds.items()}

    def row_span(self, content: inspect.Type) -> tuple[int, int]:
        return 1, MOST_TITLES

    def rows(self, content: Data) -> list[Data]:
        return [{"kind": kind, "title": each} for kind, own in self.within(content).items() for each in own]

    def put(self, content: Data, rows: list[Data]) -> list[Keys]:
        content["titles"] = titles = {kind: list[str]() for kind in KINDS}
        places: list[Keys] = []
        for row in rows:
            places.append((*self.at, row["kind"], len(titles[row["kind"]])))
            titles[row["kind"]].append(row["title"])
        return places


SHEETS = (
    TitleSheet(
        "titles",
        ("titles",),
        "What the files are called. Each kind needs at least one. Titles change no rule.",
        {"kind": "The kind of file.", "title": "Its name."},
        noun="title",
    ),
)
