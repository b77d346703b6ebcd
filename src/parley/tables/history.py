"""The games that have been finished at a table, and who has won how many."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from parley.engine.parts import Result
from parley.rooms.state import Person
from parley.tables.facts import VariantMark


class FinishedGame(Struct, frozen=True):
    game: str
    record: bytes
    """It is kept as JSON, which takes a tenth of the memory of its objects."""
    readers: Literal["anyone", "host", "nobody"]
    names: list[str]
    """These are the seats' names at the end, whoever comes or goes afterwards."""
    result: Result
    teams: list[dict[int, str]]
    """For each seat, the names of its people by their ids."""
    seats_by_key: dict[str, int]
    edition: str | None
    variant: VariantMark | None = None
    """The workshop's variant that was played. The record has it too, as `variant`."""

    def is_readable(self, by_host: bool) -> bool:
        return self.readers == "anyone" or (self.readers == "host" and by_host)


class PastGame(Struct, frozen=True):
    """What anyone at the table may know of a finished game."""

    game: str
    edition: str | None
    names: list[str]
    result: Result


class TallyRow(Struct, frozen=True):
    name: str
    wins: int
    games: int


def tally(finished: Sequence[FinishedGame], people: Mapping[int, Person]) -> list[TallyRow]:
    """Lists the most wins first. A shared win counts for each winner, and the bots count as one player.

    Wins follow a person who is renamed, and someone who leaves and joins again under her name keeps hers.
    """
    wins, games = Counter[str](), Counter[str]()
    for game in finished:
        players = [
            {people[person].name if person in people else name for person, name in team.items()} or {"Bots"}
            for team in game.teams
        ]
        games.update(set[str]().union(*players))
        wins.update(set[str]().union(*(players[seat] for seat in game.result.winners)))
    return [
        TallyRow(name, wins[name], games[name])
        for name in sorted(games, key=lambda each: (-wins[each], each))
    ]
