"""The form of a card's or a suitor's id."""

from typing import Annotated

from msgspec import Meta

Id = Annotated[str, Meta(pattern="^[a-z0-9][a-z0-9-]*$", max_length=40)]
