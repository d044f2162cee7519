"""The last pass: each table's key, parent, stamps and defaults, and what its reads include."""

from worldfleet.authors.rules.embedding import embed_children
from worldfleet.authors.rules.ids import id_column, naming_columns
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.roles import aliases
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS, TYPICAL
from worldfleet.authors.rules.words import snake, split
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import EXTRA, Column, Table


def add_typical_columns(sheet: Sheet, sketch: Sketch) -> None:
    """Records that no tool makes have no declared fields, so they get those usual for their kind."""
    if sheet.made or (sheet.written and not sheet.entity.given):
        return
    for key in TYPICAL.get(sheet.entity.name[-1], [] if sheet.title else ["name"]):
        has_title = key in ("name", "title") and sheet.first(("name", "title"))
        has_status = key == "status" and sheet.first(PARAMETERS.statuses)
        if not has_title and not has_status:
            name = sketch.ensure(sheet, key, type="integer" if key in NOUNS.typically_whole else "text")
            sheet.columns[name].required |= key in NOUNS.typically_required


def finish(sketch: Sketch, plans: dict[Reading, Plan]) -> dict[str, Table]:
    sheets = _in_use(sketch, plans)
    parents = {sheet: _parent(sheet, sketch) for sheet in sheets}
    _break_cycles(parents, sketch)
    for sheet in sheets:
        add_typical_columns(sheet, sketch)
    lookups = {sheet: naming_columns(sheet, sketch, parents[sheet]) for sheet in sheets}
    tables = {sheet.name: _table(sheet, sketch, parents[sheet], lookups[sheet]) for sheet in sheets}
    for table in tables.values():
        _settle_references(table, tables)
    _rename_keys(tables, plans)
    embed_children(tables, plans, sketch)
    return tables


def _in_use(sketch: Sketch, plans: dict[Reading, Plan]) -> list[Sheet]:
    names = [name for plan in plans.values() for name in (plan.table or "", *plan.also)]
    roles = [role for plan in plans.values() for role in plan.roles().values()]
    names += [role.target for role in roles if role.kind in ("check", "children", "within")]
    for name in names:
        names += [c.refers for c in sketch.table(name).columns.values() if c.refers and c.refers not in names]
    return [sheet for sheet in sketch.sheets.values() if sheet.name in names]


def _parent(sheet: Sheet, sketch: Sketch) -> str | None:
    """Of the references that every row has, the one furthest down the hierarchy."""
    fixed = [
        name
        for name, column in sheet.columns.items()
        if column.refers not in (None, sheet.name)
        and column.type != "list"
        and (column.required or name in (sheet.always or ()))
    ]
    scopes = {
        sketch.existing(sheet, p, r)
        for r in sheet.entity.readings
        if r.op in ("list", "get", "delete")
        for p in r.params
        if p.required
    }

    def rank(name: str) -> tuple[int, bool, bool]:
        target = sketch.referent(sheet.columns[name])
        rivals = [sketch.referent(sheet.columns[other]) for other in fixed if other != name]
        above = sum(bool(target.references(rival)) for rival in rivals)
        return above, name in scopes, target.entity.name[-1] not in NOUNS.people

    return max(fixed, key=rank, default=None)


def _break_cycles(parents: dict[Sheet, str | None], sketch: Sketch) -> None:
    for sheet in parents:
        seen, at = set(), sheet
        while at not in seen and (parent := parents[at]):
            seen.add(at)
            at = sketch.referent(at.columns[parent])
        if at is sheet and seen:
            parents[sheet] = None


def _table(sheet: Sheet, sketch: Sketch, parent: str | None, lookup: list[str]) -> Table:
    given = sheet.made or sheet.entity.has_op("list") or parent in sheet.written
    alone = not given and not sheet.namers
    for name in sheet.always or ():
        sheet.columns[name].required = sheet.columns[name].default is None
    _default_status(sheet)
    for column in (sheet.columns[name] for name in sheet.filled):
        column.required |= column.default is None and not column.refers
    _inherit_scopes(sheet, sketch, parent)
    if (above := sheet.meaning.get("parent")) and sheet.entity.name[-1] in NOUNS.nested:
        column = sheet.columns[above]
        column.cascades = column.refers == sheet.name and column.type != "list"
    if not alone:
        sketch.stamp(sheet, "created")
    if sheet.entity.has_op("update", "upsert", "transition"):
        sketch.stamp(sheet, "updated")
    sheet.columns["id"] = id_column(sheet, sketch)
    key, naming = _identity(sheet, sketch, parent, lookup)
    unique = [group for group in sheet.unique if len(group) > 1] + ([naming] if naming else [])
    words = [*sheet.aliases, *(word for param in sheet.namers for word in aliases(param))]
    if sheet.entity.name[-1] in NOUNS.people and sheet.single:
        words.append("me")
    if above and above in (sheet.always or ()) and not words:
        # The top of the tree has an id that only the real service knows.
        sheet.columns[above].loose = True
    extra = {EXTRA: sheet.columns.pop(EXTRA)} if EXTRA in sheet.columns else {}
    return Table(
        noun=" ".join(sheet.entity.name),
        key=key,
        title=sheet.title,
        parent=parent,
        lookup=[name for name in lookup if name != key and name != "id"],
        aliases=list(dict.fromkeys(words)),
        unique=[list(group) for group in dict.fromkeys(map(tuple, unique))],
        open=(not given and not alone) or _springs_up(sheet),
        rows=1 if alone else None,
        columns=sheet.columns | extra,
    )


def _identity(sheet: Sheet, sketch: Sketch, parent: str | None, lookup: list[str]) -> tuple[str, list[str]]:
    """The key column, which may replace `id`, and any other columns that together name one row."""
    by_id = any(p.is_id or p.described_as_id or p.suffix in ("number", "key") for p in sheet.namers)
    by_name = sheet.namers and not by_id and not sheet.copied_unnamed
    natural = next((n for n in lookup if n in sheet.everywhere and sheet.columns[n].type == "text"), None)
    if by_name and natural and sheet.meaning.get("content") != natural:
        scopes = _scopes(sheet, sketch)
        if scopes or not any(param.suffix for param in sheet.namers):
            return "id", [*scopes, natural]
        del sheet.columns["id"]
        return natural, []
    if sheet.chosen_ids and parent and not any(other.references(sheet) for other in sketch.sheets.values()):
        sheet.columns = {"row_id": Column(type="integer", generate="{n}"), **sheet.columns}
        return "row_id", [parent, "id"]
    name = sheet.meaning.get("name")
    titled = name == sheet.title and name in lookup and name in sheet.written
    if name and titled and not sheet.copied_unnamed and not any(param.is_id for param in sheet.namers):
        return "id", [*_scopes(sheet, sketch), name]
    return "id", []


def _inherit_scopes(sheet: Sheet, sketch: Sketch, parent: str | None) -> None:
    """A card made in a list, with no board given, is on the list's board."""
    if not parent:
        return
    owner = sketch.referent(sheet.columns[parent])
    for name, column in sheet.columns.items():
        filled = column.required or column.generate or column.default
        if filled or column.refers in (None, sheet.name) or column.type == "list":
            continue
        target = sketch.referent(column)
        shared = name in owner.references(target) and owner.columns[name].type != "list"
        if shared and target.entity is not sketch.entities.people:
            column.generate = f"{{{parent}.{name}}}"


def _springs_up(sheet: Sheet) -> bool:
    """Collections and tags that no tool makes come to be when a record is put in one."""
    head = sheet.entity.name[-1]
    by_id = any(param.is_id for param in sheet.namers) and head not in ("collection", "namespace")
    return not sheet.made and head in NOUNS.implicit and not by_id


def _scopes(sheet: Sheet, sketch: Sketch) -> list[str]:
    """The columns that tools take along with a name, so that the name need only be unique among those."""
    keyed = [r for r in sheet.entity.readings if r.keys and r.op in ("get", "delete", "update", "upsert")]
    names = {
        sketch.existing(sheet, p, r)
        for r in keyed
        for p in r.params
        if p not in r.keys and p.required and (r.op in ("get", "delete") or (p.suffix and p.stem))
    }
    held = {name for name, column in sheet.columns.items() if column.refers and column.type != "list"}
    places = {
        sketch.existing(sheet, p, r)
        for r in keyed
        for p in r.params
        if p not in r.keys and p.key in NOUNS.containers
    }
    return [
        name
        for name in sheet.columns
        if name in places or (name in (sheet.always or ()) and name in names | held)
    ]


def _default_status(sheet: Sheet) -> None:
    name = sheet.first(PARAMETERS.statuses)
    if not name or not sheet.made:
        return
    column = sheet.columns[name]
    if column.default is None and column.type == "text" and not (column.refers or column.required):
        spelled = {snake(value): value for value in column.values}
        firsts = [spelled[state] for state in PARAMETERS.first_states if state in spelled]
        column.default = next(iter(firsts or column.values), None)


def _settle_references(table: Table, tables: dict[str, Table]) -> None:
    """A reference has the type of the key that it holds, and shows the name of what it refers to."""
    taken = {"".join(split(name)) for name in table.columns}
    for name, column in table.columns.items():
        if not column.refers:
            continue
        target = tables[column.refers]
        if column.type != "list":
            column.type = target.columns[target.key].type
        if column.default is not None and column.default not in target.aliases:
            column.default = None
        column.format = None
        bare = name.removesuffix("_ids").removesuffix("Ids").removesuffix("_id").removesuffix("Id")
        bare += "s" if column.type == "list" else ""
        titled = target.title and target.title != target.key and not target.open
        if titled and target is not table and "".join(split(bare)) not in taken:
            column.shows = bare


def _rename_keys(tables: dict[str, Table], plans: dict[Reading, Plan]) -> None:
    for plan in plans.values():
        table = tables[plan.table or ""]
        key = "id" if "id" in table.columns else table.key
        plan.params = {
            path: f"{role.split()[0]} {key}" if role.endswith(" id") and len(role.split()) == 2 else role
            for path, role in plan.params.items()
        }
