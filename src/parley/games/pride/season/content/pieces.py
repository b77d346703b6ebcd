"""The Season's numbers, board, cards and suitors, read from their files and checked."""

from collections.abc import Iterable, Iterator
from importlib import resources
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from parley.engine.content.custom import Flaw, refuse
from parley.engine.content.numbers import dotted
from parley.engine.errors import ParleyError
from parley.games.pride.shared.ids import Id

FILES = [resources.files(__package__) / f"{name}.toml" for name in ("rules", "board", "deck", "suitors")]

Accomplishment = Literal["wit", "music", "dancing"]
ACCOMPLISHMENTS: tuple[Accomplishment, ...] = ("wit", "music", "dancing")

Effect = Literal["reputation", "wit", "music", "dancing", "weakest", "rival", "sisters"]
"""What a card changes. `rival` is the reputation of the leading other sister, and `sisters` of them all."""
Deck = Literal["letter", "pirate"]
DECKS: tuple[Deck, ...] = ("letter", "pirate")

Name = Annotated[str, Meta(min_length=1, max_length=40)]
Line = Annotated[str, Meta(min_length=1, max_length=200)]
Small = Annotated[int, Meta(ge=0, le=20)]
Large = Annotated[int, Meta(ge=0, le=200)]
Change = Annotated[int, Meta(ge=-20, le=20)]


class SeasonRules(Struct, frozen=True, forbid_unknown_fields=True):
    laps: Annotated[int, Meta(ge=1, le=10)]
    last_round: Annotated[int, Meta(ge=1, le=100)]
    die_faces: Annotated[int, Meta(ge=2, le=6)]
    mammas_dice: Annotated[int, Meta(ge=0, le=1)]
    first_reputation: Small
    last_word_cost: Small
    first_level: Small
    top_level: Annotated[int, Meta(ge=1, le=9)]
    lap_reward: Small
    spare_suitors: Annotated[int, Meta(ge=0, le=2)]
    jilting_cost: Small
    stake: Small
    upset: Small
    forfeit: Small


class SeasonSpace(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    kind: Literal["home", "lesson", "event", "visit", "challenge", "letter", "pirate"]
    accomplishment: Literal["wit", "music", "dancing", "none"] = "none"
    amount: Small = 0
    """At a lesson, this is the levels gained. Anywhere else, it is the reputation for stopping there."""


class SeasonCard(Struct, frozen=True, forbid_unknown_fields=True):
    """A predicament, with a sure way out and a dare."""

    id: Id
    kind: Literal["pride", "prejudice", "honour", "pirate"]
    title: Name
    text: Line
    sure: Name
    sure_effect: Effect
    sure_amount: Change
    dare: Name
    test: Accomplishment
    target: Annotated[int, Meta(ge=2, le=20)]
    won: Line
    won_effect: Effect
    won_amount: Change
    lost: Line
    lost_effect: Effect
    lost_amount: Change

    @property
    def deck(self) -> Deck:
        return "pirate" if self.kind == "pirate" else "letter"


class Suitor(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields after `points` are his conditions. A condition of 0 asks nothing."""

    id: Id
    name: Name
    text: Line
    ever_after: Line
    hat: Literal["topper", "bicorne", "shako", "parson", "tricorne", "none"]
    points: Large
    wit: Small = 0
    music: Small = 0
    dancing: Small = 0
    reputation: Large = 0
    reputation_at_most: Large = 0
    pirates: Small = 0
    challenges: Small = 0


class SeasonContent(Struct, frozen=True, forbid_unknown_fields=True):
    rules: SeasonRules
    spaces: Annotated[tuple[SeasonSpace, ...], Meta(min_length=16, max_length=60)]
    cards: Annotated[dict[Id, SeasonCard], Meta(min_length=1, max_length=200)]
    suitors: Annotated[dict[Id, Suitor], Meta(min_length=1, max_length=30)]


class _Files(Struct, forbid_unknown_fields=True):
    rules: SeasonRules
    spaces: list[SeasonSpace]
    cards: list[SeasonCard]
    suitors: list[Suitor]


_Row = TypeVar("_Row", SeasonCard, Suitor)


def _by_id(rows: list[_Row], what: str) -> dict[str, _Row]:
    found = {row.id: row for row in rows}
    if len(found) < len(rows):
        raise ParleyError(f"Two of the Season's {what} have the same id.")
    return found


def read_season(files: Iterable[bytes]) -> SeasonContent:
    try:
        tables = {name: table for file in files for name, table in msgspec.toml.decode(file).items()}
        read = msgspec.convert(tables, _Files)
        cards, suitors = _by_id(read.cards, "cards"), _by_id(read.suitors, "suitors")
        content = msgspec.convert({**tables, "cards": cards, "suitors": suitors}, SeasonContent)
    except msgspec.MsgspecError as error:
        raise ParleyError(f"One of the Season's files is malformed: {error}.") from None
    check_season(content)
    return content


def check_season(content: SeasonContent) -> None:
    refuse(season_flaws(content))


def season_flaws(content: SeasonContent) -> Iterator[Flaw]:
    def flaw(*at: str | int, cause: str, on_screen: str = "") -> Flaw:
        return Flaw(("season", *at), f"{dotted(('season', *at))} {cause}.", on_screen)

    top = content.rules.top_level
    too_high = f"No accomplishment can be above the top level, which is {top}."
    if content.rules.first_level > top:
        yield flaw(
            "rules", "first_level", cause=f"allows at most top_level, which is {top}", on_screen=too_high
        )
    if len(content.spaces) % 2:
        odd = f"The ring needs an even number of spaces, not {len(content.spaces)}."
        yield flaw("spaces", cause="allows only an even number of spaces, to make a ring", on_screen=odd)
    for place, space in enumerate(content.spaces):
        if (space.kind == "home") != (place == 0):
            rule = "first space is home, and no other is"
            yield flaw("spaces", place, "kind", cause=f"is wrong: the {rule}", on_screen=f"The {rule}.")
        if space.kind in ("lesson", "event", "challenge") and space.accomplishment == "none":
            yield flaw(
                "spaces",
                place,
                "accomplishment",
                cause="allows wit, music or dancing here",
                on_screen=f"Each {space.kind} is about wit, music or dancing.",
            )
    if {card.deck for card in content.cards.values()} != set(DECKS):
        need = "needs a pirate card, and a card of another kind"
        yield flaw("cards", cause=need, on_screen=f"The Season {need}.")
    if any(key != card.id for key, card in content.cards.items()):
        yield flaw("cards", cause="must list each under its own id")
    for key, suitor in content.suitors.items():
        if key != suitor.id:
            yield flaw("suitors", cause="must list each under his own id")
        for name in ACCOMPLISHMENTS:
            if getattr(suitor, name) > top:
                yield flaw(
                    "suitors", key, name, cause=f"allows at most top_level ({top})", on_screen=too_high
                )
        if 0 < suitor.reputation_at_most < suitor.reputation:
            yield flaw(
                "suitors",
                key,
                "reputation_at_most",
                cause=f"allows 0, or {suitor.reputation} and up",
                on_screen=f"He asks for {suitor.reputation} reputation, so he must accept that much.",
            )
