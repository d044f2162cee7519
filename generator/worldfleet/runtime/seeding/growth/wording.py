"""The names that differ between a story and its copy."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from worldfleet.runtime.seeding.cast import Person, mailbox
from worldfleet.runtime.seeding.growth.naming import Directory
from worldfleet.runtime.seeding.growth.survey import Record


class Wording:
    def __init__(self) -> None:
        self.phrases: dict[str, str] = {}
        """Replaced wherever they stand."""
        self.values: dict[str, str] = {}
        """Replaced only where they are a whole value."""

    def recast(self, story: Iterable[Record], directory: Directory, kept: set[str]) -> None:
        """Give the story's people and companies new names and addresses, but for those that are `kept`."""
        for record in story:
            texts = _texts(record) if record.ledger.sheet.family.cast else []
            if texts and not any(text in directory.people or text in directory.companies for text in texts):
                self._disguise(record, directory, kept)
            for text in texts:
                if old := directory.companies.get(text):
                    if kept.isdisjoint((old.company, old.domain)) and old.domain not in self.phrases:
                        new = directory.company(self.phrases.get(old.company))
                        self.phrases |= {old.company: new.company, old.domain: new.domain}
                        self.phrases[old.domain.partition(".")[0]] = new.domain.partition(".")[0]
                elif (old := directory.people.get(mailbox(text))) and old.person not in kept:
                    self._replace(old, directory)

    def _disguise(self, record: Record, directory: Directory, kept: set[str]) -> None:
        """For someone who is not of the cast, such as a customer of the user's own."""
        ledger, person, company = record.ledger, directory.stranger(None), directory.company(None).company
        names = {"first_name": person.first, "last_name": person.last, "person": person.person}
        names |= {"company": company, "email": mailbox(person.email)}
        for name, value in record.cells.items():
            if isinstance(value, str) and len(value) > 1 and value not in kept and ledger.is_free(name):
                kind = ledger.kinds[name].name
                kind = directory.sort(ledger, value) if name == ledger.name and kind == "title" else kind
                if kind in names:
                    self.phrases.setdefault(mailbox(value), names[kind])

    def _replace(self, old: Person, directory: Directory) -> None:
        if mailbox(old.email) not in self.phrases:
            new = directory.stranger(self.phrases.get(old.person))
            self.phrases |= {old.person: new.person, old.username: new.username}
            self.phrases[mailbox(old.email)] = mailbox(new.email)
            self.values |= {old.first: new.first, old.last: new.last, old.phone: new.phone}

    def move(self, stand_ins: Mapping[Record, Record]) -> None:
        """Say of each stand-in what was said of the row that it stands in for."""
        for old, new in stand_ins.items():
            ledger = old.ledger
            for name, value in old.cells.items():
                other = new.cells[name]
                if isinstance(value, str) and isinstance(other, str) and value and ledger.is_free(name):
                    is_name = name == ledger.name and len(value) > 3
                    (self.phrases if is_name else self.values).setdefault(value, other)

    def say(self, text: str) -> str:
        if text in self.values and text not in self.phrases:
            return self.values[text]
        return self._pattern.sub(lambda found: self.phrases[found[0]], text) if self.phrases else text

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.phrases, key=len, reverse=True)
        either = "|".join(re.escape(text) + r"(?!\w)" * text[-1].isalnum() for text in longest_first)
        return re.compile(rf"(?<!\w)(?:{either})")


def _texts(record: Record) -> list[str]:
    ledger = record.ledger
    own = [value for name, value in record.cells.items() if isinstance(value, str) and ledger.is_free(name)]
    parts = {ledger.kinds[name].name: value for name, value in record.cells.items()}
    return [*own, f"{parts.get('first_name')} {parts.get('last_name')}"]
