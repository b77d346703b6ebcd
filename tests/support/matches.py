import parley


def play_out(match, bots, seed=0):
    """Plays to the end, with one bot name for every seat or a list of them."""
    names = [bots] * match.seats if isinstance(bots, str) else bots
    players = [
        parley.make_bot(name, match.game.about.id, seed * 10 + seat) for seat, name in enumerate(names)
    ]
    while match.result is None:
        seat = match.to_act[0]
        match.apply(seat, players[seat].choose(match.observe(seat)))
    return match


def json_view(match, seat=None):
    return parley.to_json(match.view(seat))
