"""Says in sentences how one version of a game's content differs from another."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from parley.engine.content.sheets import Data, Drawing, Part, RowSheet, ValueSheet, Wording, spaced
from parley.engine.wording import dollars, listing

LONGEST_QUOTED = 40
MOST_ROWS_NAMED = 5
LIKE_ENOUGH = 0.5
"""A new row that shares this much with one that is gone is that row, renamed."""

_Placed = tuple[int, Data]
"""A row, with its place from 1."""


def part_changes(part: Part, before: Data, after: Data) -> Iterator[str]:
    """The sentences have no full stop."""
    if isinstance(part, Drawing):
        yield from part.changes(before, after) if part.draw(before) != part.draw(after) else ()
    elif isinstance(part, ValueSheet):
        old, new = part.within(before), part.within(after)
        yield from (_change(part, "", name, old, new) for name in part.meanings if old[name] != new[name])
    elif isinstance(part, RowSheet):
        yield from _sheet_changes(part, part.rows(before), part.rows(after))


def number_change(path: str, before: Any, after: Any) -> str:
    """Tells of a number in content that has no sheets to word it."""
    name = spaced(", ".join(path.split(".")))
    return f"{name} is {_shown(after, Wording())}, not {_shown(before, Wording())}"


def _shown(value: Any, wording: Wording) -> str:
    if isinstance(value, list):
        return listing(_shown(each, wording) for each in value) or "none"
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, int) and wording.dollars:
        return dollars(value)
    return "none" if value is None else wording.choices.get(str(value), str(value))


def _change(part: Part, name: str, column: str, before: Data, after: Data) -> str:
    wording, label = part.wording(column), part.label(column)
    subject = f"{name}: {label[:1].lower()}{label[1:]}" if name else label
    old, new = _shown(before[column], wording), _shown(after[column], wording)
    if max(len(old), len(new)) > LONGEST_QUOTED:
        return f"{subject} is reworded"
    told = wording.change.format(name=name, value=new) or f"{subject} is {new}"
    return f"{told}, not {old}"


def _name(sheet: RowSheet, place: int, row: Data) -> str:
    if (column := sheet.named_by) is None:
        return f"{spaced(sheet.noun)} {place}"
    name = _shown(row[column], sheet.wording(column))
    return f"\u201c{name}\u201d" if column == "title" else spaced(name) if name.islower() else name


def _likeness(sheet: RowSheet, old: Data, new: Data) -> float:
    """Says from 0 to 1 how far two rows with different keys look like the same thing."""
    if sheet.named_by and sheet.named_by != sheet.key:
        return float(old[sheet.named_by] == new[sheet.named_by])
    others = [column for column in sheet.meanings if column != sheet.key]
    return sum(old[column] == new[column] for column in others) / max(1, len(others))


def _pairs(
    sheet: RowSheet, old: list[Data], new: list[Data]
) -> Iterator[tuple[_Placed | None, _Placed | None]]:
    """Pairs each row with its earlier self: by its key or its likeness, or else by the rows around it."""
    before, after = list(enumerate(old, 1)), list(enumerate(new, 1))
    if key := sheet.key:
        unpaired = {each[1][key]: each for each in before}
        pairs = [(unpaired.pop(each[1][key], None), each) for each in after]
        for earlier, each in pairs:
            likeness = (
                {}
                if earlier
                else {name: _likeness(sheet, row, each[1]) for name, (_, row) in unpaired.items()}
            )
            likest = max(likeness, key=likeness.__getitem__, default=None)
            yield (unpaired.pop(likest) if likeness.get(likest, 0) >= LIKE_ENOUGH else earlier), each
        yield from ((each, None) for each in unpaired.values())
        return
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, start, stop, new_start, new_stop in matcher.get_opcodes():
        yield from zip_longest(before[start:stop], after[new_start:new_stop])


def _sheet_changes(sheet: RowSheet, old: list[Data], new: list[Data]) -> Iterator[str]:
    things = sheet.heading.lower()
    if sorted(map(repr, old)) == sorted(map(repr, new)):
        yield from [f"The {things} are in another order"] if old != new else []
        return
    gone, kept = [], []
    for before, after in _pairs(sheet, old, new):
        if before and after:
            kept.append(before[0])
            yield from _row_changes(sheet, before, after) if before[1] != after[1] else ()
        elif before:
            gone.append(_name(sheet, *before))
        elif after:
            rule = f". {_rule(sheet, after[1])}" if sheet.ruled else ""
            yield f"New {sheet.noun}: {_name(sheet, *after)}{rule}"
    if len(gone) > MOST_ROWS_NAMED:
        yield f"{len(gone)} of the {things} are taken out"
    else:
        yield from (f"{name} is taken out" for name in gone)
    if kept != sorted(kept):
        yield f"The {things} are in another order"


def _rule(sheet: RowSheet, row: Data) -> str:
    return " ".join(sheet.rule_lines(row)).removesuffix(".")


def _row_changes(sheet: RowSheet, before: _Placed, after: _Placed) -> Iterator[str]:
    name, old, new = _name(sheet, *after), before[1], after[1]
    changed = [column for column in sheet.meanings if old[column] != new[column]]
    if sheet.named_by in changed:
        yield f"{_name(sheet, *before)} is renamed {name}"
    if set(changed).intersection(sheet.ruled):
        yield f"{name} now says: {_rule(sheet, new)}"
    for column in changed:
        if column != sheet.named_by and column not in sheet.ruled:
            yield _change(sheet, name, column, old, new)
