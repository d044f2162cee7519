"""What each row is about, and who is in it. Columns draw on this, which is why they agree."""

from functools import cached_property
from random import Random
from typing import Any

from worldfleet.runtime.seeding import phrases
from worldfleet.runtime.seeding.cast import Person, employed
from worldfleet.runtime.seeding.sheet import Sheet
from worldfleet.runtime.seeding.vocabulary import Side, Topic, vocabulary
from worldfleet.runtime.seeding.words import words

REGULARS = 10
"""How many of the cast turn up in columns that refer to no table."""

_PERSON_FIELDS = {name: place for place, name in enumerate(Person._fields)}


class Story:
    def __init__(self, sheet: Sheet, title_column: str) -> None:
        self.title_column = title_column
        """Empty where the table's `title` holds something else, such as an email address."""
        self.sheet, self.family, self.cast = sheet, sheet.family, sheet.setting.cast
        self.noun = " ".join(words(sheet.table.noun)) or "item"
        self.bound: list[dict[str, str]] = []
        """The slots that each row's topic drew."""
        self._parts: dict[tuple[Side, str], list[int]] = {}

    def say(self, phrase: str, row: int, rng: Random, part: str = "") -> str:
        """`phrase`, about this row. Its personal slots are those of whoever plays `part` in it."""
        if "{" not in phrase:
            return phrase
        return phrases.say(phrase, rng, lambda slot: self._fact(slot, row, part), {}, self.cast.trade.slots)

    def parent(self, row: int) -> tuple[Sheet, int] | None:
        sheet = self.sheet
        position = sheet.links[sheet.anchor][row] if sheet.anchor else None
        return None if position is None else (sheet.targets[sheet.anchor or ""], position)

    def person(self, row: int, part: str = "") -> Person:
        """The row's subject, or the one who is its `assignee`, `from` or `customer`."""
        cues, subject = vocabulary().cues, self.family.cast or self.family.about
        if not part and row < len(self.sheet.fixed) and self.family.cast:
            return self._stated(row, subject)
        if part in ("from", "to") and subject == "outsiders":
            incoming = row % 3 != 1 and self.family.name == "email"
            side: Side = "outsiders" if (part == "from") == incoming else "colleagues"
            return self._outsider(row) if side == "outsiders" else self.cast.person(side, 0)
        if part in cues["clients"] or (not part and subject == "outsiders"):
            return self._outsider(row)
        return self.cast.person("colleagues", self._players("colleagues", part)[row])

    @cached_property
    def topics(self) -> list[Topic]:
        sheet, deck, rng = self.sheet, self.cast.trade.deck(self.family), self.sheet.rng("topics")
        in_order = sheet.role in ("single", "top", "category") or self.family.timing == "cycles"
        per_parent = in_order and [sheet.table.title] not in sheet.distinct and sheet.role != "top"
        order = list(range(len(deck)))
        dealt: dict[int | None, int] = {}
        seen: set[str] = set()
        topics = []
        for row in range(len(sheet)):
            parent = self.parent(row)
            scope = parent[1] if parent and per_parent else None
            # Once the phrases are used up, trying for a new title is only slow.
            for _ in range(1 if in_order or row > 50 * len(deck) else 4):
                turn = dealt[scope] = dealt.get(scope, -1) + 1
                if not in_order and turn % len(deck) == 0 and (turn or sheet.role != "container"):
                    order[not turn :] = rng.sample(order[not turn :], len(deck) - (not turn))
                topic, bound = self._topic(deck[order[turn % len(deck)]], row, turn, rng)
                if topic.title not in seen:
                    break
            seen.add(topic.title)
            self.bound.append(bound if sheet.role == "record" else {})
            topics.append(topic)
        return topics

    def title(self, row: int) -> str:
        """As the table has it, if that is settled: it may be a fixed row's, or have been made distinct."""
        cells = self.sheet.cells.get(self.title_column)
        return cells[row] if cells and isinstance(cells[row], str) else self.topics[row].title

    def _topic(self, card: Topic, row: int, turn: int, rng: Random) -> tuple[Topic, dict[str, str]]:
        parent = self.parent(row)
        # A comment speaks of the same feature as its ticket.
        bound = dict(parent[0].story.slots(parent[1])) if parent else {}

        def fact(slot: str) -> str | None:
            return str(turn + 1) if slot == "turn" else self._fact(slot, row, "")

        choices = self.cast.trade.slots
        title = phrases.say(card.title, rng, fact, bound, choices)
        same = card.description == card.title
        return Topic(
            title, title if same else phrases.say(card.description, rng, fact, bound, choices), card.pins
        ), bound

    def slots(self, row: int) -> dict[str, str]:
        return self.bound[row] if self.sheet.role == "record" and self.topics else {}

    def _fact(self, slot: str, row: int, part: str) -> str | None:
        if slot in _PERSON_FIELDS:
            return self.person(row, part)[_PERSON_FIELDS[slot]]
        match slot:
            case "title":
                return self.title(row)
            case "description":
                return self.topics[row].description
            case "parent":
                parent = self.parent(row)
                return parent[0].story.title(parent[1]) if parent else None
            case "customer":
                return self.person(row, "customer").company
            case "colleague":
                return self.person(row, "colleague").first
            case "us":
                return self.cast.person("colleagues", 0).company
            case "noun" | "table" | "n":
                return {"noun": self.noun, "table": self.sheet.name, "n": str(row + 1)}[slot]
            case "currency" | "timezone" | "locale":
                return str(getattr(self.cast, slot))
            case "language":
                return self.cast.locale.partition("_")[0]
        return None

    def _outsider(self, row: int) -> Person:
        """A contact works for the company that their row refers to, wherever else they appear."""
        sheet = self.sheet
        own = self.cast.person("outsiders", self._players("outsiders", "")[row])
        for name, links in sheet.links.items():
            target = sheet.targets[name]
            if name not in sheet.early or (at := links[row]) is None:
                continue
            if self.family.cast != "outsiders" and self._leads(name, "outsiders", ""):
                return target.story._outsider(at)
            if (self.family.name, target.family.name) == ("contact", "company"):
                return employed(own, target.story._outsider(at))
        return own

    def _leads(self, name: str, side: Side, part: str) -> bool:
        """Whether the reference `name` says who plays `part`."""
        sheet, target = self.sheet, self.sheet.targets[name]
        is_them = target.family.cast == side and (not part or part == part_of(words(name)))
        same_matter = name == sheet.anchor and not part and side == "outsiders" and target.role == "record"
        return name in sheet.early and (is_them or same_matter)

    def _players(self, side: Side, part: str) -> list[int]:
        """For each row, the place in the cast of whoever plays `part`."""
        if (side, part) not in self._parts:
            self._parts[side, part] = self._assign(side, part)
        return self._parts[side, part]

    def _assign(self, side: Side, part: str) -> list[int]:
        sheet, rng = self.sheet, self.sheet.rng("part", side, part)
        rows, fixed = range(len(sheet)), len(sheet.fixed)
        if not part and self.family.cast == side:
            return [row - fixed if row >= fixed else len(sheet) - 1 - row for row in rows]
        if part in ("to", "cc", "manager", "reviewer"):
            other = self._players(side, {"to": "from", "cc": "to", "reviewer": "author"}.get(part, ""))
            return [(place + rng.randint(1, REGULARS - 1)) % REGULARS for place in other]
        few = 1 if sheet.role in ("single", "top") else 3 if part == "owner" else REGULARS
        mine = 0.25 if side == "colleagues" else 0.0
        places = [0 if row == fixed or rng.random() < mine else rng.randrange(few) for row in rows]
        for name in reversed(sheet.links):
            if self._leads(name, side, part):
                theirs, links = sheet.targets[name].story._players(side, ""), sheet.links[name]
                places = [own if at is None else theirs[at] for own, at in zip(places, links, strict=True)]
        return places

    def _stated(self, row: int, side: Side) -> Person:
        """A fixed row's person, so that what is invented about them fits the name that they were given."""
        like = self.cast.person(side, self._players(side, "")[row])
        given: dict[str, Any] = {"".join(words(name)): value for name, value in self.sheet.fixed[row].items()}
        whole = given.get("name") or given.get("fullname") or str(given.get("email", "")).partition("@")[0]
        first, _, last = str(whole).replace(".", " ").title().partition(" ")
        first, last = str(given.get("firstname") or first), str(given.get("lastname") or last)
        return self.cast.named(like, first, last or like.last) if first else like


def part_of(name: tuple[str, ...]) -> str:
    """The part that a column's person plays: `from` for `sender_email`. Empty for the row's own subject."""
    cues = vocabulary().cues
    for word in name:
        one = word.removesuffix("s")
        if one in cues["clients"]:
            return one
        if one in cues["parts"]:
            return str(cues["parts"][one])
    return ""
