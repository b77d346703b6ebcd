"""A turn: roll, move, draw, and settle the penalties one by one."""

from parley.engine.chance import Chance
from parley.engine.parts import Announce
from parley.games.pride import events
from parley.games.pride.actions import Endure, Play, PrideAction, Roll, Target
from parley.games.pride.content import Card
from parley.games.pride.paths import ahead
from parley.games.pride.state import Penalty, Race


def apply(race: Race, seat: int, action: PrideAction, chance: Chance, announce: Announce) -> None:
    race.awaited = "roll"
    match action:
        case Roll():
            roll(race, chance, announce)
        case Target():
            announce(events.Chose(seat, action.seat))
            race.penalties.append(Penalty(action.seat, race.last_card))
        case Play():
            play(race, seat, race.layout.cards[action.card], announce)
        case Endure():
            suffer(race, race.penalties.pop(0), announce)
    if race.awaited == "roll":
        settle(race, announce)


def roll(race: Race, chance: Chance, announce: Announce) -> None:
    race.last_roll, race.has_rolled = chance.roll(race.layout.board.die), True
    announce(events.Rolled(race.active, race.last_roll))
    advance(race, race.active, race.last_roll, announce)
    if race.positions[race.active] in race.layout.board.card_spaces:
        draw(race, chance, announce)


def advance(race: Race, seat: int, steps: int, announce: Announce) -> None:
    start = race.positions[seat]
    race.positions[seat] = end = ahead(race.layout, start, steps)
    announce(events.Moved(seat, start, end, "forward"))
    if end == race.layout.board.altar:
        race.winner, race.awaited = seat, "nothing"
        announce(events.Wed(seat))
    elif end in race.layout.board.ranchers:
        race.penalties.append(Penalty(seat, None))


def draw(race: Race, chance: Chance, announce: Announce) -> None:
    if not race.deck:
        race.deck, race.discards = [card for card in race.layout.cards if card in race.discards], []
        announce(events.Reshuffled())
    card = race.layout.cards[chance.pick(race.deck)]
    race.deck.remove(card.id)
    race.last_card = card.id
    announce(events.Drew(race.active, card))
    if card.is_kept:
        race.hands[race.active] += (card.id,)
        return
    race.discards.append(card.id)
    if card.victims == "chosen":
        race.awaited = "target"
    else:
        race.penalties += [Penalty(seat, card.id) for seat in victims(race, card)]


def victims(race: Race, card: Card) -> list[int]:
    drawer, *sisters = race.from_drawer_on()
    furthest = max(race.positions[sister] for sister in sisters)
    leaders = [sister for sister in sisters if race.positions[sister] == furthest]
    return {"you": [drawer], "leaders": leaders, "sisters": sisters, "everyone": [drawer, *sisters]}[
        card.victims
    ]


def play(race: Race, seat: int, card: Card, announce: Announce) -> None:
    race.hands[seat] = tuple(held for held in race.hands[seat] if held != card.id)
    race.discards.append(card.id)
    announce(events.Played(seat, card))
    if card.effect == "shield":
        race.penalties.pop(0)
    else:
        advance(race, seat, card.amount, announce)


def settle(race: Race, announce: Announce) -> None:
    while race.penalties:
        if race.held(race.penalties[0].seat, "shield"):
            race.awaited = "shield"
            return
        suffer(race, race.penalties.pop(0), announce)
    if race.has_rolled:  # an Honour card does not use up a turn
        pass_turn(race, announce)


def suffer(race: Race, penalty: Penalty, announce: Announce) -> None:
    seat, board = penalty.seat, race.layout.board
    start = race.positions[seat]
    if penalty.card is None:
        race.positions[seat] = board.dragged_to(start)
        announce(events.Moved(seat, start, race.positions[seat], "dragged"))
    elif (card := race.layout.cards[penalty.card]).effect == "skip":
        race.skips[seat] += card.amount
        announce(events.Detained(seat))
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
