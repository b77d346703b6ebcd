from typing import Annotated

from msgspec import Meta

from parley.engine.content.custom import CustomContent
from parley.engine.content.numbers import Numbers
from parley.engine.options import FirstSeat, by_turn_order
from parley.kit import Options


class CorporationOptions(Options, frozen=True):
    first_seat: FirstSeat = None
    rounds: Annotated[int, Meta(ge=1, le=100, title="Rounds", description="Turns for each seat.")] = 24
    disease: Annotated[
        int, Meta(ge=0, le=18, title="Disease", description="The happiness that a stricken tile loses.")
    ] = 2
    corner_start: Annotated[
        bool,
        Meta(title="Corner start", description="A seat with no tiles must buy a corner while one is free."),
    ] = False
    conquests_per_turn: Annotated[
        int,
        Meta(ge=0, le=64, title="Conquests", description="Attempts in one turn, each on a different tile."),
    ] = 1
    shelter: Annotated[
        bool,
        Meta(
            title="Shelter",
            description="A seat's only tile is safe from attacks and from rivals' events.",
            extra={"told": "Nobody's only tile can be attacked or harmed"},
        ),
    ] = False
    land_per_turn: Annotated[
        int,
        Meta(
            ge=1,
            le=64,
            title="Land limit",
            description="The most tiles that a seat may buy in one turn.",
            extra={"told": "Tiles that you may buy in a turn: {}"},
        ),
    ] = 64
    antitrust: Annotated[
        int,
        Meta(
            ge=0,
            le=100,
            title="Antitrust",
            description="Whoever leads after round 4, or a later one, is fined this percentage of her next "
            "income.",
            extra={"told": "From round 4, each round's leader is fined {}% of her income"},
        ),
    ] = 0
    revised_prices: Annotated[
        bool,
        Meta(
            title="Revised prices",
            description="Industrial improvements earn half as much again, and civil ones score double. "
            "Events that raise happiness cost a third less, and those that lower it cost double.",
            extra={"told": "Buildings bring more, cheering costs less, and harm costs double"},
        ),
    ] = False
    order_by_lot: Annotated[
        bool,
        Meta(
            title="Order by lot",
            description="Lots decide the turn order of every round after the first.",
            extra={"told": "Lots decide the turn order"},
        ),
    ] = False
    extra_cash: Annotated[
        tuple[Annotated[int, Meta(ge=0, le=100_000)], ...],
        by_turn_order(4, "Extra cash", "Dollars added to the starting cash, by place in turn order."),
    ] = (0, 0, 0, 0)
    numbers: Numbers = None
    content: CustomContent = None
