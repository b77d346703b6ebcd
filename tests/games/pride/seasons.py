import parley
from parley.engine.chance import ScriptedChance

ROLL, DARE, DECLINE = {"type": "roll"}, {"type": "dare"}, {"type": "decline"}
IN_TOWN = ("darcy", "rancher", "bingley", "wickham", "collins")


def season(seats=2, numbers=None, **has):
    """Seat 0 is to roll, with these qualities. Otherwise all are level."""
    numbers = {"season.rules.last_word_cost": 0, **(numbers or {})}
    options = {"edition": "season", "first_seat": 0, "numbers": numbers}
    match = parley.new_match("pride", seats, seed=1, options=options)
    match.state.suitors = IN_TOWN
    match.state.sisters[0].has |= has
    return match


def act(match, action, *outcomes):
    """Chance is scripted, so a draw that the test does not expect fails it."""
    script = ScriptedChance(outcomes)
    match.play(match.to_act[0], action, script)
    script.require_spent()
    return match


def place_of(match, card):
    deck = match.layout.decks[match.layout.cards[card].deck]
    return [each for each in deck if each not in match.state.discards].index(card)


def walk_to(match, name, card=None, lap=0):
    """Whoever is to roll takes one step to that space."""
    state = match.state
    names = [space.name for space in match.layout.spaces]
    state.sisters[state.active].distance = (names.index(name) - 1) % len(names) + lap * len(names)
    state.awaited, state.dice = "walk", (1, 2)
    return act(match, {"type": "walk", "steps": 1}, *([place_of(match, card)] if card else []))


def has(match, quality):
    return [sister.has[quality] for sister in match.view(None).sisters]


def offered(match):
    return parley.to_json(match.legal_actions(match.to_act[0]))
