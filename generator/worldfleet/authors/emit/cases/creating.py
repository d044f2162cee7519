"""Cases for a `create`."""

from collections.abc import Iterator
from typing import Any

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases.calls import Layout
from worldfleet.authors.emit.cases.scene import Scene
from worldfleet.authors.emit.cases.subject import Attempt, Subject
from worldfleet.authors.emit.cases.writing import Write, rivals, write
from worldfleet.formats.cases import Case


class Creating(Subject):
    def base(self) -> list[str]:
        """A batch or a child needs a field, and a key that is not generated needs its parameter."""
        key = self.table.columns[self.table.key]
        keys = [path for path, role in self.having("set").items() if role.target == self.table.key]
        itemwise = [path for path in self.having("set") if "[]" in self.action.steps(path)]
        children = {role.detail: path for path, role in self.having("child").items()}
        needed = [path for parent, path in children.items() if self.action.required(parent)]
        return [*super().base(), *itemwise[:1], *needed, *([] if key.generate else keys[:1])]

    def arrange(self, scene: Scene, layout: Layout) -> Attempt:
        return self.attempt(scene, layout, self.writes(scene, layout))

    def writes(self, scene: Scene, layout: Layout, *, several: bool = False) -> list[Write]:
        first = write(self, scene, layout, {}, None)
        if several and self.action.batch and not self.having("child") and self.calls.takes(layout, 2):
            return [first, write(self, scene, layout, {}, first)]
        return [first]

    def attempt(self, scene: Scene, layout: Layout, writes: list[Write]) -> Attempt:
        name, incidental = self.action.table_name, self.incidental(scene, layout)
        changes = [{"op": "insert", "table": name, "values": one.after} for one in writes]
        shown: dict[str, Any] = {self.action.embedded_as(child): [] for child in self.plan.embed}
        for path, values in writes[0].children.items():
            child = self.action.roles[path].target
            changes.append({"op": "insert", "table": child, "values": values})
            shown.setdefault(self.action.embedded_as(child), []).append({})
        result = {name: [shown] * len(writes)} if self.action.batch else shown
        expect: dict[str, Any] = {"changes": changes, "result": result}
        if blank := [{column: None} for column in writes[0].filled]:
            expect["lacks"] = blank
        return Attempt([incidental | one.args for one in writes], expect)

    def cases(self) -> Iterator[Case]:
        noun, least = self.table.noun, self.layout()
        rounds = self.calls.rounds(self.base(), rivals(self))
        for number, layout in enumerate(rounds):
            scene = self.scene()
            self.succeed(scene, self.attempt(scene, layout, self.writes(scene, layout, several=True)))
            new = [path for path in layout if path not in rounds[0]]
            yield scene.case(
                f"takes {naming.listing(list(new), 'and')} too" if number else f"stores the {noun}"
            )
        if least != rounds[0]:
            scene = self.scene()
            self.succeed(scene, self.arrange(scene, least))
            yield scene.case("needs only the required arguments")
        yield self._repeated(rounds[0] if self._unique(rounds[0]) else least)

    def _unique(self, layout: Layout) -> bool:
        written = {role.target for path, role in self.having("set").items() if path in layout}
        return any(written.issuperset(group) for group in [[self.table.key], *self.table.unique])

    def _repeated(self, layout: Layout) -> Case:
        scene = self.scene()
        attempt = self.arrange(scene, layout)
        self.succeed(scene, attempt)
        if self._unique(layout):
            self.miss(scene, attempt, {})
            return scene.case(f"{'skips' if self.plan.skips else 'refuses'} a duplicate")
        self.succeed(scene, self.arrange(scene, layout))
        return scene.case(f"makes a new {self.table.noun} each time")
