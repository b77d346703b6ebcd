"""The draft: each round shows a market of files, and the seats pick from it in turn."""

from parley.games.torrent.content.files import TITLES, File, draw_files
from parley.games.torrent.rules import events
from parley.games.torrent.rules.state import SLICES, Network
from parley.kit import Announce, Chance


def open_market(network: Network, chance: Chance, announce: Announce) -> None:
    """The first pick moves on by one seat each round."""
    opener = (network.first_seat + network.round) % network.seats
    network.phase = "draft"
    network.round += 1
    files = draw_files(
        network.market_ids, network.options, chance, network.used_titles, network.titles or TITLES
    )
    network.market = {file.id: file for file in files}
    network.waiting = [opener]
    network.last_drafter = (opener - 1) % network.seats
    announce(events.MarketOpened(network.round, network.draft_rounds, opener, tuple(files)))


def take(network: Network, seat: int, taken: tuple[File, ...]) -> None:
    """A seed takes up its whole size until it finds co-hosts."""
    server = network.servers[seat]
    server.seeds += taken
    for file in taken:
        server.unoffered[file.id] = network.market.pop(file.id)
        server.free_slices -= file.size * SLICES
