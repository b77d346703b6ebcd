"""A card, which is a short list of steps, and the rule that is written from them."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from parley.engine.wording import counted
from parley.games.pride.shared.ids import Id

Effect = Literal["back", "skip", "advance", "swap", "forward", "shield"]
"""`advance` moves a sister on at once, and `forward` is kept until its holder wants to move on."""
Victims = Literal["you", "chosen", "leaders", "stragglers", "sisters", "everyone"]
Amount = Annotated[int, Meta(ge=1, le=40)]

MOST_STEPS = 3
KEPT_EFFECTS = ("forward", "shield")
"""A card with one of these effects goes to the hand."""
PARTNERS = ("chosen", "leaders", "stragglers")
"""The drawer can swap places with one of these."""

_VICTIMS = {
    "you": ("you", "{}"),
    "chosen": ("a sister you choose", "a sister whom {} chooses"),
    "leaders": ("your furthest sister", "{}'s furthest sister"),
    "stragglers": ("your hindmost sister", "{}'s hindmost sister"),
    "sisters": ("each of your sisters", "each of {}'s sisters"),
    "everyone": ("everyone", "everyone"),
}
"""Each is named to the drawer, and then to anyone else."""


def turns_in_words(count: int) -> str:
    return "a turn" if count == 1 else counted(count, "turn")


def step_column(field: str, number: int) -> str:
    """Names a step's column in the deck's sheet. Steps count from 0 here, and from 1 there."""
    return f"{field}_{number + 1}" if number else field


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    effect: Effect
    victims: Victims
    amount: Amount


class Card(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, dict=True):
    """Its own `effect`, `victims` and `amount` are its first step."""

    id: Id
    kind: Literal["pride", "prejudice", "pirate", "honour"]
    effect: Effect
    victims: Victims
    amount: Amount
    title: Annotated[str, Meta(min_length=1, max_length=40)]
    text: Annotated[str, Meta(min_length=1, max_length=200)]
    then: Annotated[tuple[Step, ...], Meta(max_length=MOST_STEPS - 1)] = ()

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return Step(self.effect, self.victims, self.amount), *self.then

    @cached_property
    def needs_choice(self) -> bool:
        """The drawer chooses once, before any step, and every step about a chosen sister means her."""
        return any(step.victims == "chosen" for step in self.steps)

    @cached_property
    def is_plain_penalty(self) -> bool:
        return not self.then and self.effect in ("back", "skip")

    @property
    def is_kept(self) -> bool:
        return self.effect in KEPT_EFFECTS

    @property
    def rule(self) -> str:
        """The card's effect, as it is printed."""
        if self.is_kept:
            return f"Keep it, to {self._use} when you wish."
        return self._sentences(to_drawer=True)

    def rule_about(self, drawer: str) -> str:
        """The card's effect, as it is told to the table."""
        if self.is_kept:
            return f"{drawer} may use it to {self._use}."
        return self._sentences(to_drawer=False).replace("{}", drawer)

    @property
    def _use(self) -> str:
        return f"go forward {self.amount}" if self.effect == "forward" else "cancel one penalty"

    def _sentences(self, to_drawer: bool) -> str:
        text = ". Then ".join(self._clauses(to_drawer))
        return f"{text[0].upper()}{text[1:]}."

    def _clauses(self, to_drawer: bool) -> Iterator[str]:
        names = {victims: each[not to_drawer] for victims, each in _VICTIMS.items()}
        for step in self.steps:
            subject = "you" if step.effect == "swap" else step.victims
            is_you = to_drawer and subject == "you"
            go, miss, swap = ("go", "miss", "swap") if is_you else ("goes", "misses", "swaps")
            fate = {
                "back": f"{go} back {step.amount}",
                "skip": f"{miss} {turns_in_words(step.amount)}",
                "swap": f"{swap} places with {names[step.victims]}",
            }.get(step.effect, f"{go} forward {step.amount}")
            yield f"{names[subject]} {fate}"
            if step.victims == "chosen":
                names["chosen"] = "the chosen sister"
