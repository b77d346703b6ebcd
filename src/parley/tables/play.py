"""A match at a live table, with each seat's prompt and the time since it was given."""

from bisect import bisect_left

from parley.engine.match import Match
from parley.engine.parts import Action
from parley.engine.record import RecordedStep
from parley.tables.facts import Moved, Mover

CHECKPOINT_STEPS = 20
"""A take-back replays about this many steps at most, however long the game has been."""


class Play:
    def __init__(self, match: Match, version: int, time: int) -> None:
        self.match = match
        self.movers: list[Mover] = []
        self._entries: list[int] = []
        """For each step, the entry of the log that holds it. The steps of a run share one."""
        self.started_at = time
        self.telling = version
        """Changes whenever the story so far is no longer a prefix of the story."""
        self.prompted_at = [time] * match.seats
        """Table time from which each seat's clock runs."""
        self.offered_at = [time] * match.seats
        """Table time at which each seat was last offered a deal."""
        self.spectacle = time, 0.0
        """When something last happened that takes time to watch, and its dwell."""
        self._prompt_versions = [version] * match.seats
        self._checkpoints: list[Match] = []
        """Copies of the match as it was, in order, as far back as take-backs can reach."""

    def move(self, moved: Moved, version: int, time: int) -> None:
        already_waiting, offers_before = set(self.match.to_act), self._offers_received()
        step = self.match.play_recorded(RecordedStep(moved.seat, moved.action, moved.chance))
        if dwell := sum(event.dwell for event in step.events):
            self.spectacle = time, dwell
        for offered, count in enumerate(self._offers_received()):
            if count > offers_before[offered]:
                self.offered_at[offered] = time
        self.movers.append(moved.by)
        self._entries.append(version)
        if not step.is_reversible:
            del self._checkpoints[:-1]
        if len(self.movers) % CHECKPOINT_STEPS == 0:
            self._checkpoints.append(self.match.clone())
        for seat in (moved.seat, *self.match.to_act):
            if seat is not None and (seat == moved.seat or seat not in already_waiting):
                self._prompt_versions[seat] = version
                self.prompted_at[seat] = time

    def _offers_received(self) -> list[int]:
        match = self.match
        seats = range(match.seats if match.game.has_deals else 0)
        return [match.game.deal_policy.offers_received(match.state, seat) for seat in seats]

    def rewound(self, steps: int, version: int, time: int) -> "Play":
        checkpoints = [each for each in self._checkpoints if len(each.steps) <= steps]
        match = checkpoints[-1].clone() if checkpoints else self.match.rewound(0)
        for step in self.match.steps[len(match.steps) : steps]:
            match.play_recorded(step)
        earlier = Play(match, version, time)
        earlier.movers, earlier.started_at = self.movers[:steps], self.started_at
        earlier._entries, earlier._checkpoints = self._entries[:steps], checkpoints
        return earlier

    def prompt(self, seat: int) -> str:
        return self._prompt(seat, self.match.game.deal_policy.offers_received(self.match.state, seat))

    def _prompt(self, seat: int, offers_seen: int) -> str:
        return f"{seat}-{self._prompt_versions[seat]}-{offers_seen}"

    def is_fresh(self, seat: int, prompt: str, action: Action | None = None) -> bool:
        """A prompt outlives other seats' moves, but cannot accept an offer that came after it."""
        game, state = self.match.game, self.match.state
        needed = game.deal_policy.offer_accepted(state, seat, action) if action else 0
        return prompt in [
            self._prompt(seat, seen)
            for seen in range(needed, game.deal_policy.offers_received(state, seat) + 1)
        ]

    def take_back_point(self, seat: int) -> int | None:
        """How many steps remain once the seat's last move or run, and any bots' moves since, are undone."""
        for number in reversed(range(len(self.movers))):
            step, mover = self.match.steps[number], self.movers[number]
            is_hers = mover == "person" and step.seat == seat
            if not ((is_hers or mover == "bot") and step.is_reversible):
                return None
            if is_hers:
                return None if self.match.result else bisect_left(self._entries, self._entries[number])
        return None
