"""The parameters that say which of its own records a tool means."""

import re
from collections.abc import Iterable

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by, points_at_sibling
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, PARAMETERS
from worldfleet.authors.rules.words import holds


def own_keys(reading: Reading, entities: Entities) -> list[Param]:
    """One key; or several where any of them will do."""
    own = entities[reading.entity]
    plain = [p for p in reading.params if p.scalar and p.words and not p.spread]
    params = [p for p in plain if p.words[0] not in PARAMETERS.elsewhere or p.words[0] in own.name]
    mine = [p for p in params if not points_at_sibling(p) and named_by(p, reading, entities) is own]
    ids = [p for p in mine if p.is_id or not p.suffix or p.suffix in PARAMETERS.key_suffixes] or mine
    if required := [p for p in ids if p.required]:
        return [max(required, key=lambda p: (p.is_id, bool(p.suffix)))]
    asked = [p for p in params if p.required and holds(p.words, reading.other[-1:])]
    if reading.preposition == "by" and asked and not reading.lists:
        return asked[:1]
    if not ids and (borrowed := _borrowed_id(reading, params, own)):
        return borrowed
    free = [p for p in params if not p.choices and not named_by(p, reading, entities)]
    naturals = [
        p for key in PARAMETERS.natural_keys for p in free if p.key in (key, f"old_{key}", f"current_{key}")
    ]
    implied = [] if ids else _implied_key(reading, free, own)
    if reading.action == "update" and not ids and not naturals and not implied and own.made:
        return _id_inside(reading)
    if reading.action in ("get", "delete", "transition"):
        needed = [p for p in naturals if p.required][:1]
        if reading.switch and ids:
            return ids
        return needed or implied or list(dict.fromkeys([*mine, *naturals])) or _searched_key(reading, params)
    if ids:
        return ids[:1] if ids[0].is_id else ids
    renamed = [p for p in naturals if reading.takes(f"new_{p.words[-1]}")]
    getters = [other for other in own.readings if other.reads and other.about_one]
    fetched_by = [p for p in naturals if any(getter.requires(p.key) for getter in getters)]
    return (renamed or implied or [p for p in naturals if p.required] or fetched_by)[:1]


def _borrowed_id(reading: Reading, params: list[Param], own: Entity) -> list[Param]:
    """An id named after something else, which a record needs once it exists, but not to be made or listed."""
    sources = [other for other in own.readings if own.makes(other) or other.lists]
    if not reading.about_one or reading.aspect or reading.holder or not own.given:
        return []
    taken = {param.key for source in sources for param in source.params}
    return [p for p in params if p.is_id and p.required and p.key not in taken and not p.is_tenant][-1:]


def _implied_key(reading: Reading, free: list[Param], own: Entity) -> list[Param]:
    """The value that getting or deleting one record requires, and that listing them does not."""
    if reading.aspect or reading.several or not own.given:
        return []
    wholes = [other for other in own.readings if not other.several and not other.aspect]
    for_one = _required(other for other in wholes if other.action in ("get", "delete", "remove"))
    for_lists = _required(other for other in own.readings if other.lists)
    for_making = _required(other for other in own.readings if other.adds)
    keys = for_one - for_lists - {*PARAMETERS.credentials, *PARAMETERS.options, *LIST_OPTIONS}

    def identifies(param: Param) -> bool:
        # An id of something else that making one requires too is its scope.
        return not (param.is_id and param.stem) if param.key in for_making else bool(param.suffix)

    candidates = [p for p in free if p.required and p.key in keys and not p.is_tenant and identifies(p)]
    return candidates if len(candidates) == 1 else []


def _required(readings: Iterable[Reading]) -> set[str]:
    return {param.key for reading in readings for param in reading.params if param.required}


def _id_inside(reading: Reading) -> list[Param]:
    """An update that takes a whole record finds the id in it."""
    whole = [
        p
        for p in reading.params
        if p.spread or (p.required and p.free_form and not p.many and p.words[-1:] == reading.entity[-1:])
    ]
    if not whole or any(param.key in ("filter", "where") for param in reading.params):
        return []
    spelled = re.search(r"\b(Id|_id)\b", f"{whole[0].schema.get('description')} {reading.tool.description}")
    name = spelled[1] if spelled else "id"
    return [Param(f"{whole[0].path}.{name}", "id", {"type": "string"}, required=True)]


def _searched_key(reading: Reading, params: list[Param]) -> list[Param]:
    """A lone query that the description calls an id or a name."""
    queries = [] if reading.several else [p for p in params if p.required and p.key in ("query", "q")]
    return [param for param in queries if re.search(r"\b(id|uuid|name)\b", param.about)]
