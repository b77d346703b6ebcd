"""What the form for a run offers: the settings to vary, the rules to compare with, and the bots."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import Struct

from parley.bots import USUAL_BOT, bots_for
from parley.engine.game import AnyGame, edition_for
from parley.engine.labels import name_label
from parley.engine.options import OptionInfo
from parley.server.workshop.runs import shapes
from parley.server.workshop.runs.shapes import Preset, SavedVersion
from parley.tables.changes import changes_from_written
from parley.tables.rule_sets import rule_set

SEATS = "seats"


class Knob(Struct, frozen=True, kw_only=True):
    """A setting that a sweep or a tuning can vary."""

    name: str
    """It is the lab's name, which a page does not show."""
    group: str
    words: str
    present: bool | int | str
    low: int | None = None
    high: int | None = None
    choices: list[tuple[bool | str, str]] = []
    """If it is no number, these are its values, each with its words."""


class Baseline(Struct, frozen=True):
    label: str
    rules: Preset | SavedVersion


class RunLimits(Struct, frozen=True):
    games: int = shapes.MAX_GAMES
    trials: int = shapes.MAX_TRIALS
    values: int = shapes.MAX_VALUES
    varied: int = shapes.MAX_VARIED
    minutes: int = shapes.MAX_MINUTES


class RunChoices(Struct, frozen=True, kw_only=True):
    knobs: list[Knob]
    baselines: list[Baseline]
    """The first is the one that the variant most likely began as."""
    bots: list[str]
    usual_games: int
    unit: str
    """What a game's length is counted in."""
    names_its_moves: bool
    limits: RunLimits = RunLimits()


def knobs_in(game: AnyGame, options: Mapping[str, Any], seats: int) -> list[Knob]:
    from parley.lab.run.names import parts_of, shortest_name

    found = []
    if (about := game.about).min_seats < about.max_seats:
        low, high = about.min_seats, about.max_seats
        found.append(Knob(name=SEATS, group="Rules", words="Players", present=seats, low=low, high=high))
    for option in game.option_infos:
        if option.control in ("number", "switch", "choice"):
            found.append(_whole(option, options.get(option.name, option.default)))
        for part in parts_of(game, option, options):
            if type(present := part.value_in(options)) is int:
                found.append(
                    Knob(
                        name=shortest_name(game, part),
                        group="Rules" if option.items else option.title,
                        words=f"{option.title}, {option.items[part.key]}"
                        if isinstance(part.key, int)
                        else name_label(str(part.key))[1:-1],
                        present=present,
                        low=option.low,
                        high=option.high,
                    )
                )
    return found


def _whole(option: OptionInfo, present: Any) -> Knob:
    switch: list[tuple[bool | str, str]] = [(False, "off"), (True, "on")]
    return Knob(
        name=option.name,
        group="Rules",
        words=option.title,
        present=present,
        low=option.low,
        high=option.high,
        choices=switch if option.control == "switch" else list(option.choices.items()),
    )


def preset_options(game: AnyGame, preset: Preset, seats: int) -> dict[str, Any]:
    options = game.about.recommended_for(seats) if preset.is_recommended else {}
    editions = (option for option in game.option_infos if option.edition)
    return options | {option.name: preset.edition or option.default for option in editions}


def presets_near(game: AnyGame, options: dict[str, Any]) -> Iterator[Baseline]:
    """Yields the game's own sets of rules, beginning with the one that differs least from those options."""
    seats, own = game.about.usual_seats, set(changes_from_written(game, options))
    edition = rule_set(game, options).edition
    found: dict[str, tuple[tuple[bool, int], Preset]] = {}
    for preset in (Preset(name, flag) for name in (None, *game.other_editions) for flag in (False, True)):
        rules = rule_set(game, preset_options(game, preset, seats), seats)
        found.setdefault(rules.name, ((preset.edition != edition, len(own ^ set(rules.changes))), preset))
    for label, (_, preset) in sorted(found.items(), key=lambda each: each[1][0]):
        yield Baseline(label, preset)


def choices_for(game: AnyGame, options: dict[str, Any], others: list[Baseline]) -> RunChoices:
    seats = game.about.usual_seats
    chosen = game.read_options(seats, options)
    edition = edition_for(game, chosen)
    return RunChoices(
        knobs=knobs_in(game, options, seats),
        baselines=[*presets_near(game, options), *others],
        bots=sorted(bots_for(edition), key=lambda name: name != USUAL_BOT),
        usual_games=edition.study.usual_games,
        unit=edition.study.unit,
        names_its_moves=bool(edition.study.move_kinds),
    )
