"""What an island promised in a turn, and whether the room may see that beside what it gave."""

from parley.classroom.state import Classroom, places_of
from parley.games.frio.rules.state import Pledges, Promise


def total(pledges: Pledges) -> Promise:
    made = [pledge for pledge in pledges if pledge]
    return Promise(sum(pledge.defense for pledge in made), sum(pledge.road for pledge in made))


def shown_total(room: Classroom, number: int, turn: int) -> Promise | None:
    """Returns `None` if the turn had no pledges, or if the gap to what was given would be one team's doing.

    Bots are predictable, so they hide nobody. Only public facts decide this, or a blank would itself tell.
    """
    island = room.island(number)
    if not island.options.pledges or turn < 2:
        return None
    pledges = island.past_pledges[turn - 1]
    by_teams = [
        pledge
        for place, pledge in zip(places_of(number), pledges, strict=True)
        if room.decided[place][turn - 1] != "bot"
    ]
    stands_alone = 1 in (len(by_teams), sum(map(bool, by_teams)))
    return None if stands_alone and room.disclosure != "spending" else total(pledges)
