"""The parameters that select a list's rows by naming a record."""

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import points_at_sibling
from worldfleet.authors.rules.roles import qualifies
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS


def reference_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    if qualifies(param, reading, sketch):
        return "ignore"
    target = sketch.target(param, reading)
    if param.required and sheet.entity.name[-1] == PARAMETERS["implied"].get(param.key):
        target = sheet
    if not target:
        return None
    if target is sheet:
        return _own_reference(param, sheet, reading, sketch)
    known = sketch.existing(sheet, param, reading)
    column = known or (next(iter(sheet.references(target)), None) if _plainly(param, target) else None)
    back = [name for name in target.references(sheet) if target.columns[name].type == "list"]
    target.namers.append(param)
    kept_by_target = not column or (reading.holder == target.entity.name and column not in sheet.written)
    if back and kept_by_target and not param.many:
        return f"within {target.name} {back[0]}"
    if column:
        if known:
            sketch.column(sheet, param, reading, stored=False)
        _fall_back(column, param, sheet, target)
        return f"filter {column}"
    through = _path_to(target, sheet, sketch)
    # Tools make these rows, and nothing that they write leads to the target.
    unrelated = sheet.made and not through
    nested = any(column.type in ("json", "list") and not column.refers for column in sheet.columns.values())
    if unrelated and nested and reading.other in target.entity.names:
        return "search"
    if unrelated and not reading.holder and _holds_everything(param, target, sketch):
        return f"check {target.name}"
    column = sketch.column(sheet, param, reading, stored=False)
    if through:
        sheet.columns[column].generate = f"{{{through}}}"
    sheet.columns[column].required |= param.required and not sheet.made
    _fall_back(column, param, sheet, target)
    return f"filter {column}"


def _plainly(param: Param, target: Sheet) -> bool:
    """It is called after its table (`user_id`), not after a part that the record plays (`creator_id`)."""
    return not param.stem or param.stem in target.entity.names


def _path_to(target: Sheet, sheet: Sheet, sketch: Sketch) -> str | None:
    """A written reference, and its table's reference to `target`: `list_id.board_id`."""
    for name in sorted(sheet.written):
        column = sheet.columns[name]
        if column.refers and column.type != "list" and (via := sketch.referent(column).references(target)):
            return f"{name}.{via[0]}"
    return None


def _holds_everything(param: Param, target: Sheet, sketch: Sketch) -> bool:
    """It names the tenant that every row is in, so it selects none in particular."""
    if not param.is_tenant:
        return False
    fixed = not target.made and target.entity is not sketch.entities.people
    return param.required or (fixed and param.stem[-1] not in NOUNS.divisions)


def _fall_back(column: str, param: Param, sheet: Sheet, target: Sheet) -> None:
    """A record made without saying whose it is belongs to the caller."""
    held = sheet.columns[column]
    owns = _plainly(param, target) or param.stem[-1] in NOUNS.owners
    mine = target.entity.name[-1] in NOUNS.people and owns and "assign" not in column.lower()
    unfilled = held.default is None and not held.generate and held.type != "list"
    if mine and sheet.made and unfilled:
        held.default = "me"
        target.aliases.append("me")


def _own_reference(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """A list that takes its own kind of id means that record's children, or else those very records."""
    below = (
        points_at_sibling(param)
        or "children" in reading.views
        or "reply" in reading.noun
        or (param.required and not param.many and param.is_id)
    )
    if below:
        sheet.namers.append(param)
        return f"filter {sketch.ensure(sheet, 'parent', sketch.spell(('parent', 'id')), refers=sheet.name)}"
    if param.is_id:
        return "filter id"
    if param.suffix in ("name", "title", "") and sheet.title:
        return f"filter {sheet.title}" + ("" if param.many else " contains")
    return None
