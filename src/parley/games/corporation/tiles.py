"""One tile, and what it earns and scores."""

from collections.abc import Iterable

from msgspec import Struct, structs

from parley.games.corporation.prices import Prices


class Tile(Struct, frozen=True):
    industry: str
    owner: int | None = None
    happiness: int = 0
    improvements: tuple[str, ...] = ()

    def cheered(self, change: int, prices: Prices) -> "Tile":
        return structs.replace(self, happiness=max(-prices.meter, min(prices.meter, self.happiness + change)))

    def improved(self, name: str, prices: Prices) -> "Tile":
        built = structs.replace(self, improvements=(*self.improvements, name))
        return built.cheered(prices.improvement(self.industry, name).happiness, prices)

    def owned_by(self, seat: int) -> "Tile":
        return structs.replace(self, owner=seat)

    def output(self, prices: Prices) -> int:
        """Before happiness scales it."""
        built = sum(name not in prices.civil for name in self.improvements)
        return prices.industries[self.industry].income + sum(tier.income for tier in prices.tiers[:built])

    def upkeep(self, prices: Prices) -> int:
        return -sum(prices.civil[name].income for name in self.improvements if name in prices.civil)

    def earnings(self, prices: Prices) -> int:
        """Times the meter's length, which keeps it exact."""
        return self.output(prices) * (prices.meter + self.happiness) - self.upkeep(prices) * prices.meter

    def improvement_points(self, prices: Prices) -> int:
        return sum(prices.improvement(self.industry, name).points for name in self.improvements)

    def points(self, prices: Prices) -> int:
        return prices.industries[self.industry].points + self.improvement_points(prices) + self.happiness

    def book_value(self, prices: Prices) -> int:
        built = sum(prices.improvement(self.industry, name).cost for name in self.improvements)
        return prices.industries[self.industry].cost + built


def in_notes(earnings: int, prices: Prices) -> int:
    return earnings // (prices.meter * prices.smallest_note) * prices.smallest_note


def income(tiles: Iterable[Tile], prices: Prices) -> int:
    return in_notes(sum(tile.earnings(prices) for tile in tiles), prices)
