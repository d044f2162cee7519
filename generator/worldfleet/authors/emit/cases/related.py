"""Cases for what a change to one row means for the rows that refer to it, and for a field given by name."""

from collections.abc import Iterator

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases import conditions
from worldfleet.authors.emit.cases.escaping import Escaped, escaped, saved
from worldfleet.authors.emit.cases.keyed import Keyed
from worldfleet.authors.emit.cases.subject import accepted
from worldfleet.authors.emit.cases.writing import followers
from worldfleet.formats.cases import Case
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime import templates


def related_cases(subject: Keyed) -> Iterator[Case]:
    if subject.action.target == "keyed" and subject.plan.op in ("update", "delete"):
        yield from _blocked(subject)
        yield from _followed(subject)
        yield from _unknown_fields(subject)


def cascade_cases(subject: Keyed) -> Iterator[Case]:
    if subject.plan.op != "delete" or subject.action.target != "keyed":
        return
    name, layout = subject.action.table_name, subject.layout()
    owned = {
        child: table.parent
        for child, table in subject.action.tables.items()
        if table.parent
        and child not in subject.plan.blocked_by
        and table.columns[table.parent].refers == name
        and table.columns[table.parent].type != "list"
    }
    if owned:
        scene = subject.scene()
        aim = subject.aim(scene, layout)
        attempt = subject.attempt(scene, layout, [aim])
        for child, parent in owned.items():
            row = scene.row(child, {parent: aim.row.key})
            attempt.expect["changes"].append({"op": "delete", "table": child, "values": row.identity})
        subject.succeed(scene, attempt)
        yield scene.case(f"deletes its {naming.listing([*map(naming.spoken, owned)], 'and')} too")


def _blocked(subject: Keyed) -> Iterator[Case]:
    for name, where in subject.plan.blocked_by.items():
        scene, layout, other = subject.scene(), subject.layout(), subject.action.tables[name]
        link = next(own for own, column in other.columns.items() if column.refers == subject.plan.table)
        for condition in [None, *where]:
            aim = subject.aim(scene, layout)
            attempt = subject.attempt(scene, layout, [aim])
            unlike = conditions.failing(scene, other, condition, where[condition]) if condition else {}
            key = [aim.row.key] if other.columns[link].type == "list" else aim.row.key
            scene.row(name, conditions.meeting(scene, other, where) | unlike | {link: key})
            if condition:
                subject.call(scene, attempt.items, result=attempt.expect["result"])
            else:
                subject.refuse(scene, attempt, {}, f"these {name}")
        if not where:
            subject.succeed(scene, subject.arrange(scene, layout))
        yield scene.case(f"is blocked by its {naming.spoken(name)}")


def _followed(subject: Keyed) -> Iterator[Case]:
    table, name = subject.table, subject.action.table_name
    upward = templates.upward(name, table)
    if not upward or name in subject.plan.blocked_by or table.columns[table.key].follows:
        return
    for path in subject.having("set"):
        scene, layout = subject.scene(), subject.layout(path)
        aim = subject.aim(scene, layout)
        for column in followers(table, aim.write)[:1]:
            template = table.columns[column].generate or ""
            if f"{{{upward[0]}.{column}}}" not in template:
                continue
            child = scene.row(name, {upward[0]: aim.row.key})
            subject.call(scene, subject.attempt(scene, layout, [aim]).items)
            scene.add(select=name, values=aim.row.identity, save="after")
            known = escaped({**child.values, f"{upward[0]}.{column}": saved("after", column)})
            if all(part in known for part in templates.parts(template)):
                expected = {column: Escaped(templates.follow(template, known.get, upward))}
                scene.add(select=name, values=child.identity, result=expected)
                yield scene.case(f"carries its descendants along with {path}")


def _unknown_fields(subject: Keyed) -> Iterator[Case]:
    table, layout = subject.table, subject.layout()
    names = [table.key] if EXTRA in table.columns else [table.key, "narwhal"]
    for path in [path for path in subject.having("field") if path in layout][:1]:
        if wrong := [name for name in names if accepted(layout[path], name)]:
            scene = subject.scene()
            attempt = subject.arrange(scene, layout)
            for name in wrong:
                subject.refuse(scene, attempt, {path: name}, name)
            subject.succeed(scene, attempt)
            yield scene.case(f"refuses a {path} that cannot be written")
