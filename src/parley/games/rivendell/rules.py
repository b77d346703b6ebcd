"""The course of a match: two moves a turn, blunders, rounds and the Council."""

from parley.engine.chance import Chance
from parley.engine.parts import Announce
from parley.games.rivendell import aftermath, events, movement
from parley.games.rivendell.actions import PASS, Convert, Discard, Fangirl, Move, Pass, RivendellAction
from parley.games.rivendell.board import Layout
from parley.games.rivendell.cast import KINDS, OWNERS, is_sue_seat
from parley.games.rivendell.state import Piece, Valley, View

MOVES_PER_TURN = 2


def setup(seats: int, layout: Layout, chance: Chance, announce: Announce) -> Valley:
    first = chance.pick((0, 2)) if seats > 2 else 0
    now = View(
        active=first,
        pieces={
            name: Piece(kind, layout.start.get(name), owner=OWNERS[seats].get(name))
            for name, kind in KINDS.items()
        },
        cards=[()] * seats,
        delivered=[()] * seats,
        earned=[()] * seats,
        order=tuple((first + offset) % seats for offset in range(seats)),
    )
    valley = Valley(layout, now)
    begin_round(valley, announce)
    return valley


def legal_actions(valley: Valley, seat: int) -> list[RivendellAction]:
    now = valley.now
    if seat != now.active or now.phase == "over":
        return []
    if now.phase == "discard":
        return [Discard(card) for card in now.cards[seat]]
    if now.phase == "council":
        guarded = valley.cells("agent", "canon").values()
        return [*(Convert(lo) for lo, cell in valley.cells("lo").items() if cell not in guarded), PASS]
    return [action for _, action in movement.moves(valley, seat)] or [PASS]


def objection(valley: Valley, seat: int, action: RivendellAction) -> str | None:
    phase = valley.now.phase
    if seat != valley.now.active:
        return "It is not your turn."
    if phase == "move" and isinstance(action, Move | Fangirl):
        if why := movement.why_immovable(valley, seat, action.piece):
            return why
        return None if movement.gait_of(valley, action) else "That piece cannot get there that way."
    if action in legal_actions(valley, seat):
        return None
    if phase == "council":
        return "Pass, or convert an LO who shares no cell with an Agent or a Canon."
    return "Discard one of your cards first." if phase == "discard" else "You must move a piece."


def apply(valley: Valley, seat: int, action: RivendellAction, chance: Chance, announce: Announce) -> None:
    now = valley.now
    if now.phase == "council":
        hear_council(valley, action.piece if isinstance(action, Convert) else None, chance, announce)
        return
    match action:
        case Move() | Fangirl():
            gait = movement.gait_of(valley, action)
            assert gait
            move(valley, action.piece, gait, action.to, chance, announce)
        case Discard():
            now.cards[seat] = tuple(card for card in now.cards[seat] if card != action.card)
            now.phase = "move"
            announce(events.CardChanged(seat, action.card, "discards"))
        case Pass():
            now.moved += (None,)
            announce(events.Told(seat, "passes"))
    if now.phase == "move" and (len(now.moved) == MOVES_PER_TURN or seat in now.out):
        pass_turn(valley, announce)


def move(valley: Valley, name: str, gait: events.Gait, to: str, chance: Chance, announce: Announce) -> None:
    now, before = valley.now, aftermath.contacts(valley)
    piece = now.pieces[name]
    announce(events.Moved(now.active, valley.layout.names[name], gait, to))
    for captive in valley.captives(name):
        if gait == "dash":
            aftermath.free(valley, captive, announce)
        else:
            valley.put(captive, piece.cell)
    valley.put(name, to)
    now.moved += (name,)
    now.fangirls = (*(sue for sue in now.fangirls if sue != name), *([name] if gait == "dash" else []))
    aftermath.resolve(valley, before, name, chance, announce)
    if piece.kind == "agent" and now.phase != "over" and now.cards[now.active]:
        reach = valley.geometry.contact[to]
        if any(cell in reach and sue not in now.fangirls for sue, cell in valley.sues().items()):
            now.phase = "discard"
            announce(events.Blundered(valley.layout.names[name]))


def pass_turn(valley: Valley, announce: Announce) -> None:
    now = valley.now
    now.moved = ()
    if waiting := [seat for seat in now.order[now.order.index(now.active) + 1 :] if seat not in now.out]:
        now.active = waiting[0]
    elif now.round == valley.layout.options.max_rounds:
        aftermath.end(valley, {}, announce)
    else:
        now.round += 1
        begin_round(valley, announce)


def begin_round(valley: Valley, announce: Announce) -> None:
    now = valley.now
    playing = [seat for seat in now.order if seat not in now.out]
    now.active, now.phase = playing[0], "move"
    if now.council == "called" or (
        now.council == "ahead" and now.round == valley.layout.options.council_round
    ):
        now.council, now.phase = "met", "council"
        announce(events.CouncilNews(meets=True))
        for seat in playing:
            if not is_sue_seat(seat):
                aftermath.give_card(valley, seat, aftermath.COUNCIL_CARD, announce)
        now.active = min(filter(is_sue_seat, playing), key=lambda seat: len(now.delivered[seat]))
        announce(events.Told(now.active, "has the Council's ear"))


def hear_council(valley: Valley, convert: str | None, chance: Chance, announce: Announce) -> None:
    now, before = valley.now, aftermath.contacts(valley)
    if convert is None:
        announce(events.Told(now.active, "passes"))
    else:
        now.pieces[convert] = Piece("canon_sue", now.pieces[convert].cell, owner=now.active)
        announce(events.Befell(valley.layout.names[convert], "converted", valley.layout.names[convert]))
    aftermath.resolve(valley, before, None, chance, announce)
    if now.phase != "over":
        begin_round(valley, announce)
