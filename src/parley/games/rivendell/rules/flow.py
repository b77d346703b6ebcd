"""The course of a match: turns, blunders, rounds and the Council."""

from collections.abc import Sequence

from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import KINDS, OWNERS, is_sue_seat
from parley.games.rivendell.rules import aftermath, events, movement
from parley.games.rivendell.rules.actions import PASS, Convert, Discard, Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.state import Piece, Valley, View
from parley.kit import Announce, Chance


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
    valley = Valley.of(layout, now)
    begin_round(valley, announce)
    return valley


def legal_actions(valley: Valley, seat: int) -> Sequence[RivendellAction]:
    now = valley.now
    if seat != now.active or now.phase == "over":
        return []
    if now.phase == "discard":
        return [Discard(card) for card in now.cards[seat]]
    if now.phase == "council":
        guarded = valley.blockers.values()
        return [*(Convert(lo) for lo, cell in valley.cells("lo").items() if cell not in guarded), PASS]
    return movement.moves(valley, seat) or [PASS]


def objection(valley: Valley, seat: int, action: RivendellAction) -> str | None:
    phase = valley.now.phase
    if seat != valley.now.active:
        return "It is not your turn."
    if phase == "move" and isinstance(action, Move | Fangirl):
        if why := movement.why_immovable(valley, seat, action.piece):
            return why
        reachable = action in movement.moves_of(valley, action.piece)
        return None if reachable else "That piece cannot get there that way."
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
    if isinstance(action, (Move, Fangirl)):
        move(valley, action, chance, announce)
    elif isinstance(action, Discard):
        now.cards[seat] = tuple(card for card in now.cards[seat] if card != action.card)
        now.phase = "move"
        announce(events.CardChanged(seat, action.card, "discards"))
    else:
        now.moved += (None,)
        announce(events.Told(seat, "passes"))
    if now.phase == "move" and (len(now.moved) == valley.layout.options.moves_per_turn or seat in now.out):
        pass_turn(valley, announce)


def move(valley: Valley, action: Move | Fangirl, chance: Chance, announce: Announce) -> None:
    now, name, to, gait = valley.now, action.piece, action.to, movement.gait_of(valley, action)
    announce(events.Moved(now.active, valley.layout.names[name], gait, to))
    before = None
    if name in valley.sues:
        before = aftermath.rivalries(valley) if valley.captives else ()
        for captive in valley.held_by(name) if valley.captives else ():
            if gait == "dash":
                aftermath.free(valley, captive, announce)
            else:
                valley.put(captive, valley.sues[name])
        if name in now.fangirls:
            now.fangirls = tuple([sue for sue in now.fangirls if sue != name])
        if gait == "dash":
            now.fangirls += (name,)
    valley.put(name, to)
    now.moved += (name,)
    aftermath.resolve(valley, before, name, chance, announce)
    bumped = to in valley.touched and name in valley.agents and now.phase != "over"
    if bumped and now.cards[now.active] and set(aftermath.suitors(valley, to)).difference(now.fangirls):
        now.phase = "discard"
        announce(events.Blundered(valley.layout.names[name]))


def pass_turn(valley: Valley, announce: Announce) -> None:
    now = valley.now
    now.moved = ()
    for seat in now.order[now.order.index(now.active) + 1 :]:
        if seat not in now.out:
            now.active = seat
            return
    if now.round == valley.layout.options.max_rounds:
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
    now, before = valley.now, aftermath.rivalries(valley)
    if convert is None:
        announce(events.Told(now.active, "passes"))
    else:
        valley.convert(convert, now.active)
        announce(events.Befell(valley.layout.names[convert], "converted", valley.layout.names[convert]))
    aftermath.resolve(valley, before, None, chance, announce)
    if now.phase != "over":
        begin_round(valley, announce)
