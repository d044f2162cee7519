"""Cases that see a write through another tool."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from worldfleet.authors.emit import listing
from worldfleet.authors.emit.cases.creating import Creating
from worldfleet.authors.emit.cases.keyed import Keyed
from worldfleet.authors.emit.cases.scene import Row, Scene
from worldfleet.authors.emit.cases.subject import Item, Subject
from worldfleet.authors.emit.cases.writing import followers
from worldfleet.formats.cases import Case
from worldfleet.formats.tables import EXTRA


def round_trip(writer: Subject, others: Sequence[Subject]) -> Case | None:
    """One case that reads back what `writer` did, by the first of `others` that can."""
    if not isinstance(writer, Creating | Keyed) or writer.plan.op not in ("create", "update", "delete"):
        return None
    if writer.action.batch or (isinstance(writer, Keyed) and writer.action.target != "keyed"):
        return None
    readers = [one for one in others if one.action.table_name == writer.action.table_name and _is_simple(one)]
    trips = (_trip(writer, reader) for reader in sorted(readers, key=lambda one: one.plan.op != "get"))
    return next(filter(None, trips), None)


def _is_simple(reader: Subject) -> bool:
    """Whether it gives any row that its arguments point to, however many others there are."""
    plan, action = reader.plan, reader.action
    if plan.where or plan.requires or plan.forbids or action.batch or reader.table.open:
        return False
    if plan.op == "list":
        return not (
            listing.presets(action) or listing.usual(action, "sort") or listing.usual(action, "order")
        )
    return plan.op == "get" and action.target == "keyed"


def _needs(reader: Subject) -> dict[str, str] | None:
    """The column behind each parameter that a call must give, if each has one."""
    roles = {path: reader.roles[path] for path in reader.layout() if path in reader.roles}
    direct = all(
        role.kind in ("key", "filter")
        and not role.detail
        and reader.action.type_of(path) not in ("array", "object")
        for path, role in roles.items()
    )
    return {path: role.target for path, role in roles.items()} if direct else None


def _trip(writer: Creating | Keyed, reader: Subject) -> Case | None:
    if (needs := _needs(reader)) is None:
        return None
    scene, table = writer.scene(), writer.table
    sets = {role.target: path for path, role in reversed(writer.having("set").items())}
    wanted = [sets[name] for name in (*needs.values(), table.title) if name in sets]
    if not all(_takes(scene, reader, path, name) for path, name in needs.items()):
        return None
    if isinstance(writer, Creating):
        layout = writer.layout(*wanted)
        [made] = writer.writes(scene, layout)
        attempt = writer.attempt(scene, layout, [made])
        row = Row(scene.name("made"), table, {})
        generated = [name for name, column in table.columns.items() if column.generate and not column.refers]
        known = {*made.after, *generated}
        if not writer.allows(*wanted) or not known.issuperset(needs.values()):
            return None
        writer.call(scene, attempt.items, save=row.name)
    else:
        wanted = wanted[-1:] if table.title in sets else list(sets.values())[-1:]
        layout = writer.layout(*wanted if writer.allows(*wanted) else ())
        aimed = {role.target for path, role in writer.having("key").items() if path in layout}
        schemas = {name: reader.layout()[path] for path, name in needs.items()}
        extra = [name for name in schemas if name != table.key and name not in aimed]
        aim = writer.aim(scene, layout, {name: scene.given(table, name, schemas[name])[1] for name in extra})
        row, made = aim.row, aim.write
        if {*made.after, *followers(table, made)} & {table.key, *needs.values()}:
            return None
        writer.call(scene, writer.attempt(scene, layout, [aim]).items)
    item: Item = reader.incidental(scene, reader.layout()) | {path: row[name] for path, name in needs.items()}
    if writer.plan.op == "delete":
        reader.call(
            scene, [item], **({"refused": True} if reader.plan.op == "get" else {"lacks": [row.identity]})
        )
        return scene.case(f"is gone for {reader.action.tool.name}")
    reader.call(scene, [item], has=[row.identity | dict(_shown(writer, made.after))])
    return scene.case(f"is seen by {reader.action.tool.name}")


def _takes(scene: Scene, reader: Subject, path: str, name: str) -> bool:
    """Whether the parameter accepts the keys that the column holds. If not, the fault is not the writer's."""
    column = reader.table.columns[name]
    if column.refers:
        target = scene.tables[column.refers]
        column = target.columns[target.key]
    return not column.generate or scene.example(column, reader.layout()[path]) is not None


def _shown(writer: Subject, values: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, value in values.items():
        if name != EXTRA and not writer.table.columns[name].secret:
            yield name, value
