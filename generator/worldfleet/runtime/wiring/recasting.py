"""When a link makes a seeded row about another member of the cast, making the rest of the row agree."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from worldfleet.runtime.seeding.cast import Cast, Person, mailbox
from worldfleet.runtime.seeding.vocabulary import Side

_NAMES = ("email", "person", "username")
_COMPANY = ("company", "domain")
_IN_PROSE = (*_NAMES, *_COMPANY, "first", "last", "phone", "street")


class Change:
    def __init__(self, old: Person, new: Person) -> None:
        self._whole = dict(zip(reversed(old), reversed(new), strict=True))
        words = sorted(
            {getattr(old, field) for field in _IN_PROSE} - {""}, key=lambda word: (-len(word), word)
        )
        self._words = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, words))})(?!\w)")

    def apply(self, row: dict[str, Any], columns: Iterable[str]) -> None:
        row.update({name: self._changed(row[name]) for name in columns})

    def _changed(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self._changed(item) for name, item in value.items()}
        if isinstance(value, list):
            return [self._changed(item) for item in value]
        if not isinstance(value, str) or not value:
            return value
        return self._whole.get(value) or self._words.sub(lambda word: self._whole[word[0]], value)


class Recaster:
    def __init__(self, cast: Cast, size: int) -> None:
        self._cast, self._size = cast, size

    @cached_property
    def _people(self) -> dict[str, tuple[Side, Person]]:
        """By each value that is theirs alone."""
        people: dict[str, tuple[Side, Person]] = {}
        sides: dict[Side, Sequence[str]] = {"colleagues": _NAMES, "outsiders": (*_NAMES, *_COMPANY)}
        for side, fields in sides.items():
            for index in range(self._size):
                person = self._cast.person(side, index)
                for field in fields:
                    people.setdefault(mailbox(getattr(person, field)), (side, person))
        return people

    def between(
        self, pairs: Iterable[tuple[Any, Any]], rows: tuple[Mapping[str, Any], Mapping[str, Any]] | None
    ) -> Change | None:
        """From whom to whom some old and new values lead; failing that, two rows that are about one thing."""
        for old, new in pairs:
            if (before := self._who([old])) and (after := self._who([new])):
                return Change(before[1], after[1]) if before != after else None
        if rows and (before := self._who(rows[0].values())) and (after := self._who(rows[1].values())):
            return Change(before[1], after[1]) if before != after and before[0] == after[0] else None
        return None

    def _who(self, values: Iterable[Any]) -> tuple[Side, Person] | None:
        found = (self._people.get(mailbox(one)) for one in values if isinstance(one, str))
        return next(filter(None, found), None)
