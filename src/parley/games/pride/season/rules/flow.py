"""A turn: roll, see off any pirates, walk, do what the space says, and hear any proposals."""

from parley.games.pride.season.content.layout import Quality, SeasonLayout
from parley.games.pride.season.content.pieces import ACCOMPLISHMENTS, Deck, Suitor
from parley.games.pride.season.rules import events
from parley.games.pride.season.rules.actions import Accept, Challenge, Dare, SeasonAction, Walk
from parley.games.pride.season.rules.effects import change_level, change_reputation, take_effect
from parley.games.pride.season.rules.odds import challenger_wins, passes_test
from parley.games.pride.season.rules.state import Season, Sister, Source
from parley.games.pride.shared.actions import Roll
from parley.kit import Announce, Chance


def open_season(layout: SeasonLayout, seats: int, first: int, chance: Chance, announce: Announce) -> Season:
    rules, away = layout.rules, list(layout.suitors.values())
    count = min(seats + rules.spare_suitors, len(away))
    in_town = [away.pop(chance.between(0, len(away) - 1)) for _ in range(count)]
    in_town.sort(key=lambda suitor: -suitor.points)
    announce(events.Arrived(tuple(suitor.name for suitor in in_town)))
    has: dict[Quality, int] = dict.fromkeys(ACCOMPLISHMENTS, rules.first_level)
    has |= {"reputation": rules.first_reputation, "pirates": 0, "challenges": 0}
    sisters = [Sister(0, has.copy(), {"family": rules.first_reputation}) for _ in range(seats)]
    last = sisters[first - 1]
    last.has["reputation"] = last.ledger["family"] = max(0, rules.first_reputation - rules.last_word_cost)
    return Season(layout, sisters, tuple(suitor.id for suitor in in_town), first, first)


def apply(season: Season, seat: int, action: SeasonAction, chance: Chance, announce: Announce) -> None:
    task, season.awaited = season.awaited, "nothing"
    if type(action) is Roll:
        roll(season, seat, chance, announce)
    elif type(action) is Walk:
        walk(season, seat, action.steps, announce)
        use_space(season, seat, chance, announce)
    elif type(action) is Challenge:
        season.awaited, season.defender = "defend", action.seat
        announce(events.Challenged(seat, action.seat, season.contest))
    elif type(action) is Accept:
        engage(season, seat, season.layout.suitors[action.suitor], announce)
    elif task == "answer":
        answer(season, seat, type(action) is Dare, chance, announce)
    elif task == "defend":
        defend(season, seat, type(action) is Dare, chance, announce)
    else:
        announce(events.Declined(seat, "challenge" if task == "challenge" else "proposal"))
    if season.awaited == "nothing":
        await_next_decision(season, announce)


def roll(season: Season, seat: int, chance: Chance, announce: Announce) -> None:
    rules = season.layout.rules
    count = 2 + (rules.mammas_dice if season.trails_alone(seat) else 0)
    season.dice = dice = tuple([chance.roll(rules.die_faces) for _ in range(count)])
    announce(events.Threw(seat, dice))
    if dice[0] == dice[1]:
        draw(season, "pirate", chance, announce)


def walk(season: Season, seat: int, steps: int, announce: Announce) -> None:
    layout, sister = season.layout, season.sisters[seat]
    comes_home = season.comes_home(seat, steps)
    announce(events.Walked(seat, sister.distance, steps, season.space_ahead(seat, steps)))
    season.dice = ()
    sister.distance += steps
    if comes_home:
        announce(events.CameHome(seat, sister.distance // len(layout.spaces), layout.rules.laps))
        change_reputation(season, seat, layout.rules.lap_reward, "laps", announce)
        season.may_be_courted = True
    space = season.space_ahead(seat)
    if space.kind == "lesson" and space.accomplishment != "none":
        change_level(season, seat, space.accomplishment, space.amount, "calls", announce)
    elif space.kind == "event" and space.accomplishment != "none":
        change_reputation(
            season, seat, space.amount + season.sisters[seat].has[space.accomplishment], "events", announce
        )
    else:
        change_reputation(season, seat, space.amount, "calls", announce)


def use_space(season: Season, seat: int, chance: Chance, announce: Announce) -> None:
    space = season.space_ahead(seat)
    if space.kind == "visit":
        season.may_be_courted = True
    elif space.kind == "challenge" and season.open_to_challenge(seat):
        season.awaited = "challenge"
    elif space.kind == "letter" or space.kind == "pirate":
        draw(season, space.kind, chance, announce)


def draw(season: Season, deck: Deck, chance: Chance, announce: Announce) -> None:
    whole = season.layout.decks[deck]
    left = [card for card in whole if card not in season.discards]
    if not left:
        season.discards = tuple(card for card in season.discards if card not in whole)
    season.card = card = chance.pick(left or whole)
    season.discards += (card,)
    season.awaited = "answer"
    announce(events.Faced(season.active, season.layout.cards[card]))


def answer(season: Season, seat: int, dares: bool, chance: Chance, announce: Announce) -> None:
    assert season.card
    card, has, faces = (
        season.layout.cards[season.card],
        season.sisters[seat].has,
        season.layout.rules.die_faces,
    )
    source: Source = "pirates" if card.kind == "pirate" else "letters"
    season.card = None
    if not dares:
        announce(events.Ducked(seat, card))
        take_effect(season, card.sure_effect, card.sure_amount, source, announce)
        return
    pips = chance.roll(faces)
    passed = passes_test(pips, has[card.test], card.target, faces)
    announce(events.Dared(seat, card, pips, has[card.test], passed))
    if passed:
        has["pirates"] += card.kind == "pirate"
        take_effect(season, card.won_effect, card.won_amount, source, announce)
    else:
        take_effect(season, card.lost_effect, card.lost_amount, source, announce)


def defend(season: Season, defender: int, dares: bool, chance: Chance, announce: Announce) -> None:
    challenger, rules, contest = season.active, season.layout.rules, season.contest
    season.defender = None
    winner, loser = challenger, defender
    if dares:
        rolls = chance.roll(rules.die_faces), chance.roll(rules.die_faces)
        hers, theirs = season.sisters[challenger].has[contest], season.sisters[defender].has[contest]
        totals = rolls[0] + hers, rolls[1] + theirs
        if not challenger_wins(*totals):
            winner, loser = defender, challenger
        announce(events.Duelled(challenger, defender, contest, rolls, totals, winner))
    else:
        announce(events.Declined(defender, "defend"))
    prize = season.prize(winner, loser) if dares else rules.forfeit
    season.sisters[winner].has["challenges"] += 1
    change_reputation(season, winner, prize, "challenges", announce)
    change_reputation(season, loser, -prize, "challenges", announce)


def engage(season: Season, seat: int, suitor: Suitor, announce: Announce) -> None:
    sister = season.sisters[seat]
    jilted = season.layout.suitors[sister.fiance] if sister.fiance else None
    sister.fiance = suitor.id
    announce(events.Engaged(seat, suitor, jilted))
    if jilted:
        change_reputation(season, seat, -season.layout.rules.jilting_cost, "jilting", announce)


def await_next_decision(season: Season, announce: Announce) -> None:
    if season.dice:
        season.awaited = "walk"
        return
    courted, season.may_be_courted = season.may_be_courted, False
    if courted and season.proposals(season.active):
        season.awaited = "proposal"
        return
    following = (season.active + 1) % len(season.sisters)
    if following == season.first:
        if season.is_last_round:
            hold_weddings(season, announce)
            return
        season.round += 1
    season.active, season.awaited = following, "roll"


def hold_weddings(season: Season, announce: Announce) -> None:
    """From the last sister up, each who is still single takes the best who will have her."""
    in_turn = [season.first, *season.others(season.first)]
    for seat in sorted(in_turn, key=lambda seat: (season.score(seat), -in_turn.index(seat))):
        if season.sisters[seat].fiance is None and (proposals := season.proposals(seat)):
            engage(season, seat, proposals[0], announce)
    for seat in in_turn:
        fiance = season.sisters[seat].fiance
        announce(events.Married(seat, season.layout.suitors[fiance] if fiance else None, season.score(seat)))
