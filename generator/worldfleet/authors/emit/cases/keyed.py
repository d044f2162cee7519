"""Cases for the operations that mean one row: `get`, `update`, `upsert`, `delete` and `copy`."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.cases import conditions
from worldfleet.authors.emit.cases.calls import Layout
from worldfleet.authors.emit.cases.scene import Row, Scene
from worldfleet.authors.emit.cases.subject import Attempt, Item, Subject, free_text
from worldfleet.authors.emit.cases.writing import Write, followers, rivals, write
from worldfleet.authors.emit.ordering import NEWEST_FIRST, leading, ordering
from worldfleet.formats.cases import Case
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db.cells import coerce

_DOES = {"get": "gives", "update": "changes", "upsert": "changes", "delete": "deletes", "copy": "copies"}


class Aim(NamedTuple):
    """A row, the arguments that mean it, and what is written to it."""

    row: Row
    keys: Item
    write: Write


class Keyed(Subject):
    def base(self) -> list[str]:
        itemwise = [path for path in self.having("set", "merge") if "[]" in self.action.steps(path)]
        return [
            *super().base(),
            *self._keys(),
            *self.having("field", "value"),
            *([] if self.action.itemwise("key") else itemwise[:1]),
        ]

    def _keys(self) -> list[str]:
        """A key for each column; but of optional ways to name the row, only one."""
        keys = self.having("key")
        ordered = sorted(keys, key=lambda path: not self.action.required(path))
        return list({self._part(path): path for path in reversed(ordered)}.values())[::-1]

    def _part(self, path: str) -> str:
        """Which part of the key a parameter gives. Either of two that give the same part is enough."""
        column = self.roles[path].target
        return "" if column in (self.table.key, *self.table.lookup) else column

    def arrange(self, scene: Scene, layout: Layout) -> Attempt:
        return self.attempt(scene, layout, [self.aim(scene, layout)])

    def aim(
        self, scene: Scene, layout: Layout, state: Mapping[str, Any] = {}, like: Aim | None = None
    ) -> Aim:
        """The row holds `state`. Outside its batch, a call repeats the arguments of `like`."""
        values = {**conditions.meeting(scene, self.table, self.where), **self.allowed(scene), **state}
        made = write(self, scene, layout, values, like and like.write)
        if self.action.target == "first" or (self.action.alias and not self.having("key").keys() & layout):
            return Aim(scene.first_row(self.action.table_name), {}, made)
        values = made.before | values
        if self.plan.op == "copy" and (spare := [n for n in free_text(self.table) if n not in made.after]):
            values.setdefault(spare[0], scene.other(spare[0], self.table.columns[spare[0]]))
        for name in self._carried()[:1]:
            values.setdefault(name, scene.other(name, self.table.columns[name]))
        keys: Item = {}
        own = [path for path, role in self.having("key").items() if role.target == self.table.key]
        for path, role in self.having("key").items():
            twin = next((other for other in keys if self.roles[other] == role), None)
            if path not in layout or path in own:
                continue
            if like and "[]" not in self.action.steps(path):
                keys[path], values[role.target] = like.keys[path], like.row.values[role.target]
            elif twin:
                keys[path] = keys[twin]
            else:
                keys[path], values[role.target] = scene.given(self.table, role.target, layout[path])
        own = [path for path in own if path in layout]
        if own:
            row, word = scene.named_row(self.action.table_name, layout[own[0]], values)
            return Aim(row, keys | dict.fromkeys(own, word), made)
        if self.action.target == "latest":
            return Aim(self._latest(scene, values), keys, made)
        return Aim(scene.row(self.action.table_name, values), keys, made)

    def _carried(self) -> list[str]:
        """The text columns that a row keeps when it moves to another table."""
        theirs = free_text(self.action.tables[self.plan.moves_to]) if self.plan.moves_to else []
        return [name for name in free_text(self.table) if name in theirs]

    def _latest(self, scene: Scene, values: dict[str, Any]) -> Row:
        """The row meant, among one that it is ahead of and some that do not match."""
        name, order = self.action.table_name, ordering(self.table, self.plan.sort) or NEWEST_FIRST
        if order.column is None:
            scene.row(name, values)
        row = scene.row(name, values | leading(self.table, order, 1))
        if order.column:
            scene.row(name, values | leading(self.table, order, 0))
        for rank, (condition, value) in enumerate(self.where.items(), 2):
            unlike = conditions.failing(scene, self.table, condition, value)
            scene.row(name, values | leading(self.table, order, rank) | unlike)
        return row

    def attempt(self, scene: Scene, layout: Layout, aims: list[Aim]) -> Attempt:
        incidental, op = self.incidental(scene, layout), self.plan.op
        results = [self._result(aim) for aim in aims]
        expect: dict[str, Any] = {
            "result": {self.plan.result_table: results} if self.action.batch else results[0]
        }
        if op == "copy":
            expect["has"] = [{self.action.embedded_as(name): []} for name in self.plan.embed]
        elif op != "delete" and aims[0].keys:
            expect["has"] = self.children(scene, aims[0].row.key)
        changes = [self._change(aim) for aim in aims]
        if self.plan.moves_to:
            changes += [
                {"op": "insert", "table": self.plan.moves_to, "values": self._result(aim)} for aim in aims
            ]
        if None not in changes:
            expect["changes"] = [change for change in changes if change]
        if blank := [{column: None} for column in aims[0].write.filled]:
            expect["lacks"] = blank
        return Attempt([incidental | aim.keys | aim.write.args for aim in aims], expect)

    def _result(self, aim: Aim) -> dict[str, Any]:
        if self.plan.moves_to:
            kept = {name: aim.row.values[name] for name in self._carried() if name in aim.row.values}
            return kept | aim.write.after
        if self.plan.op == "copy" or self.table.key in followers(self.table, aim.write):
            return {}
        if self.action.target == "first" and self.plan.op != "delete":
            hidden = {EXTRA, *(name for name, column in self.table.columns.items() if column.secret)}
            after = {name: value for name, value in aim.write.after.items() if name not in hidden}
            unsure = aim.write.before.keys() - self.plan.sets.keys()
            return aim.row.identity | {name: after[name] for name in after if name not in unsure}
        return {self.table.key: aim.write.after.get(self.table.key, aim.row.key)}

    def _change(self, aim: Aim) -> dict[str, Any] | None:
        """The change to the row; nothing, if there is none; and None, if that depends on the seed."""
        row, made, table = aim.row, aim.write, self.action.table_name
        if self.plan.op == "get":
            return {}
        if self.plan.op == "copy":
            kept = {name: row.values[name] for name in free_text(self.table) if name in row.values}
            return {"op": "insert", "table": table, "values": kept | made.after}
        if not aim.keys and not self.plan.where:
            return None
        if self.plan.op == "delete":
            return {"op": "delete", "table": table, "values": row.identity}
        altered = [name for name, value in made.after.items() if row.values.get(name) != value] + made.filled
        altered += (paths := followers(self.table, made))
        if not altered or self.table.key in altered or (paths and self.plan.embed):
            return None
        return {"op": "update", "table": table, "values": row.identity | made.after, "only": altered}

    def cases(self) -> Iterator[Case]:
        yield from self._works()
        if self.having("key"):
            yield from self._finds_by_other_keys()
            yield from [self._inserts()] if self.plan.op == "upsert" else self._misses()
        yield from self._guards()

    def _works(self) -> Iterator[Case]:
        rounds = self.calls.rounds(self.base(), rivals(self))
        for number, layout in enumerate(rounds):
            scene = self.scene()
            aims = [self.aim(scene, layout)]
            if self.action.itemwise("key") and self._each_has_its_own(layout):
                aims.append(self.aim(scene, layout, like=aims[0]))
            self.succeed(scene, self.attempt(scene, layout, aims))
            new = naming.listing([path for path in layout if path not in rounds[0]] or [""], "and")
            yield scene.case(f"takes {new} too" if number else f"{_DOES[self.plan.op]} the {self.table.noun}")
        least = self.layout()
        optional = [path for path in rounds[0] if path not in least]
        if optional and self.action.target != "first" and self.plan.op != "copy":
            scene, layout = self.scene(), self.layout(*optional[-1:] if len(optional) > 1 else [])
            left = [self.roles[path].target for path in optional if path not in layout]
            free = set(free_text(self.table)) - self.guarded()
            texts = [name for name in left if name in free]
            state = {name: scene.other(name, self.table.columns[name]) for name in texts[:3]}
            self.succeed(scene, self.attempt(scene, layout, [self.aim(scene, layout, state)]))
            yield scene.case("keeps the fields that it is not given")

    def guarded(self) -> set[str]:
        """The columns whose values the plan fixes or checks."""
        return {*self.plan.requires, *self.plan.forbids, *self.plan.where, *self.plan.sets}

    def _each_has_its_own(self, layout: Layout) -> bool:
        """Whether two items of a batch can mean two rows."""
        named = all("[]" in self.action.steps(path) for path in self.action.naming if path in layout)
        return named and self.calls.takes(layout, 2)

    def _finds_by_other_keys(self) -> Iterator[Case]:
        base = self.base()
        for path in self.having("key"):
            others = [one for one in base if one not in self._keys() or self._part(one) != self._part(path)]
            layout = self.calls.layout([*others, path])
            if layout is not None and path not in self.layout():
                scene = self.scene()
                self.succeed(scene, self.arrange(scene, layout))
                yield scene.case(f"finds the {self.table.noun} by {path}")
        if self.action.alias:
            scene = self.scene()
            self.succeed(scene, self.arrange(scene, self.calls.least(Subject.base(self))))
            yield scene.case(f"means {self.action.alias} when it is given no {self.table.noun}")

    def _misses(self) -> Iterator[Case]:
        """Each key in turn is wrong, and then all are right."""
        scene, layout = self.scene(), self.layout()
        aim = self.aim(scene, layout)
        attempt = self.attempt(scene, layout, [aim])
        for path in aim.keys if not self.table.open else ():
            column = self.roles[path].target
            if column == self.table.key:
                wrong = scene.unknown(self.table, layout[path])
            else:
                wrong = scene.given(self.table, column, layout[path], [aim.row.values[column]])[0]
            if wrong != aim.keys[path]:
                twins = [other for other in aim.keys if self.roles[other].target == column]
                self.miss(scene, attempt, dict.fromkeys(twins, wrong))
        unnamed = {path: value for path, value in attempt.items[0].items() if path not in self.action.naming}
        optional = self.action.naming and not (self.action.alias or self.action.batch)
        if optional and (rest := self.calls.layout(unnamed)) is not None and rest.keys() == unnamed.keys():
            self.call(scene, [unnamed], refused=True)
        overridden = {self.roles[path].target for path in aim.keys}
        for condition, value in self.where.items():
            if self.action.target == "keyed" and condition not in overridden:
                unlike = conditions.failing(scene, self.table, condition, value)
                self.miss(scene, attempt, self.aim(scene, layout, unlike).keys)
        if any(step.call for step in scene.steps):
            self.succeed(scene, attempt)
            yield scene.case(
                f"{'skips' if self.plan.skips else 'refuses'} keys that fit no {self.table.noun}"
            )

    def _inserts(self) -> Case:
        scene, layout = self.scene(), self.layout()
        made, keys, held = write(self, scene, layout, {}, None), {}, {}
        for path, role in self.having("key").items():
            if path in layout:
                keys[path], held[role.target] = scene.given(self.table, role.target, layout[path])
        for path, role in self.having("merge", "add").items():
            if path in layout:  # A new row has nothing to add to, so it holds just what is given.
                made.after[role.target] = coerce(self.table.columns[role.target], made.held[path])
        change = {"op": "insert", "table": self.action.table_name, "values": held | made.after}
        self.call(scene, [self.incidental(scene, layout) | keys | made.args], changes=[change])
        return scene.case(f"makes the {self.table.noun} if there is none")

    def _guards(self) -> Iterator[Case]:
        layout = self.layout()
        if self.action.target == "first":
            return  # What the first row holds is up to the seed.
        for name in dict.fromkeys([*self.plan.requires, *self.plan.forbids]):
            scene, allowed = self.scene(), self.plan.requires.get(name, [])
            barred = self.plan.forbids.get(name, [])
            if allowed:
                barred = [*barred, scene.other(name, self.table.columns[name], allowed)]
            for value in barred if name not in self.plan.where else ():
                attempt = self.attempt(scene, layout, [self.aim(scene, layout, {name: value})])
                self.refuse(scene, attempt, {}, naming.spoken(name))
            for state in [{name: value} for value in allowed[1:]] or [{}]:
                self.succeed(scene, self.attempt(scene, layout, [self.aim(scene, layout, state)]))
            yield scene.case(f"minds the {naming.spoken(name)} of the {self.table.noun}")
