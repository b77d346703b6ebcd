"""The Season's content, as files to edit."""

import msgspec

from parley.engine.content.sheets import Data, RowSheet, ValueSheet, Wording
from parley.games.pride.season.content.layout import card_words
from parley.games.pride.season.content.pieces import SeasonCard

_EFFECT = "What it changes. weakest is an accomplishment; rival and sisters are their reputations."
_CONDITION = "The least that he accepts. 0 asks nothing."
_EFFECTS = {
    "reputation": "your reputation",
    "wit": "your wit",
    "music": "your music",
    "dancing": "your dancing",
    "weakest": "your weakest accomplishment",
    "rival": "your leading sister's reputation",
    "sisters": "each sister's reputation",
}


class PredicamentSheet(RowSheet):
    def rule_lines(self, row: Data) -> list[str]:
        return list(msgspec.structs.astuple(card_words(msgspec.convert(row, SeasonCard))))


SEASON_SHEETS = (
    ValueSheet(
        "season-rules",
        ("season", "rules"),
        "The Season's numbers.",
        {
            "laps": "The laps that close the Season.",
            "last_round": "The round after which it closes anyway.",
            "die_faces": "The faces of each die.",
            "mammas_dice": "Extra dice for a sister who is last on her own.",
            "first_reputation": "Each sister's reputation at the start.",
            "last_word_cost": "How much less the last to play begins with.",
            "first_level": "Each accomplishment's level at the start.",
            "top_level": "The highest level of an accomplishment.",
            "lap_reward": "Reputation for finishing a lap.",
            "spare_suitors": "How many more suitors than sisters come to town.",
            "jilting_cost": "Reputation lost by breaking an engagement.",
            "stake": "The reputation that a challenge moves from loser to winner.",
            "upset": "How much more, if the winner had fewer points.",
            "forfeit": "How much instead, if the defender gives way.",
        },
        title="Numbers",
        edition="season",
        words={
            "laps": Wording(change="The Season lasts {value} laps"),
            "last_round": Wording(change="The last round is {value}"),
            "die_faces": Wording(change="Each die has {value} faces"),
            "mammas_dice": Wording("Mamma's dice", "Mamma's extra dice number {value}"),
            "first_reputation": Wording("Starting reputation"),
            "last_word_cost": Wording("Cost of playing last"),
            "first_level": Wording("Starting level"),
            "spare_suitors": Wording(change="Suitors outnumber sisters by {value}"),
            "stake": Wording("Challenge stake"),
            "upset": Wording("Bonus for an upset"),
        },
    ),
    RowSheet(
        "season-spaces",
        ("season", "spaces"),
        "The Season's ring, in the order of play: an even number of spaces, with home first.",
        {
            "name": "What it is called.",
            "kind": "What happens there.",
            "accomplishment": "Which one a lesson, an event or a challenge is about.",
            "amount": "Levels at a lesson. Anywhere else, reputation for stopping there.",
        },
        title="Spaces",
        edition="season",
        noun="space",
    ),
    PredicamentSheet(
        "season-cards",
        ("season", "cards"),
        "The Season's predicaments, each with a sure way out and a dare. Pirates make a deck of their own.",
        {
            "id": "Any name that no other card has. If it is empty, one is made for you.",
            "kind": "The card's colour and heading.",
            "title": "Its name.",
            "text": "The predicament.",
            "sure": "The sure way out.",
            "sure_effect": _EFFECT,
            "sure_amount": "By how much.",
            "dare": "The daring way out.",
            "test": "The accomplishment that is added to the die.",
            "target": "What they must make together.",
            "won": "The story if they do.",
            "won_effect": "What that changes.",
            "won_amount": "By how much.",
            "lost": "The story if they do not.",
            "lost_effect": "What that changes.",
            "lost_amount": "By how much.",
        },
        key="id",
        title="Cards",
        edition="season",
        noun="card",
        words={
            "text": Wording("Story"),
            "sure": Wording("Sure way out"),
            "sure_effect": Wording(
                "The sure way changes", "{name}: the sure way changes {value}", choices=_EFFECTS
            ),
            "sure_amount": Wording("Change on the sure way"),
            "test": Wording("Accomplishment tested"),
            "target": Wording("Number to make"),
            "won": Wording("Story if won"),
            "won_effect": Wording("Winning changes", "{name}: winning changes {value}", choices=_EFFECTS),
            "won_amount": Wording("Change if won"),
            "lost": Wording("Story if lost"),
            "lost_effect": Wording("Losing changes", "{name}: losing changes {value}", choices=_EFFECTS),
            "lost_amount": Wording("Change if lost"),
        },
    ),
    RowSheet(
        "season-suitors",
        ("season", "suitors"),
        "The Season's suitors.",
        {
            "id": "Any name that no other suitor has. If it is empty, one is made for you.",
            "name": "What he is called.",
            "text": "His introduction.",
            "ever_after": "How the marriage turns out.",
            "hat": "What he wears in his portrait.",
            "points": "What marrying him scores.",
            **dict.fromkeys(("wit", "music", "dancing", "reputation"), _CONDITION),
            "reputation_at_most": "The most that he accepts. 0 asks nothing.",
            "pirates": "The pirates that she must have bested.",
            "challenges": "The challenges that she must have won.",
        },
        key="id",
        title="Suitors",
        edition="season",
        noun="suitor",
        words={
            "text": Wording("Introduction"),
            "points": Wording(change="{name} is worth {value} points"),
            **{
                name: Wording(change=f"{{name}} asks for {{value}} {name}")
                for name in ("wit", "music", "dancing", "reputation")
            },
            "reputation_at_most": Wording("Most reputation"),
            "pirates": Wording("Pirates bested", "{name} asks for {value} pirates bested"),
            "challenges": Wording("Sisters bested", "{name} asks for {value} sisters bested"),
        },
    ),
)
