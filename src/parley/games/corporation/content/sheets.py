"""The price lists, as files to edit."""

from parley.engine.content.sheets import RowSheet, ValueSheet, Wording
from parley.games.corporation.content.prices import MOST_BUILDINGS

_BUILDING = {
    "cost": "Its price in dollars.",
    "points": "What it scores.",
    "happiness": "How it moves the tile's meter.",
    "income": "Dollars a turn. Upkeep is negative.",
}
_WORDS = {
    "count": Wording("Tiles", "{name} has {value} tiles"),
    "cost": Wording(change="{name} costs {value}", dollars=True),
    "points": Wording(change="{name} scores {value}"),
    "happiness": Wording(change="{name} moves happiness by {value}"),
    "income": Wording(change="{name} has an income of {value}", dollars=True),
    "chain": Wording("Improvements", "{name} builds {value}"),
}

SHEETS = (
    RowSheet(
        "industries",
        ("industries",),
        "The kinds of tile.",
        {
            "name": "What it is called.",
            "count": "How many tiles have it. The counts add up to 64.",
            "cost": "A tile's price in dollars.",
            "points": "What a tile scores.",
            "income": "Dollars a turn.",
            "chain": "What its industrial improvements are called: one for each row of tiers.",
        },
        key="name",
        noun="industry",
        words=_WORDS,
    ),
    RowSheet(
        "tiers",
        ("tiers",),
        "A tile's industrial improvements, in the order of building.",
        _BUILDING,
        noun="tier",
        words=_WORDS,
    ),
    RowSheet(
        "civil",
        ("civil",),
        f"The civil improvements. With the tiers, they may number up to {MOST_BUILDINGS}.",
        {"name": "What it is called.", **_BUILDING},
        key="name",
        title="Civil improvements",
        noun="civil improvement",
        words=_WORDS,
    ),
    RowSheet(
        "events",
        ("events",),
        "The events that can be paid for.",
        {"name": "What it is called.", "cost": _BUILDING["cost"], "happiness": _BUILDING["happiness"]},
        key="name",
        noun="event",
        words=_WORDS,
    ),
    ValueSheet(
        "rules",
        (),
        "The other numbers.",
        {
            "starting_cash": "Each seat's dollars at the start.",
            "smallest_note": "Income is rounded down to this.",
            "meter": "Happiness runs from minus this to plus this.",
            "bid_price": "Dollars for each point of a bid.",
            "highest_bid": "The most points in a bid.",
            "conquest_die": "The faces of the die in a conquest.",
        },
        title="Cash and conquest",
        words={
            "starting_cash": Wording(dollars=True),
            "smallest_note": Wording(change="The smallest note is {value}", dollars=True),
            "meter": Wording("Happiness limit", "Happiness stops at plus or minus {value}"),
            "bid_price": Wording(change="A bid costs {value} a point", dollars=True),
            "highest_bid": Wording(change="The highest bid is {value}"),
            "conquest_die": Wording(change="The conquest die has {value} faces"),
        },
    ),
)
