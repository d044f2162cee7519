"""Which record a parameter names: the tool's own, or another."""

import re

from worldfleet.authors.rules.entities import Entities, Entity
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS
from worldfleet.authors.rules.words import Words, ends, holds


def points_at_sibling(param: Param) -> bool:
    """It names the record's parent or thread, which is of the same kind."""
    stem = param.stem
    return bool(stem) and (stem[0] == "parent" or "_".join(stem) in PARAMETERS.self_references)


def named_by(param: Param, reading: Reading, entities: Entities) -> Entity | None:
    """The entity that `param` identifies, if it identifies one.

    A wrong reference refuses good calls, so only an id is believed on its name alone.
    """
    if not param.scalar or param.choices or param.spread or param.envelope == "header":
        return None
    if param.numeric and param.words[:1] in (("max",), ("min",)):
        return None
    if param in reading.keys:
        return entities[reading.entity]
    if param.key in PARAMETERS["implied"] and param.type == "string":
        implied = entities.find((PARAMETERS["implied"][param.key],))
        if implied and (param.is_id or implied.name[-1] in param.about):
            return implied
    if not param.stem:
        return _named_by_bare(param, reading, entities)
    stem = param.stem[1:] if param.stem[0] in PARAMETERS.directions and param.stem[1:] else param.stem
    entity = entities.find(stem, reading.entity)
    typed = reading.takes("_".join((*param.stem, "type")))
    if typed and entity is not entities[reading.entity]:
        return None  # Another parameter says what kind of record it is.
    if not entity and "children" in reading.views and reading.lists and param.is_id and param.required:
        return entities[reading.entity]
    if not entity:
        return _named_by_description(param, stem, reading, entities)
    return entity if param.is_id or _word_names(param, stem, entity, reading) else None


def _named_by_description(param: Param, stem: Words, reading: Reading, entities: Entities) -> Entity | None:
    own, said = entities[reading.entity], entities.described(param)
    if points_at_sibling(param) and (param.is_id or param.described_as_id):
        return said or (own if len(stem) == 1 or "_".join(stem) in PARAMETERS.self_references else None)
    if not said or stem[-1] in NOUNS.loose or stem[0] in PARAMETERS.foreign:
        return None
    names_its_stem = re.search(rf"\b(of|for) (the |an? )?{stem[-1]}\b", param.about)
    if names_its_stem or (said is own and not reading.about_one):
        return None
    plainly = re.match(r"(the )?(id|name) of", param.about) and said.name[-1] not in NOUNS.loose
    return said if param.is_id or plainly else None


def _word_names(param: Param, stem: Words, entity: Entity, reading: Reading) -> bool:
    """Whether a parameter that is not called an id (`team`, `project_name`) names a record of `entity`."""
    partial = holds(entity.name, stem) and param.names_something
    exact = partial or stem in (*entity.names, ("".join(entity.name),))
    if entity.name == reading.entity:
        return exact and (param.names_something or param.required)
    if param.suffix in ("number", "code"):
        return exact and param.required
    if param.suffix in ("url", "email", "path", "title"):
        return False
    if not entity.given and not param.names_something:
        return False
    if stem[-1] in NOUNS.loose and not ends(reading.holder, stem):
        return exact and param.described_as_id
    if param.many and not param.names_something:
        return False
    return param.described_as_id or (exact and (param.required or bool(param.suffix)))


def _named_by_bare(param: Param, reading: Reading, entities: Entities) -> Entity | None:
    """A bare `id` or `name` is the holder's when nothing else names the holder."""
    own, holder = entities[reading.entity], entities.find(reading.holder)
    if holder and param.required and not any(entities.find(p.stem) is holder for p in reading.params):
        first = next((p.path for p in reading.params if p.suffix and not p.stem and p.required), None)
        if param.path == first and (param.is_id or reading.reads):
            return holder
    if not param.is_id:
        return None
    lists = [other for other in own.readings if other.lists and not other.holder and other.action == "list"]
    if param.required and any(p.name == param.name and p.required for other in lists for p in other.params):
        # What a list of them all needs is not one of their own ids, unless it is said to be.
        return entities.described(param)
    keyless = param.required and (reading.action in ("create", "add", "list") or reading.several)
    if keyless or any(p.is_id and p.stem in own.names for p in reading.params):
        return entities.described(param) or own
    return own


def others(reading: Reading, entities: Entities) -> list[tuple[Param, Entity]]:
    """The records of other kinds that a call must name. Some specs mark nothing as required."""
    needed = [param for param in reading.params if param.required]
    if not needed and not reading.reads:
        needed = [param for param in reading.params if param.is_id]
    named = [(param, named_by(param, reading, entities)) for param in needed]
    return [(param, entity) for param, entity in named if entity and entity.name != reading.entity]
