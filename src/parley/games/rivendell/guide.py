"""Previews of each move, found by trying it on a copy, and the wording of hints."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from parley.engine.chance import every_outcome
from parley.engine.wording import listing
from parley.games.rivendell.content.cast import AGENTS, SUES, is_sue_seat
from parley.games.rivendell.rules import events, flow, legality, movement
from parley.games.rivendell.rules.actions import Convert, Discard, Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import State
from parley.kit import Event

_VERBS = {"step": "Step", "pursuit": "Pursue", "flight": "Flee", "dash": "Dash"}


class Consequence(Struct, frozen=True):
    kind: Literal["capture", "release", "delivery", "card", "charge", "blunder", "conversion"]
    text: str


class Option(Struct, frozen=True):
    action: Move | Fangirl
    gait: events.Gait
    consequences: list[Consequence]


class Conversion(Struct, frozen=True):
    action: Convert
    consequences: list[Consequence]


class Finish(Struct, frozen=True):
    """A legal action that ends the game, or may."""

    action: RivendellAction
    winners: list[tuple[int, ...] | None]
    """The winners for each way that a coin can fall. `None` means that play goes on."""


class Guide(Struct, frozen=True):
    options: list[Option]
    immovable: dict[str, str]
    """The reason for each piece that the seat may not move."""
    finishes: list[Finish]
    conversions: list[Conversion]


def _team_does(state: State, seat: int, verb: str) -> str:
    """Names a team from the mover's side. Where a side has rival teams, each goes by its own piece."""
    if seat == state.position.active:
        return f"you {verb}"
    own = [name for name in SUES + AGENTS if state.position.pieces[name].owner == seat]
    if len(own) == 1:
        return f"{state.layout.names[own[0]]}'s team {verb}s"
    side = "'Sues" if is_sue_seat(seat) else "Agents"
    return f"the {side} {verb}"


def _consequence(state: State, event: Event) -> Consequence | None:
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
            return Consequence("delivery", f"{event.sue} delivers {event.lo}")
        case events.Befell(fate="converted"):
            return Consequence("conversion", f"{event.lo} becomes your 'Sue")
        case events.CardChanged(change="earns"):
            return Consequence("card", f"{_team_does(state, event.seat, 'earn')} the {event.card} card")
        case events.Charged():
            return Consequence("charge", f"{_team_does(state, event.seat, 'charge')} {event.sue}")
        case events.Blundered():
            return Consequence("blunder", "a blunder costs you a card")
    return None


def _trials(state: State, action: RivendellAction) -> Iterator[list[Event]]:
    """What happens, for each way that any coins can fall."""
    for chance in every_outcome():
        happened: list[Event] = []
        flow.apply(state.clone(), state.position.active, action, chance, happened.append)
        yield happened


def _preview(state: State, action: RivendellAction) -> tuple[list[Consequence], Finish | None]:
    """Returns the consequences that follow however the coins fall, and whether the game may end."""
    trials = list(_trials(state, action))
    first, *others = ([each for event in trial if (each := _consequence(state, event))] for trial in trials)
    certain = [each for each in dict.fromkeys(first) if all(each in other for other in others)]
    endings = (next((each for each in trial if isinstance(each, events.Ended)), None) for trial in trials)
    winners = list(dict.fromkeys(ending.winners if ending else None for ending in endings))
    return certain, None if winners == [None] else Finish(action, winners)


def guide(state: State, seat: int) -> Guide:
    options, finishes, conversions = [], [], []
    for action in legality.legal_actions(state, seat):
        consequences, finish = _preview(state, action)
        if isinstance(action, Move | Fangirl):
            options.append(Option(action, movement.gait_of(state, action), consequences))
        elif isinstance(action, Convert):
            conversions.append(Conversion(action, consequences))
        if finish:
            finishes.append(finish)
    is_moving = seat == state.position.active and state.position.phase == "move"
    reasons = {name: legality.why_immovable(state, seat, name) for name in state.position.pieces if is_moving}
    return Guide(options, {name: why for name, why in reasons.items() if why}, finishes, conversions)


def _verdict(seat: int, winners: list[tuple[int, ...] | None]) -> str:
    match winners:
        case [()]:
            return "the game is drawn"
        case [tuple(seats)]:
            return "you lose" if seat not in seats else "you win" if len(seats) == 1 else "you share the win"
    return "a coin may end the game"


def word_action(state: State, action: RivendellAction) -> str:
    consequences, finish = _preview(state, action)
    results = [each.text for each in consequences]
    if finish:
        results.append(_verdict(state.position.active, finish.winners))
    return f"{_label(state, action)}: {listing(results)}" if results else _label(state, action)


def _label(state: State, action: RivendellAction) -> str:
    names = state.layout.names
    match action:
        case Move() | Fangirl():
            return f"{_VERBS[movement.gait_of(state, action)]} to {action.to} with {names[action.piece]}"
        case Discard():
            return f"Discard the {action.card} card"
        case Convert():
            return f"Convert {names[action.piece]}"
    return "Pass"
