import random

import parley
from parley.engine.chance import every_outcome


def play_out(match, bots, seed=0):
    """Plays to the end, with one bot name for every seat or a list of them."""
    names = [bots] * match.seats if isinstance(bots, str) else bots
    players = [
        parley.make_bot(name, match.game.about.id, seed * 10 + seat) for seat, name in enumerate(names)
    ]
    while match.result is None:
        for seat in match.game.interjectors(match.state):
            if hasattr(players[seat], "interject") and (
                action := players[seat].interject(match.observe(seat))
            ):
                break
        else:
            seat = match.to_act[0]
            action = players[seat].choose(match.observe(seat))
        match.apply(seat, action)
    return match


def json_view(match, seat=None):
    return parley.to_json(match.view(seat))


def decisions(game, seats, seed, options=None):
    """Yields the match and an awaited seat before each move of a seeded game.

    Steady play reaches the rich positions and random play the odd ones, so one move in four is random.
    """
    match, dice = parley.new_match(game, seats, seed, options), random.Random(seed)
    steady, careless = (parley.make_bot(name, game, seed) for name in ("steady", "random"))
    while match.result is None:
        seat = match.to_act[0]
        yield match, seat
        match.apply(seat, (careless if dice.random() < 0.25 else steady).choose(match.observe(seat)))


def guide_of(match, seat):
    return match.game.guide(match.state, seat)


def outcomes(match, seat, action):
    """Yields the match and the events after the action, for each equally likely way that chance can fall."""
    for chance in every_outcome():
        trial = match.clone()
        yield trial, trial.play(seat, action, chance).events
