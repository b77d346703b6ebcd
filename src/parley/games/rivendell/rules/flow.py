"""The course of a match: moves and their consequences, turns and rounds."""

from parley.games.rivendell.content.board import Layout
from parley.games.rivendell.content.cast import KINDS, OWNERS
from parley.games.rivendell.rules import captures, charges, council, events, movement, victory
from parley.games.rivendell.rules.actions import Convert, Discard, Fangirl, Move, RivendellAction
from parley.games.rivendell.rules.position import Piece, Position
from parley.games.rivendell.rules.state import State
from parley.kit import Announce, Chance


def setup(seats: int, layout: Layout, chance: Chance, announce: Announce) -> State:
    first = chance.pick((0, 2)) if seats > 2 else 0
    position = Position(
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
    state = State.of(layout, position)
    begin_round(state, announce)
    return state


def apply(state: State, seat: int, action: RivendellAction, chance: Chance, announce: Announce) -> None:
    position = state.position
    if position.phase == "council":
        answer_council(state, action, chance, announce)
        return
    if isinstance(action, (Move, Fangirl)):
        move(state, action, chance, announce)
    elif isinstance(action, Discard):
        charges.discard(state, seat, action.card, announce)
    else:
        position.moved += (None,)
        announce(events.Told(seat, "passes"))
    has_no_move_left = len(position.moved) == state.layout.options.moves_per_turn or seat in position.out
    if position.phase == "move" and has_no_move_left:
        end_turn(state, announce)


def move(state: State, action: Move | Fangirl, chance: Chance, announce: Announce) -> None:
    position, name = state.position, action.piece
    announce(
        events.Moved(position.active, state.layout.names[name], movement.gait_of(state, action), action.to)
    )
    position.moved += (name,)
    if name in state.index.sues:
        move_sue(state, action, announce)
    else:
        state.put(name, action.to)
    resolve(state, name, chance, announce)
    if name in state.index.agents and position.phase != "over" and charges.is_blunder(state, name):
        position.phase = "discard"
        announce(events.Blundered(state.layout.names[name]))


def move_sue(state: State, action: Move | Fangirl, announce: Announce) -> None:
    """Her captives follow into the cell that she steps from, and a dash leaves them behind."""
    position, sue, dashes = state.position, action.piece, isinstance(action, Fangirl)
    # With only one 'Sue seat, nobody fights.
    rivalries = captures.rivalries(state) if len(position.order) > 2 else None
    for captive in state.captives_of(sue):
        if dashes:
            captures.free(state, captive, announce)
        else:
            state.put(captive, state.index.sues[sue])
    if sue in position.fangirls:
        position.fangirls = tuple([other for other in position.fangirls if other != sue])
    if dashes:
        position.fangirls += (sue,)
    state.put(sue, action.to)
    if rivalries is not None and state.index.captives:
        captures.fight(state, rivalries, announce)


def resolve(state: State, mover: str | None, chance: Chance, announce: Announce) -> None:
    """Settles what follows every move and any fight, in the rulebook's order. A win stops it at once."""
    captures.capture(state, mover, chance, announce)
    captures.deliver(state, announce)
    if state.position.winners:
        return
    charges.earn_cards(state, announce)
    if charges.charge_sues(state, announce) and not state.position.winners:
        # Another 'Sue may be touching the captives whom the charge has freed.
        captures.capture(state, mover, chance, announce)
        captures.deliver(state, announce)


def end_turn(state: State, announce: Announce) -> None:
    position = state.position
    position.moved = ()
    for seat in position.order[position.order.index(position.active) + 1 :]:
        if seat not in position.out:
            position.active = seat
            return
    if position.round == state.layout.options.max_rounds:
        victory.end_in_draw(state, announce)
    else:
        position.round += 1
        begin_round(state, announce)


def begin_round(state: State, announce: Announce) -> None:
    position = state.position
    position.active, position.phase = position.seats_in_play()[0], "move"
    if council.is_due(state):
        council.meet(state, announce)


def answer_council(state: State, action: RivendellAction, chance: Chance, announce: Announce) -> None:
    if isinstance(action, Convert):
        rivalries = captures.rivalries(state)
        council.convert(state, action.piece, announce)
        captures.fight(state, rivalries, announce)
    else:
        announce(events.Told(state.position.active, "passes"))
    resolve(state, None, chance, announce)
    if state.position.phase != "over":
        begin_round(state, announce)
