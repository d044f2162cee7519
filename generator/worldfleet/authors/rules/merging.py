"""The search for nouns that are one entity.

A pair needs some likeness to be considered. It gains for each gap that merging would close, and loses for
each sign that both are complete. The best pairs are merged, and the rest are weighed again.
"""

import re
from itertools import combinations

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS, SYNONYMS, synonyms_of
from worldfleet.authors.rules.words import Words, ends, holds, root

_ENOUGH = 2.5


def merge_while_it_helps(entities: Entities) -> None:
    for entity in list(entities.all):
        if entity in entities.all:
            _absorb_kinds(entity, entities)
    merged = set(entities.all)
    while merged:
        scored = [(_evidence(a, b, entities), a, b) for a, b in _candidates(entities) if {a, b} & merged]
        merged = set()
        for evidence, a, b in sorted(scored, key=lambda item: -item[0]):
            if evidence >= _ENOUGH and not {a, b} & merged:
                merged |= {a, b}
                kept, gone = sorted((a, b), key=_seniority)
                _merge(kept, gone, entities)


def _absorb_kinds(whole: Entity, entities: Entities) -> None:
    """Sources are listed together and take a `source_id`, though each kind has its own tools to write it."""
    kinds = [
        other
        for other in entities.all
        if other is not whole
        and ends(other.name, whole.name)
        and other.made
        and not other.read
        and _key_stems(other) <= {whole.name}
        and not any(r.holder for r in other.readings)
    ]
    for kind in kinds if whole.read and not whole.made and len(kinds) > 1 else ():
        for reading in filter(kind.makes, kind.readings):
            reading.kind = kind.name[: -len(whole.name)]
        _merge(whole, kind, entities)


def _candidates(entities: Entities) -> list[tuple[Entity, Entity]]:
    """Pairs that share a word, a synonym or a mention, so that large specs stay quick."""
    sharing: dict[object, dict[Entity, None]] = {}
    for entity in entities.all:
        words = {word for name in entity.names for word in name}
        marks: list[object] = [*sorted(map(root, words)), "".join(entity.name)]
        marks += [index for index, group in enumerate(SYNONYMS) if group & words]
        marks += [root(other.name[-1]) for r in entity.readings for other in entities.mentioned(r.subject)]
        marks += ["remark"] * (entity.name[-1] in NOUNS.remarks)
        marks += ["any kind"] * (_write_only(entity) or _holds_any_kind(entity))
        for mark in marks:
            sharing.setdefault(mark, {})[entity] = None
    return list(dict.fromkeys(pair for group in sharing.values() for pair in combinations(group, 2)))


def _evidence(a: Entity, b: Entity, entities: Entities) -> float:
    if _shortens(a, b) or _shortens(b, a):
        return 2 * _ENOUGH
    likeness = max(_likeness(a, b, entities), _likeness(b, a, entities))
    shared_key = _key_stems(a) & (_key_stems(b) | b.names) or _key_stems(b) & a.names
    if shared_key and {*a.name} & {*b.name}:
        likeness = max(likeness, 1) + 1
    if not likeness or _told_apart(a, b, entities) or _told_apart(b, a, entities):
        return 0
    ours, theirs = _written_fields(a), _written_fields(b)
    overlap = len(ours & theirs) / min(len(ours), len(theirs)) if ours and theirs else 0
    return likeness + overlap + max(_closes(a, b), _closes(b, a)) - _clashes(a, b)


def _shortens(one: Entity, other: Entity) -> bool:
    """Tools about a "drive item" take an `item_id`, and only one of the two nouns is ever made as such."""
    both_made = _plainly_made(one) and _plainly_made(other)
    keyed = any(reading.about_one and not reading.aspect for reading in one.readings)
    return ends(other.name, one.name) and one.name in _key_stems(other) and not both_made and not keyed


def _likeness(one: Entity, other: Entity, entities: Entities) -> float:
    """How much suggests that `other` is `one` by another name."""
    likeness = _name_likeness(one, other, entities)
    described_as_one = all(entities.mentioned(r.subject)[:1] == [one] for r in other.readings)
    if described_as_one and not other.given and other is not entities.people:
        return max(likeness, 1) + 0.5
    if not (one.made and other.made) and _glossed(one, other):
        return max(likeness, 2)
    if not _write_only(other):
        return likeness
    unmade = not _plainly_made(one)
    both_remarks = one.name[-1] in NOUNS.remarks and other.name[-1] in NOUNS.remarks
    if unmade and both_remarks and _scopes(one) & _scopes(other):
        return max(likeness, 1.2)
    if one.read:
        head = other.name[-1]
        read_as = head not in one.name and any(head in r.subject for r in one.readings if r.lists)
        ids = [param for reading in other.readings for param in reading.params if param.is_id]
        held = any(entities.find(param.stem) not in (None, one) for param in ids)
        a_kind = _holds_any_kind(one) and not held and all(r.verb != "send" for r in other.readings)
        if described_as_one or (unmade and (read_as or a_kind)):
            return max(likeness, 1.2) + 0.3 * bool(likeness)
    return likeness


def _name_likeness(one: Entity, other: Entity, entities: Entities) -> float:
    mine, theirs = one.name, other.name
    if (len(mine) > 1 and {*map(root, mine)} == {*map(root, theirs)}) or "".join(mine) == "".join(theirs):
        return 3
    held = next((r.holder for r in other.readings if r.holder and holds(theirs, r.holder)), ())
    head = theirs[len(held) :] or theirs
    if held and head == mine:
        return 2.5
    if held and ends(mine, head) and not other.made and head not in entities.named:
        return 1
    if mine == theirs[:-1] and theirs[-1] in NOUNS.parts and not other.made:
        return 1.2
    if ends(theirs, mine):
        adjective = theirs[0].endswith(("ed", "ing", "able", "ive"))
        if adjective or theirs[0] in PARAMETERS.flags or theirs[0] in PARAMETERS["times"]:
            return 2
        return 0.5 if mine[-1] in NOUNS.loose or mine[-1] in NOUNS.generic else 1.2
    synonymous = len(mine) == 1 and head[-1] in synonyms_of(mine[0])
    return 1.2 if synonymous and (len(head) == 1 or (_write_only(other) and not one.made)) else 0


def _glossed(one: Entity, other: Entity) -> bool:
    """Whether a description gives one noun as another word for the other: "audiences (lists)"."""
    first, second = (" ".join(entity.name) for entity in (one, other))
    gloss = re.compile(
        rf"\b{first}s? ?(\((?:aka |also called |or )?{second}s?\)|/ ?{second}s?\b)", re.IGNORECASE
    )
    return any(gloss.search(reading.tool.description[:200]) for reading in (*one.readings, *other.readings))


def _scopes(entity: Entity) -> set[Words]:
    params = [param for reading in entity.readings for param in reading.params]
    return {param.stem for param in params if param.is_id and param.required and param.stem}


def _plainly_made(entity: Entity) -> bool:
    """Some tool makes it under its own name, and not as one of its kinds."""
    return any(entity.makes(reading) and not reading.kind for reading in entity.readings)


def _write_only(entity: Entity) -> bool:
    return all(entity.makes(reading) for reading in entity.readings)


def _holds_any_kind(entity: Entity) -> bool:
    """An "item" that can be read and changed, and that only tools named for its kinds make."""
    used = entity.read and entity.does("update", "delete")
    return entity.name[-1] in NOUNS.generic and used and not _plainly_made(entity)


def _told_apart(one: Entity, other: Entity, entities: Entities) -> bool:
    """Whether a tool about `one` names a record of `other` besides."""
    for reading in one.readings:
        named = [
            p
            for p in reading.params
            if (p.is_id or (p.required and p.described_as_id)) and p.stem[:1] != ("parent",)
        ]
        taken = {entities.named.get(param.stem) or entities.find(param.stem) for param in named}
        if other in taken and (one in taken or (one.makes(reading) and not _holds_any_kind(other))):
            return True
        if reading.holder and entities.find(reading.holder) is other:
            return True
    return False


def _key_stems(entity: Entity) -> set[Words]:
    """The stem of the one id that each of its tools about one record takes."""
    singles = [reading for reading in entity.readings if reading.about_one and not reading.holder]
    ids = [[param.stem for param in reading.params if param.required and param.is_id] for reading in singles]
    return {stems[0] for stems in ids if len(stems) == 1} - {()}


def _written_fields(entity: Entity) -> set[str]:
    writes = [reading for reading in entity.readings if reading.adds or reading.action == "update"]
    return {param.key for reading in writes for param in reading.params if not param.is_id}


def _closes(one: Entity, other: Entity) -> float:
    """What merging would mend for `one`: ids that nothing gives, and records that nothing reads."""
    if other.given and (not one.given or (other.made and all(r.verb == "search" for r in one.readings))):
        return 1.5
    if one.made and other.read and not one.listed and (not other.made or _write_only(one)):
        return 1.5
    return 0.7 if one.made and other.read and not (other.made and one.read) else 0


def _clashes(a: Entity, b: Entity) -> float:
    """Signs that each is complete without the other."""
    made = a.made and b.made and not (_write_only(a) or _write_only(b))
    twice = sum(a.does(action) and b.does(action) for action in ("update", "delete"))
    fetched = all(e.listed and any(r.action == "get" and r.about_one for r in e.readings) for e in (a, b))
    short, long = sorted((a, b), key=lambda entity: len(entity.name))
    # Saved queries are made and listed, and queries are listed besides.
    listed_apart = (
        ends(long.name, short.name) and long.made and long.listed and short.listed and not short.made
    )
    return 1.5 * made + 1.5 * twice + 1.0 * fetched + 1.5 * listed_apart


def _seniority(entity: Entity) -> tuple[bool, bool, bool, int, int]:
    """Which of two merged entities gives the name: one that stands alone and is made, then the most used."""
    within = all(reading.holder and holds(entity.name, reading.holder) for reading in entity.readings)
    return (
        _write_only(entity),
        within,
        not (entity.made or _holds_any_kind(entity)),
        -len(entity.readings),
        len(entity.name),
    )


def _merge(kept: Entity, gone: Entity, entities: Entities) -> None:
    extra = [word for word in gone.name if word not in (*kept.name, *NOUNS.parts)]
    qualifier = extra if holds(gone.name, kept.name) else []
    for reading in gone.readings:
        if _write_only(gone) and not reading.holder and not holds(kept.name, gone.name):
            reading.kind = tuple(word for word in gone.name if word not in kept.name)
        elif qualifier and not reading.holder and not reading.aspect and not gone.made:
            reading.views.add("_".join(qualifier))
    entities.remove(gone)
    kept.readings += gone.readings
    for name in gone.names:
        entities.alias(kept, name)
