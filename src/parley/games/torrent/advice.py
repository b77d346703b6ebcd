"""An action in the words of a hint."""

from typing import assert_never

from parley.engine.wording import listing
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Pass, Prefer, TorrentAction
from parley.games.torrent.rules.events import described
from parley.games.torrent.rules.state import Network


def word_action(network: Network, seat: int, action: TorrentAction) -> str:
    match action:
        case Prefer():
            return f"Pick {listing(action.kinds)} as your loot"
        case Draft():
            return f"Take {described(network.market[action.file])}"
        case DraftAll():
            return "Take all the files that are left"
        case Pass():
            return "Pass"
        case Offer():
            return f"Offer {described(network.servers[seat].unoffered[action.file])}"
        case Cohost():
            titles = (f"“{file.title}”" for file in network.offers.values() if file.id in action.files)
            return f"Co-host {listing(titles) or 'nothing'}"
    assert_never(action)
