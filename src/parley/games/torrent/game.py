from collections.abc import Sequence
from importlib import resources

from msgspec.structs import replace

from parley.engine.chance import Chance
from parley.engine.errors import ParleyError
from parley.engine.game import About, Game
from parley.engine.parts import Announce, Result
from parley.games.torrent import advice, events, legality, rules, views
from parley.games.torrent.actions import TorrentAction
from parley.games.torrent.bot import SteadyBot
from parley.games.torrent.deck import fair_deck
from parley.games.torrent.encoding import TorrentEncoding
from parley.games.torrent.events import TorrentEvent
from parley.games.torrent.files import TITLES, Content, File, title_flaws
from parley.games.torrent.guide import Guide, guide
from parley.games.torrent.options import TorrentOptions
from parley.games.torrent.sheets import SHEETS
from parley.games.torrent.state import Network
from parley.games.torrent.study import TorrentStudy
from parley.games.torrent.tactics import TorrentTactics


class Torrent(Game[Network, TorrentAction, TorrentEvent, TorrentOptions]):
    about = About(
        id="torrent",
        title="Torrent Pirates",
        designers="Matt Saunders",
        blurb="Pick your loot in secret, draft files, then tempt your rivals into carrying them for you.",
        minutes="15 to 30",
        min_seats=3,
        max_seats=6,
        usual_seats=4,
        has_secrets=True,
        recommended={"one_kind": 7, "two_kinds": 5, "three_kinds": 4, "four_kinds": 3},
        recommended_because=(
            "As written, one kind is the best pick and three almost never win. "
            "Recommended: multipliers of 7, 5, 4 and 3, so that every choice has a chance."
        ),
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    bots = {"steady": SteadyBot}
    tactics = TorrentTactics
    study = TorrentStudy
    encoding = TorrentEncoding
    content = Content(TITLES)
    sheets = SHEETS
    content_flaws = staticmethod(title_flaws)
    options_type = TorrentOptions
    action_type = TorrentAction
    client_types = {
        "Layout": views.Layout,
        "View": views.View,
        "Guide": Guide,
        "Action": TorrentAction,
        "Event": TorrentEvent,
    }

    def check_options(self, seats: int, options: TorrentOptions) -> None:
        self.content_of(options)
        if options.smallest_file > options.largest_file:
            raise ParleyError(
                f"The option smallest_file allows at most largest_file, {options.largest_file}."
            )

    def setup(
        self, seats: int, options: TorrentOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Network:
        if options.content is None:
            return rules.setup(seats, options, chance)
        network = rules.setup(seats, replace(options, content=None), chance)  # bots cache by the options
        network.titles = self.content_of(options).titles
        return network

    def clone(self, state: Network) -> Network:
        return state.clone()

    def to_act(self, state: Network) -> list[int]:
        return state.waiting.copy()

    legal_actions = staticmethod(legality.legal_actions)
    apply = staticmethod(rules.apply)

    def stand_ins(self, state: Network) -> list[File]:
        return fair_deck(state)

    def objection(self, state: Network, seat: int, action: TorrentAction) -> str | None:
        return legality.objection(state, seat, action)

    def result(self, state: Network) -> Result | None:
        return rules.result(state)

    def layout(self, state: Network) -> views.Layout:
        return views.layout(state)

    def view(self, state: Network, seat: int | None) -> views.View:
        return views.view(state, seat)

    def guide(self, state: Network, seat: int) -> Guide:
        return guide(state, seat)

    def word_action(self, state: Network, seat: int, action: TorrentAction) -> str:
        return advice.word_action(state, seat, action)

    def tell(self, event: TorrentEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
