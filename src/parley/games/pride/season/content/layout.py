"""The content of one match, with the sentences that are printed on it."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

from parley.games.pride.season.content.pieces import (
    DECKS,
    Deck,
    Effect,
    SeasonCard,
    SeasonContent,
    SeasonRules,
    SeasonSpace,
    Suitor,
    check_season,
)

Quality = Literal["wit", "music", "dancing", "reputation", "pirates", "challenges"]
QUALITIES: tuple[Quality, ...] = ("wit", "music", "dancing", "reputation", "pirates", "challenges")


class CardWords(Struct, frozen=True):
    sure: str
    test: str
    won: str
    lost: str


class SeasonLayout(Struct, frozen=True, dict=True):
    edition: Literal["season"]
    rules: SeasonRules
    spaces: tuple[SeasonSpace, ...]
    cards: dict[str, SeasonCard]
    suitors: dict[str, Suitor]
    words: dict[str, CardWords]
    """Each card's effects, in words."""

    @cached_property
    def decks(self) -> dict[Deck, tuple[str, ...]]:
        return {deck: tuple(card.id for card in self.cards.values() if card.deck == deck) for deck in DECKS}

    @cached_property
    def needs(self) -> dict[str, list[tuple[Quality, int]]]:
        """The least that each suitor will accept."""
        return {
            suitor.id: [(name, least) for name in QUALITIES if (least := getattr(suitor, name))]
            for suitor in self.suitors.values()
        }

    @cached_property
    def finish(self) -> int:
        """The distance that closes the Season."""
        return self.rules.laps * len(self.spaces)


def effect_words(effect: Effect, amount: int) -> str:
    if not amount:
        return "no change"
    change = f"+{amount}" if amount > 0 else f"\N{MINUS SIGN}{-amount}"
    return {
        "weakest": f"{change} to your weakest accomplishment",
        "rival": f"{change} reputation to your leading sister",
        "sisters": f"{change} reputation to each sister",
    }.get(effect, f"{change} {effect}")


def card_words(card: SeasonCard) -> CardWords:
    return CardWords(
        effect_words(card.sure_effect, card.sure_amount),
        f"A die plus your {card.test} must make {card.target}",
        effect_words(card.won_effect, card.won_amount),
        effect_words(card.lost_effect, card.lost_amount),
    )


def lay_out(content: SeasonContent) -> SeasonLayout:
    check_season(content)
    words = {card.id: card_words(card) for card in content.cards.values()}
    return SeasonLayout("season", content.rules, content.spaces, content.cards, content.suitors, words)
