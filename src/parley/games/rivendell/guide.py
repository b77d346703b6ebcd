"""What each move would cause, found by trying it on a copy."""

from typing import Literal

from msgspec import Struct

from parley.engine.chance import RandomChance
from parley.engine.parts import Event
from parley.engine.wording import listing
from parley.games.rivendell import events, movement, rules
from parley.games.rivendell.actions import Convert, Discard, Fangirl, Move, RivendellAction
from parley.games.rivendell.state import Valley

_VERBS = {"step": "Step", "pursuit": "Pursue", "flight": "Flee", "dash": "Dash"}


class Consequence(Struct, frozen=True):
    kind: Literal["capture", "release", "delivery", "card", "charge", "blunder", "win"]
    text: str


class Option(Struct, frozen=True):
    action: Move | Fangirl
    gait: events.Gait
    consequences: list[Consequence]


class Guide(Struct, frozen=True):
    options: list[Option]
    immovable: dict[str, str]
    """Why, by piece."""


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
        case events.CardChanged():
            return Consequence("card", f"the Agents earn the {event.card} card")
        case events.Charged():
            return Consequence("charge", f"{event.sue} is charged")
        case events.Blundered():
            return Consequence("blunder", "a blunder costs you a card")
        case events.Ended():
            return Consequence("win", "the game ends")
    return None


def consequences(valley: Valley, action: Move | Fangirl) -> list[Consequence]:
    happened: list[Event] = []
    rules.move(valley.clone(), action, RandomChance(0), happened.append)
    return [each for event in happened if (each := _consequence(event))]


def guide(valley: Valley, seat: int) -> Guide:
    if seat != valley.now.active or valley.now.phase != "move":
        return Guide([], {})
    options = []
    for action in movement.moves(valley, seat):
        options.append(Option(action, movement.gait_of(valley, action), consequences(valley, action)))
    reasons = {name: movement.why_immovable(valley, seat, name) for name in valley.now.pieces}
    return Guide(options, {name: why for name, why in reasons.items() if why})


def advice(valley: Valley, action: RivendellAction) -> str:
    names = valley.layout.names
    match action:
        case Move() | Fangirl():
            verb = _VERBS[movement.gait_of(valley, action)]
            results = listing(each.text for each in consequences(valley, action))
            return f"{verb} to {action.to} with {names[action.piece]}{f': {results}' if results else ''}"
        case Discard():
            return f"Discard the {action.card} card"
        case Convert():
            return f"Convert {names[action.piece]}"
    return "Pass"
