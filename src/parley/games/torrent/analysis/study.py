"""What the lab records about a match."""

from collections.abc import Mapping, Sequence
from typing import Any

from parley.engine.study import Cell, HeatMap
from parley.engine.wording import counted, ordinal
from parley.games.torrent.bots.probes import LENGTHS, PROBES
from parley.games.torrent.content.files import KINDS
from parley.games.torrent.rules import events
from parley.games.torrent.rules.actions import Cohost, Draft, DraftAll, Offer, Prefer, TorrentAction
from parley.games.torrent.rules.scoring import is_balanced, score
from parley.games.torrent.rules.state import SLICES, Network
from parley.kit import Game, Study

DRAFTED, COHOSTED = "Files drafted, by kind and size", "Files co-hosted, by kind and size"

TAKE_PREFERRED, TAKE_OTHER = "Take a file of a preferred kind", "Take a file of another kind"
TAKE_ALL, PASS, OFFER = "Take all", "Pass", "Offer a seed"
COHOST_NOTHING, COHOST_SOME, COHOST_ALL = "Co-host nothing", "Co-host some offers", "Co-host every offer"


def _preferring(length: int) -> str:
    return f"Prefer {counted(length, 'kind')}"


class TorrentStudy(Study[Network, TorrentAction]):
    usual_games = 1600
    unit = "round"
    probes = PROBES

    def __init__(self, game: Game[Network, TorrentAction, Any, Any], state: Network) -> None:
        super().__init__(game, state)
        self._kicks = 0

    def see_event(self, event: Any) -> None:
        match event:
            case events.Drafted():
                self.heat.update((DRAFTED, f"{file.kind} {file.size}") for file in event.files)
            case events.Shared(sharing=sharing) if sharing.cohosts:
                self.heat[COHOSTED, f"{sharing.file.kind} {sharing.file.size}"] += len(sharing.cohosts)
            case events.KickedOut():
                self._kicks += 1

    def elapsed(self) -> int:
        """Counts the finished rounds of the draft and of the sharing together."""
        network = self.state
        if network.phase in ("prefer", "draft"):
            return max(0, network.round - 1)
        return network.draft_rounds + network.round - (network.phase != "over")

    def standings(self) -> Sequence[float]:
        balanced = is_balanced(self.state)
        return [score(self.state, seat, balanced).total for seat in range(self.state.seats)]

    def move_names(self) -> Sequence[str]:
        drafting = TAKE_PREFERRED, TAKE_OTHER, TAKE_ALL, PASS
        return [*map(_preferring, LENGTHS), *drafting, OFFER, COHOST_NOTHING, COHOST_SOME, COHOST_ALL]

    def move_name(self, seat: int, action: TorrentAction) -> str:
        match action:
            case Prefer():
                return _preferring(len(action.kinds))
            case Draft():
                preference = self.state.servers[seat].preference or ()
                return TAKE_PREFERRED if self.state.market[action.file].kind in preference else TAKE_OTHER
            case DraftAll():
                return TAKE_ALL
            case Offer():
                return OFFER
            case Cohost(files=()):
                return COHOST_NOTHING
            case Cohost():
                return (
                    COHOST_ALL if len(action.files) == len(self.state.ids_offered_to(seat)) else COHOST_SOME
                )
        return PASS

    def heat_maps(self) -> Sequence[HeatMap]:
        sizes = range(self.state.options.smallest_file, self.state.options.largest_file + 1)
        cells = [
            Cell(f"{kind} {size}", column, row)
            for row, kind in enumerate(KINDS)
            for column, size in enumerate(sizes)
        ]
        columns, rows = [str(size) for size in sizes], [kind.capitalize() for kind in KINDS]
        return [HeatMap(title, cells, columns, rows) for title in (DRAFTED, COHOSTED)]

    def traits(self, seat: int) -> Mapping[str, str]:
        network = self.state
        preferences = [server.preference or () for server in network.servers]
        own = preferences.pop(seat)
        traits = {
            "Turn order": ordinal((seat - network.first_seat) % network.seats + 1),
            "Kinds preferred": counted(len(own), "kind"),
        }
        if len(own) == 1:
            traits["A single kind"] = "Also a rival's single kind" if own in preferences else "Nobody else's"
        return traits

    def measures(self) -> Mapping[str, float]:
        network = self.state
        *_, second, best = sorted(each.total for each in network.scores)
        seeds = sum(len(server.seeds) for server in network.servers)
        measures: dict[str, float] = {
            "Network balanced": is_balanced(network),
            "Winner's points": best,
            "Winner's lead": best - second,
            "Seeds per seat": seeds / network.seats,
            "Unused bandwidth per seat": sum(server.free_slices for server in network.servers)
            / SLICES
            / network.seats,
            "Files kicked out": self._kicks,
        }
        if seeds:
            measures["Co-hosts per seed"] = sum(each.cohosts for each in network.scores) / seeds
        return measures
