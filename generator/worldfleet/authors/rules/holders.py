"""Whose ids a tool takes: its own entity's, or those of the record that holds it."""

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import NOUNS, synonyms_of
from worldfleet.authors.rules.words import Words, ends, holds, root


def find_holders(entities: Entities) -> None:
    pairs = [(reading, entity) for entity in entities.all for reading in entity.readings]
    for reading, entity in pairs:
        reading.holder = _holder(reading, entity, entities)
    for reading, entity in sorted(pairs, key=lambda pair: (not pair[1].given, len(pair[1].name))):
        _adopt_stem(reading, entity, entities)
    for reading, entity in pairs:
        _adopt_holder_id(reading, entity, entities)
    _adopt_orphans(entities)
    for reading, entity in pairs:
        reading.holder = reading.holder or _holder_by_alias(reading, entity, entities)


def _starts(noun: Words) -> list[Words]:
    return [noun[:size] for size in range(len(noun) - 1, 0, -1)]


def _holder(reading: Reading, entity: Entity, entities: Entities) -> Words:
    """The longest start of the noun, or else the words after the preposition, that the call identifies."""
    for start in _starts(entity.name):
        kept = start in entities.named and entities[start].given and reading.action != "create"
        named = [
            p for p in reading.params if _identifies(p, start, entity.name) and (p.names_something or kept)
        ]
        if param := next(iter(named), None):
            if not _is_own_key(param, reading, entity):
                return start
        elif start in entities.named and _bare_key_names(entities[start], reading, entity, entities):
            return start
    return reading.other if reading.preposition not in NOUNS.means else ()


def _identifies(param: Param, start: Words, noun: Words) -> bool:
    stem = param.stem
    if not param.scalar or param.choices or not stem or ends(noun, stem) or holds(stem, noun):
        return False
    shortened = ends(start, stem) or (len(start) == 2 and stem == start[:1])
    return ends(stem, start) or (bool(param.suffix) and shortened)


def _is_own_key(param: Param, reading: Reading, entity: Entity) -> bool:
    """`pull_number` starts like "pull request", but making and listing those does without it."""
    sources = [other for other in entity.readings if other.action == "create" or other.lists]
    keyed = any(p.is_id and (not p.stem or ends(entity.name, p.stem)) for p in reading.params)
    unasked = not all(source.takes(param.key) for source in sources)
    return reading.about_one and not keyed and unasked


def _bare_key_names(holder: Entity, reading: Reading, entity: Entity, entities: Entities) -> bool:
    """Whether a bare `id` or `name` is the holder's."""
    bare = next((p for p in reading.params if p.suffix and not p.stem and p.required), None)
    if not bare or any(entities.find(p.stem) is holder for p in reading.params):
        return False
    if bare.is_id and (said := entities.described(bare)):
        return said is holder
    sources = [other for other in entity.readings if other.action in ("create", "list")]
    always = all(source.takes(bare.key) for source in sources)
    return always and (bare.is_id or not entity.given)


def _adopt_stem(reading: Reading, entity: Entity, entities: Entities) -> None:
    """An id that no noun explains, taken by a tool about one record, is that record's."""
    if not reading.about_one or reading.holder:
        return
    if any(entities.find(p.stem, entity.name) is entity or (p.is_id and not p.stem) for p in reading.params):
        return
    ids = [p for p in reading.params if p.stem and (p.is_id or (p.required and p.names_something))]
    for param in reversed(ids):
        if not entities.find(param.stem, entity.name) and _could_name(param, entity):
            entities.alias(entity, param.stem)
            return


def _adopt_holder_id(reading: Reading, entity: Entity, entities: Entities) -> None:
    """A tool that lists an audience's members, and takes one unexplained id, takes the audience's."""
    holder = next((entities[start] for start in _starts(entity.name) if start in entities.named), None)
    ids = [p for p in reading.params if p.is_id and p.required and p.stem]
    unknown = [p for p in ids if not entities.find(p.stem, entity.name) and not p.is_tenant]
    unplaced = not reading.holder and not reading.about_one
    if holder and holder.given and unplaced and len(ids) == len(unknown) == 1:
        entities.alias(holder, unknown[0].stem)


def _adopt_orphans(entities: Entities) -> None:
    """Ids that nothing gives come from the tool that makes something of that name: a "feature request"."""
    params = [param for entity in entities.all for reading in entity.readings for param in reading.params]
    for stem in dict.fromkeys(p.stem for p in params if p.is_id and p.required and p.stem):
        makers = [entity for entity in entities.all if holds(entity.name, stem) and _issues(entity, stem)]
        if len(makers) == 1 and not entities.find(stem):
            entities.alias(makers[0], stem)


def _issues(entity: Entity, stem: Words) -> bool:
    """Some tool makes or starts one, and none needs such an id to do so."""
    starts = entity.made or any(reading.verb in ("start", "begin", "open") for reading in entity.readings)
    sources = [reading for reading in entity.readings if not reading.about_one or reading.verb == "start"]
    return starts and not any(p.is_id and p.stem == stem for source in sources for p in source.params)


def _could_name(param: Param, entity: Entity) -> bool:
    """Whether an unexplained id could be the entity's own: it is no scope that lists and creates take too."""
    abbreviates = len(param.stem) == 1 and len(param.stem[0]) > 2
    if abbreviates and entity.name[-1].startswith(param.stem[0]):
        return True
    others = [reading for reading in entity.readings if not reading.about_one and not reading.holder]
    if any(reading.requires(param.key) for reading in others):
        return False
    akin = {*map(root, param.stem)} & {*map(root, entity.name)}
    initials = "".join(word[0] for word in entity.name)
    if akin or param.stem[-1] in synonyms_of(entity.name[-1]) or param.stem == (initials,):
        return True
    return param.is_id and param.required and entity.given and not param.is_tenant


def _holder_by_alias(reading: Reading, entity: Entity, entities: Entities) -> Words:
    for start in _starts(entity.name):
        holder = entities.named.get(start)
        named = [p for p in reading.params if p.scalar and holder and entities.named.get(p.stem) is holder]
        identifies = named and (named[0].names_something or reading.action != "create")
        if identifies and not _is_own_key(named[0], reading, entity):
            return start
    return ()
