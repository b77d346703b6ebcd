"""Finds what has changed between two snapshots, as a JSON Patch (RFC 6902).

It compares encoded JSON, one level at a time. That skips an unchanged part at the speed of a byte comparison,
and it tells `true` from `1`, which Python's equality does not.
"""

from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from typing import Any, Literal

import msgspec
from msgspec import Raw, Struct

SMALL_BYTES = 300
"""A value this small is sent whole, since the paths to its parts would take as much room."""
OPERATION_BYTES = 40
"""About what an operation takes besides its path and its value."""

_encode = msgspec.json.Encoder().encode
_split = msgspec.json.Decoder(dict[str, Raw] | list[Raw] | str | int | float | bool | None).decode


class Operation(Struct, frozen=True, omit_defaults=True):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = None


class SharedFields:
    """Fields that several devices hold alike, so that they are encoded once and their patch is found once."""

    def __init__(self, fields: Mapping[str, object]) -> None:
        self.encoded = encode_fields(fields)
        self._compared_with: list[Raw] = []
        self._patch: list[Operation] = []

    def changes_from(self, held: Mapping[str, Raw]) -> list[Operation]:
        if (old := [held[name] for name in self.encoded]) != self._compared_with:
            self._compared_with, self._patch = old, _changed_fields(held, self.encoded)
        return self._patch


class HeldSnapshot:
    """The server's copy of the snapshot that one device holds."""

    def __init__(self) -> None:
        self._fields: dict[str, Raw] = {}

    def update(self, fields: Mapping[str, object], shared: SharedFields | None = None) -> list[Operation]:
        """Returns the patch that gives the device these fields. The first call must give all of them."""
        encoded = encode_fields(fields)
        if not (held := self._fields):
            self._fields = encoded
            return [Operation("replace", "", encoded)]
        patch = _changed_fields(held, encoded)
        held.update(encoded)
        if shared:
            patch += shared.changes_from(held)
            held.update(shared.encoded)
        return patch


def encode_fields(fields: Mapping[str, object]) -> dict[str, Raw]:
    return {name: each if type(each) is Raw else Raw(_encode(each)) for name, each in fields.items()}


def _changed_fields(held: Mapping[str, Raw], encoded: Mapping[str, Raw]) -> list[Operation]:
    patch = []
    for name, new in encoded.items():
        if new != held[name]:
            patch += changes(held[name], new, "/" + name)
    return patch


def changes(old: Raw, new: Raw, path: str = "") -> list[Operation]:
    if old == new:
        return []
    is_worth_opening = len(new) > SMALL_BYTES or _is_longer_list(bytes(old), bytes(new))
    if is_worth_opening and (inside := _changes_inside(_split(old), _split(new), path)):
        size = sum(OPERATION_BYTES + len(each.path) + len(each.value or b"") for each in inside)
        if size < OPERATION_BYTES + len(path) + len(new):
            return inside
    return [Operation("replace", path, new)]


def _is_longer_list(old: bytes, new: bytes) -> bool:
    """However short a chat is, a new line need not repeat the earlier ones."""
    return old.startswith(b"[") and new.startswith(old[:-1])


def _changes_inside(old: object, new: object, path: str) -> list[Operation]:
    """Returns nothing if the value must be replaced whole."""
    if isinstance(old, list) and isinstance(new, list):
        return list(_changes_in_list(old, new, path))
    # The order of keys shows on screen, and a patch has no way to change it.
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return [each for key in new for each in changes(old[key], new[key], f"{path}/{_escaped(key)}")]
    return []


def _changes_in_list(old: list[Raw], new: list[Raw], path: str) -> Iterator[Operation]:
    if new[: len(old)] == old:  # Most lists only grow, and the matcher is slow to start.
        yield from (Operation("add", f"{path}/{index}", new[index]) for index in range(len(old), len(new)))
        return
    matcher = SequenceMatcher(None, [bytes(item) for item in old], [bytes(item) for item in new])
    for kind, old_start, old_end, start, end in matcher.get_opcodes():
        if kind == "equal":
            continue
        paired = min(old_end - old_start, end - start)
        for offset in range(paired):
            yield from changes(old[old_start + offset], new[start + offset], f"{path}/{start + offset}")
        for index in range(start + paired, end):
            yield Operation("add", f"{path}/{index}", new[index])
        for _ in range(old_start + paired, old_end):
            yield Operation("remove", f"{path}/{end}")


def _escaped(key: str) -> str:
    return key.replace("~", "~0").replace("/", "~1")
