"""Cases for a `list`."""

from collections.abc import Iterator
from typing import Any

from worldfleet.authors.emit import listing, naming
from worldfleet.authors.emit.cases import conditions
from worldfleet.authors.emit.cases.calls import Layout
from worldfleet.authors.emit.cases.escaping import saved
from worldfleet.authors.emit.cases.listed import WORD, Listed, choices, spelled_out, steadying
from worldfleet.authors.emit.cases.scene import Scene
from worldfleet.authors.emit.cases.subject import Attempt, Subject, accepted
from worldfleet.authors.emit.ordering import leading
from worldfleet.formats.cases import Case
from worldfleet.runtime.db.sorting import direction

_LARGEST_PAGE = 10
"""A page size is tested by making more rows than fit, so only up to here."""
_LOOKS = {
    "filter": "filters by",
    "within": "lists only those within",
    "search": "searches by",
    "similar": "finds what is like",
    "query": "answers",
    "sort": "sorts by",
    "order": "turns round by",
    "fields": "gives only the fields in",
    "limit": "stops at",
    "offset": "starts at",
    "page": "turns to",
    "cursor": "continues from",
}


class Listing(Subject):
    def base(self) -> list[str]:
        return [*super().base(), *steadying(self)]

    def arrange(self, scene: Scene, layout: Layout) -> Attempt:
        listed = Listed(self, scene, layout)
        row = listed.row()
        return Attempt([listed.item()], {"has": [row.identity]})

    def listed(self, scene: Scene, layout: Layout, *testing: str) -> Listed:
        return Listed(self, scene, layout, *testing)

    def cases(self) -> Iterator[Case]:
        yield self._lists()
        yield from self.by_parameter()

    def by_parameter(self) -> Iterator[Case]:
        tests = {
            "filter": self._filters,
            "within": self._within,
            "search": self._searches,
            "similar": self._resembles,
            "query": self._searches,
            "sort": self._sorts,
            "order": self._orders,
            "fields": self._projects,
            "limit": self._limits,
        }
        for path, role in self.having(*_LOOKS).items():
            if layout := self._layout_for(path):
                scene = self.scene()
                tests.get(role.kind, self._pages)(self.listed(scene, layout, path), path)
                if any(step.call for step in scene.steps):
                    yield scene.case(f"{_LOOKS[role.kind]} {path}")

    def _layout_for(self, path: str) -> Layout | None:
        """Pages need a set size; and the default for a range's other end might leave no room."""
        role = self.roles[path]
        helpers = list(self.having("limit"))[:1] if role.kind in ("page", "cursor") else []
        for other, end in self.having("filter").items():
            if end.target == role.target and end.detail in conditions.RANGES and self.action.default(other):
                helpers.append(other)
        return self.calls.layout([*self.base(), path, *helpers]) or self.calls.layout([*self.base(), path])

    def _lists(self) -> Case:
        scene = self.scene()
        listed = Listed(self, scene, self.layout())
        ranked = listed.steered and listed.order.column is not None
        rows = [listed.row(rank=1), listed.row(rank=0)] if ranked else [listed.row()]
        hidden = []
        for condition, value in listed.presets.items() if listed.several else ():
            hidden.append(listed.row(conditions.failing(scene, self.table, condition, value)).identity)
        has = [row.identity for row in rows] + self.children(scene, rows[0].key)
        if not (listed.values or self.having("within")):
            has += [scene.row(name).identity for name in self.plan.also]
        self.call(scene, [listed.item()], has=has, lacks=hidden, changes=[])
        if ranked:
            listed.starts({}, result=rows[0].identity)
        return scene.case(f"lists the {naming.spoken(self.action.table_name)}")

    def _filters(self, listed: Listed, path: str) -> None:
        role, schema = self.roles[path], listed.layout[path]
        condition = listing.condition(role)
        preset = listing.presets(self.action).get(condition)
        avoid = [] if preset is None else [preset]
        avoid += conditions.toggled(self.table, role.target, listed.presets)
        probe = conditions.probe(listed.scene, self.table, condition, schema, avoid)
        if probe is None or (role.target in listed.values and role.detail not in conditions.RANGES):
            return
        lifted = [
            barred
            for name, value in listing.presets(self.action).items()
            if path in listing.overriding(self.action, name)
            for barred in conditions.toggled(self.table, role.target, [name]) or [value]
        ]
        if (barred := accepted(schema, *lifted)) is not None:
            probe = conditions.Probe(
                barred, [barred], [listed.scene.other(role.target, self.table.columns[role.target], [barred])]
            )
        # The others are older, so a tool that takes the first match must pass them by.
        lacks = [listed.row({role.target: value}) for value in probe.failing] if listed.several else []
        has = [listed.row({role.target: value}) for value in probe.meeting[: None if listed.several else 1]]
        if role.detail.startswith("include"):
            listed.shows({path: accepted(schema, True, "true", 1)}, has + lacks)
        elif role.detail.startswith("exclude") and (off := accepted(schema, False, "false", 0)) is not None:
            listed.shows({path: off}, has + lacks)
        listed.shows({path: probe.value}, has, lacks)
        if role.detail == "or_all" and (anything := accepted(schema, *listing.EVERYTHING)):
            listed.shows({path: anything}, has + lacks)

    def _within(self, listed: Listed, path: str) -> None:
        member = listed.row()
        lacks = [] if self.table.key in listed.values else [listed.row()]
        item = listed.item(members=[member])
        self.call(listed.scene, [item], **listed.marks([member], lacks))
        if not (holder := self.action.tables[self.roles[path].target]).open:
            self.call(
                listed.scene, [item | {path: listed.scene.unknown(holder, listed.layout[path])}], refused=True
            )

    def _searches(self, listed: Listed, path: str) -> None:
        column, schema, word = listed.spare(), listed.layout[path], "narwhal"
        if column is None or not listed.several:
            return
        usual_words = f"{WORD} " if column in listed.values else ""
        forms: list[Any] = [word, [word]]
        if self.roles[path].kind == "query":
            text = f"{usual_words}{word}"
            forms = [f'{column}:"{text}"', spelled_out(schema, column, text), *forms]
        if (sought := accepted(schema, *forms)) is not None:
            rows = [listed.row({column: f"{usual_words}{text}"}) for text in ("axolotl", word)]
            listed.shows({path: sought}, rows[1:], rows[:1])

    def _resembles(self, listed: Listed, path: str) -> None:
        column, text = listed.spare(), "Where are the narwhals and pangolins?"
        sought = accepted(listed.layout[path], text, [text])
        if column is None or sought is None or not listed.several:
            return
        usual_words = f"{WORD} " if column in listed.values else ""
        texts = ("narwhal pangolin", "a narwhal", "the axolotl")
        rows = [listed.row({column: usual_words + text}) for text in texts]
        listed.shows({path: sought}, rows[:2], rows[2:])
        sorted_anyway = listing.usual(self.action, "sort") or self.having("sort").keys() & listed.args
        if self.plan.op == "list" and not sorted_anyway:
            listed.starts({path: sought}, result=rows[0].identity)

    def _sorts(self, listed: Listed, path: str) -> None:
        schema, before = listed.layout[path], listed.order
        for sort in listed.sorts(schema) if listed.several else ():
            order = listed.ordering(listed.args | {path: sort})
            fresh = order and order.column not in (None, before.column) and listed.leads(order)
            if order and fresh and accepted(schema, sort) is not None:
                first, _ = (listed.row(leading(self.table, order, rank)) for rank in (1, 0))
                listed.starts({path: sort}, result=first.identity)
                break
        for sort in choices(schema):
            if listed.ordering({path: sort}) is None:
                if not listed.rows:
                    listed.row()
                self.call(listed.scene, [listed.item({path: sort})], changes=[])

    def _orders(self, listed: Listed, path: str) -> None:
        schema, before = listed.layout[path], listed.order
        options = [*choices(schema), "asc", "desc", False, True]
        turned = accepted(
            schema, *(value for value in options if direction(value) is (not before.descending))
        )
        after = listed.ordering(listed.args | {path: turned})
        if (
            turned is None
            or after is None
            or not listed.several
            or (after.column and not listed.leads(after))
        ):
            return
        if after.column:
            first = listed.row(leading(self.table, after, 0))
            listed.row()
            listed.starts({path: turned}, result=first.identity)
        else:
            _, newest = listed.row(), listed.row()
            expect = {"result": newest.identity} if after.descending else {"lacks": [newest.identity]}
            listed.starts({path: turned}, **expect)

    def _projects(self, listed: Listed, path: str) -> None:
        if (column := listed.spare()) is None or column in listed.values:
            return
        names = [form for name in self.table.columns if name != column for form in (name, [name])]
        if (fields := accepted(listed.layout[path], *names)) is not None:
            row = listed.row({column: "narwhal"})
            self.call(listed.scene, [listed.item({path: fields})], has=[row.identity], lacks=["narwhal"])

    def _limits(self, listed: Listed, path: str) -> None:
        schema, default = listed.layout[path], listing.usual(self.action, "limit")
        sizes = [
            form for size in range(1, _LARGEST_PAGE + 1) if size != default for form in (size, str(size))
        ]
        if not listed.steered or (size := accepted(schema, *sizes)) is None:
            return
        calls: list[tuple[dict[str, Any], int]] = [({path: size}, int(size))]
        if isinstance(default, int) and 0 < default <= _LARGEST_PAGE and not self.action.required(path):
            calls.append(({}, default))
        for _ in range(max(size for _, size in calls) + 1):
            listed.row()
        for more, size in calls:
            page = {self.action.table_name: [listed.rows[-1].identity, *[{}] * (size - 1)], "has_more": True}
            self.call(listed.scene, [listed.item(more)], result=page)

    def _pages(self, listed: Listed, path: str) -> None:
        kind, schema = self.roles[path].kind, listed.layout[path]
        if not listed.steered:
            return
        sizes = {
            one: accepted(listed.layout[one], 1, "1") for one in self.having("limit") if one in listed.layout
        }
        one_each = {one: size for one, size in sizes.items() if size is not None}
        number = 1 if kind == "offset" else listed.first_page + 1
        where = accepted(schema, number, str(number))
        second, first = listed.row(), listed.row()
        if kind == "cursor" and one_each and not self.action.required(path):
            self.call(listed.scene, [listed.item(one_each)], has=[first.identity], save="start")
            listed.shows({**one_each, path: saved("start", "next_cursor")}, [second], [first])
        elif kind == "cursor":
            listed.shows({path: first.key}, [second], [first])
        elif where is not None and (kind == "offset" or one_each):
            listed.shows({**one_each, path: where}, [second], [first])
        elif where is not None:
            listed.shows({path: where}, [], [first])
            if (start := accepted(schema, number - 1, str(number - 1))) is not None:
                listed.shows({path: start}, [first])
