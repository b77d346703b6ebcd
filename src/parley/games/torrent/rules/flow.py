"""The course of a match: prefer, draft, share, score."""

from parley.games.torrent.content.files import File
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules import draft, events, sharing
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Prefer, TorrentAction
from parley.games.torrent.rules.scoring import is_balanced, score
from parley.games.torrent.rules.state import SLICES, Network, Server
from parley.kit import Announce, Chance, Result


def setup(seats: int, options: TorrentOptions, chance: Chance) -> Network:
    first_seat = chance.pick(range(seats)) if options.first_seat is None else options.first_seat
    servers = [Server(options.bandwidth * SLICES) for _ in range(seats)]
    return Network(options, seats, servers, first_seat, waiting=list(range(seats)))


def apply(state: Network, seat: int, action: TorrentAction, chance: Chance, announce: Announce) -> None:
    server = state.servers[seat]
    state.waiting.remove(seat)
    # Comparing types is much faster than a `match`, and playouts spend most of their time here.
    if type(action) is Cohost:
        server.request = action.files
        announce(events.Sealed(seat, "cohost"))
        if not state.waiting:
            sharing.share(state, announce)
            call_for_offers(state, announce)
    elif type(action) is Offer:
        server.offer = server.unoffered[action.file]
        announce(events.Sealed(seat, "offer"))
        if not state.waiting:
            sharing.reveal_offers(state, announce)
    elif type(action) is Draft:
        pick(state, seat, (state.market[action.file],), chance, announce)
    elif type(action) is DraftAll:
        pick(state, seat, tuple(state.market.values()), chance, announce)
    elif type(action) is Prefer:
        server.preference = action.kinds
        announce(events.Sealed(seat, "prefer"))
        announce(events.Preferred(seat, action.kinds, audience=(seat,)))
        if not state.waiting:
            draft.open_market(state, chance, announce)
    else:
        pick(state, seat, (), chance, announce)


def pick(network: Network, seat: int, taken: tuple[File, ...], chance: Chance, announce: Announce) -> None:
    draft.take(network, seat, taken)
    announce(events.Drafted(seat, taken) if taken else events.Passed(seat))
    if seat != network.last_drafter:
        network.waiting = [(seat + 1) % network.seats]
    elif network.round < network.draft_rounds:
        draft.open_market(network, chance, announce)
    else:
        network.market = {}
        network.round = 0
        call_for_offers(network, announce)


def call_for_offers(network: Network, announce: Announce) -> None:
    network.waiting = [seat for seat, server in enumerate(network.servers) if server.unoffered]
    if network.waiting:
        network.phase = "offer"
        network.round += 1
    else:
        finish(network, announce)


def finish(network: Network, announce: Announce) -> None:
    balanced = is_balanced(network)
    network.phase = "over"
    network.scores = tuple([score(network, seat, balanced) for seat in range(network.seats)])
    for seat, server in enumerate(network.servers):
        announce(events.Scored(seat, server.preference or (), network.scores[seat]))
    winners = Result.highest_wins([each.total for each in network.scores]).winners
    announce(events.Ended(balanced, tuple(winners)))


def result(network: Network) -> Result | None:
    return Result.highest_wins([each.total for each in network.scores]) if network.scores else None
