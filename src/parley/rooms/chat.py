"""A room's chat: what may be said, and the lines that each channel remembers."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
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


class Chat(Generic[LineT]):
    """Each channel keeps its own last lines, so that a busy one cannot push another's out."""

    def __init__(self, kept: int, shown: int) -> None:
        self._channels: defaultdict[Hashable, deque[LineT]] = defaultdict(lambda: deque(maxlen=kept))
        self._shown = shown

    def add(self, channel: Hashable, line: LineT) -> None:
        self._channels[channel].append(line)

    def heard_in(self, channels: Iterable[Hashable]) -> list[LineT]:
        lines = chain.from_iterable(self._channels.get(channel, ()) for channel in channels)
        return sorted(lines, key=lambda line: line.number)[-self._shown :]

    def forget_all_but(self, kept: Hashable) -> None:
        for channel in self._channels.keys() - {kept}:
            del self._channels[channel]
