"""A turn: roll, move, draw, and settle the penalties one by one."""

from collections.abc import Sequence

from parley.games.pride.classic.content.pieces import KEPT_EFFECTS, Card
from parley.games.pride.classic.rules import events
from parley.games.pride.classic.rules.actions import Play, PrideAction, Target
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
        race.penalties.append(Penalty(action.seat, race.last_card))
    elif type(action) is Play:
        play(race, seat, race.layout.cards[action.card], announce)
    else:
        suffer(race, race.penalties.pop(0), announce)
    if race.penalties:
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
        race.winner, race.awaited = seat, "nothing"
        announce(events.Wed(seat))
    elif end in layout.board.ranchers:
        race.penalties.append(Penalty(seat, None))


def draw(race: Race, chance: Chance, announce: Announce) -> None:
    if not race.deck:
        race.deck, race.discards = [card for card in race.layout.cards if card in race.discards], []
        announce(events.Reshuffled())
    card = race.layout.cards[race.deck.pop(chance.between(0, len(race.deck) - 1))]
    race.last_card, race.last_drawer = card.id, race.active
    announce(events.Drew(race.active, card))
    if card.effect in KEPT_EFFECTS:
        race.set_hand(race.active, (*race.hands[race.active], card.id))
        return
    race.discards.append(card.id)
    if card.victims == "chosen":
        race.awaited = "target"
    else:
        for seat in victims(race, card):
            race.penalties.append(Penalty(seat, card.id))


def victims(race: Race, card: Card) -> Sequence[int]:
    if card.victims == "you":
        return [race.active]
    everyone = race.seats_from_active()
    if card.victims == "everyone":
        return everyone
    sisters = everyone[1:]
    if card.victims == "sisters":
        return sisters
    furthest = max(race.positions[sister] for sister in sisters)
    return [sister for sister in sisters if race.positions[sister] == furthest]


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
    while race.penalties:
        held = race.hands[race.penalties[0].seat]
        if held and race.layout.hands[held].shields:
            race.awaited = "shield"
            return
        suffer(race, race.penalties.pop(0), announce)


def suffer(race: Race, penalty: Penalty, announce: Announce) -> None:
    seat, board = penalty.seat, race.layout.board
    start = race.positions[seat]
    if penalty.card is None:
        race.positions[seat] = board.dragged_to[start]
        announce(events.Moved(seat, start, race.positions[seat], "dragged"))
    elif (card := race.layout.cards[penalty.card]).effect == "skip":
        race.skips[seat] += card.amount
        announce(events.Detained(seat, card.amount))
    else:
        race.positions[seat] = end = max(0, start - card.amount)
        announce(events.Moved(seat, start, end, "back"))
        if end in board.ranchers:
            race.penalties.insert(0, Penalty(seat, None))


def pass_turn(race: Race, announce: Announce) -> None:
    race.has_rolled = False
    while True:
        race.active = (race.active + 1) % len(race.positions)
        if not race.skips[race.active]:
            return
        race.skips[race.active] -= 1
        announce(events.SatOut(race.active))
