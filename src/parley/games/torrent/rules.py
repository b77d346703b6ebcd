"""The course of a match: prefer, draft, share, score."""

from parley.engine.chance import Chance
from parley.engine.parts import Announce, Result
from parley.games.torrent import events, overload
from parley.games.torrent.actions import Cohost, Draft, DraftAll, Offer, Pass, Prefer, TorrentAction
from parley.games.torrent.files import File, draw_file
from parley.games.torrent.options import TorrentOptions
from parley.games.torrent.scoring import is_balanced, score
from parley.games.torrent.state import SLICES, Network, Server


def setup(seats: int, options: TorrentOptions, chance: Chance) -> Network:
    first_seat = chance.pick(range(seats)) if options.first_seat is None else options.first_seat
    return Network(options, [Server() for _ in range(seats)], first_seat, waiting=list(range(seats)))


def apply(network: Network, seat: int, action: TorrentAction, chance: Chance, announce: Announce) -> None:
    server = network.servers[seat]
    network.waiting.remove(seat)
    match action:
        case Prefer():
            server.preference = action.kinds
            announce(events.Sealed(seat, "prefer"))
            announce(events.Preferred(seat, action.kinds, audience=(seat,)))
            if not network.waiting:
                open_market(network, chance, announce)
        case Draft():
            draft(
                network,
                seat,
                tuple(file for file in network.market if file.id == action.file),
                chance,
                announce,
            )
        case DraftAll():
            draft(network, seat, network.market, chance, announce)
        case Pass():
            draft(network, seat, (), chance, announce)
        case Offer():
            server.offer = next(seed for seed in server.unoffered if seed.id == action.file)
            announce(events.Sealed(seat, "offer"))
            if not network.waiting:
                reveal_offers(network, announce)
        case Cohost():
            server.request = action.files
            announce(events.Sealed(seat, "cohost"))
            if not network.waiting:
                share(network, announce)


def open_market(network: Network, chance: Chance, announce: Announce) -> None:
    network.phase = "draft"
    network.round += 1
    network.market = tuple(
        draw_file(file_id, network.options, chance, network.used_titles) for file_id in network.market_ids
    )
    network.waiting = [network.round_opener]
    announce(events.MarketOpened(network.round, network.draft_rounds, network.round_opener, network.market))


def draft(network: Network, seat: int, taken: tuple[File, ...], chance: Chance, announce: Announce) -> None:
    server = network.servers[seat]
    server.seeds += taken
    server.unoffered += taken
    server.load += sum(file.size for file in taken) * SLICES
    network.market = tuple(file for file in network.market if file not in taken)
    announce(events.Drafted(seat, taken) if taken else events.Passed(seat))
    if seat != network.round_closer:
        network.waiting = [(seat + 1) % network.seats]
    elif network.round < network.draft_rounds:
        open_market(network, chance, announce)
    else:
        network.market = ()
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
    offers = network.offers()
    for seat, offer in offers.items():
        server = network.servers[seat]
        server.unoffered = tuple(seed for seed in server.unoffered if seed != offer)
    network.phase = "cohost"
    network.waiting = [seat for seat in range(network.seats) if offers.keys() - {seat}]
    announce(events.OffersRevealed(network.round, tuple(offers), tuple(offers.values())))


def share(network: Network, announce: Announce) -> None:
    requests = {seat: server.request or () for seat, server in enumerate(network.servers)}
    sharings, kicks = overload.settle(network, requests)
    for server, load in zip(network.servers, overload.loads_after(network, sharings), strict=True):
        server.load = load
        server.offer = server.request = None
    for kick in kicks:
        announce(events.KickedOut(kick))
    for sharing in sharings:
        network.shared[sharing.file.id] = sharing
        for seat in sharing.cohosts:
            network.servers[seat].cohosted += (sharing.file,)
        announce(events.Shared(sharing))
    network.last_shared, network.last_kicks = tuple(sharings), tuple(kicks)
    call_for_offers(network, announce)


def finish(network: Network, announce: Announce) -> None:
    network.phase = "over"
    scores = [score(network, seat) for seat in range(network.seats)]
    for seat, server in enumerate(network.servers):
        announce(events.Scored(seat, server.preference or (), scores[seat]))
    winners = Result.highest_wins([each.total for each in scores]).winners
    announce(events.Ended(is_balanced(network), tuple(winners)))


def result(network: Network) -> Result | None:
    if network.phase != "over":
        return None
    return Result.highest_wins([score(network, seat).total for seat in range(network.seats)])
