"""Writes the client's TypeScript types from the Python ones."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import inspect

from parley.classroom import commands as class_commands
from parley.classroom.regrouping import Regrouping
from parley.classroom.reports import debrief, handouts, ledgers
from parley.classroom.roster import RosterReading
from parley.classroom.snapshots import ClassSnapshot
from parley.engine.registry import find_game, game_ids
from parley.lessons import Lesson
from parley.printing.printout import Printout
from parley.rooms.commands import BaseCommand
from parley.scene import looks, printing, showing
from parley.server.http import client_routes, device_routes, public_routes, replays
from parley.server.reviews.reviewer import ReviewStatus
from parley.server.rooms import summaries
from parley.server.sockets import messages
from parley.server.workshop import draft_routes, drafts, variant_routes, variants
from parley.server.workshop.played.shapes import PlayedStatus
from parley.server.workshop.runs.choices import RunChoices
from parley.server.workshop.runs.shapes import RunInfo, RunReport
from parley.tables import commands, history, snapshots

GENERATED = Path(__file__).parent.parent / "web" / "src" / "generated"

SERVER_TYPES = {
    "Command": commands.Command,
    "Incoming": messages.Incoming,
    "Outgoing": messages.Outgoing,
    "Snapshot": snapshots.Snapshot,
    "PastGame": history.PastGame,
    "CreatedTable": public_routes.CreatedTable,
    "Problem": public_routes.Problem,
    "GameInfo": client_routes.GameInfo,
    "Reachability": client_routes.Reachability,
    "ListedTable": summaries.ListedTable,
    "Standing": device_routes.Standing,
    "ReplayPage": replays.ReplayPage,
    "ReviewStatus": ReviewStatus,
    "Lesson": Lesson,
    "Printout": Printout,
}

CLASS_TYPES = {
    "ClassCommand": class_commands.ClassCommand,
    "ClassSnapshot": ClassSnapshot,
    "RosterReading": RosterReading,
    "ClassDebrief": debrief.ClassDebrief,
    "IslandLedgers": ledgers.IslandLedgers,
    "Regrouping": Regrouping,
    "Handout": handouts.Handout,
}

WORKSHOP_TYPES = {
    "VariantInfo": variants.VariantInfo,
    "RunChoices": RunChoices,
    "RunInfo": RunInfo,
    "RunReport": RunReport,
    "PlayedStatus": PlayedStatus,
    "ListedVariant": variants.ListedVariant,
    "DraftState": drafts.DraftState,
    "Forms": draft_routes.Forms,
    "Overlay": draft_routes.Overlay,
    "Uploaded": variant_routes.Uploaded,
}

SCENE_TYPES = {
    "Scene": showing.Scene,
    "PrintedParts": printing.PrintedParts,
    "ColourName": looks.ColourName,
    "IconName": looks.IconName,
}

_SIMPLE: dict[type[inspect.Type], str] = {
    inspect.AnyType: "unknown",
    inspect.NoneType: "null",
    inspect.BoolType: "boolean",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.StrType: "string",
}


class Module:
    def __init__(self) -> None:
        self._classes: dict[str, type] = {}
        self._declarations: list[str] = []

    def source(self, exports: Mapping[str, Any]) -> str:
        for name, annotation in exports.items():
            if (spelled := self._spell(inspect.type_info(annotation))) != name:
                self._declarations.append(f"export type {name} = {spelled};\n")
        return "// Written by scripts/generate_types.py.\n" + "".join(self._declarations)

    def _spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.Metadata():
                return self._spell(kind.type)
            case inspect.UnionType():
                return " | ".join(map(self._spell, kind.types))
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.CollectionType():
                return f"Array<{self._spell(kind.item_type)}>"
            case inspect.TupleType():
                return f"[{', '.join(map(self._spell, kind.item_types))}]"
            case inspect.DictType():
                return f"Record<{self._spell(kind.key_type)}, {self._spell(kind.value_type)}>"
            case inspect.StructType():
                return self._declare(kind)
        return _SIMPLE[type(kind)]

    def _declare(self, struct: inspect.StructType) -> str:
        name = struct.cls.__name__
        if name not in self._classes:
            self._classes[name] = struct.cls
            # The client may leave out a command's defaults, and the server those of a struct that says so.
            lenient = issubclass(struct.cls, BaseCommand) or struct.cls.__struct_config__.omit_defaults
            fields = [f"type: {json.dumps(struct.tag)}"] if struct.tag else []
            for field in struct.fields:
                optional = "?" if lenient and not field.required else ""
                fields.append(f"{field.encode_name}{optional}: {self._spell(field.type)}")
            self._declarations.append(
                f"export type {name} = [{', '.join(fields)}];\n"
                if struct.array_like
                else f"export interface {name} {{ {'; '.join(fields)} }}\n"
            )
        if self._classes[name] is not struct.cls:
            raise SystemExit(f"Two structs are named {name}.")
        return name


def main() -> None:
    GENERATED.mkdir(exist_ok=True)
    modules: dict[str, Mapping[str, Any]] = {
        "server": SERVER_TYPES,
        "classroom": CLASS_TYPES,
        "workshop": WORKSHOP_TYPES,
        "scene": SCENE_TYPES,
        **{game: find_game(game).client_types for game in game_ids() if find_game(game).client_types},
    }
    for name, exports in modules.items():
        path, source = GENERATED / f"{name}.ts", Module().source(exports)
        # A new date on the file would rebuild the client.
        if not path.exists() or path.read_text("utf-8") != source:
            path.write_text(source, "utf-8")


if __name__ == "__main__":
    main()
