"""What the tools that write have in common: the role of each value, and which records they reach."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.operations import selector, takes_all
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import points_at_sibling
from worldfleet.authors.rules.roles import harmless, qualifies, unhonoured
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, NOUNS, PARAMETERS
from worldfleet.authors.rules.words import ends, singular, split
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import Column, ColumnType

_ALIAS = re.compile(r"\b(alias|synonym|same as|deprecated|legacy)\b")


def itemwise(reading: Reading, listed: Param | None = None) -> list[Param]:
    """The parameters, with arrays that run parallel to an array of ids taken an item at a time."""
    ids = next((p for p in reading.params if p.many and p.key == "id" and "[]" not in p.path), None)
    parallel = [
        p
        for p in reading.params
        if p.many
        and p is not ids
        and (p.words == reading.entity[-1:] or p.key in ("metadata", "embedding", *PARAMETERS.texts))
    ]
    chosen = [ids, *parallel] if ids and parallel else [listed]
    return [
        param.each() if param in chosen and param not in reading.keys else param for param in reading.params
    ]


def write_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch, plan: Plan) -> str:
    if param.key in PARAMETERS.dry_run:
        return "dry_run"
    if harmless(param, reading, sketch):
        return "ignore"
    if owner := qualifies(param, reading, sketch):
        sketch.ensure(owner, param.key, param.name, default="acme", values=["acme"])
        return "ignore"
    if reading.switch and LIST_OPTIONS.get(param.key) in ("limit", "page", "cursor", "offset"):
        return "ignore"
    if param.key == "identifier" and reading.op == "create":
        sheet.lookup.append(column := sketch.ensure(sheet, "identifier"))
        return f"set {column}"
    if _spreads(param, reading, sketch):
        sketch.take_anything(sheet)
        return "spread"
    if reading.op == "create" and (role := _children(param, sheet, sketch)):
        return role
    column = _written_column(param, sheet, reading, sketch, plan)
    if column == "id":
        return unhonoured(param) if param.required else "ignore"
    if reading.op in ("update", "transition"):
        return f"{_change(sheet.columns[column], param, sheet, reading, sketch)} {column}"
    return f"set {column}"


def _own_name(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    """The column for `project_name` or `project` on a project: its own name, and not a reference."""
    key = param.suffix or ("content" if reading.entity[-1] in NOUNS.texts else "name")
    if any(other.path != param.path for other in reading.called(key)):
        key = param.key
    scalar: ColumnType = "integer" if param.numeric else "text"
    kind = "list" if param.many else scalar
    # Where callers may write any field, they will use the spec's name for this one.
    exact = any(other.free_form for sibling in sheet.entity.readings for other in sibling.params)
    plain = not param.suffix or (exact and key in ("name", "title"))
    spelled = plain and not param.path.endswith("[]") and param.words[0] != "new"
    name = sheet.meaning.get(param.key) or sketch.ensure(sheet, key, param.name if spelled else "", type=kind)
    if not param.suffix and param.key not in sheet.meaning:
        sheet.mean(param.key, name)
    sheet.written.add(name)
    return name


def _list_change(param: Param, reading: Reading) -> str | None:
    verbs = {"add", "remove"} & {param.words[0], param.words[-1], reading.action}
    return min(verbs, key=lambda verb: verb not in param.words) if verbs else None


def _spreads(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """Whether an object with undeclared entries holds the record's own fields."""
    if param.spread or not param.free_form or param.many:
        return param.spread
    if param.name == "values":
        return True
    last = param.words[-1]
    if param.type == "string" and last in PARAMETERS.raw_contents:
        return False
    if last in PARAMETERS.contents:
        siblings = [(r, p) for r in sketch.entities[reading.entity].readings for p in r.params]
        made_with = any(
            r.op in ("create", "upsert") and p.key == param.key and p.type == "object" for r, p in siblings
        )
        opened = any(p.envelope == param.key for _, p in siblings)
        fields = last in PARAMETERS.field_sets and param.words[0] != "custom"
        return opened or (fields and (not made_with or param.words[0] in reading.entity))
    named = ends(reading.entity, param.words) or ends(param.words, reading.entity[-1:])
    if named and singular(param.name) == param.name:
        return True
    wraps = last in PARAMETERS.envelopes and last not in PARAMETERS.opaque_envelopes
    return wraps and (len(param.words) == 1 or param.words[0] in (*reading.entity, *PARAMETERS.more_fields))


def _children(param: Param, sheet: Sheet, sketch: Sketch) -> str | None:
    """An array of objects that are records in their own right, made along with their parent."""
    if not param.many or param.type != "object" or "[]" in param.path:
        return None
    entity = sketch.entities.find(param.words, sheet.entity.name)
    if not entity or entity is sheet.entity:
        return None
    if not any(r.op in ("list", "get", "update", "delete") and not r.aspect for r in entity.readings):
        return None
    held = any(sketch.target(p, r) is sheet for r in entity.readings for p in r.params)
    if not held:
        return None
    child = sketch[entity.name]
    key = "_".join(sheet.entity.name)
    column = sketch.ensure(
        child, key, sketch.spell((*sheet.entity.name, "id")), refers=sheet.name, required=True
    )
    sketch.take_anything(child)
    child.written.add(column)
    return f"children {child.name} {column}"


def selecting(plan: Plan, reading: Reading) -> Plan:
    """A write that takes a filter, or says "all", changes what matches, within the scopes that it names."""
    param = selector(reading)
    if param or takes_all(reading):
        plan.params = {path: role.replace("key ", "filter ") for path, role in plan.params.items()}
        plan.params |= {param.path: "query"} if param else {}
        plan.each = reading.several or bool({*split(reading.tool.name)} & {*NOUNS.batch, "all"})
    return plan


def _written_column(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch, plan: Plan) -> str:
    if _would_hide_another(param, sheet, reading, sketch, plan):
        sketch.set_apart(sheet, param)
    if sketch.is_apart(sheet, param):
        return sketch.column(sheet, param, reading, stored=True)
    named_after_it = param.stem in sheet.entity.names and param.scalar and not param.choices
    own = sketch.target(param, reading) is sheet or named_after_it
    naming = reading.op in ("create", "upsert") or not param.suffix or param.suffix in PARAMETERS.renamable
    if own and naming and not param.is_id and not points_at_sibling(param):
        return _own_name(param, sheet, reading, sketch)
    column = sketch.existing(sheet, param, reading)
    if reading.op == "create" and param.required and column and f"set {column}" in plan.params.values():
        return sketch.ensure(sheet, f"{param.key}_value", param.name)
    return sketch.column(sheet, param, reading, stored=True)


def _would_hide_another(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch, plan: Plan) -> bool:
    """Whether the column that `param` suggests belongs to another value of the same call.

    Several ways to name one record do share a column, as do a value and the change to make to it.
    """
    column = sketch.existing(sheet, param, reading)
    if column in (None, "id", param.name) or sheet.columns[column].refers or sketch.target(param, reading):
        return False
    edits = sheet.columns[column].type == "list" and _list_change(param, reading)
    if (reading.op != "create" and (edits or param.words[0] in PARAMETERS.changes)) or _ALIAS.search(
        param.about
    ):
        return False
    rivals = [
        other
        for other in reading.params
        if plan.params.get(other.path) == f"set {column}"
        or (other.name == column and other.path not in plan.params and other not in reading.keys)
    ]
    return any(
        other.name != param.name
        and ("[]" in other.path) == ("[]" in param.path)
        and not _ALIAS.search(other.about)
        for other in rivals
        if other.path != param.path
    )


def _change(column: Column, param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    """How an update changes the column: `set`, `add`, `remove` or `merge`."""
    if column.type == "text" and param.many and not column.refers:
        column.type = "list"
    if column.type == "list":
        return _list_change(param, reading) or "set"
    if column.type == "text" and reading.verb == "append":
        return "add" if sketch.key_of(sheet, param, reading) in PARAMETERS.texts else "set"
    return "merge" if column.type == "json" and param.words[-1] in PARAMETERS.contents else "set"
