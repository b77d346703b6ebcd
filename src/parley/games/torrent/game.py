from collections.abc import Sequence
from importlib import resources

from msgspec.structs import replace

from parley.engine.content.custom import GameContent
from parley.engine.options import require_at_most
from parley.games.torrent import views
from parley.games.torrent.analysis.encoding import TorrentEncoding
from parley.games.torrent.analysis.outlook import TorrentOutlook
from parley.games.torrent.analysis.study import TorrentStudy
from parley.games.torrent.bots.steady import SteadyBot
from parley.games.torrent.bots.tactics import TorrentTactics
from parley.games.torrent.content.files import TITLES, Content, title_flaws
from parley.games.torrent.content.options import TorrentOptions
from parley.games.torrent.content.sheets import SHEETS
from parley.games.torrent.guide import Guide, guide, word_action
from parley.games.torrent.rulebook import passages
from parley.games.torrent.rules import events, flow, legality
from parley.games.torrent.rules.actions import TorrentAction
from parley.games.torrent.rules.events import TorrentEvent
from parley.games.torrent.rules.paper_deck import fair_deck
from parley.games.torrent.rules.state import Network
from parley.kit import About, Announce, Chance, Game, IllegalAction, Result

MULTIPLIERS = ("one_kind", "two_kinds", "three_kinds", "four_kinds", "four_kinds_balanced")


def _multipliers(*numbers: int) -> dict[str, int]:
    return dict(zip(MULTIPLIERS, numbers, strict=True))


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
        recommended=_multipliers(15, 10, 8, 6, 9),
        recommended_by_seats={
            3: _multipliers(11, 7, 6, 5, 7),
            4: {"balance_percent": 19},
            5: _multipliers(20, 13, 10, 8, 11) | {"bandwidth": 110, "balance_percent": 21},
            6: _multipliers(19, 12, 9, 7, 10) | {"bandwidth": 105, "balance_percent": 21},
        },
        recommended_because=(
            "As written, preferring just one kind of file is best by far. "
            "The recommended rules give every choice a chance."
        ),
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    lesson = resources.files(__package__) / "lesson.toml"
    bots = {"steady": SteadyBot}
    tactics = TorrentTactics
    outlook = TorrentOutlook
    study = TorrentStudy
    encoding = TorrentEncoding
    content = GameContent(Content(TITLES), SHEETS, title_flaws, stand_ins=fair_deck)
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
        self.content.chosen_by(options)
        require_at_most(options, "smallest_file", "largest_file")

    def setup(
        self, seats: int, options: TorrentOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Network:
        if options.content is None:
            return flow.setup(seats, options, chance)
        # Bots use the options as a cache key, so the titles are kept apart from them.
        network = flow.setup(seats, replace(options, content=None), chance)
        network.titles = self.content.chosen_by(options).titles
        return network

    def clone(self, state: Network) -> Network:
        return state.clone()

    def to_act(self, state: Network) -> list[int]:
        return state.waiting.copy()

    legal_actions = staticmethod(legality.legal_actions)
    apply = staticmethod(flow.apply)

    def check(self, state: Network, seat: int, action: TorrentAction) -> None:
        if reason := legality.objection(state, seat, action):
            raise IllegalAction(reason)

    def result(self, state: Network) -> Result | None:
        return flow.result(state)

    def layout(self, state: Network) -> views.Layout:
        return views.layout(state)

    def view(self, state: Network, seat: int | None) -> views.View:
        return views.view(state, seat)

    def guide(self, state: Network, seat: int) -> Guide:
        return guide(state, seat)

    def word_action(self, state: Network, seat: int, action: TorrentAction) -> str:
        return word_action(state, seat, action)

    def rulebook_words(self, options: TorrentOptions, content: Content) -> dict[str, str]:
        return passages(options, content)

    def tell(self, event: TorrentEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
