"""The second pass: each tool's entity, and the record that its name puts that entity within."""

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.holders import find_holders
from worldfleet.authors.rules.merging import merge_while_it_helps
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import NOUNS, VERBS, synonyms_of
from worldfleet.authors.rules.words import Words, ends, holds


def group(readings: list[Reading]) -> Entities:
    entities = Entities()
    nouns = {reading.noun for reading in readings if reading.noun and not reading.space}
    stems = {param.stem for reading in readings for param in reading.params if param.is_id}
    for reading in readings:
        reading.holder, reading.aspect, reading.entity = (), (), ()
        if reading.noun:
            entities.place(reading, _full_noun(reading, nouns, stems))
    for reading in readings:
        if not reading.noun and (noun := _implied_noun(reading, entities)):
            entities.place(reading, noun)
    _redirect(entities)
    find_holders(entities)
    _fold_aspects(entities, [e for e in entities.all if e.name[-1] in ("content", *NOUNS.singular_only)])
    merge_while_it_helps(entities)
    _fold_aspects(entities, list(entities.all))
    for entity in entities.all:
        for reading in entity.readings:
            holder = entities.find(reading.holder)
            reading.entity = entity.name
            reading.holder = holder.name if holder and holder is not entity else ()
    return entities


def _full_noun(reading: Reading, nouns: set[Words], stems: set[Words]) -> Words:
    """The noun, with the words before the verb if they are a kind of record and not a mere section."""
    space, noun = reading.space, reading.noun
    while space and space not in nouns and space not in stems:
        space = space[1:]
    named = any(p.scalar and (ends(p.stem, space[-1:]) or (p.is_id and not p.stem)) for p in reading.params)
    return noun if holds(noun, space) or (noun in nouns and not named) else (*space, *noun)


def _implied_noun(reading: Reading, entities: Entities) -> Words:
    """What a tool works on when its name is only a verb."""
    within = [p for p in reading.params if p.stem and p.stem[-1] in NOUNS.collections]
    scopes = [entities.find(p.stem) for p in (reading.params if reading.lists else within)]
    said = [entity for entity in entities.mentioned(reading.said[:8]) if entity not in scopes]
    made_kinds = sum(entity.made for entity in entities.mentioned(reading.said) if entity not in scopes)
    if reading.lists and made_kinds > 1:
        return ("everything",)
    if entity := next(iter(said), None) or entities.named.get(reading.space):
        return entity.name
    if within:
        held = [e for e in entities.all if e not in scopes and _is_made_in(e, within[0].stem)]
        return held[0].name if held else ("document",)
    keyed = [entities.find(p.stem) for p in reading.params if p.is_id and p.required and not reading.lists]
    if entity := next(filter(None, reversed(keyed)), None):
        return entity.name
    if reading.verb in VERBS.remembering:
        return ("memory",)
    made = [entity for entity in entities.all if entity.made and entity not in scopes]
    if reading.reads and made:
        return made[0].name if len(made) == 1 else ("everything",)
    if generic := next((word for word in reading.subject if word in ("record", "entry", "row")), None):
        return (generic,)
    spoken = [word for word in reading.said[:4] if word not in (*NOUNS.noise, "new", "your")]
    named = holds(reading.said, reading.space) or any(param.stem == reading.space for param in reading.params)
    return (reading.space if named else ()) or reading.other or tuple(spoken[:1])


def _is_made_in(entity: Entity, stem: Words) -> bool:
    makers = filter(entity.makes, entity.readings)
    return any(param.stem == stem and param.names_something for maker in makers for param in maker.params)


def _redirect(entities: Entities) -> None:
    """Some nouns name a way of making or seeing records of another kind."""
    for entity in list(entities.all):
        for reading in list(entity.readings):
            kinds = (
                kind
                for rule in (_launched, _nested, _contents, _messages)
                for kind in rule(reading, entity, entities)
            )
            if kept := next((kind for kind in kinds if kind is not entity), None):
                entity.readings.remove(reading)
                kept.readings.append(reading)
        if not entity.readings:
            entities.remove(entity)


def _launched(reading: Reading, entity: Entity, entities: Entities) -> list[Entity]:
    """Running a workflow makes a run, and requesting a plan a request, where the service keeps those."""
    results = VERBS["launches"].get(reading.verb, "").split()
    nouns = [words for noun in results for words in ((*entity.name, noun), (noun,))]
    nouns += [entity.name] * any(noun[-1] == entity.name[-1] for noun in nouns)
    if reading.action == "create" and len(entity.readings) == 1:
        nouns.append((reading.verb,))
    kept = [entities[noun] for noun in nouns if noun in entities.named and entities[noun].read]
    if any(kind is not entity or reading.action == "other" for kind in kept):
        reading.action = "create"
    return kept


def _nested(reading: Reading, entity: Entity, entities: Entities) -> list[Entity]:
    """A task's children, and subtasks with no ids of their own, are tasks."""
    *start, head = entity.name
    whole = tuple(start) if head == "child" else (*start, head.removeprefix("sub"))
    if whole == entity.name or _has_named_id(entity, head):
        return []
    kinds = [entities[noun] for noun in (whole, whole[-1:]) if noun in entities.named]
    if head == "child" and not kinds:
        mentioned = entities.mentioned(reading.said)
        kinds = [kind for kind in mentioned if kind is not entity and kind.name[-1] in NOUNS.nested]
    if kinds:
        reading.views.add("children")
    return kinds


def _contents(reading: Reading, entity: Entity, entities: Entities) -> list[Entity]:
    """To query one collection, or list one directory, is to list what was put in it."""

    def names_it(other: Reading) -> bool:
        return any(
            p.scalar and p.stem[-1:] == entity.name[-1:] and (p.required or other is reading)
            for p in other.params
        )

    queries = reading.takes("query") or reading.takes("q")
    searches = queries and any(p.required and p.stem == entity.name for p in reading.params)
    if reading.action != "list" or reading.plural or not names_it(reading):
        return []
    if not searches and entity.name[-1] not in NOUNS.containers:
        return []
    kinds = [
        kind for kind in entities.all if any(kind.makes(other) and names_it(other) for other in kind.readings)
    ]
    return sorted(kinds, key=lambda kind: -len(kind.readings))


def _messages(reading: Reading, entity: Entity, entities: Entities) -> list[Entity]:
    """Replies, a channel's history and whatever is sent are messages."""
    head = entity.name[-1]
    kinds = [other for noun in NOUNS.messages for other in entities.all if other.name[-1] == noun != "reply"]
    kinds.sort(key=lambda other: (other.name[-1] not in entity.name, len(other.name)))
    if head == "reply":
        return [] if _has_named_id(entity, head) else [kind for kind in kinds if kind.made]
    in_channel = {"channel", *synonyms_of("channel")} & {*entity.name, *reading.space}
    if head == "history" and in_channel:
        reading.several = True
        return [kind for kind in kinds if kind.name[-1] == "message"]
    unseen = not entity.does("get", "list", "delete")
    sent = reading.verb in ("send", "post") and head not in NOUNS.messages and unseen
    return [kind for kind in kinds if kind.read or kind.made] if sent else []


def _has_named_id(entity: Entity, noun: str) -> bool:
    return any(
        param.is_id and ends(param.stem, (noun,)) for reading in entity.readings for param in reading.params
    )


def _fold_aspects(entities: Entities, candidates: list[Entity]) -> None:
    """A noun that is never made, listed or identified is a part of the record that its tools name."""
    for entity in candidates:
        textual = entity.name[-1] in ("text", "content")
        setters = ("set", "put", "append", "upload", "write") if textual else ("set", "put")
        only_set = all(reading.verb in setters for reading in entity.readings if reading.adds)
        if not only_set or entity.does("remove") or (entity.listed and not entity.does("update", "save")):
            continue
        if any(_has_own_key(reading, entity, entities) for reading in entity.readings):
            continue
        owners = [owner for reading in entity.readings if (owner := _owner(reading, entity, entities))]
        if len(owners) < len(entity.readings):
            continue
        entities.remove(entity)
        for reading, owner in zip(entity.readings, owners, strict=True):
            start = len(reading.holder) if holds(entity.name, reading.holder) else 0
            reading.aspect = entity.name[start:]
            reading.holder = ()
            owner.readings.append(reading)


def _has_own_key(reading: Reading, entity: Entity, entities: Entities) -> bool:
    for param in reading.params:
        if param.stem and param.suffix and entities.find(param.stem, entity.name) is entity:
            return True
        bare_id = param.is_id and not param.stem
        if bare_id and not reading.holder and entities.described(param) in (None, entity):
            return True
    naturals = [p for p in reading.params if p.required and p.key in ("key", "name", "path")]
    return bool(naturals) and not reading.holder and not {param.key for param in naturals} & set(entity.name)


def _owner(reading: Reading, entity: Entity, entities: Entities) -> Entity | None:
    needed = [p for p in reading.params if p.scalar and (p.required or (p.is_id and not reading.reads))]
    taken = [entities.find(param.stem) if param.stem else entities.described(param) for param in needed]
    owners = [entities.find(reading.holder), *reversed(taken)]
    return next((o for o in owners if o and o is not entity and (o.given or o.does("get"))), None)
