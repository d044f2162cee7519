"""Cases for the roles that any operation may have.

A case that expects refusals ends with a call that works, so a tool that refuses everything passes nothing.
"""

from collections.abc import Iterator

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases.subject import Subject, accepted
from worldfleet.formats.cases import Case
from worldfleet.formats.tables import Column


def common_cases(subject: Subject) -> Iterator[Case]:
    yield from _unknown_references(subject)
    yield from _unsupported(subject)
    yield from _dry_runs(subject)


def _unknown_references(subject: Subject) -> Iterator[Case]:
    tables, columns = subject.action.tables, subject.table.columns
    named = {path: role.target for path, role in subject.having("check").items()}
    references = {
        path: target
        for path, role in subject.having("set", "add", "filter").items()
        if role.target in columns and (target := columns[role.target].refers) and role.detail in ("", "eq")
        if not (tables[target].open or columns[role.target].loose)
    }
    # `db` checks every reference alike, so one stands for all.
    named |= dict(list(references.items())[:1])
    paths = [path for path, name in named.items() if not tables[name].open and subject.allows(path)]
    if not paths or not subject.allows(*paths):
        return
    scene, layout = subject.scene(), subject.layout(*paths)
    attempt = subject.arrange(scene, layout)
    for path in paths:
        wrong = scene.unknown(tables[named[path]], layout[path])
        if wrong != attempt.items[0].get(path):
            subject.refuse(scene, attempt, {path: wrong})
    subject.succeed(scene, attempt)
    yield scene.case(f"refuses an unknown {naming.listing(list(paths))}")


def _unsupported(subject: Subject) -> Iterator[Case]:
    paths = [path for path in subject.having("refuse") if subject.allows(path)]
    if not paths:
        return
    usual = [path for path in paths if subject.action.default(path)]
    usual = [path for path in usual if accepted(subject.layout(path)[path], subject.action.default(path))]
    scene = subject.scene()
    attempt = subject.arrange(scene, subject.layout(*usual if subject.allows(*usual) else ()))
    for path in paths:
        default = subject.action.default(path)
        value = scene.value(
            subject.action.steps(path)[-1], Column(), subject.layout(path)[path], [default or False]
        )
        if value != default and (value or (default and value in (False, 0))):
            subject.refuse(scene, attempt, {path: value}, path)
    subject.succeed(scene, attempt)
    yield scene.case("refuses what it cannot honour")


def _dry_runs(subject: Subject) -> Iterator[Case]:
    for path in subject.having("dry_run"):
        layout = subject.layout(path)
        if subject.allows(path) and (yes := accepted(layout[path], True, "true", 1, ["All"], "All")):
            scene = subject.scene()
            attempt = subject.arrange(scene, layout)
            subject.call(scene, [attempt.items[0] | {path: yes}], **(attempt.expect | {"changes": []}))
            yield scene.case(f"changes nothing with {path}")
