"""Both editions' content, as files to edit."""

import re
from collections.abc import Mapping

from parley.engine.numbers import Keys
from parley.engine.sheets import Complain, Data, Drawing, Lines, RowSheet, ValueSheet
from parley.engine.validation import quoted
from parley.games.pride.content import LONGEST_SKIP, MOST_FORWARD_CARDS, MOST_KEPT_CARDS

_EFFECT = "What it changes. weakest is an accomplishment; rival and sisters are their reputations."
_CONDITION = "The least that he accepts. 0 asks nothing."


class BoardDrawing(Drawing):
    def draw(self, content: Data) -> str:
        board = self.within(content)
        marks = dict.fromkeys(board["card_spaces"], "C") | dict.fromkeys(board["ranchers"], "R")
        marks |= {0: "S", board["spaces"] - 1: "A"}
        spaces, side = [marks.get(space, ".") for space in range(board["spaces"])], board["spaces"] // 4
        sides = (" ".join(spaces[start : start + side]) for start in range(0, len(spaces), side))
        return "\n".join([f"die: {board['die']}", "", *sides])

    def read(self, content: Data, lines: Lines, complain: Complain) -> Mapping[Keys, int | None]:
        board, places = self.within(content), dict[Keys, int | None]({self.at: None})
        spaces: list[tuple[int, str]] = []
        for number, line in lines:
            if not (die := re.fullmatch(r"die\b[ :=]*(.*)", line, re.IGNORECASE)):
                spaces += [(number, mark) for mark in line.upper() if mark != " "]
            elif re.fullmatch("[2-6]", die[1]):
                board["die"] = int(die[1])
            else:
                complain(number, f"die allows 2 to 6 faces, not {quoted(die[1])}.")
        for space, (number, mark) in enumerate(spaces):
            places[(*self.at, "ranchers", space)] = number
            allowed = "S" if space == 0 else "A" if space == len(spaces) - 1 else ".CR"
            if mark not in allowed:
                rule = {"S": "The first space is the start, S", "A": "The last space is the altar, A"}
                complain(number, f"{rule.get(allowed, 'A space on the way is C, R or a dot')}, not {mark!r}.")
        if len(spaces) % 4 or not 8 <= len(spaces) <= 200:
            complain(None, f"The ring allows 8 to 200 spaces, in a multiple of 4, not {len(spaces)}.")
            return places
        board["spaces"] = len(spaces)
        for name, wanted in ("card_spaces", "C"), ("ranchers", "R"):
            board[name] = [space for space, (_, mark) in enumerate(spaces[1:-1], 1) if mark == wanted]
        return places


SHEETS = (
    RowSheet(
        "deck",
        ("cards",),
        f"The classic edition's cards. Up to {MOST_KEPT_CARDS} may be kept ones (forward or shield), and "
        f"up to {MOST_FORWARD_CARDS} of those forward.",
        {
            "id": "Any name that no other card has.",
            "kind": "The card's colour and heading.",
            "effect": "Go back, miss turns, or keep it to go forward or to cancel a penalty.",
            "victims": "Whom it hits. A kept card is always for you.",
            "amount": f"Spaces, or up to {LONGEST_SKIP} turns. A shield's is 1.",
            "title": "Its name.",
            "text": "Its story. The rule beneath is written for you.",
        },
        key="id",
    ),
    BoardDrawing(
        "board",
        ("board",),
        "The classic edition's ring, space by space in the order of play. Lines may break anywhere.\n"
        "S start    . plain    C draw a card    R Jolly Rancher    A altar\n"
        "It allows 8 to 200 spaces, in a multiple of 4, and a die of 2 to 6 faces.",
    ),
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
