"""Positions on an all-grain board, with tiles written like "a1 gems +2 school"."""

import parley
from parley.engine.chance import ScriptedChance
from parley.games.corporation.content.grid import CELLS
from parley.games.corporation.rules.tiles import Tile


def market(*holdings, cash=1000, **options):
    """Seat 0 is at the start of its turn."""
    match = parley.new_match("corporation", len(holdings), seed=1, options={"first_seat": 0, **options})
    for cell in CELLS:
        match.state.put(cell, Tile("grain"))
    match.state.cash = [cash] * len(holdings)
    for seat, written in enumerate(holdings):
        for cell, *words in (each.split() for each in written.split(",") if each):
            industry = next((word for word in words if word in match.layout.prices.industries), "grain")
            happiness = next((int(word) for word in words if word[0] in "+-"), 0)
            built = tuple(word for word in words if word != industry and word[0] not in "+-")
            match.state.put(cell, Tile(industry, seat, happiness, built))
    return match


def do(match, type, by=0, **fields):
    match.apply(by, {"type": type, **fields})


def end_turn(match, row=8, column=8):
    match.play(match.state.active, {"type": "end_turn"}, ScriptedChance([row, column]))


def fight(match, bids=(0, 0), rolls=(1, 1), source="a1", target="b1"):
    do(match, "attack", source=source, target=target)
    for seat, points in enumerate(bids):
        match.play(seat, {"type": "bid", "points": points}, ScriptedChance(rolls))
    return match.view(None).last_conquest


def offer(seat=1, give="", take="", give_cash=0, take_cash=0):
    return {
        "type": "offer",
        "seat": seat,
        "give_tiles": give.split(),
        "give_cash": give_cash,
        "take_tiles": take.split(),
        "take_cash": take_cash,
    }
