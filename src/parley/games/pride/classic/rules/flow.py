"""A turn: roll, move, draw, and settle the card's steps one by one."""

from collections.abc import Sequence

from parley.engine.parts import discard_event
from parley.games.pride.classic.content.cards import KEPT_EFFECTS, Card, Victims
from parley.games.pride.classic.rules import events
from parley.games.pride.classic.rules.actions import Play, PrideAction, Target
from parley.games.pride.classic.rules.layout import Layout
from parley.games.pride.classic.rules.paths import ahead
from parley.games.pride.classic.rules.state import Penalty, Race
from parley.games.pride.shared.actions import Roll
from parley.kit import Announce, Chance


def apply(race: Race, seat: int, action: PrideAction, chance: Chance, announce: Announce) -> None:
    race.awaited = "roll"
    if type(action) is Roll:
        roll(race, seat, chance, announce)
    elif type(action) is Target:
        announce(events.Chose(seat, action.seat))
        race.chosen = action.seat
        begin_step(race, 0)
    elif type(action) is Play:
        play(race, seat, race.layout.cards[action.card], announce)
    else:
        suffer(race, race.penalties.pop(0), announce)
    if race.penalties or race.next_step:
        settle(race, announce)
    if race.awaited == "roll" and race.has_rolled:  # An Honour card does not use up a turn.
        pass_turn(race, announce)


def roll(race: Race, seat: int, chance: Chance, announce: Announce) -> None:
    board = race.layout.board
    race.last_roll = pips = chance.roll(board.die)
    race.has_rolled = True
    announce(events.Rolled(seat, pips))
    advance(race, seat, pips, announce)
    if board.has_card[race.positions[seat]]:
        draw(race, chance, announce)


def advance(race: Race, seat: int, steps: int, announce: Announce) -> None:
    layout, start = race.layout, race.positions[seat]
    race.positions[seat] = end = ahead(layout, start, steps)
    announce(events.Moved(seat, start, end, "forward"))
    if end == layout.board.altar:
        race.winner, race.awaited, race.penalties, race.next_step = seat, "nothing", [], 0
        announce(events.Wed(seat))
    elif end in layout.board.ranchers:
        race.penalties.insert(0, Penalty(seat, None))


def draw(race: Race, chance: Chance, announce: Announce) -> None:
    if not race.deck:
        race.deck, race.discards = [card for card in race.layout.cards if card in race.discards], []
        announce(events.Reshuffled())
    card = race.layout.cards[race.deck.pop(chance.between(0, len(race.deck) - 1))]
    race.last_card, race.last_drawer, race.chosen = card.id, race.active, None
    announce(events.Drew(race.active, card))
    if card.effect in KEPT_EFFECTS:
        race.set_hand(race.active, (*race.hands[race.active], card.id))
        return
    race.discards.append(card.id)
    if card.needs_choice:
        race.awaited = "target"
    else:
        begin_step(race, 0)


def begin_step(race: Race, number: int) -> None:
    assert race.last_card
    card = race.layout.cards[race.last_card]
    step, race.next_step = card.steps[number], (number + 1) % len(card.steps)
    seats = victims(race, step.victims)
    if step.effect == "swap":
        behind, in_front = sorted((race.active, seats[0]), key=race.positions.__getitem__)
        race.penalties.append(Penalty(in_front, card.id, number, behind))
    else:
        for seat in seats:
            race.penalties.append(Penalty(seat, card.id, number))


def victims(race: Race, who: Victims) -> Sequence[int]:
    if who == "you":
        return [race.active]
    if who == "chosen":
        assert race.chosen is not None
        return [race.chosen]
    everyone = race.seats_from_active()
    if who == "everyone":
        return everyone
    sisters = everyone[1:]
    if who == "sisters":
        return sisters
    space = (max if who == "leaders" else min)(race.positions[sister] for sister in sisters)
    return [sister for sister in sisters if race.positions[sister] == space]


def play(race: Race, seat: int, card: Card, announce: Announce) -> None:
    held = race.hands[seat]
    place = held.index(card.id)
    race.set_hand(seat, held[:place] + held[place + 1 :])
    race.discards.append(card.id)
    announce(events.Played(seat, card))
    if card.effect == "shield":
        race.penalties.pop(0)
    else:
        advance(race, seat, card.amount, announce)


def settle(race: Race, announce: Announce) -> None:
    while race.penalties or race.next_step:
        if not race.penalties:
            begin_step(race, race.next_step)
        held = race.hands[race.penalties[0].seat]
        if held and race.layout.hands[held].shields and can_be_shielded(race, race.penalties[0]):
            race.awaited = "shield"
            return
        suffer(race, race.penalties.pop(0), announce)


def can_be_shielded(race: Race, penalty: Penalty) -> bool:
    if penalty.partner is not None:
        return race.positions[penalty.seat] > race.positions[penalty.partner]
    return penalty.card is None or race.layout.cards[penalty.card].steps[penalty.step].effect != "advance"


def suffer(race: Race, penalty: Penalty, announce: Announce) -> None:
    seat, board = penalty.seat, race.layout.board
    start = race.positions[seat]
    if penalty.card is None:
        race.positions[seat] = board.dragged_to[start]
        announce(events.Moved(seat, start, race.positions[seat], "dragged"))
    elif penalty.partner is not None:
        swap(race, race.active, penalty.partner if seat == race.active else seat, announce)
    elif (step := race.layout.cards[penalty.card].steps[penalty.step]).effect == "skip":
        race.skips[seat] += step.amount
        announce(events.Detained(seat, step.amount))
    elif step.effect == "advance":
        advance(race, seat, step.amount, announce)
    else:
        race.positions[seat] = end = max(0, start - step.amount)
        announce(events.Moved(seat, start, end, "back"))
        if end in board.ranchers:
            race.penalties.insert(0, Penalty(seat, None))


def swap(race: Race, seat: int, other: int, announce: Announce) -> None:
    start, end = race.positions[seat], race.positions[other]
    race.positions[seat], race.positions[other] = end, start
    announce(events.Swapped(seat, other, start, end))


def foresee(layout: Layout, positions: Sequence[int], drawer: int, card: str, chosen: int) -> Race:
    """Returns the race as a card would leave it, if she chose that sister and nobody used a shield."""
    race = Race.at_start(layout, len(positions), drawer)
    race.positions, race.last_card, race.chosen = list(positions), card, chosen
    begin_step(race, 0)
    settle(race, discard_event)
    return race


def pass_turn(race: Race, announce: Announce) -> None:
    race.has_rolled = False
    while True:
        race.active = (race.active + 1) % len(race.positions)
        if not race.skips[race.active]:
            return
        race.skips[race.active] -= 1
        announce(events.SatOut(race.active))
