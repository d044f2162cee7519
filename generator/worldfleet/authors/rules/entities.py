"""The second pass: which nouns are the same kind of record, searched over the whole spec."""

import re
from dataclasses import dataclass, field
from itertools import combinations

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import NOUNS, OUTCOMES, PARAMETERS, SYNONYMS, VERBS
from worldfleet.authors.rules.words import Words, ends, holds, normal, root, split

_ENOUGH = 2.5
"""The evidence at which two nouns are taken for one entity."""


@dataclass(eq=False)
class Entity:
    name: Words
    readings: list[Reading] = field(default_factory=list)
    names: set[Words] = field(default_factory=set)
    """Every noun and id stem that means it."""

    def does(self, *actions: str) -> bool:
        return any(reading.action in actions for reading in self.readings)

    @property
    def made(self) -> bool:
        return any(self._makes(reading) for reading in self.readings)

    def _makes(self, reading: Reading) -> bool:
        named = any(param.is_id and param.required and param.stem in self.names for param in reading.params)
        if reading.action == "add":
            return not joins(reading) and not (named and reading.verb != "add")
        return reading.action in ("create", "save") and not (named and reading.verb in OUTCOMES)

    @property
    def listed(self) -> bool:
        return any(r.action == "list" or (r.action == "get" and r.several) for r in self.readings)

    @property
    def given(self) -> bool:
        """Some tool gives its ids."""
        return self.made or self.listed


def joins(reading: Reading) -> bool:
    """Whether an "add" names records that exist, instead of describing new ones."""
    head = reading.noun[-1:]
    return (
        any(p.scalar and ends(p.stem, head) and (p.is_id or p.many) for p in reading.params)
        and any(
            p.required and p.scalar and p.stem and not ends(p.stem, head) and (p.suffix or p.described_as_id)
            for p in reading.params
        )
    ) or (bool(reading.holder) and any(p.is_id and ends(p.stem, head) for p in reading.params))


class Entities:
    """A spec's entities, and the names by which its tools and parameters know them."""

    def __init__(self, readings: list[Reading]) -> None:
        self.all: list[Entity] = []
        self._named: dict[Words, Entity] = {}
        self._group(readings)
        self._adopt_stems()
        self._merge_while_it_helps()
        self._fold_aspects()
        for entity in self.all:
            for reading in entity.readings:
                reading.entity = entity.name
                holder = self.find(reading.holder)
                reading.holder = holder.name if holder and holder is not entity else ()

    def __getitem__(self, name: Words) -> Entity:
        return self._named[name]

    def find(self, stem: Words, near: Words = ()) -> Entity | None:
        """The entity that `stem` means in a tool about `near`."""
        if not stem or stem[0] in PARAMETERS.foreign:
            return self._named.get(stem)
        if near and ends(near, stem):
            return self._named.get(near)
        for words in ((*near, *stem), (*near[:-1], *stem), *(stem[start:] for start in range(len(stem)))):
            if words in self._named:
                return self._named[words]
        longer = [entity for entity in self.all if any(ends(name, stem) for name in entity.names)]
        if len(longer) == 1 and stem[-1] not in NOUNS.loose:
            return longer[0]
        starting = [entity for entity in self.all if entity.name[: len(stem)] == stem == near[: len(stem)]]
        if starting:
            return min(starting, key=lambda entity: (not entity.given, len(entity.name)))
        if "_".join(stem) in NOUNS.person_roles:
            return self.people
        return None

    @property
    def people(self) -> Entity | None:
        return next((self._named[(noun,)] for noun in NOUNS.people if (noun,) in self._named), None)

    def described(self, param: Param) -> Entity | None:
        """The entity that a parameter's description says it identifies."""
        text = param.about[:140]
        phrases = re.findall(
            r"\b(?:ids?|identifiers?|uuid|names?|slug) (?:of|for) (?:the |an? )?((?:[\w-]+ ?){1,3})", text
        )
        for words in map(normal, map(split, phrases)):
            for size in (3, 2, 1):
                for start in range(min(2, len(words) - size + 1)):
                    if words[start : start + size] in self._named:
                        return self._named[words[start : start + size]]
        for phrase in re.findall(r"^((?:[\w'-]+ ){1,4}?)(?:ids?|identifier|uuid)\b", text):
            if entity := self.find(normal(split(phrase.replace("'s ", " ")))):
                return entity
        return None

    def mentioned(self, words: Words) -> list[Entity]:
        """The entities that a sentence names, in its order."""
        found: dict[Entity, None] = {}
        for start in range(len(words)):
            for size in (3, 2, 1):
                if entity := self._named.get(words[start : start + size]):
                    found[entity] = None
                    break
        return list(found)

    def _group(self, readings: list[Reading]) -> None:
        nouns = {reading.noun for reading in readings if reading.noun and not reading.space}
        stems = {param.stem for reading in readings for param in reading.params if param.is_id}
        for reading in readings:
            reading.holder, reading.aspect = (), ()
            if reading.noun:
                self._place(reading, _full_noun(reading, nouns, stems))
        for reading in readings:
            if not reading.noun and (noun := self._implied_noun(reading)):
                self._place(reading, noun)
        self._redirect()
        for entity in self.all:
            for reading in entity.readings:
                reading.holder = self._holder(reading, entity)

    def _place(self, reading: Reading, noun: Words) -> None:
        if noun not in self._named:
            self._named[noun] = Entity(noun, names={noun})
            self.all.append(self._named[noun])
        self._named[noun].readings.append(reading)

    def _redirect(self) -> None:
        """Sending a poll makes a message, and running a workflow makes a run, where the service keeps those."""
        for entity in list(self.all):
            for reading in list(entity.readings):
                kept = next((other for other in self._kept_as(reading, entity) if other is not entity), None)
                if kept:
                    reading.action = "create" if reading.action == "other" else reading.action
                    entity.readings.remove(reading)
                    kept.readings.append(reading)
            if not entity.readings:
                self.all.remove(entity)
                del self._named[entity.name]

    def _kept_as(self, reading: Reading, entity: Entity) -> list[Entity]:
        head = entity.name[-1]
        if reading.verb in VERBS["launches"]:
            nouns = [
                words
                for noun in VERBS["launches"][reading.verb].split()
                for words in ((*entity.name, noun), (noun,))
            ]
            return [
                self._named[noun]
                for noun in nouns
                if noun in self._named and self._named[noun].does("get", "list")
            ]
        messages = [
            other for noun in NOUNS.messages for other in self.all if other.name[-1] == noun != "reply"
        ]
        messages.sort(key=lambda other: (other.name[-1] not in entity.name, len(other.name)))
        if head == "reply":
            identified = any(p.is_id and ends(p.stem, ("reply",)) for r in entity.readings for p in r.params)
            return [] if identified else [other for other in messages if other.made]
        if head == "history" and any(
            _synonyms(words, ("channel",)) or words == ("channel",)
            for words in (entity.name[:1], reading.space[-1:] or ("",))
        ):
            reading.several = True
            return [other for other in messages if other.name[-1] == "message"]
        sent = (
            reading.verb in ("send", "post")
            and head not in NOUNS.messages
            and not entity.does("get", "list", "delete")
        )
        return [other for other in messages if other.does("get", "list") or other.made] if sent else []

    def _implied_noun(self, reading: Reading) -> Words:
        """What a tool works on when its name is only a verb."""
        within = [
            p
            for p in reading.params
            if p.required and p.stem[-1:] in (("collection",), ("index",), ("table",))
        ]
        said = [
            e for e in self.mentioned(reading.said[:8]) if not any(e is self.find(p.stem) for p in within)
        ]
        keyed = [self.find(p.stem) for p in reading.params if p.is_id and p.required and not reading.reads]
        if entity := next(iter(said), None) or self._named.get(reading.space):
            return entity.name
        if within:
            return next((noun for noun in (("record",), ("row",)) if noun in self._named), ("document",))
        if entity := next(filter(None, keyed[::-1]), None):
            return entity.name
        if reading.verb in ("remember", "memorize", "recall", "forget"):
            return ("memory",)
        if reading.reads and any(entity.made for entity in self.all):
            return ("everything",)
        spoken = [
            word for word in reading.said[:4] if word not in NOUNS.noise and word not in ("new", "your")
        ]
        return reading.space or reading.other or tuple(spoken[:1])

    def _holder(self, reading: Reading, entity: Entity) -> Words:
        """The longest start of the noun, or else the words after the preposition, that the call identifies."""
        noun = entity.name
        bare = [p for p in reading.params if p.suffix and not p.stem and p.required]
        for start in [noun[:size] for size in range(len(noun) - 1, 0, -1)]:
            if param := next((p for p in reading.params if _identifies(p, start, noun)), None):
                if not _is_own_key(param, reading, entity):
                    return start
            elif (
                bare
                and start in self._named
                and not any(self.find(p.stem) is self._named[start] for p in reading.params)
            ):
                said = self.described(bare[0]) if bare[0].is_id else None
                apart = not any(
                    r.action in ("create", "list") and not any(p.key == bare[0].key for p in r.params)
                    for r in entity.readings
                )
                if said is self._named[start] or (not said and apart and (bare[0].is_id or not entity.given)):
                    return start
        return reading.other if reading.preposition not in ("by", "with", "using", "via", "as") else ()

    def _adopt_stems(self) -> None:
        """An id that no noun explains, taken by a tool about one record, is that record's."""
        for entity in sorted(self.all, key=lambda entity: (not entity.given, len(entity.name))):
            for reading in entity.readings:
                if not _takes_own_id(reading) or reading.holder:
                    continue
                ids = [
                    p for p in reading.params if p.required and (p.suffix or p.described_as_id) and p.scalar
                ]
                if any(
                    self.find(p.stem, entity.name) is entity or (not p.stem and p.is_id)
                    for p in reading.params
                ):
                    continue
                unknown = [p for p in ids if p.stem and not self.find(p.stem, entity.name)]
                for param in reversed(unknown):
                    if _could_name(param, entity):
                        entity.names.add(param.stem)
                        self._named[param.stem] = entity
                        break
        for entity in self.all:
            for reading in entity.readings:
                reading.holder = reading.holder or self._holder_by_alias(reading, entity)

    def _holder_by_alias(self, reading: Reading, entity: Entity) -> Words:
        for start in (entity.name[:size] for size in range(len(entity.name) - 1, 0, -1)):
            holder = self._named.get(start)
            named = [p for p in reading.params if p.scalar and holder and self._named.get(p.stem) is holder]
            if named and not _is_own_key(named[0], reading, entity):
                return start
        return ()

    def _merge_while_it_helps(self) -> None:
        while True:
            scored = [(self._evidence(a, b), a, b) for a, b in self._candidates()]
            merged: set[Entity] = set()
            for evidence, a, b in sorted(scored, key=lambda item: -item[0]):
                if evidence >= _ENOUGH and not {a, b} & merged:
                    merged |= {a, b}
                    self._merge(*sorted((a, b), key=_seniority))
            if not merged:
                return

    def _candidates(self) -> list[tuple[Entity, Entity]]:
        """Pairs that share a word, a synonym or a mention, so that large specs stay quick."""
        sharing: dict[object, dict[Entity, None]] = {}
        for entity in self.all:
            words = {word for name in entity.names for word in name}
            marks = [*sorted(map(root, words)), *(i for i, group in enumerate(SYNONYMS) if group & words)]
            marks += [
                root(other.name[-1]) for r in entity.readings for other in self.mentioned(r.said[:4])[:1]
            ]
            for mark in marks:
                sharing.setdefault(mark, {})[entity] = None
        return list(dict.fromkeys(pair for group in sharing.values() for pair in combinations(group, 2)))

    def _evidence(self, a: Entity, b: Entity) -> float:
        short, long = sorted((a, b), key=lambda entity: len(entity.name))
        if self._told_apart(a, b) or any(self.find(r.holder) is short for r in long.readings if r.holder):
            return 0
        likeness = max(_likeness(short, long), _likeness(long, short))
        for one, other in ((a, b), (b, a)):
            if not one.given and all(self.mentioned(r.said[:4])[:1] == [other] for r in one.readings):
                likeness = max(likeness, 1) + 0.5
        if _key_stems(a) & _key_stems(b) and {*a.name} & {*b.name}:
            likeness = max(likeness, 1) + 1
        if not likeness:
            return 0
        fields_a, fields_b = _written_fields(a), _written_fields(b)
        overlap = len(fields_a & fields_b) / min(len(fields_a), len(fields_b)) if fields_a and fields_b else 0
        return likeness + overlap + _closes(a, b) - _clashes(a, b)

    def _told_apart(self, a: Entity, b: Entity) -> bool:
        for reading in (*a.readings, *b.readings):
            taken = {self._named.get(param.stem) for param in reading.params if param.is_id}
            joined = (
                reading.action == "add"
                and (b if reading in a.readings else a) is self.people
                and self.people in taken
            )
            if joined or (a in taken and b in taken):
                return True
        return False

    def _merge(self, kept: Entity, gone: Entity) -> None:
        for reading in gone.readings:
            extra = gone.name[: -len(kept.name)] if ends(gone.name, kept.name) else ()
            if extra and not reading.holder and not gone.made:
                reading.views.add("_".join(extra))
        kept.readings += gone.readings
        kept.names |= gone.names
        self.all.remove(gone)
        self._named.update(dict.fromkeys(gone.names, kept))

    def _fold_aspects(self) -> None:
        """A noun that is never made, listed or identified is a part of the record that its tools name."""
        for entity in list(self.all):
            only_set = all(
                r.verb in ("set", "put") for r in entity.readings if r.action in ("create", "save", "add")
            )
            if not only_set or any(self._has_own_key(reading, entity) for reading in entity.readings):
                continue
            if entity.listed and not entity.does("update"):
                continue
            owners = [self._owner(reading, entity) for reading in entity.readings]
            if not all(owners) or entity.does("add", "remove"):
                continue
            self.all.remove(entity)
            for name in entity.names:
                del self._named[name]
            for reading, owner in zip(entity.readings, filter(None, owners), strict=True):
                within = holds(entity.name, reading.holder)
                reading.aspect = entity.name[len(reading.holder) :] if within else entity.name
                reading.holder = ()
                owner.readings.append(reading)

    def _has_own_key(self, reading: Reading, entity: Entity) -> bool:
        return any(
            p.is_id
            and (
                self.find(p.stem, entity.name) is entity
                if p.stem
                else not reading.holder and self.described(p) in (None, entity)
            )
            for p in reading.params
        )

    def _owner(self, reading: Reading, entity: Entity) -> Entity | None:
        taken = [
            self.find(p.stem) if p.stem else self.described(p)
            for p in reading.params
            if p.required and p.scalar
        ]
        owners = [self.find(reading.holder), *reversed(taken)]
        return next(
            (
                owner
                for owner in owners
                if owner and owner is not entity and owner in self.all and (owner.given or owner.does("get"))
            ),
            None,
        )


def _full_noun(reading: Reading, nouns: set[Words], stems: set[Words]) -> Words:
    """The noun, with the words before the verb if they are a kind of record and not a mere section."""
    space, noun = reading.space, reading.noun
    while space and space not in nouns and space not in stems:
        space = space[1:]
    named = any(p.scalar and (ends(p.stem, space[-1:]) or (p.is_id and not p.stem)) for p in reading.params)
    return noun if holds(noun, space) or (noun in nouns and not named) else (*space, *noun)


def _takes_own_id(reading: Reading) -> bool:
    return reading.action in ("update", "delete", "transition", "copy", "mark", "remove") or (
        reading.action == "get" and not reading.several
    )


def _is_own_key(param: Param, reading: Reading, entity: Entity) -> bool:
    """`pull_number` starts like "pull request", but making and listing those does without it."""
    sources = [
        r for r in entity.readings if r.action in ("create", "list") or (r.action == "get" and r.several)
    ]
    last = [p for p in reading.params if p.is_id and (not p.stem or ends(entity.name, p.stem))]
    return (
        _takes_own_id(reading)
        and not last
        and any(all(p.key != param.key for p in r.params) for r in sources)
    )


def _key_stems(entity: Entity) -> set[Words]:
    """The last id that each of its tools about one record takes."""
    ids = [
        [p.stem for p in r.params if p.required and p.is_id]
        for r in entity.readings
        if _takes_own_id(r) and not r.holder
    ]
    return {stems[-1] for stems in ids if len(stems) == 1} - {()}


def _identifies(param: Param, start: Words, noun: Words) -> bool:
    stem = param.stem
    if (
        not param.scalar
        or param.choices
        or not stem
        or ends(noun, stem)
        or (len(stem) >= len(noun) and holds(stem, noun))
    ):
        return False
    return ends(stem, start) or (
        bool(param.suffix)
        and (
            ends(start, stem) or (len(start) == 2 == len(stem) + 1 and start[0] == stem[0] and len(noun) > 2)
        )
    )


def _could_name(param: Param, entity: Entity) -> bool:
    """Whether an unexplained id could be the entity's own: it is no scope that lists and creates take too."""
    scope = any(
        other.key == param.key and other.required
        for reading in entity.readings
        if not _takes_own_id(reading) and not reading.holder
        for other in reading.params
    )
    akin = bool({*map(root, param.stem)} & {*map(root, entity.name)}) or _synonyms(param.stem, entity.name)
    initials = param.stem == ("".join(word[0] for word in entity.name),)
    if scope or not (akin or initials or param.is_id):
        return False
    return akin or initials or (entity.given and param.stem[-1] not in (*NOUNS.tenants, *NOUNS.generic))


def _synonyms(a: Words, b: Words) -> bool:
    return any(a[-1] in group and b[-1] in group for group in SYNONYMS) and a[-1] != b[-1]


def _likeness(one: Entity, other: Entity) -> float:
    """How much `other`'s name suggests that it is `one`."""
    mine, theirs = one.name, other.name
    if (len(mine) > 1 and {*map(root, mine)} == {*map(root, theirs)}) or "".join(mine) == "".join(theirs):
        return 3
    held = [reading.holder for reading in other.readings if reading.holder and holds(theirs, reading.holder)]
    head = theirs[len(held[0]) :] if held else theirs
    if held and (head == mine or (ends(mine, head) and not other.made)):
        return 2.5 if head == mine else 1
    if mine == theirs[:-1] and theirs[-1] in ("content", "list", "item", "entry") and not other.made:
        return 1.2
    if ends(theirs, mine):
        adjective = theirs[0].endswith(("ed", "ing", "able", "ive")) or theirs[0] in PARAMETERS.flags
        return (
            2 if adjective else 1.2 if mine[-1] not in NOUNS.loose and mine[-1] not in NOUNS.generic else 0.5
        )
    if holds(theirs, mine):
        keys = [
            {p.stem for r in e.readings if _takes_own_id(r) for p in r.params if p.is_id}
            for e in (one, other)
        ]
        return (
            1.5
            if not held and (mine in keys[0] & keys[1] or not keys[1]) and other.made and not one.made
            else 0
        )
    if len(mine) == 1 == len(head) and _synonyms(mine, head):
        return 1.2
    return 0


def _written_fields(entity: Entity) -> set[str]:
    return {
        p.key
        for r in entity.readings
        if r.action in ("create", "add", "update", "save")
        for p in r.params
        if not p.is_id
    }


def _closes(a: Entity, b: Entity) -> float:
    """What merging would mend: ids that nothing gives, and records that nothing reads or nothing writes."""
    gain = 0.0
    for one, other in ((a, b), (b, a)):
        if not one.given and other.given:
            gain = max(gain, 1.5)
        if one.made and not other.made and other.does("get", "list"):
            gain = max(gain, 1.5 if not one.listed else 0.7)
        if one.made and not one.does("get", "list") and other.does("get", "list"):
            gain = max(gain, 0.7)
    return gain


def _clashes(a: Entity, b: Entity) -> float:
    """Signs that each is complete without the other."""
    twice = sum(a.does(action) and b.does(action) for action in ("update", "delete"))
    fetched = all(
        any(r.action == "get" and not r.several and any(p.is_id for p in r.params) for r in e.readings)
        for e in (a, b)
    )
    return 1.5 * (a.made and b.made) + 1.5 * twice + 1.0 * (a.listed and b.listed and fetched)


def _seniority(entity: Entity) -> tuple[bool, bool, int, int]:
    """Which of two merged entities gives the name: one that stands alone and is made, then the most used."""
    within = all(reading.holder and holds(entity.name, reading.holder) for reading in entity.readings)
    return within, not entity.made, -len(entity.readings), len(entity.name)
