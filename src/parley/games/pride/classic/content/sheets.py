"""The deck and the board, as files to edit."""

import re
from collections.abc import Mapping

from parley.engine.content.numbers import Keys
from parley.engine.content.sheets import Complain, Data, Drawing, Lines, RowSheet
from parley.engine.validation import quoted
from parley.games.pride.classic.content.pieces import LONGEST_SKIP, MOST_FORWARD_CARDS, MOST_KEPT_CARDS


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


CLASSIC_SHEETS = (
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
)
