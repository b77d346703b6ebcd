"""Holds what a hand shows against what each move then does."""

import parley
from tests.games.rivendell.positions import valley
from tests.support.matches import decisions, guide_of, outcomes


def team(match, seat, mover, verb):
    if seat == mover:
        return f"you {verb}"
    return (
        f"Agent {'Quill' if seat == 1 else 'Blot'}'s team {verb}s"
        if match.seats == 4
        else f"the Agents {verb}"
    )


def shown_by_the_board(match, after, seat):
    """What a player can see has happened, in the guide's words. It is read off the views, not the events."""
    old, new, names = match.view(None), after.view(None), match.layout.names
    seen = {f"delivers {names[lo]}" for lo in {*sum(new.delivered, ())} - {*sum(old.delivered, ())}}
    for charge in new.charges[len(old.charges) :]:
        seen.add(f"{team(match, charge.seat, seat, 'charge')} {names[charge.sue]}")
    for earner, (had, has) in enumerate(zip(old.earned, new.earned, strict=True)):
        seen |= {f"{team(match, earner, seat, 'earn')} the {card} card" for card in has[len(had) :]}
    return seen | ({"a blunder costs you a card"} if new.phase == "discard" else set())


def check_decision(match, seat, met):
    told, names = guide_of(match, seat), match.layout.names
    options = {option.action: option for option in told.options}
    finishes = {finish.action: finish.winners for finish in told.finishes}
    for action in match.legal_actions(seat):
        trials = list(outcomes(match, seat, action))
        winners = {tuple(after.result.winners) if after.result else None for after, _ in trials}
        assert winners == set(finishes.get(action, [None]))
        met |= {"draw" if not each else "win" if seat in each else "loss" for each in winners - {None}}
        if action not in options:
            continue
        promised = options[action].consequences
        met |= {each.kind for each in promised}
        visible = {
            each.text.split(" ", 1)[1] if each.kind == "delivery" else each.text
            for each in promised
            if each.kind not in ("capture", "release")
        }
        assert visible == set.intersection(*(shown_by_the_board(match, after, seat) for after, _ in trials))
        for after, events in trials:
            assert (events[0].gait, events[0].to) == (options[action].gait, action.to)
            for lo, piece in after.view(None).pieces.items():
                if piece.captor and piece.captor != match.view(None).pieces[lo].captor and len(trials) == 1:
                    assert f"{names[piece.captor]} captures {names[lo]}" in [each.text for each in promised]
    assert not told.immovable.keys() & {option.action.piece for option in told.options}


def test_every_consequence_and_every_winner_is_what_the_move_then_brings():
    met = set()
    for seed in range(6):
        options = {"max_rounds": 6 if seed == 0 else 40, "deliveries_needed": 1 + seed % 2, "cards_needed": 1}
        for match, seat in decisions("rivendell", 2 + seed % 3, seed, options):
            check_decision(match, seat, met)
    assert met >= {"win", "draw", "capture", "delivery", "card", "charge"}


def test_a_move_that_makes_a_rival_win_says_so():
    match = valley("A . . . . . .", ". . f b 1 . .", active=1, deliveries_needed=1)
    blunder = match.game.read_action({"type": "move", "piece": "frodo", "to": "d2"})
    assert parley.to_json(guide_of(match, 1).finishes) == [
        {"action": parley.to_json(blunder), "winners": [[0]]}
    ]
    assert match.game.word_action(match.state, 1, blunder).endswith("you lose")
    check_decision(match, 1, met := set())
    assert "loss" in met


def test_a_conversion_says_what_would_follow():
    match = parley.new_match("rivendell", 2, 0, {"council_round": 1})
    told = {
        each.action.piece: [what.text for what in each.consequences]
        for each in guide_of(match, 0).conversions
    }
    assert told["legolas"] == ["Legolas becomes your 'Sue"]
    assert told["merry"] == ["Merry becomes your 'Sue", "Merry captures Pippin"]
