"""Keeps a review on schedule. The review itself has no clock, so its caller lends one."""

from collections.abc import Callable

SECONDS = 15.0
"""The processor time that a review is given."""
HEAD_START = 0.25
"""The part of its time by which a review may fall behind before it takes fewer samples."""


class Effort:
    def __init__(
        self,
        time_spent: Callable[[], float] = lambda: 0,
        on_progress: Callable[[float], None] = lambda _: None,
    ) -> None:
        """Both functions deal in parts of the whole, from 0 to 1."""
        self._time_spent, self._on_progress = time_spent, on_progress
        self._done = 0.0

    def reach(self, done: float) -> None:
        self._done = max(self._done, done)
        self._on_progress(self._done)

    @property
    def is_late(self) -> bool:
        return self._time_spent() > HEAD_START + (1 - HEAD_START) * self._done
