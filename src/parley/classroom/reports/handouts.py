"""What goes on paper for the students of each condition."""

from msgspec import Struct

from parley.classroom.state import SEATS, Classroom
from parley.games.frio import FRIO, views


class Handout(Struct, frozen=True):
    islands: list[int]
    layout: views.Layout
    turns: int | None
    """`None` where the end is not announced."""


def handouts(room: Classroom) -> list[Handout]:
    found = []
    for condition, chosen in enumerate(room.settings.conditions):
        options = FRIO.read_options(SEATS, chosen)
        islands = [number for number, each in enumerate(room.conditions) if each == condition]
        found.append(Handout(islands, views.layout(options), options.turns if options.announce_end else None))
    return found
