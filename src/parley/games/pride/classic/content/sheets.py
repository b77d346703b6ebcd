"""The deck and the board, as files to edit."""

import re
from collections.abc import Iterator, Mapping
from itertools import chain, repeat

import msgspec
from msgspec import inspect

from parley.engine.content.numbers import Keys
from parley.engine.content.sheets import Complain, Data, Drawing, Lines, RowSheet, Wording, fields_of
from parley.engine.validation import quoted
from parley.engine.wording import listing
from parley.games.pride.classic.content.cards import MOST_STEPS, Amount, Card, Effect, Victims, step_column
from parley.games.pride.classic.content.pieces import (
    ADVANCE_HINT,
    LONGEST_SKIP,
    MOST_FORWARD_CARDS,
    MOST_KEPT_CARDS,
)


class BoardDrawing(Drawing):
    def draw(self, content: Data) -> str:
        board = self.within(content)
        marks = dict.fromkeys(board["card_spaces"], "C") | dict.fromkeys(board["ranchers"], "R")
        marks |= {0: "S", board["spaces"] - 1: "A"}
        spaces, side = [marks.get(space, ".") for space in range(board["spaces"])], board["spaces"] // 4
        sides = (" ".join(spaces[start : start + side]) for start in range(0, len(spaces), side))
        return "\n".join([f"die: {board['die']}", "", *sides])

    def changes(self, before: Data, after: Data) -> Iterator[str]:
        old, new = self.within(before), self.within(after)
        if old["spaces"] != new["spaces"]:
            yield f"The ring has {new['spaces']} spaces, not {old['spaces']}"
        if old["die"] != new["die"]:
            yield f"The die has {new['die']} faces, not {old['die']}"
        for name, things in ("ranchers", "Jolly Ranchers"), ("card_spaces", "letters"):
            spaces = sorted(new[name])
            if spaces != sorted(old[name]):
                where = f"on space{'s' * (len(spaces) > 1)} {listing(map(str, spaces))}"
                yield f"The {things} are {where}" if spaces else f"The ring has no {things}"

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


_STEP_FIELDS = ("effect", "victims", "amount")
_LATER_STEPS = [[step_column(field, number) for field in _STEP_FIELDS] for number in range(1, MOST_STEPS)]
_LATER_COLUMNS = tuple(chain(*_LATER_STEPS))
_STEP_WORDS = {
    "effect": Wording(
        "What",
        choices={
            "back": "Go back",
            "skip": "Miss turns",
            "advance": "Go forward",
            "swap": "Swap places with you",
            "forward": "Keep it, to go forward later",
            "shield": "Keep it, as a shield",
        },
    ),
    "victims": Wording(
        "Who",
        choices={
            "you": "You",
            "chosen": "A sister you choose",
            "leaders": "Your furthest sister",
            "stragglers": "Your hindmost sister",
            "sisters": "Each of your sisters",
            "everyone": "Everyone",
        },
    ),
    "amount": Wording("How many"),
}


def _card_in(row: Data) -> Data:
    steps = (dict(zip(_STEP_FIELDS, map(row.get, columns), strict=True)) for columns in _LATER_STEPS)
    then = [step | {"amount": step["amount"] or 1} for step in steps if step["effect"] and step["victims"]]
    return {name: cell for name, cell in row.items() if name not in _LATER_COLUMNS} | {"then": then}


class DeckSheet(RowSheet):
    """Each of a card's later steps has three columns, which are empty on most cards."""

    def columns(self, content: inspect.Type) -> dict[str, inspect.Field]:
        fields = fields_of(inspect.type_info(Card))
        for columns in _LATER_STEPS:
            for name, kind in zip(columns, (Effect, Victims, Amount), strict=True):
                or_empty = inspect.UnionType((inspect.type_info(kind), inspect.NoneType()))
                fields[name] = inspect.Field(name, name, or_empty, required=False, default=None)
        return {name: fields[name] for name in self.meanings}

    def rows(self, content: Data) -> list[Data]:
        rows = super().rows(content)
        for row in rows:
            then: list[Data] = row.pop("then", [])
            for columns, step in zip(_LATER_STEPS, chain(then, repeat({})), strict=False):
                row |= dict(zip(columns, map(step.get, _STEP_FIELDS), strict=True))
        return rows

    def put(self, content: Data, rows: list[Data]) -> list[Keys]:
        return super().put(content, list(map(_card_in, rows)))

    def row_faults(self, row: Data) -> Iterator[tuple[str, str]]:
        follows_a_step = True
        for effect, victims, amount in _LATER_STEPS:
            is_begun = bool(row[effect] or row[victims] or row[amount])
            needed = (effect, victims) if row[effect] == "swap" else (effect, victims, amount)
            if is_begun and not follows_a_step:
                yield effect, "The step before this one is empty."
            elif is_begun and (empty := [column for column in needed if not row[column]]):
                yield empty[0], "A step needs to say who, what and how many."
            follows_a_step = is_begun

    def cautions(self, row: Data, earlier: Data | None) -> Iterator[str]:
        if row["effect"] == "forward" and (earlier or {}).get("effect") != "forward":
            yield f"“{row['title']}” has the effect forward, so it is kept for later. {ADVANCE_HINT}."

    def rule_lines(self, row: Data) -> list[str]:
        return [msgspec.convert(_card_in(row), Card).rule]


CLASSIC_SHEETS = (
    DeckSheet(
        "deck",
        ("cards",),
        f"The classic edition's cards. Each has up to {MOST_STEPS} steps. Up to {MOST_KEPT_CARDS} may be "
        f"kept ones (forward or shield), and up to {MOST_FORWARD_CARDS} of those forward.",
        {
            "id": "Any name that no other card has. If it is empty, one is made for you.",
            "kind": "The card's colour and heading.",
            "effect": "At once: back, skip (miss turns), advance (go forward now) or swap "
            "(places with the drawer). "
            "Kept for later: forward (go forward when you wish) or shield (cancel a penalty).",
            "victims": "Whom it hits. A kept card is always for you.",
            "amount": f"Spaces, or up to {LONGEST_SKIP} turns. A shield's or a swap's is 1.",
            "title": "Its name.",
            "text": "Its story. The rule beneath is written for you.",
            **{
                step_column(field, number): f"The same as {field}, for step {number + 1} if there is one."
                for number in range(1, MOST_STEPS)
                for field in _STEP_FIELDS
            },
        },
        key="id",
        title="Cards",
        edition="classic",
        noun="card",
        optional=_LATER_COLUMNS,
        ruled=(*_STEP_FIELDS, *_LATER_COLUMNS),
        words={
            "text": Wording("Story"),
            **{
                step_column(field, number): wording
                for number in range(MOST_STEPS)
                for field, wording in _STEP_WORDS.items()
            },
        },
    ),
    BoardDrawing(
        "board",
        ("board",),
        "The classic edition's ring, space by space in the order of play. Lines may break anywhere.\n"
        "S start    . plain    C draw a card    R Jolly Rancher    A altar\n"
        "It allows 8 to 200 spaces, in a multiple of 4, and a die of 2 to 6 faces.",
        title="Ring",
        edition="classic",
    ),
)
