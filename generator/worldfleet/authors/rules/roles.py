"""Roles that parameters have in any operation: options, keys and scopes."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import points_at_sibling
from worldfleet.authors.rules.sketch import Sheet, Sketch, Unfit
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS
from worldfleet.formats.blueprint import Plan

_WRITES = ("create", "update", "upsert", "copy", "transition")


def harmless(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """Whether the parameter says nothing about what is stored or selected."""
    if param.envelope == "header" or not param.words:
        return True
    if (
        param.key in PARAMETERS.credentials or "_".join(param.words[-2:]) in PARAMETERS.credentials
    ) and param not in reading.keys:
        users = sum(any(p.key == param.key for p in other.params) for other in sketch.readings)
        return users * 2 > len(sketch.readings) or (param.key != "token" and reading.op not in _WRITES)
    if (
        not param.is_id
        and not is_tenant(param)
        and param not in reading.keys
        and param.key in sketch.everywhere
    ):
        return not sketch.target(param, reading)
    if reading.op in _WRITES and param.key in PARAMETERS.written_options:
        return False
    if param.key in PARAMETERS.options and not (param.is_id and sketch.target(param, reading)):
        return not (
            param.required and reading.op in _WRITES and param.type != "boolean" and not param.choices
        )
    if reading.op in _WRITES:
        return (
            param.words[0] in ("return", "include", "expand", "unfurl", "skip", "force", "notify")
            and len(param.words) > 1
        )
    return len(param.words) > 1 and param.words[0] in PARAMETERS.option_prefixes


def is_tenant(param: Param) -> bool:
    stem = param.stem or param.words
    return bool(stem) and stem[-1] in NOUNS.tenants


def qualifies(param: Param, reading: Reading, sketch: Sketch) -> Sheet | None:
    """The table whose rows `param` helps to name, as an owner does a repository, without being kept itself."""
    if not param.required or not is_tenant(param) or param.is_id or sketch.target(param, reading):
        return None
    for other in reading.params:
        target = sketch.target(other, reading) if other.required and not other.is_id else None
        makers = [r for r in target.entity.readings if r.op == "create"] if target else []
        takers = (
            [r for r in sketch.readings if any(p.key == other.key and p.required for p in r.params)]
            if makers
            else []
        )
        always = takers and all(any(p.key == param.key for p in r.params) for r in takers)
        if always and not any(p.key == param.key for maker in makers for p in maker.params):
            return target
    return None


def aliases(param: Param) -> list[str]:
    """Words such as `me` that the description offers in place of an id."""
    quoted = re.findall(
        r"""['"`](@?\w+|~)['"`]|special value (\w+)|\b(?:or|use) (me|primary)\b""", param.about
    )
    found = [word for groups in quoted for word in groups if word]
    found += [param.default] if isinstance(param.default, str) else []
    return list(dict.fromkeys(word for word in found if word.lstrip("@") in PARAMETERS.aliases))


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
    placed = (
        not param.required
        and param.stem[-1:] in [(noun,) for noun in NOUNS.containers]
        and column in sheet.written
    )
    if column and (placed or column in (sheet.always or ())):
        return f"key {sketch.column(sheet, param, reading, stored=False)}"
    if target and sheet.always is None and param.required:
        column = sketch.column(sheet, param, reading, stored=False)
        sheet.columns[column].required = True
        return f"key {column}"
    if target:
        target.namers.append(param)
        return f"check {target.name}"
    return "ignore" if param.suffix or is_tenant(param) else None


def is_scope(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """Whether a write takes `param` to find its record, and not to change it."""
    if not param.words:
        return False
    if (
        not (param.suffix and param.stem)
        and not is_tenant(param)
        and not sketch.target(param, reading)
        and not param.required
    ):
        return False
    if param.words[0] in ("new", "target", "destination", "to"):
        return False
    siblings = [
        r
        for r in sketch.entities[reading.entity].readings
        if r.op in ("get", "delete") and r.keys and not r.switch
    ]
    if any(
        p.key == param.key and p not in r.keys and p.required == param.required
        for r in siblings
        for p in r.params
    ):
        return True
    if (
        not param.required
        or reading.verb in ("move", "transfer", "assign", "transition")
        or (reading.aspect and set(reading.aspect) & set(param.words))
    ):
        return False
    lists = [r for r in sketch.entities[reading.entity].readings if r.op == "list"]
    listed_by = any(
        p.key == param.key and p.required and (p.names_something or is_tenant(p))
        for r in lists
        for p in r.params
    )
    return (
        listed_by
        or param.envelope == "path"
        or (not siblings and (is_tenant(param) or sketch.target(param, reading) is not None))
    )


def unhonoured(param: Param) -> str:
    """The role of a parameter that would change the outcome in a way that the tables cannot show."""
    if param.required:
        raise Unfit(f'its required parameter "{param.name}" cannot be honoured')
    return "refuse"
