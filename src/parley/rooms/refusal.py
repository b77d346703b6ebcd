from typing import Literal

from parley.engine.errors import ParleyError

Code = Literal[
    "bad_request",
    "bad_token",
    "forbidden",
    "not_found",
    "wrong_moment",
    "table_full",
    "stale_prompt",
    "too_large",
    "illegal_action",
    "too_fast",
    "storage_failed",
    "rules_failed",
    "bots_failed",
]


class Refusal(ParleyError):
    """A command that was not carried out: a stable code for programs and a sentence for people."""

    def __init__(self, code: Code, message: str, on_screen: str | None = None) -> None:
        super().__init__(message, on_screen=on_screen)
        self.code: Code = code
