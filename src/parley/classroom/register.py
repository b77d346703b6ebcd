"""Who is on the class list, who has come, and which of them is which."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches

from parley.classroom.roster import Student
from parley.classroom.roster.students import NameKey, name_key, words_of
from parley.rooms.state import Person


class ClassList:
    """A class list with its indexes, so that finding a student takes no longer in a large class."""

    def __init__(self, students: Iterable[Student] = ()) -> None:
        self.students = list(students)
        self._members = set(self.students)
        self._by_id: defaultdict[str, list[Student]] = defaultdict(list)
        self._by_id_without_zeros: defaultdict[str, list[Student]] = defaultdict(list)
        self._by_name: defaultdict[NameKey, list[Student]] = defaultdict(list)
        self._rows_by_word: defaultdict[str, set[int]] = defaultdict(set)
        for row, student in enumerate(self.students):
            if student.id:
                plain = "".join(words_of(student.id))
                self._by_id[plain].append(student)
                self._by_id_without_zeros[plain.lstrip("0")].append(student)
            self._by_name[name_key(student.name)].append(student)
            for word in words_of(student.name):
                self._rows_by_word[word].add(row)

    def __len__(self) -> int:
        return len(self.students)

    def __contains__(self, student: object) -> bool:
        return student in self._members

    def find(self, typed: str) -> list[Student]:
        """Returns the students whom an id or a name could mean, by the strictest match that finds anyone."""
        words = words_of(typed)
        plain = "".join(words)
        by_id = (self._by_id.get(plain) or self._by_id_without_zeros.get(plain.lstrip("0"))) if plain else []
        return by_id or self._by_name.get(name_key(typed)) or self._with_all(set(words))

    def _with_all(self, words: set[str]) -> list[Student]:
        """Lists carry middle names that people do not type."""
        if len(words) < 2:
            return []
        rows = set.intersection(*(self._rows_by_word.get(word, set()) for word in words))
        return [self.students[row] for row in sorted(rows)]

    def nearest(self, typed: str) -> Student | None:
        """A student whom a lone first name, or a name with a slip in it, probably means."""
        words = words_of(typed)
        if len(words) == 1 and (rows := self._rows_by_word.get(words[0])):
            return self.students[min(rows)]
        by_spelling = {" ".join(sorted(words_of(each.name))): each for each in self.students}
        close = get_close_matches(" ".join(sorted(words)), by_spelling, n=1, cutoff=0.88)
        return by_spelling[close[0]] if close else None

    def only_match(self, *spellings: str | None) -> Student | None:
        """Goes by the first spelling that finds anyone."""
        found = next(filter(None, map(self.find, filter(None, spellings))), [])
        return found[0] if len(found) == 1 else None


@dataclass
class Register:
    """People go by their numbers here."""

    listed: ClassList = field(default_factory=ClassList)
    enrolled: dict[int, Student] = field(default_factory=dict)
    person_of: dict[Student, int] = field(default_factory=dict)
    joined_at: dict[int, int] = field(default_factory=dict)
    latecomers: set[int] = field(default_factory=set)
    """Those who joined after play had begun."""
    marks: dict[Student | int, bool] = field(default_factory=dict)
    """What the instructor has said of a student's, or a guest's, attendance."""

    def enrol(self, person: int, student: Student) -> None:
        self.unenrol(self.person_of.get(student, person))
        self.unenrol(person)
        self.enrolled[person], self.person_of[student] = student, person
        if person in self.marks:
            self.marks[student] = self.marks.pop(person)

    def unenrol(self, person: int) -> None:
        if student := self.enrolled.pop(person, None):
            del self.person_of[student]

    def mark(self, who: Student | int, present: bool | None) -> None:
        if present is None:
            self.marks.pop(who, None)
        else:
            self.marks[who] = present

    def replace_list(self, students: list[Student], people: Collection[Person]) -> None:
        """Those who have joined or been marked already are looked up in the new list."""
        before, self.listed, self.enrolled, self.person_of = self.enrolled, ClassList(students), {}, {}
        self.marks = {
            who if isinstance(who, int) else self.listed.only_match(who.id, who.name) or who: present
            for who, present in self.marks.items()
        }
        for person in people:
            known = before.get(person.id, Student(person.name, None))
            found = self.listed.only_match(known.id, person.name, known.name)
            if found and found not in self.person_of:
                self.enrol(person.id, found)
            elif person.id in before and known in self.marks and known not in self.listed:
                self.marks[person.id] = self.marks.pop(known)
