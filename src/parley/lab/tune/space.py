"""The settings that the tuner may vary, and how large a change each choice of values is."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, product
from math import prod
from random import Random
from typing import Any

from parley.engine.errors import ParleyError
from parley.engine.game import AnyGame
from parley.engine.wording import ordinal
from parley.lab.run.job import Variant
from parley.lab.run.names import find_setting
from parley.lab.run.settings import SEATS, label_of, read_value, read_variant, split, sweep_settings

Point = tuple[int, ...]
"""For each varied setting, the place of one of its values."""

ANY_CHANGE = 0.4
"""Touching a setting at all counts as this much of changing it across its whole range."""
COMPANIONS_TRIED = 200
UNCHANGED = "unchanged"


@dataclass(frozen=True)
class Axis:
    name: str
    """The name as it was typed."""
    texts: Sequence[str]
    values: Sequence[Any]
    present: Any
    """The value that the setting has if it is not varied."""

    @property
    def is_ordered(self) -> bool:
        return all(type(value) in (int, float) for value in self.values)

    def change(self, place: int) -> float:
        value = self.values[place]
        if value == self.present:
            return 0
        if not self.is_ordered or type(self.present) not in (int, float):
            return 1
        span: float = max(*self.values, self.present) - min(*self.values, self.present)
        return float(ANY_CHANGE + (1 - ANY_CHANGE) * abs(value - self.present) / span)


class Space:
    def __init__(
        self,
        game: AnyGame,
        base: Variant,
        varied: Sequence[str],
        label: Callable[[Sequence[str]], str] = label_of,
    ) -> None:
        """Each of `varied` is `NAME=VALUES`, as for a sweep. `label` words a list of `NAME=VALUE`."""
        if not varied:
            raise ParleyError("vary needs at least one setting to search, as in --vary rounds=8..12.")
        self.game, self.base, self.label = game, base, label
        self._named: set[str] = set()
        self.axes = [self._axis(each) for each in varied]
        self.size = prod(len(axis.values) for axis in self.axes)
        self.nearest: Point = tuple(min(range(len(axis.values)), key=axis.change) for axis in self.axes)
        """The point that changes least."""
        self._refuse_useless_values()

    def _axis(self, varied: str) -> Axis:
        name, options = split(varied)[0], self.base.options
        setting = find_setting(self.game, name, options)
        if setting.name in self._named:
            raise ParleyError(
                f"vary allows each setting once, and {setting.name} is named twice.",
                on_screen="The same setting is listed twice. Remove one.",
            )
        self._named.add(setting.name)
        unplayed = tuple(
            f".{ordinal(place + 1)}" for place in range(self.base.seats, self.game.about.max_seats)
        )
        if setting.name.endswith(unplayed):
            raise ParleyError(
                f"{setting.name} would change nothing with {self.base.seats} seats.",
                on_screen=f"With {self.base.seats} players, nobody has that place in the turn order.",
            )
        texts = [split(each)[1] for each in sweep_settings(varied)]
        values = [read_value(text) for text in texts]
        present = self.base.seats if name == SEATS else setting.value_in(options)
        if Axis(name, texts, values, present).is_ordered:
            values.sort()
            texts = [json.dumps(value) for value in values]
        return Axis(name, texts, values, present)

    def _refuse_useless_values(self) -> None:
        """A value may need another to change with it, so it is refused only if nothing tried suits it."""
        source = Random(0)
        others = [self.nearest, *islice(self.points(), COMPANIONS_TRIED)]
        if self.size > COMPANIONS_TRIED:
            others[1:] = [self.random_point(source) for _ in others[1:]]
        for index, axis in enumerate(self.axes):
            for place in range(len(axis.values)):
                if not any(self.allows(moved(other, index, place)) for other in others):
                    self.variant(moved(self.nearest, index, place))

    def points(self) -> Iterator[Point]:
        return product(*(range(len(axis.values)) for axis in self.axes))

    def random_point(self, source: Random) -> Point:
        return tuple(source.randrange(len(axis.values)) for axis in self.axes)

    def changes(self, point: Point) -> list[str]:
        """Returns `NAME=VALUE` for each setting that the point changes."""
        chosen = zip(self.axes, point, strict=True)
        return [f"{axis.name}={axis.texts[place]}" for axis, place in chosen if axis.change(place)]

    def values(self, point: Point) -> Mapping[str, Any]:
        return {axis.name: axis.values[place] for axis, place in zip(self.axes, point, strict=True)}

    def change(self, point: Point) -> float:
        return sum(axis.change(place) for axis, place in zip(self.axes, point, strict=True))

    def variant(self, point: Point) -> Variant:
        changes = self.changes(point)
        label = self.label(changes) if changes else UNCHANGED
        return read_variant(self.game, self.base.seats, changes, label, self.base.options)

    def allows(self, point: Point) -> bool:
        with suppress(ParleyError):
            return bool(self.variant(point))
        return False


def moved(point: Point, index: int, place: int) -> Point:
    return (*point[:index], place, *point[index + 1 :])
