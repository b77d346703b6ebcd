"""What each seat of a match has seen happen."""

from collections.abc import Sequence

from parley.engine.parts import Event


class Memories:
    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._seen: list[list[Event]] = [[]]
        """The seats share one list until some event is kept from any of them."""

    def add(self, event: Event) -> None:
        if (audience := event.audience) is None:
            for seen in self._seen:
                seen.append(event)
            return
        while len(self._seen) < self._seats:
            self._seen.append(self._seen[0].copy())
        for seat, seen in enumerate(self._seen):
            if seat in audience:
                seen.append(event)

    def of(self, seat: int) -> tuple[Event, ...]:
        return tuple(self._seen[seat % len(self._seen)])

    def uncopied(self, seat: int) -> Sequence[Event]:
        """The same events, for a reader who will not keep or change them."""
        return self._seen[seat % len(self._seen)]

    def clone(self) -> "Memories":
        clone = Memories(self._seats)
        clone._seen = [seen.copy() for seen in self._seen]
        return clone
