"""One tile, and what it earns and scores."""

from msgspec import Struct

from parley.games.corporation.content.prices import Prices


class Tile(Struct, frozen=True):
    industry: str
    owner: int | None = None
    happiness: int = 0
    improvements: tuple[str, ...] = ()

    def cheered(self, change: int, prices: Prices) -> "Tile":
        return Tile(self.industry, self.owner, prices.on_meter(self.happiness + change), self.improvements)

    def improved(self, name: str, prices: Prices) -> "Tile":
        happiness = prices.on_meter(self.happiness + prices.improvement(self.industry, name).happiness)
        return Tile(self.industry, self.owner, happiness, (*self.improvements, name))

    def owned_by(self, seat: int) -> "Tile":
        return Tile(self.industry, seat, self.happiness, self.improvements)

    def buildable(self, prices: Prices) -> list[str]:
        """The civil improvements that it lacks, and the next of its chain."""
        chain = [name for name in prices.industries[self.industry].chain if name not in self.improvements]
        return [name for name in prices.civil if name not in self.improvements] + chain[:1]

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
