"""Evening out the teams, which moves as few students as it can and splits no team that students chose."""

import hashlib
import heapq
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from parley.classroom import commands, facts
from parley.classroom.commands import MAX_ISLANDS
from parley.classroom.facts import ClassFact
from parley.classroom.setup import require_no_paper_beyond, with_islands
from parley.classroom.state import SEATS, Classroom
from parley.rooms import log
from parley.rooms.refusal import Refusal
from parley.rooms.state import Person


class Move(Struct, frozen=True):
    person: int
    name: str
    origin: int | None
    place: int


class Regrouping(Struct, frozen=True):
    """What evening out would do. It is safe to project."""

    islands: int
    moves: list[Move]
    chosen_teams: list[int]
    """The places at which the teams that students chose will be."""
    smallest: int
    largest: int
    bots: int
    """The regions that a bot would still play."""
    fingerprint: str


def _islands_needed(room: Classroom) -> int:
    """An island is added only for a crowd that would half fill it."""
    students = sum(
        person.seat is None or room.played_by(person.seat) != "paper" for person in room.students()
    )
    regions = students / room.settings.team_size + len(room.not_on_phones)
    return min(MAX_ISLANDS, max(room.islands, round(regions / SEATS)))


def _homes_of_chosen_teams(room: Classroom, open_places: list[int]) -> dict[int, int]:
    """A chosen team stays where it is. If its region is gone, it moves whole to the emptiest one."""
    chosen = [at for at in sorted(room.formed_teams) if room.team(at) and room.played_by(at) != "paper"]
    free = sorted(set(open_places) - set(chosen), key=lambda place: (len(room.team(place)), place))
    homeless = [place for place in chosen if place not in open_places]
    if len(homeless) > len(free):
        raise Refusal("bad_request", "That leaves too few regions for the teams that students chose.")
    return {place: place for place in chosen} | dict(zip(homeless, free, strict=False))


def _shares(
    room: Classroom, open_places: list[int], fixed: Counter[int], loose: list[Person], chosen: set[int]
) -> Counter[int]:
    """Deals the loose students out to the smallest teams. A chosen team gets strangers only in need."""
    here, shares = Counter(person.seat for person in loose), Counter[int]()

    def need(place: int) -> tuple[bool, bool, int, bool, int]:
        size = fixed[place] + shares[place]
        is_full = size >= room.settings.team_size
        takes_a_move = shares[place] >= here[place]
        return is_full, place in chosen and not is_full, size, takes_a_move, place

    queue = sorted(map(need, open_places))
    for _ in loose:
        shares[place := queue[0][-1]] += 1
        heapq.heapreplace(queue, need(place))
    return shares


def regrouping(room: Classroom, islands: int | None) -> Regrouping:
    if room.phase != "setup":
        raise Refusal("wrong_moment", "Teams cannot be regrouped once play has begun.")
    islands = islands or _islands_needed(room)
    require_no_paper_beyond(room, islands)
    open_places = [place for place in range(islands * SEATS) if room.played_by(place) == "phones"]
    if not open_places:
        raise Refusal("wrong_moment", "No region plays on phones, so there is nothing to even out.")
    homes = _homes_of_chosen_teams(room, open_places)
    places: dict[int, int] = {}
    loose = []
    for person in room.students():
        if person.asking or (person.seat is not None and room.played_by(person.seat) == "paper"):
            continue
        if person.seat in homes:
            places[person.id] = homes[person.seat]
        elif person.seat is not None and person.id in room.placed_by_hand and person.seat in open_places:
            places[person.id] = person.seat
        else:
            loose.append(person)
    shares = _shares(room, open_places, Counter(places.values()), loose, set(homes.values()))
    movers = []
    for person in loose:
        if person.seat is not None and shares[person.seat]:
            shares[person.seat] -= 1
            places[person.id] = person.seat
        else:
            movers.append(person.id)
    places.update(zip(movers, sorted(shares.elements()), strict=True))

    moves = [
        Move(person.id, room.shown_name(person), person.seat, places[person.id])
        for person in room.students()
        if places.get(person.id, person.seat) != person.seat
    ]
    sizes = Counter(places.values())
    bots = sum(room.played_by(place) != "paper" and not sizes[place] for place in range(islands * SEATS))
    fingerprint = hashlib.sha256(repr((islands, moves)).encode()).hexdigest()[:16]
    spread = min(sizes.values(), default=0), max(sizes.values(), default=0)
    return Regrouping(islands, moves, sorted(homes.values()), *spread, bots, fingerprint)


def regroup(room: Classroom, command: commands.Regroup) -> Iterator[ClassFact]:
    plan = regrouping(room, command.islands)
    if command.previewed not in (None, plan.fingerprint):
        raise Refusal("stale_prompt", "Students have joined or moved since that preview. Look again.")
    yield with_islands(room, plan.islands)
    yield from (log.Seated(move.person, move.place) for move in plan.moves)
    yield from map(facts.TeamFormed, plan.chosen_teams)
