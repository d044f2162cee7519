"""Cases for the plans that choose rows as a list does, and count, change or delete them.

They start without the seeded rows, any of which might match too.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases import conditions
from worldfleet.authors.emit.cases.calls import Layout
from worldfleet.authors.emit.cases.listed import Listed
from worldfleet.authors.emit.cases.lists import Listing
from worldfleet.authors.emit.cases.scene import Row, Scene
from worldfleet.authors.emit.cases.subject import Attempt, Subject
from worldfleet.authors.emit.cases.writing import WRITING, rivals, write
from worldfleet.formats.cases import Case


class Matched(Listed):
    def __init__(self, subject: Subject, scene: Scene, layout: Layout, *testing: str) -> None:
        super().__init__(subject, scene, layout, *testing)
        self.plan, allowed = subject.plan, subject.allowed(scene)
        self.write = write(subject, scene, layout, allowed | self.values, None)
        self.args |= self.write.args
        self.state = self.write.before | allowed

    def row(self, values: Mapping[str, Any] = {}, *, rank: int | None = None) -> Row:
        state = {name: value for name, value in self.state.items() if name not in self.values}
        return super().row({**state, **values}, rank=rank)

    def shows(self, more: Mapping[str, Any], has: Sequence[Row], lacks: Sequence[Row] = ()) -> None:
        # A write changes the rows, so a case makes only the call that tells them apart.
        if lacks or self.plan.op == "count":
            super().shows(more, has, lacks)

    def marks(self, has: Sequence[Row], lacks: Sequence[Row]) -> dict[str, Any]:
        plan, name = self.plan, self.subject.action.table_name
        tallies = self.subject.action.tallies
        has = has if tallies else has[:1]
        if not self.is_alone():
            return {"has": [row.key for row in has]} if plan.each else {"result": {}}
        result = {"count": len(has)} if tallies else has[0].identity
        if plan.op == "count":
            return {"result": result, "changes": []}
        changes = [
            {"op": plan.op, "table": name, "values": row.identity | self.write.after}
            for row in has
            if plan.op == "delete" or self._alters(row)
        ]
        keys = {"keys": [row.key for row in has]} if plan.each else {}
        return {"result": result | keys, "changes": changes}

    def is_alone(self) -> bool:
        """Whether the table holds only the rows made here, so that no other can match."""
        made = sum(step.insert == self.subject.action.table_name for step in self.scene.steps)
        return made == len(self.rows) and not self.table.rows

    def _alters(self, row: Row) -> bool:
        columns = self.table.columns
        held = {name: row.values.get(name, columns[name].default) for name in self.write.after}
        return bool(self.write.filled) or held != self.write.after


class Matching(Listing):
    def base(self) -> list[str]:
        return [*Subject.base(self), *list(self.having(*WRITING))[:1], *self.having("field", "value")]

    def listed(self, scene: Scene, layout: Layout, *testing: str) -> Matched:
        return Matched(self, scene, layout, *testing)

    def arrange(self, scene: Scene, layout: Layout) -> Attempt:
        matched = self.listed(scene, layout)
        row = matched.row()
        return Attempt([matched.item()], matched.marks([row], []))

    def cases(self) -> Iterator[Case]:
        rounds = self.calls.rounds(self.base(), rivals(self))
        for layout in rounds:
            scene = self.scene()
            matched = self.listed(scene, layout)
            groups = [[self.table.key], *self.table.unique]
            distinct = any(matched.write.after.keys() & set(group) for group in groups)
            for condition, value in matched.presets.items() if matched.several else ():
                matched.row(conditions.failing(scene, self.table, condition, value))
            if not self.action.tallies and matched.is_alone():
                self.call(scene, [matched.item()], refused=True)
            rows = [matched.row() for _ in range(2 if matched.several and not distinct else 1)]
            self.call(scene, [matched.item()], **matched.marks(rows, []))
            new = [path for path in layout if path not in rounds[0]]
            does = f"{self.plan.op}s {'every' if self.action.tallies else 'the first'} match"
            yield scene.case(f"takes {naming.listing(list(new), 'and')} too" if new else does)
        yield from self.by_parameter()
        yield from self._guards()

    def _guards(self) -> Iterator[Case]:
        for name in dict.fromkeys([*self.plan.requires, *self.plan.forbids]):
            scene = self.scene()
            matched = self.listed(scene, self.layout())
            allowed = self.plan.requires.get(name, [])
            barred = self.plan.forbids.get(name) or [scene.other(name, self.table.columns[name], allowed)]
            if name not in matched.values and self.plan.each:
                row = matched.row()
                self.call(scene, [matched.item()], **matched.marks([row], []))
                matched.row({name: barred[0]})
                self.call(scene, [matched.item()], refused=naming.spoken(name))
                yield scene.case(f"minds the {naming.spoken(name)} of each {self.table.noun}")
