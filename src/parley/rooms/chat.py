"""A room's chat: what may be said, and the lines that each channel remembers."""

from collections import deque
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Generic, Protocol, TypeVar

from parley.rooms.text import limited_line

MAX_MESSAGE_LENGTH = 500


class Numbered(Protocol):
    @property
    def number(self) -> int: ...


LineT = TypeVar("LineT", bound=Numbered)


def read_message(text: str) -> str:
    return limited_line(text, "message", MAX_MESSAGE_LENGTH)


@dataclass
class Chat(Generic[LineT]):
    """Each channel keeps its own last lines, so that a busy one cannot push another's out."""

    kept: int
    shown: int
    _channels: dict[Hashable, deque[LineT]] = field(default_factory=dict)

    def add(self, channel: Hashable, line: LineT) -> None:
        self._channels.setdefault(channel, deque(maxlen=self.kept)).append(line)

    def heard_in(self, channels: Iterable[Hashable]) -> list[LineT]:
        lines = chain.from_iterable(self._channels.get(channel, ()) for channel in channels)
        return sorted(lines, key=lambda line: line.number)[-self.shown :]

    def forget_all_but(self, kept: Hashable) -> None:
        for channel in self._channels.keys() - {kept}:
            del self._channels[channel]
