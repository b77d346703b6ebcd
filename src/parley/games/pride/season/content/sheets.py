"""The Season's content, as files to edit."""

from parley.engine.content.sheets import RowSheet, ValueSheet

_EFFECT = "What it changes. weakest is an accomplishment; rival and sisters are their reputations."
_CONDITION = "The least that he accepts. 0 asks nothing."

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
    ),
    RowSheet(
        "season-cards",
        ("season", "cards"),
        "The Season's predicaments, each with a sure way out and a dare. Pirates make a deck of their own.",
        {
            "id": "Any name that no other card has.",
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
    ),
    RowSheet(
        "season-suitors",
        ("season", "suitors"),
        "The Season's suitors.",
        {
            "id": "Any name that no other suitor has.",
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
    ),
)
