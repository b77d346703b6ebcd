"""What each seat of a match has seen happen."""

from parley.engine.parts import Event


class Memories:
    def __init__(self, seats: int) -> None:
        self._seen: list[list[Event]] = [[] for _ in range(seats)]

    def add(self, event: Event) -> None:
        audience = event.audience
        for seat, seen in enumerate(self._seen):
            if audience is None or seat in audience:
                seen.append(event)

    def of(self, seat: int) -> tuple[Event, ...]:
        return tuple(self._seen[seat])

    def clone(self) -> "Memories":
        clone = Memories(0)
        clone._seen = [seen.copy() for seen in self._seen]
        return clone
