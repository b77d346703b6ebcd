"""The passages of rulebook.md that follow a variant, where a bare number will not do."""

from collections.abc import Iterable

from parley.engine.content.sheets import spaced
from parley.engine.wording import counted, counted_in_words, dollars, in_words
from parley.games.corporation.content.grid import CELLS
from parley.games.corporation.content.options import CorporationOptions
from parley.games.corporation.content.prices import Improvement, Prices
from parley.games.corporation.rules.antitrust import FIRST_ROUND

_SHARES = ("all", "half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth", "a ninth")
_PLACES = ("First", "Second", "Third", "Fourth", "Fifth")


def _table(heading: str, rows: Iterable[Iterable[object]]) -> str:
    lines = [heading.split(" | "), ["---"] * (heading.count("|") + 1), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def _industries(prices: Prices) -> str:
    rows = (
        (
            spaced(name),
            each.count,
            dollars(each.cost),
            each.points,
            dollars(each.income),
            ", ".join(each.chain),
        )
        for name, each in prices.industries.items()
    )
    return _table("Industry | Tiles | Cost | Points | Income | Industrial improvements, in order", rows)


def _improvements(prices: Prices) -> str:
    def row(name: str, each: Improvement) -> tuple[object, ...]:
        income = f"{'+' * (each.income > 0)}{dollars(each.income)}"
        return spaced(name), dollars(each.cost), each.points, f"{each.happiness:+}", income

    rows = [row(*each) for each in prices.civil.items()]
    for place, tier in enumerate(prices.tiers):
        name, *others = {industry.chain[place] for industry in prices.industries.values()}
        rows.append(row(f"{_PLACES[place]} industrial" if others else name, tier))
    return _table("Improvement | Cost | Points | Happiness | Income", rows)


def _events(prices: Prices) -> str:
    offers = sorted({(event.happiness, event.cost) for event in prices.events.values()})
    if all(change and (-change, cost) in offers for change, cost in offers):
        return ", ".join(f"{change} for {dollars(cost)}" for change, cost in offers if change > 0)
    return ", ".join(f"{change:+} for {dollars(cost)}" for change, cost in offers)


def passages(options: CorporationOptions, prices: Prices) -> dict[str, str]:
    attacks, land, faces = options.conquests_per_turn, options.land_per_turn, in_words(prices.conquest_die)
    fine = f", less an antitrust fine of {options.antitrust}% if you led alone after the last round"
    fine += f". Fines begin after round {FIRST_ROUND}"
    return {
        "income": "Take it from the bank" + fine * bool(options.antitrust),
        "event_targets": "any tile's happiness up or down"
        + ", except on a rival's only tile" * options.shelter,
        "attack_targets": "a rival's tile" + " that is not her only one" * options.shelter,
        "industries": _industries(prices),
        "improvements": _improvements(prices),
        "events": _events(prices),
        "limits": f"-{prices.meter} and +{prices.meter}",
        "top": f"+{prices.meter}",
        "bottom": f"-{prices.meter}",
        "share": _SHARES[prices.meter - 1],
        "land": f"up to {counted_in_words(land, 'free tile')}" if land < len(CELLS) else "free tiles",
        "attacks": f"up to {in_words(attacks)} attacks, each"
        if attacks > 1
        else f"{in_words(attacks)} attack",
        "die": f"{'an' if faces.startswith(('e', '8', '11', '18')) else 'a'} {faces}-sided die",
        "order": "the first round goes round the table. After that, lots decide each round's order"
        if options.order_by_lot
        else "turns go round the table",
        "turns": counted(options.rounds, "turn"),
    }
