"""Reads a game's lesson, and plays its script by the real rules."""

from parley.lessons.staging import Lesson, staged_lesson

__all__ = ["Lesson", "staged_lesson"]
