"""The third pass: each tool's operation, from its verb and from which records it names."""

import re

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.keys import own_keys
from worldfleet.authors.rules.outputs import states_of
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import others
from worldfleet.authors.rules.vocabulary import ACTIONS, LIST_OPTIONS, NOUNS, OUTCOMES, TRANSITIONS
from worldfleet.authors.rules.words import leads_to, root, split

_OR_UPDATES = re.compile(
    r"\b((creates?|adds?|inserts?|publish)( or |/)(updates?|replaces?)|upserts?)\b", re.IGNORECASE
)


def decide(readings: list[Reading], entities: Entities) -> None:
    for reading in readings:
        reading.keys, reading.op, reading.reason = [], "none", ""
    for reading in readings:
        if not reading.entity:
            reading.reason = "its name and description mention no kind of record"
            continue
        if reading.doubt:
            reading.reason = reading.doubt
            continue
        reading.keys = own_keys(reading, entities)
        reading.state = _state_named(reading, entities[reading.entity])
        reading.op = "transition" if reading.state else _OPERATIONS[reading.action](reading, entities)
        if _is_guesswork(reading):
            reading.op, reading.reason = "none", "its name does not say what it would do to a record"
        if reading.op == "none":
            reading.reason = reading.reason or "it is not clear which record it would change"
        if reading.op in ("create", "list"):
            reading.keys = []


def _state_named(reading: Reading, entity: Entity) -> str:
    """The state of the entity's own that the verb spells, as "unsubscribe" does "unsubscribed"."""
    verb = reading.noun[0] if reading.verbless and reading.noun else reading.verb
    vague = reading.verbless or reading.action in ("other", "add", "remove")
    if not vague or not reading.keys or reading.holder or verb in ("add", "remove"):
        return ""
    states = (state for other in entity.readings for state in states_of(other.tool, other.params))
    return next((s for s in states if root(s.lower()) in (root(verb), verb) or leads_to((verb,), s)), "")


def _is_guesswork(reading: Reading) -> bool:
    """With no verb, words that the entity does not explain may be the real action: `expand_task`."""
    needs_input = reading.other or reading.op in ("create", "update")
    if needs_input and not reading.params and reading.verb not in ("start", "create"):
        return True
    if not reading.verbless or reading.state:
        return False
    unexplained = reading.views - set(NOUNS.plain_views) or not {*reading.noun} & {*reading.entity}
    if reading.said_action in ("", "other"):
        return bool(reading.noun and (unexplained or reading.aspect))
    reads_one = reading.reads and not (reading.plural or reading.several or reading.aspect)
    return bool(reading.noun and unexplained) and reads_one


def container(reading: Reading, entities: Entities) -> Entity | None:
    """The record that a tool adds to or removes from."""
    named = [entity for _, entity in others(reading, entities)]
    holder = entities.find(reading.holder)
    said = [entity for entity in entities.mentioned(reading.said) if entity in named]
    return holder if holder in named else next(reversed(said or named), None)


def selector(reading: Reading) -> Param | None:
    """The filter by which a write that names no record picks its own."""
    filters = (p for p in reading.params if p.key in ("filter", "where", "query") and not p.choices)
    return None if reading.keys else next((p for p in filters if p.type != "boolean"), None)


def takes_all(reading: Reading) -> bool:
    """Its name says that it works on every record in the scope that it is given."""
    return not reading.keys and reading.plural and "all" in split(reading.tool.name)


def _get(reading: Reading, entities: Entities) -> str:
    entity = entities[reading.entity]
    if reading.verb == "open" and any(other.verb == "close" for other in entity.readings):
        return "create" if not any(key.required for key in reading.keys) else _reopen(reading)
    if reading.aspect:
        return "get"
    required = any(key.required for key in reading.keys)
    if reading.several:
        return "get" if required and "children" not in reading.views and not _pages(reading) else "list"
    if required or (reading.keys and not reading.plural and not _pages(reading)):
        return "get"
    if reading.keys and not _pages(reading) and any(key.is_id for key in reading.keys):
        return "get"
    if reading.plural and reading.entity[-1] not in NOUNS.singular_only:
        return "list"
    if _pages(reading) or reading.said_action == "list" or reading.said[:1] in (("all",), ("list",)):
        return "list"
    if reading.keys or reading.views - {"harmless", "children"}:
        return "get"
    many = reading.entity[-1] in NOUNS.generic or (entity.made and others(reading, entities))
    return "list" if many else "get"


def _reopen(reading: Reading) -> str:
    reading.verb = "reopen"
    return "transition"


def _pages(reading: Reading) -> bool:
    return any(LIST_OPTIONS.get(param.key) in ("limit", "page", "cursor") for param in reading.params)


def _list(reading: Reading, entities: Entities) -> str:
    by_id = any(key.required and key.is_id and not key.many for key in reading.keys)
    if reading.aspect or (by_id and not reading.several and not _pages(reading)):
        return "get"
    return "list"


def _create(reading: Reading, entities: Entities) -> str:
    named = any(key.required and key.is_id for key in reading.keys)
    if reading.aspect or (named and not reading.noun and reading.verb == "upload"):
        return "update"
    if named and reading.verb in OUTCOMES and reading.entity[-1] not in ("message", "email", "reply"):
        return "transition"
    placed = reading.verb == "upload" and any(
        k.required and k.suffix in ("key", "path") for k in reading.keys
    )
    overwrites = placed or _OR_UPDATES.search(reading.tool.description[:120])
    return _save(reading, entities) if overwrites else "create"


def _add(reading: Reading, entities: Entities) -> str:
    entity = entities[reading.entity]
    existing = any(_names_existing(key, entity) for key in reading.keys)
    plain_add = reading.verb in ("add", "append")
    if reading.verb == "append" and not reading.holder and any(key.required for key in reading.keys):
        return "update"
    joins = (existing and plain_add) or (reading.keys and reading.holder and not plain_add)
    if joins and container(reading, entities):
        return "create" if _describes_new(reading, entity) else "link"
    if reading.keys and (not plain_add or (existing and reading.preposition and not reading.noun)):
        return "update"
    return _create(reading, entities)


def _names_existing(key: Param, entity: Entity) -> bool:
    if key.is_id or key.many:
        return True
    return bool(key.stem) and entity.does("create") if key.suffix else key.described_as_id


def _describes_new(reading: Reading, entity: Entity) -> bool:
    """An "add" that takes ids chosen by the caller, with the content to store under them."""
    only_way = not entity.does("create", "save")
    return only_way and any(
        p.required and p not in reading.keys and not p.suffix and not p.described_as_id
        for p in reading.params
    )


def _remove(reading: Reading, entities: Entities) -> str:
    if reading.verb == "revoke" and reading.keys and not reading.holder:
        return "delete" if reading.said_action == "delete" else "transition"
    if reading.verb != "remove" and reading.said_action != "delete" and not reading.holder and reading.keys:
        return "update"
    return _delete(reading, entities)


def _delete(reading: Reading, entities: Entities) -> str:
    if reading.aspect:
        return "update" if reading.keys else "none"
    entity, holder = entities[reading.entity], container(reading, entities)
    if holder and reading.keys and _outlives(entity, holder, reading, entities):
        return "unlink"
    required = sum(param.required for param in reading.params)
    selects = (selector(reading) or takes_all(reading)) and entity.given
    picks_out = required > 1 if holder else entity.made and required > 0
    return "delete" if reading.keys or selects or picks_out else _by_values(reading, entity)


def _by_values(reading: Reading, entity: Entity) -> str:
    """A record that has no id of its own is deleted by the values that it was made with."""
    return "delete" if entity.made and not reading.several and len(reading.params) > 1 else "none"


def _outlives(entity: Entity, holder: Entity, reading: Reading, entities: Entities) -> bool:
    """Whether a record is only taken out of `holder`, and exists without it."""
    adders = [r for r in entity.readings if r.action == "add" and container(r, entities) is holder]
    if any(adder.op == "create" and not adder.keys for adder in adders):
        return False
    joiners = [adder for adder in adders if not _describes_new(adder, entity)]
    if any(key.is_id or key.many for joiner in joiners for key in own_keys(joiner, entities)):
        return bool(reading.holder) or reading.action == "remove"
    dismisses = reading.said_action == "remove" and "from" in reading.said and entity is entities.people
    if reading.action != "remove" and not dismisses:
        return False
    makers = [r for r in entity.readings if r.action == "create"]
    sources = makers or [r for r in entity.readings if r.reads]
    return any(holder not in [other for _, other in others(r, entities)] for r in sources)


def _update(reading: Reading, entities: Entities) -> str:
    entity = entities[reading.entity]
    if reading.keys:
        return "update"
    if selector(reading) and entity.given:
        return "update"
    if reading.verb == "transfer":
        return "none"
    if any(p.is_id and p.required and p.stem and not p.is_tenant for p in reading.params):
        return "upsert" if not entity.does("create") and not reading.aspect else "none"
    only_one = (
        not entity.given
        or "mine" in reading.views
        or (
            reading.noun == reading.entity and not entity.listed and reading.entity[-1] in NOUNS.singular_only
        )
    )
    return "update" if only_one else "none"


def _save(reading: Reading, entities: Entities) -> str:
    entity = entities[reading.entity]
    only_one = reading.entity[-1] in NOUNS.singular_only or not entity.given
    if reading.aspect or (only_one and not reading.keys and not others(reading, entities)):
        return "update"
    if not reading.keys:
        replaces = reading.verb in ("put", "set") or _OR_UPDATES.search(reading.tool.description[:120])
        one_each = replaces and not entity.listed and others(reading, entities)
        return "upsert" if one_each else "create"
    by_id = all(key.required and key.is_id for key in reading.keys)
    made_otherwise = reading.action == "save" and (entity.does("create", "add") or reading.verb == "set")
    return "update" if by_id and made_otherwise and reading.verb != "upsert" else "upsert"


def _copy(reading: Reading, entities: Entities) -> str:
    return "copy" if reading.keys else "none"


def _transition(reading: Reading, entities: Entities) -> str:
    entity = entities[reading.entity]
    if reading.aspect and not reading.aspect[-1].endswith("ion"):
        reading.reason = "it changes a part of a record that the spec does not describe"
        return "none"
    if reading.verb == "publish" and _OR_UPDATES.search(reading.tool.description[:120]):
        return "upsert" if reading.keys else "create"
    starts = TRANSITIONS[reading.verb].starts and not any(key.is_id for key in reading.keys)
    if starts and not (entity.does("create") and reading.keys):
        return "create"
    archives = reading.verb == "archive"
    if takes_all(reading) and entity.given:
        return "transition"
    if not reading.keys:
        return _by_values(reading, entity) if archives and len(others(reading, entities)) != 1 else "none"
    about_another = reading.noun and not {*reading.noun} & {*entity.name}
    if about_another and (reading.verbless or not reading.said_action):
        return "none"
    gone = {"delete", "recycling"} & {*reading.said} or reading.said_action == "delete"
    return "delete" if archives and gone and not entity.does("delete") else "transition"


def _mark(reading: Reading, entities: Entities) -> str:
    if not reading.keys and not takes_all(reading):
        return "none"
    return "update" if reading.verb == "mark" else "transition"


def _other(reading: Reading, entities: Entities) -> str:
    if reading.keys and reading.verb not in ACTIONS:
        reading.reason = f'the spec does not say what "{reading.verb}" changes in the record'
    else:
        reading.reason = f'"{reading.verb}" is not something that stored records can do'
    return "none"


_OPERATIONS = {
    "get": _get,
    "list": _list,
    "create": _create,
    "add": _add,
    "remove": _remove,
    "update": _update,
    "save": _save,
    "delete": _delete,
    "copy": _copy,
    "transition": _transition,
    "mark": _mark,
    "other": _other,
}
