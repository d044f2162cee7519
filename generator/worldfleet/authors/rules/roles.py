"""Roles that parameters have in any operation: options, keys and scopes."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import points_at_sibling
from worldfleet.authors.rules.sketch import Sheet, Sketch, Unfit
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS, VERBS
from worldfleet.formats.blueprint import Plan

_WRITES = ("create", "update", "upsert", "copy", "transition")


def harmless(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """Whether the parameter says nothing about what is stored or selected."""
    if param.envelope == "header" or not param.words:
        return True
    writes, is_key = reading.op in _WRITES, param in reading.keys
    credential = param.key in PARAMETERS.credentials or "_".join(param.words[-2:]) in PARAMETERS.credentials
    if credential and not is_key:
        users = sum(other.takes(param.key) for other in sketch.readings)
        return users * 2 > len(sketch.readings) or (param.key != "token" and not writes)
    if param.key in sketch.everywhere and not (param.is_id or param.is_tenant or is_key):
        return not sketch.target(param, reading)
    if writes and param.key in PARAMETERS.written_options:
        return False
    if param.key in PARAMETERS.options and not (param.is_id and sketch.target(param, reading)):
        content = writes and param.required and param.type != "boolean" and not param.choices
        return not content
    prefixes = PARAMETERS.write_option_prefixes if writes else PARAMETERS.option_prefixes
    return len(param.words) > 1 and param.words[0] in prefixes


def qualifies(param: Param, reading: Reading, sketch: Sketch) -> Sheet | None:
    """The table whose rows `param` helps to name without being kept itself, as an owner does a repository."""
    if not param.required or not param.is_tenant or param.is_id or sketch.target(param, reading):
        return None
    for other in reading.params:
        target = sketch.target(other, reading) if other.required and not other.is_id else None
        makers = [r for r in target.entity.readings if r.op == "create"] if target else []
        takers = [r for r in sketch.readings if r.requires(other.key)] if makers else []
        always = takers and all(taker.takes(param.key) for taker in takers)
        if always and not any(maker.takes(param.key) for maker in makers):
            return target
    return None


def aliases(param: Param) -> list[str]:
    """Words such as `me` that the description offers in place of an id."""
    quoted = re.findall(
        r"""['"`](@?\w+|~)['"`]|(?<!\w)(-\w+-)(?!\w)|special value (\w+)|\b(?:or|use) (me|primary)\b""",
        param.about,
    )
    found = [word for groups in quoted for word in groups if word]
    found += [param.default] if isinstance(param.default, str) else []
    return list(dict.fromkeys(word for word in found if word.strip("@-") in PARAMETERS.aliases))


def place_keys(plan: Plan, sheet: Sheet, reading: Reading, sketch: Sketch) -> None:
    """Give the tool's own keys their roles. An array of keys makes a batch."""
    for param in reading.keys:
        column = "id"
        if param.suffix == "number" and param.type != "string":
            column = sketch.ensure(sheet, "number", type="integer")
        plan.params[param.each().path if param.many else param.path] = f"key {column}"
        sheet.namers.append(param)
    if not reading.keys:
        sheet.single = True


def scope_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """The role of a parameter that says where the record is, in a tool that names the record too."""
    if qualifies(param, reading, sketch):
        return "ignore"
    if param.many or not param.scalar or points_at_sibling(param):
        return None
    target, column = sketch.target(param, reading), sketch.existing(sheet, param, reading)
    if target is sheet:
        return None
    container = bool(param.stem) and param.stem[-1] in NOUNS.containers
    placed = container and not param.required and column in sheet.written
    if column and (placed or column in (sheet.always or ())):
        return f"key {sketch.column(sheet, param, reading, stored=False)}"
    if target and not sheet.made and param.required:
        column = sketch.column(sheet, param, reading, stored=False)
        sheet.columns[column].required = True
        return f"key {column}"
    if target:
        target.namers.append(param)
        return f"check {target.name}"
    return "ignore" if param.suffix or param.is_tenant else None


def is_scope(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """Whether a write takes `param` to find its record, and not to change it."""
    if not param.words:
        return False
    names_place = (param.suffix and param.stem) or param.is_tenant or sketch.target(param, reading)
    if not (names_place or param.required) or param.words[0] in PARAMETERS.destinations:
        return False
    readings = sketch.entities[reading.entity].readings
    finders = [r for r in readings if r.op in ("get", "delete") and r.keys and not r.switch]
    if any(p.required == param.required and p not in r.keys for r in finders for p in r.called(param.key)):
        return True
    if not param.required or reading.verb in VERBS.moving or set(reading.aspect) & set(param.words):
        return False
    filters = [p for r in readings if r.op == "list" for p in r.called(param.key) if p.required]
    listed_by = any(p.names_something or p.is_tenant for p in filters)
    if listed_by or param.envelope == "path":
        return True
    return not finders and (param.is_tenant or sketch.target(param, reading) is not None)


def unhonoured(param: Param) -> str:
    """The role of a parameter that would change the outcome in a way that the tables cannot show."""
    if param.required:
        raise Unfit(f'its required parameter "{param.name}" cannot be honoured')
    return "refuse"
