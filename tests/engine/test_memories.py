from parley.engine.memories import Memories
from parley.kit import Event


class Said(Event, frozen=True):
    to: tuple[int, ...] | None = None

    @property
    def audience(self):
        return self.to


def test_each_seat_remembers_what_was_public_and_what_was_meant_for_it():
    before, secret, after = Said(), Said((1,)), Said()
    memories = Memories(3)
    memories.add(before)
    earlier = memories.clone()
    memories.add(secret)
    memories.add(after)
    assert [memories.of(seat) for seat in range(3)] == [
        (before, after),
        (before, secret, after),
        (before, after),
    ]
    earlier.add(Said((2,)))
    assert [len(earlier.of(seat)) for seat in range(3)] == [1, 1, 2]
