"""Cases for what only a `get` does: giving some fields, and looking in several tables."""

from collections.abc import Iterator

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases.keyed import Keyed
from worldfleet.authors.emit.cases.subject import accepted, free_text
from worldfleet.formats.cases import Case


def getting_cases(subject: Keyed) -> Iterator[Case]:
    if subject.plan.op == "get":
        yield from _projects(subject)
        yield from _looks_further(subject)


def _projects(subject: Keyed) -> Iterator[Case]:
    texts = [name for name in free_text(subject.table) if name not in subject.guarded()]
    texts = [name for name in texts if name not in {role.target for role in subject.having("key").values()}]
    for path in subject.having("fields") if texts and subject.action.target != "first" else ():
        scene, layout = subject.scene(), subject.layout(path)
        others = [name for name in subject.table.columns if name != texts[0]]
        choices = [form for name in others for form in (name, [name])]
        if (fields := accepted(layout.get(path, {"not": {}}), *choices)) is not None:
            secret = scene.other(texts[0], subject.table.columns[texts[0]].model_copy(update={"values": []}))
            attempt = subject.attempt(scene, layout, [subject.aim(scene, layout, {texts[0]: secret})])
            subject.call(
                scene,
                [attempt.items[0] | {path: fields}],
                result=attempt.expect["result"],
                lacks=[secret],
            )
            yield scene.case(f"gives only the {path} asked for")


def _looks_further(subject: Keyed) -> Iterator[Case]:
    layout = subject.layout()
    keys = [path for path in subject.having("key") if path in layout]
    by_key_alone = [subject.roles[path].target for path in keys] == [subject.table.key]
    if subject.plan.also and by_key_alone and not (subject.guarded() or subject.action.batch):
        scene = subject.scene()
        for name in subject.plan.also:
            column = subject.action.tables[name].key
            word, held = scene.given(subject.action.tables[name], column, layout[keys[0]])
            row = scene.row(name, {column: held})
            subject.call(scene, [subject.incidental(scene, layout) | {keys[0]: word}], result=row.identity)
        yield scene.case(f"looks in {naming.listing(list(subject.plan.also), 'and')} too")
