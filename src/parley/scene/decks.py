"""Makes a plugin's deck into content, which people can edit as a sheet or in the workshop."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct, inspect

from parley.engine.content.custom import Flaw, GameContent, content_key
from parley.engine.content.sheets import RowSheet, fields_of
from parley.engine.errors import ParleyError
from parley.engine.parts import Options, to_json
from parley.engine.validation import quoted

MAX_ROWS = 200
MAX_CARDS = 500

_ID = "^[a-z0-9][a-z0-9-]{0,29}$"
RowId = Annotated[str, Meta(pattern=_ID, max_length=30, description="A name that no other row has.")]


class DeckRow(Struct, frozen=True, forbid_unknown_fields=True):
    """One kind of card. Each field of a subclass is one more column of the sheet."""

    id: RowId
    copies: Annotated[int, Meta(ge=1, le=100, description="How many of this card the deck holds.")]


RowT = TypeVar("RowT", bound=DeckRow)


class DeckSheet(GameContent[Any], Generic[RowT]):
    def __init__(self, rows: Sequence[RowT], fewest: int = 1) -> None:
        """`fewest` is the smallest number of cards with which the game can be played."""
        kinds = {type(row) for row in rows}
        if len(kinds) != 1 or not issubclass(kind := kinds.pop(), DeckRow):
            raise ParleyError("A DeckSheet needs a list of rows, all of one subclass of DeckRow.")
        ids = [row.id for row in rows]
        if odd := [each for each in ids if not (isinstance(each, str) and re.match(_ID, each))]:
            raise ParleyError(
                f"A row's id allows up to 30 small letters, digits and hyphens, not {quoted(odd[0])}."
            )
        if repeated := [each for each in ids if ids.count(each) > 1]:
            raise ParleyError(f"Two rows of the DeckSheet have the id {repeated[0]}.")

        def flaws(deck: Any) -> Iterator[Flaw]:
            for key, row in deck.cards.items():
                if key != row.id:
                    yield Flaw(("cards", key), f"The row {key} holds the id {row.id}.")
            if not fewest <= (count := sum(row.copies for row in deck.cards.values())) <= MAX_CARDS:
                yield Flaw(
                    ("cards",), f"The copies must add up to between {fewest} and {MAX_CARDS}, not {count}."
                )

        by_id: Any = Annotated[dict[RowId, kind], Meta(min_length=1, max_length=MAX_ROWS)]  # type: ignore[valid-type]
        struct = msgspec.defstruct("Deck", [("cards", by_id)], frozen=True, forbid_unknown_fields=True)
        meanings = {name: _meaning(field) for name, field in fields_of(inspect.type_info(kind)).items()}
        sheet = RowSheet(
            "deck",
            ("cards",),
            "The deck, with a row for each kind of card.",
            meanings,
            key="id",
            title="Cards",
            noun="card",
        )
        super().__init__(struct(dict(zip(ids, rows, strict=True))), (sheet,), flaws)
        try:  # Otherwise the first edit would be blamed for a fault that the deck always had.
            self.for_key(content_key(to_json(self.built_in)))
        except ParleyError as error:
            cause = str(error).replace("The option content", "The DeckSheet")
            raise ParleyError(
                cause + (" Use None for an empty cell." if "printable" in cause else "")
            ) from None

    def cards(self, options: Options) -> dict[str, RowT]:
        """Returns each card that these options play with, by an id of its own, such as `crab-2`."""
        rows = self.chosen_by(options).cards.values()
        return {f"{row.id}-{copy}": row for row in rows for copy in range(1, row.copies + 1)}


def _meaning(field: inspect.Field) -> str:
    schema = (field.type.extra_json_schema if isinstance(field.type, inspect.Metadata) else None) or {}
    return str(schema.get("description") or f"The card's {field.name.replace('_', ' ')}.")
