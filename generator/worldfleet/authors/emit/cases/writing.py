"""What a call writes: its arguments, the row that shows them at work, and the row afterwards."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from worldfleet.authors import parameters
from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases.calls import Layout
from worldfleet.authors.emit.cases.scene import Scene
from worldfleet.authors.emit.cases.subject import Item, Subject, free_text
from worldfleet.formats.tables import EXTRA, Table
from worldfleet.runtime import templates
from worldfleet.runtime.db.cells import as_text, coerce, leaves
from worldfleet.runtime.seeding.samples import fits

WRITING = ("set", "merge", "add", "remove", "child")


@dataclass
class Write:
    args: Item = field(default_factory=dict)
    held: Item = field(default_factory=dict)
    """Each argument as its column holds it."""
    before: dict[str, Any] = field(default_factory=dict)
    after: dict[str, Any] = field(default_factory=dict)
    filled: list[str] = field(default_factory=list)
    """Columns that get a value which a case cannot foretell, such as the time."""
    children: dict[str, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    """One new row for each `children` parameter."""


def write(
    subject: Subject, scene: Scene, layout: Layout, state: Mapping[str, Any], like: Write | None
) -> Write:
    """`state` is what the row holds beforehand. Outside its batch, a call repeats the values of `like`."""
    made = Write()
    _fixed(subject, scene, state, made)
    # Of two parameters for one column, the first wins.
    for path, role in reversed(subject.having(*WRITING).items()):
        if path not in layout:
            continue
        child = subject.action.roles[role.detail].target if role.kind == "child" else None
        table, name = subject.action.tables[child] if child else subject.table, role.target
        if not name:
            made.args[path] = made.children[role.detail] = {}
            continue
        if like and "[]" not in subject.action.steps(path):
            made.args[path], made.held[path] = like.args[path], like.held[path]
        else:
            usual = [state.get(name), subject.plan.sets.get(name), _default(table, name)]
            avoid = [value for value in usual if value is not None]
            made.args[path], made.held[path] = scene.given(table, name, layout[path], avoid)
        if role.kind in ("set", "child"):
            _put(made.children[role.detail] if child else made.after, table, name, made.held[path])
        else:
            _amend(scene, table, role.kind, name, made.held[path], made)
    _named_field(subject, scene, layout, state, made)
    columns = subject.action.tables[subject.plan.result_table].columns
    made.after = {name: made.after[name] for name in columns if name in made.after}
    return made


def rivals(subject: Subject) -> dict[str, str]:
    """What each writing parameter is aimed at. Two with one aim would hide each other in a call."""
    return {path: f"{role.target} {role.detail}" for path, role in subject.having(*WRITING).items()}


def followers(table: Table, made: Write) -> list[str]:
    """The columns that are rendered again because of what is written."""
    written = {*made.after, *made.filled}
    return [
        name
        for name, column in table.columns.items()
        if column.follows and name not in written
        if any(part.partition(".")[0] in written for part in templates.parts(column.generate or ""))
    ]


def _named_field(
    subject: Subject, scene: Scene, layout: Layout, state: Mapping[str, Any], made: Write
) -> None:
    fields, values = (
        [path for path in subject.having(kind) if path in layout] for kind in ("field", "value")
    )
    if not (fields and values):
        return
    table, offered = subject.table, parameters.plain(layout[fields[0]]).get("enum", [])
    keys = {table.key, *(role.target for role in subject.having("key").values())}
    words = [word for word in offered if isinstance(word, str)] or [*free_text(table), *table.columns]
    named = {word: naming.column_for(table, word) for word in words if fits(layout[fields[0]], word)}
    usable = [
        word
        for word, name in named.items()
        if name not in (*keys, EXTRA) and (name or EXTRA in table.columns)
    ]
    for word in sorted(
        usable, key=lambda word: named[word] not in free_text(table) or named[word] in made.after
    )[:1]:
        name = named[word] or word
        avoid = [value for value in (state.get(name), _default(table, name)) if value is not None]
        made.args[fields[0]] = word
        made.args[values[0]], held = scene.given(table, name, layout[values[0]], avoid)
        _put(made.after, table, name, held)


def _default(table: Table, name: str) -> Any:
    return table.columns[name].default if name in table.columns else None


def _put(values: dict[str, Any], table: Table, name: str, value: Any) -> None:
    if name in table.columns:
        values[name] = value
    else:
        values[EXTRA] = {**values.get(EXTRA, {}), name: value}


def _fixed(subject: Subject, scene: Scene, state: Mapping[str, Any], made: Write) -> None:
    plan = subject.plan
    for name, value in {**(plan.where if plan.op == "create" else {}), **plan.sets}.items():
        column = subject.action.tables[plan.result_table].columns[name]
        if value == "$now" or (column.refers and value):
            made.filled.append(name)
            if column.refers:
                scene.row(column.refers)
            continue
        made.after[name] = coerce(column, [] if value is None and column.type == "list" else value)
        if (
            name not in state
            and plan.op not in ("create", "delete")
            and (not value or value == column.default)
        ):
            made.before[name] = scene.other(name, column, [value])


def _amend(scene: Scene, table: Table, kind: str, name: str, value: Any, made: Write) -> None:
    if name not in made.before:
        kept = {"kept": "as it was"} if kind == "merge" else scene.other(name, table.columns[name], [value])
        made.before[name] = made.after[name] = kept
    if kind == "merge":
        made.after[name] = made.after[name] | value if isinstance(value, dict) else value
    elif kind == "add" and table.columns[name].type == "text":
        made.after[name] = "\n".join(map(as_text, leaves([made.after[name], value])))
    elif kind == "add":
        made.after[name] = [*_items(made.after[name]), *_items(value)]
    else:
        made.before[name] = [*_items(made.before[name]), *_items(value)]


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
