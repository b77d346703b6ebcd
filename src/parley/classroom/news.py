"""Who has news in a class. Each fact names its audiences, so that one edit does not reach 1,000 phones."""

from collections.abc import Iterable
from itertools import repeat, takewhile
from typing import Literal

Kind = Literal[
    "class", "room", "secrets", "seats", "island", "region", "device", "talk", "island_talk", "team_talk"
]  # fmt: skip
Audience = tuple[Kind, int | str]
"""Besides those below, there is one audience of each of these kinds for every island, place or key.

`seats` is those who look at an island while choosing a region, and `island` those who play on it. `region` is
a team, and `device` whoever holds a key. `island_talk` and `team_talk` hear nothing but a new line of chat.
"""

CLASS: Audience = ("class", 0)
"""Everyone."""
ROOM: Audience = ("room", 0)
"""The projector and the console."""
SECRETS: Audience = ("secrets", 0)
"""A console that shows the regions' secrets."""
TALK: Audience = ("talk", 0)
"""A console, which follows the chat on every island."""


class News:
    """The version at which each audience last had news."""

    def __init__(self) -> None:
        self._versions: dict[Audience, int] = {}

    def note(self, audiences: Iterable[Audience], version: int) -> None:
        for audience in audiences:
            self._versions.pop(audience, None)  # This keeps the newest last.
            self._versions[audience] = version

    def latest(self, audiences: Iterable[Audience]) -> int:
        return max(map(self._versions.get, audiences, repeat(0)), default=0)

    def since(self, version: int) -> list[Audience]:
        return list(takewhile(lambda audience: self._versions[audience] > version, reversed(self._versions)))
