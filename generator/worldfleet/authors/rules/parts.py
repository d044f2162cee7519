"""Parameters that name a part of a record, in a write that would otherwise reach the whole of it."""

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.roles import harmless, qualifies
from worldfleet.authors.rules.sketch import Sketch, Unfit, is_made_within
from worldfleet.authors.rules.vocabulary import PARAMETERS


def in_doubt(param: Param, reading: Reading) -> Unfit:
    does = "delete" if reading.op == "delete" else "change"
    return Unfit(f'it is not clear which record it would {does}: "{param.name}" may name a part of one')


def names_a_child(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """It names a record that exists only within the tool's own, as a comment does within an issue."""
    target = sketch.target(param, reading)
    if not target or target.entity.name == reading.entity:
        return False
    return is_made_within(target.entity, reading.entity, sketch.entities)


def may_name_a_part(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """For a parameter of a delete that is none of the row's keys or columns."""
    if names_a_child(param, reading, sketch):
        return True
    if param.type == "boolean" or param.choices:
        return False
    if harmless(param, reading, sketch) or qualifies(param, reading, sketch):
        return False
    if param.words[-1] in PARAMETERS.remarks or {*param.words} & {*PARAMETERS.destinations}:
        return False
    telling = param.required or param.suffix or param.words[-1] in PARAMETERS.parts
    return bool(telling or sketch.target(param, reading)) and not _says_where(param, reading, sketch)


def _says_where(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """Whether it is a scope: other tools take it to make, list or get a whole record, or whatever they do."""

    def takes(other: Reading) -> bool:
        return any(p.many == param.many for p in other.called(param.key))

    siblings = [other for other in sketch.entities[reading.entity].readings if other is not reading]
    keyed = [other for other in siblings if other.keys and not other.aspect]
    witnesses = [other for other in keyed if other.op == "get"] or keyed
    if param.key in PARAMETERS.parts:
        # Tools that write or read one part take it as well, but can do without.
        return bool(witnesses) and all(other.requires(param.key) for other in witnesses)
    if any(takes(other) for other in siblings if other.op in ("create", "upsert", "list")):
        return True
    if witnesses:
        return all(map(takes, witnesses))
    strangers = [other for other in sketch.readings if other is not reading]
    return param.is_tenant or sum(map(takes, strangers)) * 2 > len(strangers)
