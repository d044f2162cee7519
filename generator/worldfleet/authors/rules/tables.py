"""The last pass: each table's key, parent, stamps and defaults, and what its reads include."""

from worldfleet.authors.rules.filters import stamp_column
from worldfleet.authors.rules.ids import id_column, naming_columns
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.roles import aliases
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS, TYPICAL
from worldfleet.authors.rules.words import holds, normal, split
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import EXTRA, Column, Table

_FIRST_STATES = (
    "draft",
    "new",
    "open",
    "opened",
    "not_started",
    "todo",
    "to_do",
    "pending",
    "backlog",
    "created",
    "triggered",
    "unresolved",
    "queued",
    "active",
)


def add_typical_columns(sheet: Sheet, sketch: Sketch) -> None:
    """Records that no tool makes have no declared fields, so they get those usual for their kind."""
    if sheet.always is not None or (sheet.written and not sheet.entity.given):
        return
    for key in TYPICAL.get(sheet.entity.name[-1], [] if sheet.title else ["name"]):
        if not (key in ("name", "title") and sheet.first(("name", "title"))) and not (
            key == "status" and sheet.first(PARAMETERS.statuses)
        ):
            name = sketch.ensure(sheet, key, type="integer" if key in ("amount", "size") else "text")
            sheet.columns[name].required |= key in ("name", "title", "email", "username")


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
    _embed(tables, plans, sketch)
    return tables


def _in_use(sketch: Sketch, plans: dict[Reading, Plan]) -> list[Sheet]:
    names = [name for plan in plans.values() for name in (plan.table or "", *plan.also)]
    names += [
        role.target
        for plan in plans.values()
        for role in plan.roles().values()
        if role.kind in ("check", "children", "within")
    ]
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
        target = sketch.table(sheet.columns[name].refers or "")
        above = sum(
            bool(target.references(sketch.table(sheet.columns[other].refers or "")))
            for other in fixed
            if other != name
        )
        return above, name in scopes, target.entity.name[-1] not in NOUNS.people

    return max(fixed, key=rank, default=None)


def _break_cycles(parents: dict[Sheet, str | None], sketch: Sketch) -> None:
    for sheet in parents:
        seen, at = set(), sheet
        while at not in seen and (parent := parents[at]):
            seen.add(at)
            at = sketch.table(at.columns[parent].refers or "")
        if at is sheet and seen:
            parents[sheet] = None


def _table(sheet: Sheet, sketch: Sketch, parent: str | None, lookup: list[str]) -> Table:
    readings = [reading for reading in sheet.entity.readings if reading.op != "none"]
    made = sheet.always is not None
    given = made or any(reading.op == "list" for reading in readings) or bool(sheet.written & {parent})
    alone = not given and not sheet.namers
    for name in sheet.always or ():
        sheet.columns[name].required = sheet.columns[name].default is None
    _default_status(sheet)
    _inherit_scopes(sheet, sketch, parent)
    if (above := sheet.meaning.get("parent")) and sheet.entity.name[-1] in NOUNS.nested:
        sheet.columns[above].cascades = (
            sheet.columns[above].refers == sheet.name and sheet.columns[above].type != "list"
        )
    if not alone:
        stamp_column("created", sheet, sketch)
    if any(reading.op in ("update", "upsert", "transition") for reading in readings):
        stamp_column("updated", sheet, sketch)
    sheet.columns["id"] = id_column(sheet, sketch)
    key, unique = "id", [group for group in sheet.unique if len(group) > 1]
    by_name = (
        sheet.namers
        and not sheet.copied_unnamed
        and not any(p.is_id or p.described_as_id or p.suffix in ("number", "key") for p in sheet.namers)
    )
    natural = next(
        (name for name in lookup if name in sheet.everywhere and sheet.columns[name].type == "text"), None
    )
    if by_name and natural and sheet.meaning.get("content") != natural:
        scopes = _scopes(sheet, sketch)
        if scopes or not any(param.suffix for param in sheet.namers):
            unique.append([*scopes, natural])
        else:
            key = natural
            del sheet.columns["id"]
    elif sheet.chosen_ids and parent and not any(other.references(sheet) for other in sketch.sheets.values()):
        key = "row_id"
        unique.append([parent, "id"])
        sheet.columns = {key: Column(type="integer", generate="{n}"), **sheet.columns}
    elif (
        not sheet.copied_unnamed
        and sheet.title in lookup
        and sheet.title in sheet.written
        and not any(p.is_id for p in sheet.namers)
        and sheet.meaning.get("name") == sheet.title
    ):
        unique.append([*_scopes(sheet, sketch), sheet.title or ""])
    words = [*sheet.aliases, *(word for param in sheet.namers for word in aliases(param))]
    if sheet.entity.name[-1] in NOUNS.people and sheet.single:
        words.append("me")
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


def _inherit_scopes(sheet: Sheet, sketch: Sketch, parent: str | None) -> None:
    """A card made in a list, with no board given, is on the list's board."""
    owner = sketch.table(sheet.columns[parent].refers or "") if parent else None
    for name, column in sheet.columns.items():
        if (
            owner
            and column.refers not in (None, sheet.name)
            and not (column.required or column.generate or column.default)
            and column.type != "list"
        ):
            via = [
                other
                for other in owner.references(sketch.table(column.refers or ""))
                if other == name and owner.columns[other].type != "list"
            ]
            if via and sketch.table(column.refers or "").entity is not sketch.entities.people:
                column.generate = f"{{{parent}.{via[0]}}}"


def _springs_up(sheet: Sheet) -> bool:
    """Collections and tags that no tool makes come to be when a record is put in one."""
    by_id = any(param.is_id for param in sheet.namers) and sheet.entity.name[-1] not in (
        "collection",
        "namespace",
    )
    return sheet.always is None and sheet.entity.name[-1] in NOUNS.implicit and not by_id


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
    column = sheet.columns[name] if name else None
    if (
        column
        and column.default is None
        and not column.refers
        and not column.required
        and column.type == "text"
        and sheet.always is not None
    ):
        spelled = {"_".join(split(str(value))): value for value in column.values}
        column.default = next(
            (spelled[state] for state in _FIRST_STATES if state in spelled), next(iter(column.values), None)
        )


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
        bare = name.removesuffix("_ids").removesuffix("Ids").removesuffix("_id").removesuffix("Id") + (
            "s" if column.type == "list" else ""
        )
        if (
            target.title
            and target.title != target.key
            and target is not table
            and "".join(split(bare)) not in taken
            and not target.open
        ):
            column.shows = bare


def _rename_keys(tables: dict[str, Table], plans: dict[Reading, Plan]) -> None:
    for plan in plans.values():
        table = tables[plan.table or ""]
        key = "id" if "id" in table.columns else table.key
        plan.params = {
            path: f"{role.split()[0]} {key}" if role.endswith(" id") and len(role.split()) == 2 else role
            for path, role in plan.params.items()
        }


def _embed(tables: dict[str, Table], plans: dict[Reading, Plan], sketch: Sketch) -> None:
    """A read includes the child records that it mentions, and those that no other tool could show."""
    listed = {plan.table for plan in plans.values() if plan.op == "list"}
    fetched = {plan.table for plan in plans.values() if plan.op == "get"}
    for reading, plan in plans.items():
        if plan.also or not (plan.op == "get" or (plan.op == "list" and plan.table not in fetched)):
            continue
        said = normal(
            split(
                " ".join(
                    [reading.tool.description[:300], *(p.name for p in reading.params if p.type == "boolean")]
                )
            )
        )
        for name, child in tables.items():
            sheet = sketch.table(name)
            links = [
                column
                for column in sheet.references(sketch.table(plan.table or ""))
                if child.columns[column].type != "list"
            ]
            if (
                name == plan.table
                and links
                and plan.op == "get"
                and any("children" in r.views and r.op == "create" for r in sheet.entity.readings)
            ):
                plan.embed.append(name)
            if name == plan.table or not links or name in tables[plan.table or ""].columns:
                continue
            unread = (
                name not in listed
                and sheet.always is not None
                and (child.parent in links or (not child.parent and name not in fetched and len(links) == 1))
            )
            mentioned = (
                plan.op == "get"
                and child.parent in links
                and (
                    holds(said, sheet.entity.name[-1:])
                    or (reading.entity[-1] in NOUNS.implicit and not sketch.table(plan.table or "").written)
                )
            )
            if unread or mentioned:
                plan.embed.append(name)
