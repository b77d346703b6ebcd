"""The course of a match: prefer, draft, share, score."""

from parley.games.torrent.content.files import TITLES, File, draw_files
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.rules import events, overload
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Prefer, TorrentAction
from parley.games.torrent.rules.scoring import is_balanced, score
from parley.games.torrent.rules.state import SLICES, Network, Server, Sharing
from parley.kit import Announce, Chance, Result


def setup(seats: int, options: TorrentOptions, chance: Chance) -> Network:
    first_seat = chance.pick(range(seats)) if options.first_seat is None else options.first_seat
    servers = [Server(options.bandwidth * SLICES) for _ in range(seats)]
    return Network(options, seats, servers, first_seat, waiting=list(range(seats)))


def apply(state: Network, seat: int, action: TorrentAction, chance: Chance, announce: Announce) -> None:
    server = state.servers[seat]
    state.waiting.remove(seat)
    # Comparing types takes a fraction of the time of a `match`, and playouts live here.
    if type(action) is Cohost:
        server.request = action.files
        announce(events.Sealed(seat, "cohost"))
        if not state.waiting:
            share(state, announce)
    elif type(action) is Offer:
        server.offer = server.unoffered[action.file]
        announce(events.Sealed(seat, "offer"))
        if not state.waiting:
            reveal_offers(state, announce)
    elif type(action) is Draft:
        draft(state, seat, (state.market[action.file],), chance, announce)
    elif type(action) is DraftAll:
        draft(state, seat, tuple(state.market.values()), chance, announce)
    elif type(action) is Prefer:
        server.preference = action.kinds
        announce(events.Sealed(seat, "prefer"))
        announce(events.Preferred(seat, action.kinds, audience=(seat,)))
        if not state.waiting:
            open_market(state, chance, announce)
    else:
        draft(state, seat, (), chance, announce)


def open_market(network: Network, chance: Chance, announce: Announce) -> None:
    opener = (network.first_seat + network.round) % network.seats
    network.phase = "draft"
    network.round += 1
    files = draw_files(
        network.market_ids, network.options, chance, network.used_titles, network.titles or TITLES
    )
    network.market = {file.id: file for file in files}
    network.waiting = [opener]
    network.round_closer = (opener - 1) % network.seats
    announce(events.MarketOpened(network.round, network.draft_rounds, opener, tuple(files)))


def take(network: Network, seat: int, taken: tuple[File, ...]) -> None:
    server = network.servers[seat]
    server.seeds += taken
    for file in taken:
        server.unoffered[file.id] = network.market.pop(file.id)
        server.room -= file.size * SLICES


def draft(network: Network, seat: int, taken: tuple[File, ...], chance: Chance, announce: Announce) -> None:
    take(network, seat, taken)
    announce(events.Drafted(seat, taken) if taken else events.Passed(seat))
    if seat != network.round_closer:
        network.waiting = [(seat + 1) % network.seats]
    elif network.round < network.draft_rounds:
        open_market(network, chance, announce)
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


def reveal_offers(network: Network, announce: Announce) -> None:
    offers, ids = {}, []
    for seat, server in enumerate(network.servers):
        if offer := server.offer:
            offers[seat] = server.unoffered.pop(offer.id)
            ids.append(offer.id)
    ids.sort()
    network.offers, network.offer_ids = offers, tuple(ids)
    network.phase = "cohost"
    network.waiting = [*range(network.seats)]
    if len(offers) == 1:  # a lone seeder has nothing to choose from
        network.waiting.remove(*offers)
    announce(events.OffersRevealed(network.round, tuple(offers), tuple(offers.values())))


def share(network: Network, announce: Announce) -> None:
    servers = network.servers
    requests = {seat: server.request for seat, server in enumerate(servers) if server.request}
    cohosts = overload.askers(network, requests)
    rooms, kicks = overload.settle(network, cohosts)
    for seat, server in enumerate(servers):
        server.room = rooms[seat]
        server.offer = server.request = None
    for kick in kicks:
        announce(events.KickedOut(kick))
    sharings = []
    for seeder, file in network.offers.items():
        seats = cohosts[file.id]
        for seat in seats:
            servers[seat].cohosted += (file,)
        network.shared[file.id] = sharing = Sharing(file, seeder, tuple(seats))
        sharings.append(sharing)
        announce(events.Shared(sharing))
    network.last_shared, network.last_kicks = tuple(sharings), tuple(kicks)
    network.offers, network.offer_ids = {}, ()
    call_for_offers(network, announce)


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
