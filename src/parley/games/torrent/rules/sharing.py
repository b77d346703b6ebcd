"""The sharing: each round the seats offer a seed each, and then choose which offers to co-host."""

from parley.games.torrent.rules import events, overload
from parley.games.torrent.rules.state import Network, Sharing
from parley.kit import Announce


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
    if len(offers) == 1:  # A lone seeder has nothing to choose from.
        network.waiting.remove(*offers)
    announce(events.OffersRevealed(network.round, tuple(offers), tuple(offers.values())))


def share(network: Network, announce: Announce) -> None:
    """Grants the requests to co-host, except those that would overload a server."""
    servers = network.servers
    requests = {seat: server.request for seat, server in enumerate(servers) if server.request}
    cohosts = overload.requesters(network, requests)
    free_slices, kicks = overload.settle(network, cohosts)
    for seat, server in enumerate(servers):
        server.free_slices = free_slices[seat]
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
