"""Picks the columns of a class list that hold its names, ids and roles."""

from dataclasses import dataclass, field

from parley.classroom.roster.cells import STAFF, STUDENT, bare_id, is_code, mostly
from parley.classroom.roster.choices import Choices, Note, is_none, number_in
from parley.classroom.roster.headings import Headings, heading_key
from parley.classroom.roster.layout import Layout
from parley.engine.errors import ParleyError
from parley.engine.validation import quoted
from parley.engine.wording import listing, one_line

_MOST_LISTED = 12


@dataclass(frozen=True)
class Columns:
    names: list[int]
    """These are joined in this order. There are none if it cannot be told which hold the names."""
    id: int | None
    role: int | None
    is_typed: bool = False
    """This marks a list of one column, whose lines may each hold a bullet, a name and an id."""
    notes: list[Note] = field(default_factory=list)


def pick_columns(layout: Layout, choices: Choices) -> Columns:
    headings, notes = Headings(layout.headings), list[Note]()
    if choices.name is None:
        names = _likely_names(layout, headings, notes)
    else:
        is_one_heading = _spelling(choices.name) in map(_spelling, layout.headings)
        parts = [choices.name] if is_one_heading else choices.name.split(",")
        names = list(dict.fromkeys(_find(layout, part, "name") for part in parts))
    if choices.id is None:
        id = _likely_id(layout, headings, names, notes)
    else:
        id = None if is_none(choices.id) else _find(layout, choices.id, "id")
    role = headings.role()
    if role is None:
        others = (column for column in range(len(layout.headings)) if column not in (*names, id))
        role = next((column for column in others if _holds_roles(layout, column)), None)
    return Columns(names, id, role, len(layout.headings) == 1 and not layout.recognised, notes)


def list_columns(layout: Layout) -> str:
    labels = [
        f"{number} {quoted(heading)}" if heading else str(number)
        for number, heading in enumerate(layout.headings, 1)
    ]
    if len(labels) > _MOST_LISTED:
        labels[_MOST_LISTED - 1 :] = [f"so on to {len(labels)}"]
    return f"The only column is {labels[0]}." if len(labels) == 1 else f"The columns are {listing(labels)}."


def _spelling(heading: str) -> str:
    return one_line(heading).casefold()


def _find(layout: Layout, choice: str, purpose: str) -> int:
    if (number := number_in(choice)) and number <= len(layout.headings):
        return number - 1
    for key in (_spelling, heading_key):
        found = [at for at, heading in enumerate(layout.headings) if key(heading) == key(choice) != ""]
        if len(found) == 1:
            return found[0]
        if found:
            numbers = listing((str(column + 1) for column in found), "or")
            raise ParleyError(
                f"Several columns are headed {quoted(choice)}. For the {purpose}, give {numbers}."
            )
    raise ParleyError(f"There is no column {quoted(choice)} for the {purpose}. {list_columns(layout)}")


def _holds_roles(layout: Layout, column: int) -> bool:
    texts = [text for text in layout.sample(column) if not is_code(text)]
    students = [text for text in texts if STUDENT.match(text) and " " not in text]
    return bool(students) and mostly(lambda text: text in students or STAFF.match(text), texts)


def _columns_of_words(layout: Layout) -> list[int]:
    """Returns the columns that could hold names. A section or a role repeats too often."""
    return [
        column
        for column in range(len(layout.headings))
        if mostly(lambda text: not is_code(text), texts := layout.sample(column))
        and 2 * len(set(texts)) > len(texts)
        and not _holds_roles(layout, column)
    ]


def _likely_names(layout: Layout, headings: Headings, notes: list[Note]) -> list[int]:
    names = headings.names() or ([0] if len(layout.headings) == 1 else [])
    if len(names) > 1:
        empty = [layout.label(column) for column in names if not layout.sample(column)]
        notes += [
            Note("name", f"The column {label} is empty, so the names may lack a part.") for label in empty
        ]
        return names
    if not names:
        names = _columns_of_words(layout)
        if len(names) != 1:
            return []
        notes.append(Note("name", f"The names were taken from {layout.label(names[0])}."))
    elif mostly(lambda name: not {" ", ","} & set(name), layout.sample(names[0])) and (
        others := [column for column in _columns_of_words(layout) if column not in names]
    ):
        rest = listing(map(layout.label, others[:3]), "or")
        doubt = f"Most are one word, so the rest of each may be in {rest}."
        notes.append(Note("name", f"The names were taken from {layout.label(names[0])} alone. {doubt}"))
    elif headings.is_part_of_name(names[0]):
        notes.append(Note("name", f"The names were taken from {layout.label(names[0])} alone."))
    return names


def _likely_id(layout: Layout, headings: Headings, names: list[int], notes: list[Note]) -> int | None:
    headed = [column for column in headings.ids() if column not in names]
    if filled := [column for column in headed if _has_ids(layout, column)]:
        best = filled[0]
        taken = f"The ids were taken from {layout.label(best)}"
        if best != headed[0]:
            notes.append(Note("id", f"{taken}, since {layout.label(headed[0])} is empty."))
        elif len(filled) > 1 and not headings.is_student_id(best):
            notes.append(Note("id", f"{taken}, and not from {layout.label(filled[1])}."))
        elif not headings.is_known_id(best):
            notes.append(Note("id", f"{taken}."))
        return best
    coded = [at for at in range(len(layout.headings)) if at not in names and _could_be_ids(layout.sample(at))]
    # Beside known headings, an unknown one over numbers is as likely to be a mark as an id.
    if len(coded) == 1 and not headings.names():
        notes.append(Note("id", f"The ids were taken from {layout.label(coded[0])}."))
        return coded[0]
    if coded:
        perhaps = listing(map(layout.label, coded[:3]), "or")
        notes.append(Note("id", f"No ids were taken, though {perhaps} may hold them."))
    return None


def _has_ids(layout: Layout, column: int) -> bool:
    return any(bare_id(cells[column].strip(" -")) for _, cells in layout.body if column < len(cells))


def _could_be_ids(texts: list[str]) -> bool:
    is_varied = len(set(texts)) > 0.8 * len(texts)
    return is_varied and mostly(lambda text: is_code(text) and not {" ", "@"} & set(text), texts)
