"""One tile, and what it earns and scores."""

from msgspec import Struct

from parley.games.corporation.content.prices import Prices


class Tile(Struct, frozen=True, cache_hash=True, gc=False):
    industry: str
    owner: int | None = None
    happiness: int = 0
    improvements: tuple[str, ...] = ()

    def with_happiness_change(self, change: int, prices: Prices) -> "Tile":
        return Tile(
            self.industry, self.owner, prices.clamp_happiness(self.happiness + change), self.improvements
        )

    def improved(self, name: str, prices: Prices) -> "Tile":
        happiness = prices.clamp_happiness(self.happiness + prices.improvement(self.industry, name).happiness)
        return Tile(self.industry, self.owner, happiness, (*self.improvements, name))

    def owned_by(self, seat: int) -> "Tile":
        return Tile(self.industry, seat, self.happiness, self.improvements)

    def as_anyones(self) -> "Tile":
        """Drops the owner and the order of building, so that more tiles share one entry in a cache."""
        return Tile(self.industry, None, self.happiness, tuple(sorted(self.improvements)))

    def buildable(self, prices: Prices) -> list[str]:
        """A tile may take any civil improvement that it lacks, or the next one in its industry's chain."""
        chain = [name for name in prices.industries[self.industry].chain if name not in self.improvements]
        return [name for name in prices.civil if name not in self.improvements] + chain[:1]

    def output(self, prices: Prices) -> int:
        """The tile's income before happiness scales it and upkeep is paid."""
        built = sum(name not in prices.civil for name in self.improvements)
        return prices.industries[self.industry].income + sum(tier.income for tier in prices.tiers[:built])

    def upkeep(self, prices: Prices) -> int:
        return -sum(prices.civil[name].income for name in self.improvements if name in prices.civil)

    def earnings(self, prices: Prices) -> int:
        """The tile's income multiplied by `prices.meter`, which keeps it a whole number."""
        return self.output(prices) * (prices.meter + self.happiness) - self.upkeep(prices) * prices.meter

    def improvement_points(self, prices: Prices) -> int:
        return sum(prices.improvement(self.industry, name).points for name in self.improvements)

    def points(self, prices: Prices) -> int:
        return prices.industries[self.industry].points + self.improvement_points(prices) + self.happiness

    def book_value(self, prices: Prices) -> int:
        built = sum(prices.improvement(self.industry, name).cost for name in self.improvements)
        return prices.industries[self.industry].cost + built


def income_from(earnings: int, prices: Prices) -> int:
    """Turns earnings into dollars, rounded down to the smallest note."""
    return earnings // (prices.meter * prices.smallest_note) * prices.smallest_note
