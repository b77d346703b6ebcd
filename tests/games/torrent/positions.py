"""Torrent Pirates positions, written as files like "audio 12"."""

import parley
from parley.engine.chance import ScriptedChance
from parley.games.torrent.content.files import KINDS, File
from parley.games.torrent.rules import flow
from parley.games.torrent.rules.state import SLICES

PASS = {"type": "pass"}


def _parsed(files):
    return [(kind, int(size)) for kind, size in (file.split() for file in files.split(",") if file)]


def dealing(market):
    return ScriptedChance(number for kind, size in _parsed(market) for number in (KINDS.index(kind), size))


def drafting(market, preferences=("audio", "audio", "audio"), **options):
    """The first draft round, with files numbered from 1 and seat 0 to pick."""
    match = parley.new_match("torrent", len(preferences), seed=0, options={"first_seat": 0, **options})
    for seat, kinds in enumerate(preferences):
        match.play(seat, {"type": "prefer", "kinds": kinds.split()}, dealing(market))
    return match


def sharing(*seeds, preferences=None, **options):
    """The end of the draft, with each seat's seeds. Files are numbered from 1, in the order written."""
    match = parley.new_match("torrent", len(seeds), seed=0, options=options)
    ids = iter(range(1, 1000))
    for server, files, kinds in zip(
        match.state.servers, seeds, preferences or ["audio"] * len(seeds), strict=True
    ):
        server.preference = tuple(kinds.split())
        server.seeds = tuple(
            File(next(ids), kind, size, (size + 1) // 3, "A file") for kind, size in _parsed(files)
        )
        server.unoffered = {seed.id: seed for seed in server.seeds}
        server.free_slices -= sum(seed.size for seed in server.seeds) * SLICES
    flow.call_for_offers(match.state, lambda event: None)
    return match


def offer_first_seeds(match):
    for seat in match.to_act:
        match.apply(seat, match.legal_actions(seat)[0])


def share_round(match, requests=None):
    """Everyone offers their first unoffered seed, and asks for the given files. Returns the events."""
    offer_first_seeds(match)
    for seat in match.to_act:
        events = match.apply(seat, {"type": "cohost", "files": (requests or {}).get(seat, [])})
    return parley.to_json(events)


def finish(match):
    while match.result is None:
        share_round(match)
    return match.result


def free(match):
    return [server.free for server in match.view(None).servers]


def cohosted(match):
    return [[file.id for file in server.cohosted] for server in match.view(None).servers]


def actions(match, seat):
    return parley.to_json(match.legal_actions(seat))
