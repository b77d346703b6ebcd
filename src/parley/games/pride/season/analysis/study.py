"""What the lab notes about a Season."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from parley.engine.study import Cell, HeatMap
from parley.engine.wording import ordinal
from parley.games.pride.season.bots.probes import PROBES
from parley.games.pride.season.rules import events
from parley.games.pride.season.rules.actions import Accept, Challenge, Dare, Decline, SeasonAction, Walk
from parley.games.pride.season.rules.state import Season
from parley.kit import Game, Study

STOPS = "Where the sisters stop"
LONG_GAME = 160

ROLL, CHALLENGE, ACCEPT, JILT = "Roll", "Challenge a sister", "Accept a suitor", "Jilt one for a better"
WALKS = {
    "home": "Walk home",
    "lesson": "Walk to a lesson",
    "event": "Walk to an event",
    "visit": "Walk to a visit",
    "challenge": "Walk to a challenge",
    "letter": "Walk to a letter",
    "pirate": "Walk to the pirates",
}
DARES = {"letter": "Dare a letter", "pirate": "Dare the pirates", "defend": "Stand up to a challenge"}
REFUSALS = {
    "letter": "Play safe with a letter",
    "pirate": "Play safe with the pirates",
    "defend": "Give way to a challenge",
    "challenge": "Keep the peace",
    "proposal": "Turn the suitors down",
}


def _cell(space: int, spaces: int, mark: str) -> Cell:
    """Places the spaces clockwise from the bottom left, as on screen."""
    half = spaces // 2
    high = half * 2 // 5 + 1
    along = space % half
    column, row = (0, high - along) if along < high else (along - high, 0)
    if space >= half:
        column, row = half - high - column, high - row
    return Cell(str(space), column, row, mark)


class SeasonStudy(Study[Season, SeasonAction]):
    unit = "turn"
    probes = PROBES

    def __init__(self, game: Game[Season, SeasonAction, Any, Any], state: Season) -> None:
        super().__init__(game, state)
        self._event_counts: Counter[type] = Counter()
        self._jiltings = 0
        self._last_at_halfway: int | None = None

    def see_event(self, event: events.SeasonEvent) -> None:
        self._event_counts[type(event)] += 1
        if isinstance(event, events.Engaged):
            self._jiltings += event.jilted is not None
        elif isinstance(event, events.Walked):
            season, end = self.state, event.start + event.steps
            self.heat[STOPS, str(end % len(season.layout.spaces))] += 1
            if self._last_at_halfway is None and end * 2 >= season.layout.finish:
                self._last_at_halfway = min([event.seat, *season.others(event.seat)], key=season.score)

    def elapsed(self) -> int:
        return self._event_counts[events.Threw]

    def standings(self) -> Sequence[float]:
        return self.state.scores()

    def move_names(self) -> Sequence[str]:
        kinds = {space.kind for space in self.state.layout.spaces}
        walks = [name for kind, name in WALKS.items() if kind in kinds]
        return [ROLL, *walks, CHALLENGE, *DARES.values(), *REFUSALS.values(), ACCEPT, JILT]

    def move_name(self, seat: int, action: SeasonAction) -> str:
        season = self.state
        match action:
            case Walk():
                return WALKS[season.space_ahead(seat, action.steps).kind]
            case Challenge():
                return CHALLENGE
            case Accept():
                return JILT if season.sisters[seat].fiance else ACCEPT
            case Dare() | Decline():
                matter = season.layout.cards[season.card].deck if season.card else season.awaited
                return (DARES if isinstance(action, Dare) else REFUSALS)[matter]
        return ROLL

    def heat_maps(self) -> Sequence[HeatMap]:
        spaces = self.state.layout.spaces
        marks = [space.kind[:4].capitalize() for space in spaces]
        return [HeatMap(STOPS, [_cell(number, len(spaces), mark) for number, mark in enumerate(marks)])]

    def traits(self, seat: int) -> Mapping[str, str]:
        season, fiance = self.state, self.state.sisters[seat].fiance
        return {
            "Turn order": ordinal((seat - season.first) % len(season.sisters) + 1),
            "Husband": season.layout.suitors[fiance].name if fiance else "None",
        }

    def measures(self) -> Mapping[str, float]:
        season = self.state
        *_, second, first = sorted(season.scores())
        last = self._last_at_halfway
        return {
            f"Longer than {LONG_GAME} turns": self.elapsed() > LONG_GAME,
            "Cards drawn": self._event_counts[events.Faced],
            "Challenges": self._event_counts[events.Challenged],
            "Jiltings": self._jiltings,
            "Sisters married": sum(sister.fiance is not None for sister in season.sisters),
            "Winner's points": first,
            "Winner's lead in points": first - second,
            **({} if last is None else {"Won by the last at halfway": season.score(last) == first}),
        }
