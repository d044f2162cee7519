"""Rows that a list gives, and calls that give them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from worldfleet.authors import parameters
from worldfleet.authors.emit import listing
from worldfleet.authors.emit.cases import conditions
from worldfleet.authors.emit.cases.calls import Layout
from worldfleet.authors.emit.cases.escaping import saved
from worldfleet.authors.emit.cases.scene import Row, Scene
from worldfleet.authors.emit.cases.subject import Item, Subject, accepted, free_text
from worldfleet.authors.emit.ordering import NEWEST_FIRST, Ordering, can_lead, leading, ordering
from worldfleet.formats.spec import Schema
from worldfleet.runtime.db.query.tree import operator
from worldfleet.runtime.db.sorting import direction

WORD = "quokka"
"""Sought by a search, and in no seeded row."""
_ROOM = 5
"""The most rows that a case needs to see on one page."""


def choices(schema: Schema) -> list[Any]:
    declared = parameters.plain(schema)
    if "items" in declared:
        return [[choice] for choice in parameters.plain(declared["items"]).get("enum", [])]
    return list(declared.get("enum", []))


def spelled_out(schema: Schema, column: str, value: str) -> Any:
    """`column` and `value` in the nested shape of `schema`, such as `[{field, operator, value}]`."""
    declared = parameters.plain(schema)
    if "items" in declared:
        return [spelled_out(declared["items"], column, value)]
    parts: dict[str, Any] = {}
    for name, part in declared.get("properties", {}).items():
        word, options = name.lower().removesuffix("name").removesuffix("_"), choices(part)
        if word in ("field", "property", "column"):
            parts[name] = column
        elif word in ("operator", "op"):
            parts[name] = next((one for one in options if operator(str(one)) == ("eq", False)), "eq")
        elif word in ("direction", "order"):
            parts[name] = next((one for one in options if direction(one) is False), "asc")
        elif word == "value":
            parts[name] = value
        elif name in declared.get("required", []):
            parts[name] = spelled_out(part, column, value)
    return parts or {column: value}


def steadying(subject: Subject) -> list[str]:
    """The parameters to give so that new rows are on the first page, where by default they might not be."""
    limit, sort, order = (listing.usual(subject.action, kind) for kind in ("limit", "sort", "order"))
    kinds = ["limit"] if isinstance(limit, int) and limit < _ROOM else []
    if not can_lead(subject.table, ordering(subject.table, sort, order) or NEWEST_FIRST):
        kinds += [kind for kind in ("order", "sort", "limit") if subject.having(kind)][:1]
    return [next(iter(subject.having(kind))) for kind in kinds]


class Listed:
    """A call's settled arguments, and what a row must hold to be listed under them.

    The case itself supplies the parameters in `testing`.
    """

    def __init__(self, subject: Subject, scene: Scene, layout: Layout, *testing: str) -> None:
        self.subject, self.scene, self.layout, self.table = subject, scene, layout, subject.table
        self.args = subject.incidental(scene, layout)
        self.rows: list[Row] = []
        filters = {path: listing.condition(role) for path, role in subject.having("filter").items()}
        given = {condition for path, condition in filters.items() if path in layout}
        self.presets = {
            name: value
            for name, value in listing.presets(subject.action).items()
            if name not in given and not layout.keys() & listing.overriding(subject.action, name)
        }
        self.values = conditions.meeting(scene, self.table, self.presets)
        settled = [path for path in layout if path in subject.roles and path not in (*testing, *self.args)]
        for path in settled:
            if path in filters:
                self._filter(path, filters)
        self._tested = {subject.roles[path].target for path in testing}
        for path in settled:
            if (value := self._option(subject.roles[path].kind, layout[path])) is not None:
                self.args[path] = value
        self.order = self.ordering(self.args) or NEWEST_FIRST

    def _filter(self, path: str, filters: Mapping[str, str]) -> None:
        name, comparison = conditions.split(filters[path])
        avoid = conditions.toggled(self.table, name, [*self.presets, *filters.values()])
        if twin := next((other for other in self.args if filters.get(other) == filters[path]), None):
            self.args[path] = self.args[twin]
        elif comparison in conditions.RANGES:
            if points := conditions.scale(self.table.columns[name], self.layout[path]):
                self.args[path], self.values[name] = points[0 if comparison[0] == "g" else 4], points[2]
        elif probe := conditions.probe(self.scene, self.table, filters[path], self.layout[path], avoid):
            self.args[path], self.values[name] = probe.value, probe.meeting[0]

    def _option(self, kind: str, schema: Schema) -> Any:
        if kind in ("search", "similar", "query"):
            if (blank := accepted(schema, "", {}, [])) is not None:
                return blank
            if (column := self.spare()) is None:
                return None
            self.values[column] = WORD
            return accepted(schema, WORD, [WORD], spelled_out(schema, column, WORD))
        if kind == "sort":
            leads = [sort for sort in self.sorts(schema) if self.leads(ordering(self.table, sort))]
            unknown = [sort for sort in choices(schema) if not ordering(self.table, sort)]
            return accepted(schema, *leads, *unknown)
        return accepted(schema, *self._usual(kind, schema))

    def _usual(self, kind: str, schema: Schema) -> Sequence[Any]:
        if kind == "order":
            return [*(value for value in choices(schema) if direction(value)), "desc", True]
        if kind == "page":
            first = self.first_page
            return [first, str(first)]
        return {"limit": (100, "100", 50, 20, 10, _ROOM), "offset": (0, "0"), "cursor": ("", 0)}.get(kind, ())

    @property
    def first_page(self) -> int:
        return 0 if any(role.target == "0" for role in self.subject.having("page").values()) else 1

    def spare(self) -> str | None:
        """A column for words that no condition is about."""
        busy = {name for name, value in self.values.items() if value != WORD} | self._tested
        return next((name for name in free_text(self.table) if name not in busy), None)

    def sorts(self, schema: Schema) -> Iterator[Any]:
        """Sorts that `schema` might accept."""
        yield from choices(schema)
        columns = self.table.columns.items()
        numbers = [name for name, column in columns if column.type == "integer" or column.stamp]
        for name in (*free_text(self.table)[:2], *numbers[:2], self.table.key):
            yield from (name, [name], spelled_out(schema, name, "asc"))

    def ordering(self, args: Mapping[str, Any]) -> Ordering | None:
        """The order of a call with these arguments."""
        said = {
            self.subject.roles[path].kind: value for path, value in args.items() if path in self.subject.roles
        }
        sort = said.get("sort", listing.usual(self.subject.action, "sort"))
        return ordering(self.table, sort, said.get("order", listing.usual(self.subject.action, "order")))

    def _holders(self) -> dict[str, bool]:
        """Each `within` that the call gives, and whether the row that it names holds a list of keys."""
        tables, roles = self.subject.action.tables, self.subject.having("within").items()
        return {
            path: tables[role.target].columns[role.detail].type == "list"
            for path, role in roles
            if path in self.layout
        }

    @property
    def several(self) -> bool:
        """Whether more than one row can be listed at all."""
        if not all(self._holders().values()):
            return False
        return not any(self.values.keys() >= set(group) for group in [[self.table.key], *self.table.unique])

    @property
    def steered(self) -> bool:
        """Whether new rows come first, in the order that `row` promises."""
        return self.several and self.leads(self.order)

    def leads(self, order: Ordering | None) -> bool:
        return order is not None and can_lead(self.table, order) and order.column not in self.values

    def row(self, values: Mapping[str, Any] = {}, *, rank: int | None = None) -> Row:
        """A row ahead of those made so far, or at `rank`. It is listed unless `values` prevent that."""
        ahead = leading(self.table, self.order, len(self.rows) if rank is None else rank)
        self.rows.append(self.scene.row(self.subject.action.table_name, {**ahead, **self.values, **values}))
        return self.rows[-1]

    def item(self, more: Mapping[str, Any] = {}, members: Sequence[Row] | None = None) -> Item:
        """The arguments of a call. Each `within` names a new row that holds `members`, by default all."""
        item = {**self.args, **more}
        keys = [row.key for row in (self.rows if members is None else members)]
        for path, several in self._holders().items():
            role = self.subject.roles[path]
            held = {role.detail: keys if several else keys[0]}
            item[path] = self.scene.named_row(role.target, self.layout[path], held)[1]
        return {path: item[path] for path in self.layout if path in item}

    def shows(self, more: Mapping[str, Any], has: Sequence[Row], lacks: Sequence[Row] = ()) -> None:
        self.subject.call(self.scene, [self.item(more)], **self.marks(has, lacks))

    def marks(self, has: Sequence[Row], lacks: Sequence[Row]) -> dict[str, Any]:
        """What shows that a call meant the one set of rows, and not the other."""
        return {"has": [row.identity for row in has], "lacks": [row.identity for row in lacks]}

    def starts(self, more: Mapping[str, Any], **expect: Any) -> None:
        """Calls, and looks up the first row listed, of which `expect` must hold."""
        page, name, key = self.scene.name("page"), self.subject.action.table_name, self.table.key
        self.subject.call(self.scene, [self.item(more)], save=page)
        self.scene.add(select=name, values={key: saved(page, name, "0", key)}, **expect)
