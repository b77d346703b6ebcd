"""Follows a room's socket as the browser does. The tests use it too."""

import json
import zlib
from typing import Any

import jsonpatch

PIECE_BYTES = 4096


class Follower:
    def __init__(self) -> None:
        self.snapshot: Any = None
        self.story: list[Any] = []
        self.has_earlier = False
        self.bytes_received = 0
        """This counts each frame's header too."""
        self._pieces = b""

    def read(self, frame: str | bytes) -> list[Any]:
        """Returns the messages that this frame completes."""
        data = frame.encode() if isinstance(frame, str) else frame
        self.bytes_received += len(data) + (2 if len(data) < 126 else 4)
        if isinstance(frame, bytes):
            self._pieces += frame
            if len(frame) == PIECE_BYTES:
                return []
            data, self._pieces = zlib.decompress(self._pieces, -zlib.MAX_WBITS), b""
        messages: list[Any] = json.loads(data)
        return messages

    def apply(self, update: Any) -> None:
        self.snapshot = jsonpatch.apply_patch(self.snapshot or {}, update["patch"], in_place=True)
        if part := update.get("story"):
            before = self.story if part["goes"] == "after" else []
            after = self.story if part["goes"] == "before" else []
            self.story, self.has_earlier = [*before, *part["lines"], *after], part["has_earlier"]
