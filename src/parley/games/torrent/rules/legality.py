"""What a seat may do now. `legal_actions` decides, and the rest only puts a refusal into words."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import TypeVar

from parley.engine.wording import listing
from parley.games.torrent.content.files import KINDS, File
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Pass, Prefer, TorrentAction
from parley.games.torrent.rules.state import SLICES, Network, Phase

T = TypeVar("T")


def subsets(items: Sequence[T]) -> list[tuple[T, ...]]:
    found: list[tuple[T, ...]] = [()]
    for size in range(1, len(items) + 1):
        found += combinations(items, size)
    return found


PREFERENCES = [Prefer(kinds) for kinds in subsets(KINDS) if kinds]
PASS = Pass()
DRAFT_ALL = DraftAll()

_TASKS: dict[Phase, str] = {
    "prefer": "choose the kinds you prefer",
    "draft": "take a file or pass",
    "offer": "offer one of your seeds",
    "cohost": "choose files to co-host",
}


def legal_actions(state: Network, seat: int) -> Sequence[TorrentAction]:
    if seat not in state.waiting:
        return ()
    if state.phase == "cohost":
        return [*map(Cohost, subsets(state.ids_offered_to(seat)))]
    if state.phase == "offer":
        return [*map(Offer, state.servers[seat].unoffered)]
    if state.phase == "prefer":
        return PREFERENCES
    free = state.servers[seat].free_slices // SLICES
    actions: list[TorrentAction] = [Draft(file.id) for file in state.market.values() if file.size <= free]
    if seat == state.last_drafter and _total_size(state.market.values()) <= free:
        actions.append(DRAFT_ALL)
    actions.append(PASS)
    return actions


def objection(network: Network, seat: int, action: TorrentAction) -> str | None:
    """Why the seat may not do this now, or `None` if it may."""
    if action in legal_actions(network, seat):
        return None
    if seat not in network.waiting:
        return "It is not your turn." if network.phase == "draft" else "The game is not waiting for you."
    match network.phase, action:
        case "prefer", Prefer():
            return f"List each kind once, in the order {listing(KINDS)}."
        case "draft", Draft(file=file_id):
            wanted = network.market.get(file_id)
            return _too_large(network, seat, [wanted]) if wanted else "That file is not in the market."
        case "draft", DraftAll():
            if seat != network.last_drafter:
                return "Only the round's last player may take all the files."
            return _too_large(network, seat, network.market.values())
        case "offer", Offer():
            return "You can offer only a seed of your own, and each only once."
        case "cohost", Cohost(files=ids):
            if not set(ids) <= set(network.ids_offered_to(seat)):
                return "You can co-host only files that others offer this round."
            return "List each file once, in ascending order."
    return f"Not now: you must {_TASKS[network.phase]}."


def _total_size(files: Iterable[File]) -> int:
    return sum([file.size for file in files])


def _too_large(network: Network, seat: int, files: Iterable[File]) -> str:
    free = network.servers[seat].free_slices // SLICES
    return f"That needs {_total_size(files)} bandwidth, and you have {free} free."
