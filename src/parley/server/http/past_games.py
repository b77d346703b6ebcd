"""A table's finished games, as a device's list and the owner's page show them."""

from collections.abc import Collection

from fastapi import Response
from msgspec import Struct

from parley.engine.parts import Result
from parley.rooms.refusal import Refusal
from parley.server.http.bodies import attachment
from parley.tables.table import Table


class ListedGame(Struct, frozen=True):
    number: int
    game: str
    edition: str | None
    names: list[str]
    result: Result
    seats: list[int]
    """The seats that the device played."""
    has_record: bool
    """Whether the device may download it."""


def games_at(table: Table, by_host: bool, keys: Collection[str] = ()) -> list[ListedGame]:
    """Lists the latest first. A host gets every game, and any other device those that it played.

    A game stays with the device that played it, and also follows its player to a new one.
    """
    people, listed = {person.id for person in table.people_behind(keys)}, []
    for number, each in enumerate(table.finished, 1):
        seats = {seat for seat, team in enumerate(each.teams) if not people.isdisjoint(team)}
        seats.update(seat for key, seat in each.seats_by_key.items() if key in keys)
        if seats or by_host:
            about = number, each.game, each.edition, each.names, each.result
            listed.append(ListedGame(*about, sorted(seats), each.is_readable(by_host)))
    return listed[::-1]


def record_file(table: Table, number: int | None, by_host: bool) -> Response:
    found = table.finished_game(number)
    if not found.is_readable(by_host):
        raise Refusal(
            "forbidden", "This game keeps its secrets. Its record is only for a host who did not play."
        )
    filename = f"{found.game}-{table.code}-{number or len(table.finished)}.json"
    return attachment(found.record, filename, "application/json")
