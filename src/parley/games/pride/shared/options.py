"""The options, one of which chooses the edition."""

from typing import Annotated, Literal

from msgspec import Meta

from parley.engine.content.custom import CustomContent
from parley.engine.content.numbers import Number, Numbers
from parley.engine.errors import ParleyError
from parley.engine.labels import name_label
from parley.engine.options import FirstSeat
from parley.engine.validation import quoted
from parley.kit import Options


class PrideOptions(Options, frozen=True):
    edition: Annotated[
        Literal["classic", "season"],
        Meta(
            title="Edition",
            description="Classic is a quick race. The Season adds suitors and rivalry.",
            extra={"edition": True, "choices": {"classic": "Classic", "season": "The Season"}},
        ),
    ] = "classic"
    first_seat: FirstSeat = None
    exact_finish: Annotated[
        bool,
        Meta(
            title="Exact finish",
            description="Only landing on the altar wins. Passing it goes round again. Classic edition only.",
        ),
    ] = False
    head_start: Annotated[
        bool,
        Meta(
            title="Head start",
            description="In the classic race, the last to play begins on space 1. "
            "In the Season, the first to play begins with 1 more wit.",
            extra={
                "told": "The last to play begins on space 1",
                "told_in": {"season": "The first to play begins with 1 more wit"},
            },
        ),
    ] = False
    numbers: Numbers = None
    content: CustomContent = None


Changes = tuple[tuple[str, Number], ...]


def changes_for(options: PrideOptions) -> Changes:
    """Returns the changed numbers. One from the other edition would do nothing, so it is refused."""
    for name in options.numbers or ():
        owner = {"season": "season", "board": "classic", "cards": "classic"}.get(name.partition(".")[0])
        if owner not in (None, options.edition):
            raise ParleyError(
                f"The number {quoted(name)} needs the option edition to be {owner}.",
                on_screen=f"{name_label(name)} is for the other edition. Clear it, or change the edition.",
            )
    return tuple((options.numbers or {}).items())
