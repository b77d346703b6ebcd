import parley
from parley.engine.chance import ScriptedChance
from parley.engine.registry import find_game

ROLL, ENDURE = {"type": "roll"}, {"type": "endure"}
SHIELD = "honour-5"


def race(*positions, hands=None, **options):
    """Seat 0 is to roll."""
    match = parley.new_match("pride", len(positions), seed=1, options={"first_seat": 0, **options})
    match.state.positions = list(positions)
    for seat, cards in (hands or {}).items():
        match.state.set_hand(seat, tuple(cards))
        match.state.deck = [card for card in match.state.deck if card not in cards]
    return match


def roll(match, pips, card=None):
    """Chance is scripted, so a draw that the test does not expect fails it."""
    script = ScriptedChance([pips, *([match.state.deck.index(card)] if card else [])])
    match.play(match.to_act[0], ROLL, script)
    script.require_spent()
    return match.view(None).positions


def play(match, seat, card):
    match.apply(seat, {"type": "play", "card": card})
    return match.view(None).positions


def stored_rolls(seats, *rolls):
    """Steps for `rig`, from each roll's pips and the card that it draws."""
    match = race(*[0] * seats)
    for pips, card in rolls:
        roll(match, pips, card)
    return [(step["seat"], step["action"], step["chance"]) for step in match.record()["steps"]]


def deck_with(*steps):
    """Gives the first card those steps, each of which is who, what and how many."""
    content = parley.to_json(find_game("pride").content.built_in)
    first, *then = (
        {"victims": who, "effect": what, "amount": int(amount)} for who, what, amount in map(str.split, steps)
    )
    content["cards"]["pride-1"] |= {**first, "then": then}
    return content
