"""What each move would cause, found by trying it on a copy."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from parley.engine.chance import every_outcome
from parley.engine.wording import listing
from parley.games.rivendell.rules import events, flow, movement
from parley.games.rivendell.rules.actions import Convert, Discard, Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import Valley
from parley.kit import Event

_VERBS = {"step": "Step", "pursuit": "Pursue", "flight": "Flee", "dash": "Dash"}


class Consequence(Struct, frozen=True):
    kind: Literal["capture", "release", "delivery", "card", "charge", "blunder"]
    text: str


class Option(Struct, frozen=True):
    action: Move | Fangirl
    gait: events.Gait
    consequences: list[Consequence]


class Finish(Struct, frozen=True):
    """A legal action that ends the game, or may."""

    action: RivendellAction
    winners: list[tuple[int, ...] | None]
    """Who wins, for each different way that a coin can decide. `None` is that play goes on."""


class Guide(Struct, frozen=True):
    options: list[Option]
    immovable: dict[str, str]
    """Why, by piece."""
    finishes: list[Finish]


def _consequence(event: Event) -> Consequence | None:
    match event:
        case events.Befell(fate="captured"):
            return Consequence(
                "capture",
                f"a coin decides who gets {event.lo}"
                if event.by_coin
                else f"{event.sue} captures {event.lo}",
            )
        case events.Befell(fate="freed"):
            return Consequence("release", f"{event.lo} is freed")
        case events.Befell(fate="delivered"):
            return Consequence("delivery", f"{event.lo} is delivered")
        case events.CardChanged(change="earns"):
            return Consequence("card", f"the Agents earn the {event.card} card")
        case events.Charged():
            return Consequence("charge", f"{event.sue} is charged")
        case events.Blundered():
            return Consequence("blunder", "a blunder costs you a card")
    return None


def _trials(valley: Valley, action: RivendellAction) -> Iterator[list[Event]]:
    """What happens, for each way that any coins can fall."""
    for chance in every_outcome():
        happened: list[Event] = []
        flow.apply(valley.clone(), valley.now.active, action, chance, happened.append)
        yield happened


def foresee(valley: Valley, action: RivendellAction) -> tuple[list[Consequence], Finish | None]:
    """The consequences are those that follow however the coins fall."""
    trials = list(_trials(valley, action))
    first, *others = ([each for event in trial if (each := _consequence(event))] for trial in trials)
    certain = [each for each in dict.fromkeys(first) if all(each in other for other in others)]
    endings = (next((each for each in trial if isinstance(each, events.Ended)), None) for trial in trials)
    winners = list(dict.fromkeys(ending.winners if ending else None for ending in endings))
    return certain, None if winners == [None] else Finish(action, winners)


def guide(valley: Valley, seat: int) -> Guide:
    options, finishes = [], []
    for action in flow.legal_actions(valley, seat):
        consequences, finish = foresee(valley, action)
        if isinstance(action, Move | Fangirl):
            options.append(Option(action, movement.gait_of(valley, action), consequences))
        if finish:
            finishes.append(finish)
    is_moving = seat == valley.now.active and valley.now.phase == "move"
    reasons = {name: movement.why_immovable(valley, seat, name) for name in valley.now.pieces if is_moving}
    return Guide(options, {name: why for name, why in reasons.items() if why}, finishes)


def _verdict(seat: int, winners: list[tuple[int, ...] | None]) -> str:
    match winners:
        case [()]:
            return "the game is drawn"
        case [tuple(seats)]:
            return "you lose" if seat not in seats else "you win" if len(seats) == 1 else "you share the win"
    return "a coin may end the game"


def advice(valley: Valley, action: RivendellAction) -> str:
    consequences, finish = foresee(valley, action)
    results = [each.text for each in consequences]
    if finish:
        results.append(_verdict(valley.now.active, finish.winners))
    return f"{_label(valley, action)}: {listing(results)}" if results else _label(valley, action)


def _label(valley: Valley, action: RivendellAction) -> str:
    names = valley.layout.names
    match action:
        case Move() | Fangirl():
            return f"{_VERBS[movement.gait_of(valley, action)]} to {action.to} with {names[action.piece]}"
        case Discard():
            return f"Discard the {action.card} card"
        case Convert():
            return f"Convert {names[action.piece]}"
    return "Pass"
