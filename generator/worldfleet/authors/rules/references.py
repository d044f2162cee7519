"""Which record a parameter names: the tool's own, or another."""

import re

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, NOUNS, PARAMETERS
from worldfleet.authors.rules.words import ends, holds

_ELSEWHERE = (
    "new",
    "target",
    "destination",
    "to",
    "after",
    "before",
    "next",
    "previous",
    "starting",
    "ending",
    "related",
    "exclude",
)


def points_at_sibling(param: Param) -> bool:
    """It names the record's parent or thread, which is of the same kind."""
    stem = param.stem
    return bool(stem) and (stem[0] == "parent" or "_".join(stem) in PARAMETERS.self_references)


def named_by(param: Param, reading: Reading, entities: Entities) -> Entity | None:
    """The entity that `param` identifies, if it identifies one."""
    if not param.scalar or param.choices or param.spread or param.envelope == "header":
        return None
    own = entities[reading.entity]
    if param.key in PARAMETERS["implied"] and param.type == "string":
        implied = entities.find((PARAMETERS["implied"][param.key],))
        if implied and (param.is_id or implied.name[-1] in param.about):
            return implied
    if not param.stem:
        return _named_by_bare(param, reading, entities)
    stem = (
        param.stem[1:]
        if param.stem[0] in ("add", "remove", "new", "target", "destination", "source", "old", "current")
        and param.stem[1:]
        else param.stem
    )
    entity = entities.find(stem, reading.entity)
    if entity is not own and any(other.words == (*param.stem, "type") for other in reading.params):
        return None  # Another parameter says what kind of record it is.
    if not entity and points_at_sibling(param) and (param.is_id or param.described_as_id):
        return entities.described(param) or own
    if not entity and stem[-1] not in NOUNS.loose and stem[0] not in PARAMETERS.foreign:
        said = (
            entities.described(param)
            if param.is_id or re.match(r"(the )?(id|name) of", param.about)
            else None
        )
        return said if said and (param.is_id or said.name[-1] not in NOUNS.loose) else None
    if not entity or param.is_id:
        return entity
    if param.suffix in ("url", "email", "path", "code", "title", "number") and entity is not own:
        return entity if param.required and param.suffix in ("number", "code") else None
    exact = stem in entity.names or holds(entity.name, stem)
    if entity is own:
        return entity if exact and (param.suffix or param.described_as_id or param.required) else None
    if stem[-1] in NOUNS.loose and not ends(reading.holder, stem):
        return entity if param.described_as_id and exact else None
    if (
        param.many
        and not param.described_as_id
        and not param.suffix
        and (not entity.does("create") or "*" in param.about)
    ):
        return None
    return entity if param.described_as_id or (exact and (param.required or bool(param.suffix))) else None


def _named_by_bare(param: Param, reading: Reading, entities: Entities) -> Entity | None:
    """A bare `id` or `name` is the holder's when nothing else names the holder."""
    own = entities[reading.entity]
    holder = entities.find(reading.holder)
    if (
        holder
        and param.required
        and not any(p.stem and entities.find(p.stem) is holder for p in reading.params)
    ):
        first = next(p for p in reading.params if p.suffix and not p.stem and p.required)
        if param is first and (param.is_id or reading.reads):
            return holder
    if param.is_id and param.required and (reading.action in ("create", "add", "list") or reading.several):
        return entities.described(param) or own
    if param.is_id and any(p.is_id and p.stem in own.names for p in reading.params):
        return entities.described(param) or own
    return own if param.is_id else None


def own_keys(reading: Reading, entities: Entities) -> list[Param]:
    """The parameters that say which of its own records a tool means."""
    own = entities[reading.entity]
    params = [
        p for p in reading.params if p.scalar and p.words and p.words[0] not in _ELSEWHERE and not p.spread
    ]
    mine = [p for p in params if not points_at_sibling(p) and named_by(p, reading, entities) is own]
    ids = [p for p in mine if p.is_id or p.suffix in ("", "number", "key", "slug")] or mine
    if required := [p for p in ids if p.required]:
        return [max(required, key=lambda p: (p.is_id, bool(p.suffix)))]
    if reading.preposition == "by" and (
        asked := [p for p in params if p.required and holds(p.words, reading.other[-1:])]
    ):
        return asked[:1]
    free = [p for p in params if not p.choices and not named_by(p, reading, entities)]
    naturals = [
        p for key in PARAMETERS.natural_keys for p in free if p.key in (key, f"old_{key}", f"current_{key}")
    ]
    implied = [] if ids else _implied_key(reading, free, entities)
    if reading.action in ("get", "delete", "transition"):
        needed = [p for p in naturals if p.required][:1]
        return needed or implied or list(dict.fromkeys([*mine, *naturals])) or _searched_key(reading, params)
    if ids:
        return ids[:1] if any(p.is_id for p in ids[:1]) else ids
    renamed = [p for p in naturals if any(other.key == f"new_{p.words[-1]}" for other in reading.params)]
    return (renamed or implied or [p for p in naturals if p.required])[:1]


def _implied_key(reading: Reading, free: list[Param], entities: Entities) -> list[Param]:
    """The value that getting or deleting one record requires, and that listing them does not."""
    siblings = entities[reading.entity].readings
    if reading.aspect or reading.several or not entities[reading.entity].given:
        return []
    lists = [r for r in siblings if r.action == "list" or (r.action == "get" and r.several)]
    singles = [
        r for r in siblings if r.action in ("get", "delete", "remove") and not r.several and not r.aspect
    ]
    makers = [r for r in siblings if r.action in ("create", "add", "save")]

    def wanted(readings: list[Reading], param: Param) -> bool:
        return any(other.key == param.key and other.required for r in readings for other in r.params)

    candidates = [
        param
        for param in free
        if param.required
        and wanted(singles, param)
        and not wanted(lists, param)
        and (param.stem or ("",))[-1] not in NOUNS.tenants
        and not {param.key} & {*PARAMETERS.credentials, *PARAMETERS.options, *LIST_OPTIONS}
        and (
            (wanted(makers, param) and not (param.is_id and param.stem))
            or (param.suffix and not wanted(makers, param))
        )
    ]
    return candidates if len(candidates) == 1 else []


def _searched_key(reading: Reading, params: list[Param]) -> list[Param]:
    """A lone query that the description calls an id or a name."""
    if reading.several:
        return []
    return [
        p
        for p in params
        if p.required and p.key in ("query", "q") and re.search(r"\b(id|uuid|name)\b", p.about)
    ]


def others(reading: Reading, entities: Entities) -> list[tuple[Param, Entity]]:
    """The records of other kinds that a call must name. Some specs mark nothing as required."""
    needed = [param for param in reading.params if param.required]
    if not needed and not reading.reads:
        needed = [param for param in reading.params if param.is_id]
    named = [(param, named_by(param, reading, entities)) for param in needed]
    return [(param, entity) for param, entity in named if entity and entity.name != reading.entity]
