from collections.abc import Sequence
from importlib import resources

from msgspec.structs import replace

from parley.engine.content.custom import GameContent
from parley.engine.content.numbers import with_numbers
from parley.engine.policies import DealPolicy, TablePolicy
from parley.games.corporation import views
from parley.games.corporation.analysis.encoding import CorporationEncoding
from parley.games.corporation.analysis.outlook import CorporationOutlook
from parley.games.corporation.analysis.study import CorporationStudy
from parley.games.corporation.bots.easy import EasyBot
from parley.games.corporation.bots.steady import SteadyBot
from parley.games.corporation.bots.tactics import CorporationTactics
from parley.games.corporation.content.options import CorporationOptions
from parley.games.corporation.content.prices import Prices, check_prices, price_flaws
from parley.games.corporation.content.sheets import SHEETS
from parley.games.corporation.guide import Guide, guide, word_action
from parley.games.corporation.rulebook import passages
from parley.games.corporation.rules import alliances, events, flow, legality, trades
from parley.games.corporation.rules.actions import END_TURN, Accept, CorporationAction
from parley.games.corporation.rules.events import CorporationEvent
from parley.games.corporation.rules.state import Layout, Market
from parley.kit import About, Action, Announce, Chance, Game, IllegalAction, Result


class CorporationTablePolicy(TablePolicy[Market]):
    def timeout_action(self, state: Market, seat: int) -> CorporationAction | None:
        return None if state.conquest else END_TURN


class CorporationDealPolicy(DealPolicy[Market]):
    def offers_received(self, state: Market, seat: int) -> int:
        return state.offers_received[seat]

    def can_answer(self, state: Market, seat: int) -> bool:
        return not state.conquest and any(deal.receiver == seat for deal in state.offers.values())

    def offer_accepted(self, state: Market, seat: int, action: Action) -> int:
        deal = trades.open_offer(state, action.seat, seat) if isinstance(action, Accept) else None
        return deal.number if deal else 0


class Corporation(Game[Market, CorporationAction, CorporationEvent, CorporationOptions]):
    about = About(
        id="corporation",
        title="Corporation Exploitation",
        designers="the Innovative Innovators",
        blurb="Buy the land, squeeze it or look after it, and take what your rivals will not sell.",
        minutes="45 to 120",
        min_seats=2,
        max_seats=4,
        usual_seats=3,
        has_secrets=True,
        first_seat_question="Who last bought something that cost over $100?",
        recommended={
            "rounds": 10,
            "shelter": True,
            "land_per_turn": 2,
            "antitrust": 25,
            "revised_prices": True,
            "order_by_lot": True,
        },
        recommended_by_seats={4: {"rounds": 8}},
        recommended_because=(
            "As written, a game takes about two hours, and an early lead is seldom caught. "
            "The recommended rules take one, and stay open."
        ),
    )
    rulebook = resources.files(__package__) / "rulebook.md"
    lesson = resources.files(__package__) / "lesson.toml"
    bots = {"steady": SteadyBot, "easy": EasyBot}
    tactics = CorporationTactics
    outlook = CorporationOutlook
    study = CorporationStudy
    encoding = CorporationEncoding
    table_policy = CorporationTablePolicy()
    deal_policy = CorporationDealPolicy()
    options_type = CorporationOptions
    action_type = CorporationAction
    client_types = {
        "Layout": Layout,
        "View": views.View,
        "Guide": Guide,
        "Action": CorporationAction,
        "Event": CorporationEvent,
    }

    def __init__(self, prices: Prices) -> None:
        self.content = GameContent(prices, SHEETS, price_flaws)

    def _prices(self, options: CorporationOptions) -> Prices:
        prices: Prices = self.content.chosen_by(options)
        prices = with_numbers(prices, options.numbers)
        return prices.revised() if options.revised_prices else prices

    def check_options(self, seats: int, options: CorporationOptions) -> None:
        check_prices(self._prices(options))

    def setup(
        self, seats: int, options: CorporationOptions, rules_version: int, chance: Chance, announce: Announce
    ) -> Market:
        layout = Layout(self._prices(options), replace(options, content=None))
        return flow.setup(seats, layout, chance, announce)

    def clone(self, state: Market) -> Market:
        return state.clone()

    def to_act(self, state: Market) -> list[int]:
        return flow.to_act(state)

    def legal_actions(self, state: Market, seat: int) -> Sequence[CorporationAction]:
        return legality.legal_actions(state, seat)

    def check(self, state: Market, seat: int, action: CorporationAction) -> None:
        if reason := legality.objection(state, seat, action):
            raise IllegalAction(reason)

    def apply(
        self, state: Market, seat: int, action: CorporationAction, chance: Chance, announce: Announce
    ) -> None:
        flow.apply(state, seat, action, chance, announce)

    def interjectors(self, state: Market) -> Sequence[int]:
        asked = alliances.awaited(state.alliance_requests)
        if state.conquest or state.over or not (asked or state.offers):
            return ()
        return sorted({*asked, *(deal.receiver for deal in state.offers.values())} - {state.active})

    def result(self, state: Market) -> Result | None:
        return Result.highest_wins(flow.scores(state)) if state.over else None

    def layout(self, state: Market) -> Layout:
        return state.layout

    def view(self, state: Market, seat: int | None) -> views.View:
        return views.view(state, seat)

    def guide(self, state: Market, seat: int) -> Guide:
        return guide(state, seat)

    def word_action(self, state: Market, seat: int, action: CorporationAction) -> str:
        return word_action(state, action)

    def rulebook_words(self, options: CorporationOptions, content: Prices) -> dict[str, str]:
        return passages(options, self._prices(options))

    def tell(self, event: CorporationEvent, names: Sequence[str]) -> str:
        return events.tell(event, names)
