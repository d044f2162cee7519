"""Result templates from output schemas."""

from typing import Any

from worldfleet.authors import parameters
from worldfleet.authors.emit.action import Action
from worldfleet.authors.shapes.asides import HOLDERS, Asides, branch
from worldfleet.authors.shapes.fields import Fields, stem
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.results import SPREAD, field
from worldfleet.formats.spec import Schema, Spec
from worldfleet.formats.tables import EXTRA

_EMPTY_HANDED = "its output schema has no place for the record that it reads"


def shape_declared(spec: Spec, blueprint: Blueprint, *, keep: bool = False) -> Blueprint:
    """`blueprint` with a template for each tool that has an output schema, and the columns that it needs."""
    tools = [tool for tool in spec.tools if tool.output_schema and tool.name in blueprint.tools]
    if not tools:
        return blueprint
    blueprint = blueprint.model_copy(deep=True)
    for tool in tools:
        plan = blueprint.tools[tool.name]
        holder = plan.cases if plan.op == "switch" else blueprint.tools
        for name in list(plan.cases) if plan.op == "switch" else [tool.name]:
            one = holder[name]
            if one.op in ("none", "python", "switch") or (keep and (one.result, plan.result) != (None, None)):
                continue
            shaping = _Shaping(Action(tool, one, blueprint.tables), blueprint)
            one.result = shaping.whole(tool.output_schema or {})
            one.text = one.text if keep and one.text is not None else shaping.text
            if one.op in ("get", "list", "count") and not shaping.carries:
                holder[name] = Plan(op="none", reason=_EMPTY_HANDED)
    return blueprint


def shape_missing(spec: Spec, blueprint: Blueprint) -> Blueprint:
    """As `shape_declared`, for the plans that have no `result` alone."""
    return shape_declared(spec, blueprint, keep=True)


class _Shaping(Asides):
    def __init__(self, action: Action, blueprint: Blueprint) -> None:
        super().__init__(action, blueprint)
        self.text: Any = None

    def whole(self, schema: Schema) -> Any:
        """The template that puts all that the function returns into `schema`."""
        schema = branch(schema)
        kind = schema.get("type")
        if kind == "object" and schema.get("properties"):
            return self._envelope(schema)
        if kind == "boolean":
            return True
        if kind in ("integer", "number"):
            self.carries |= self.several
            return self.count(total=True) if self.several else 1
        self.carries = True
        if kind == "array" and self.action.tallies:
            return ["{.}"]
        if kind == "array":
            return self._array(schema)
        return {"$json": "{.}"} if kind == "string" else "{.}"

    def _array(self, schema: Schema) -> Any:
        items = parameters.plain(schema.get("items"))
        if "text" in parameters.plain(items.get("properties", {}).get("type")).get("enum", []):
            self.text = "{.}"
            return [{"type": "text", "text": {"$json": "{.}"}}]
        if self.several:
            return self._rows(self.fields, schema)
        return [self._row(self.fields, items)]

    def _envelope(self, schema: Schema) -> Any:
        parts = {name: branch(part) for name, part in schema["properties"].items()}
        holders = {} if self.action.tallies and list(parts) != ["result"] else self._holders(parts)
        if not holders and not self.several and self.plan.op != "delete":
            return self._record(self.fields, schema, outermost=True)
        template: dict[str, Any] = {}
        for name, part in parts.items():
            if name in holders:
                template[field(name)] = self._held(holders[name], name, part)
            elif (found := self.aside(name, part, required=name in schema.get("required", []))) is not None:
                template[field(name)] = found
        if not holders and schema.get("additionalProperties") is not False:
            template[SPREAD], self.carries = "{.}", True
        return template

    def _held(self, fields: Fields, name: str, schema: Schema) -> Any:
        if self.several and stem(name)[-1:] == ("id",):
            self.carries = True
            return f"{{{fields.name}.{fields.table.key}}}"
        return self.whole(schema) if fields is self.fields else self._rows(fields, schema)

    def _holders(self, parts: dict[str, Schema]) -> dict[str, Fields]:
        """The properties that hold the record or the rows, and whose rows each holds."""
        if list(parts) == ["result"]:
            return {"result": self.fields}
        holders: dict[str, Fields] = {}
        for table in [self.fields.name, *self.plan.also]:
            fields = self.fields if table == self.fields.name else Fields(self.blueprint, table)
            scores = {
                name: self._score(fields, name, part) for name, part in parts.items() if name not in holders
            }
            best = max(scores, key=lambda name: scores[name], default=None)
            at_top = sum(fields.holding(name, part) is not None for name, part in parts.items())
            if best and scores[best] > (0 if self.several else at_top):
                holders[best] = fields
        return holders

    def _score(self, fields: Fields, name: str, schema: Schema) -> float:
        kind, said = schema.get("type"), stem(name)
        if kind not in ("object", "array", None) or (not self.several and fields.holding(name, schema)):
            return 0
        inner = branch(schema.get("items")) if kind == "array" else schema
        score = 4.0 * fields.is_meant(name) + 2 * bool(said and said[-1] in HOLDERS)
        if self.several:
            listed = kind == "array" and (inner.get("type") in ("object", None) or said[-1:] == ("id",))
            score += listed and fields is self.fields
        shared = sum(fields.column(one) is not None for one in inner.get("properties", {}))
        return score + shared / 2 if score or shared > 1 else 0

    def _rows(self, fields: Fields, schema: Schema, source: str | None = None) -> Any:
        self.carries = True
        row = self._row(fields, branch(schema.get("items")), own=source is None)
        return (
            f"{{{source or fields.name}}}" if row == "{.}" else {"$each": source or fields.name, "$as": row}
        )

    def _row(self, fields: Fields, schema: Schema, *, own: bool = True) -> Any:
        if schema.get("properties"):
            return self._record(fields, schema, own=own)
        if schema.get("type") in ("object", None):
            return "{.}"
        return f"{{{fields.table.key}}}"

    def _record(self, fields: Fields, schema: Schema, *, outermost: bool = False, own: bool = True) -> Any:
        closed = schema.get("additionalProperties") is False
        template: dict[str, Any] = {}
        for name, declared in schema["properties"].items():
            part, required = branch(declared), name in schema.get("required", [])
            found = self._known(fields, name, part)
            if found is None and outermost:
                found = self.aside(name, part, required=required)
            if found is None and own and self.action.batch:
                found = self._given(name)
            if found is None and self.plan.op != "delete" and not {"error", "warning"} & set(stem(name)):
                column = fields.add(name, part, required=required)
                found = column and f"{{{column}}}"
                self.carries |= bool(column)
            if found is not None and (closed or found != f"{{{name}}}"):
                template[field(name)] = found
        self.carries |= not closed
        return template if closed else {**template, SPREAD: "{.}"}

    def _known(self, fields: Fields, name: str, schema: Schema) -> Any:
        """The field from what a row already has."""
        kind, table = schema.get("type"), fields.table
        if fields is self.fields and kind == "array":
            for child in (Fields(self.blueprint, one) for one in self.plan.embed):
                if child.is_meant(name) or name == self.action.embedded_as(child.name):
                    return self._rows(child, schema, self.action.embedded_as(child.name))
        if (column := fields.holding(name, schema)) is None:
            if kind == "object" and stem(name) in fields.spread:
                self.carries = True
                shown = [one.shows for one in table.columns.values() if one.shows]
                fixed = [own for own, one in table.columns.items() if one.generate or one.stamp or one.refers]
                embedded = map(self.action.embedded_as, self.plan.embed)
                return f"{{.|without:{','.join([*fixed, *shown, *embedded])}}}"
            return None
        self.carries = True
        target = table.columns[column].refers
        if kind in ("integer", "number") and table.columns[column].generate:
            self._numbered(fields, column)
        if target and column != EXTRA and stem(name)[-1:] not in (("id",), ("key",), ("uuid",), ("ref",)):
            if kind == "object":
                return self._referred(fields, column, schema)
            if branch(schema.get("items") or schema).get("type") == "string":
                return f"{{{fields.titles(column)}}}"
        return f"{{{column}}}"

    def _referred(self, fields: Fields, column: str, schema: Schema) -> dict[str, Any]:
        other = Fields(self.blueprint, fields.table.columns[column].refers or "")
        known = {other.table.title: fields.titles(column), other.table.key: column}
        names = schema.get("properties") or [name for name in known if name]
        found = {name: other.column(name) for name in names}
        return {field(name): f"{{{known[own]}}}" for name, own in found.items() if own and own in known}

    def _numbered(self, fields: Fields, name: str) -> None:
        column = fields.table.columns[name]
        if column.type == "text" and not (column.shape or column.format):
            column.generate = "{n+1000}"

    def _given(self, name: str) -> str | None:
        """The field from the item of the batch that a row came from."""
        said = stem(name)
        for path, role in self.action.roles.items():
            own = path.rpartition("[].")[2]
            edited = role.kind in ("add", "remove") and stem(role.target)[:1] == said[-1:]
            if own != path and own.isidentifier() and (stem(own) == said or edited):
                return f"{{$given.{own}}}"
        return None
