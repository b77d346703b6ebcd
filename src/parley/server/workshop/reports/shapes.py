"""A lab report, as the workshop's pages show it. The server passes these on without loading the lab."""

from typing import Literal

from msgspec import Struct

ExampleKind = Literal["typical", "longest", "lopsided"]

STYLE_ATTRIBUTE = "data-style"
"""The pages' security policy forbids `style` in markup, so their script applies this attribute instead."""


class ShownFinding(Struct, frozen=True):
    tone: Literal["signal", "noise", "fact"]
    text: str
    examples: tuple[ExampleKind, ...] = ()


class ShownReport(Struct, frozen=True, kw_only=True):
    setting: str
    findings: list[ShownFinding]
    caveat: str = ""
    figures: str = ""
    """This is HTML, in which any text from a user has been escaped."""
    method: str = ""
