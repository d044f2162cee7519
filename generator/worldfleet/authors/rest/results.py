"""The last pass: templates that put records into the envelopes that the document declares."""

from typing import Any

from worldfleet.authors.emit.action import Action
from worldfleet.authors.rest.columns import Columns
from worldfleet.authors.rest.payloads import is_own_key
from worldfleet.authors.rest.plans import facet_column
from worldfleet.authors.rest.resources import Resource
from worldfleet.authors.rest.routes import Route
from worldfleet.authors.rest.vocabulary import Unfit
from worldfleet.authors.rest.writes import CONTENT
from worldfleet.authors.shapes.asides import Asides, branch
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.results import SPREAD, constant, field
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db.shapes import loose

_NO_PLACE = "its response has no place for the records that it reads"


class Result(Asides):
    def __init__(self, route: Route, plan: Plan, blueprint: Blueprint, columns: Columns) -> None:
        super().__init__(Action(route.tool, plan, blueprint.tables), blueprint)
        self.route, self.columns = route, columns
        self.resource = columns.resources.named[plan.result_table]

    def template(self) -> Any:
        """Raises `Unfit` for a read whose response cannot hold what it reads."""
        if self.route.http.gives and self.plan.op == "get":
            return f"{{{CONTENT}}}"
        schema = self.route.tool.output_schema
        return self._envelope(schema, self.route.payload.path) if schema else None

    def _envelope(self, schema: Schema, path: tuple[str, ...]) -> Any:
        if not path:
            return self._payload()
        schema = branch(schema)
        return self._beside(schema, skip=path[0]) | {
            field(path[0]): self._envelope(schema["properties"][path[0]], path[1:])
        }

    def _beside(self, schema: Schema, skip: str = "") -> dict[str, Any]:
        parts = {name: part for name, part in schema.get("properties", {}).items() if name != skip}
        found = {
            name: self._aside(name, branch(part), name in schema.get("required", []))
            for name, part in parts.items()
        }
        return {field(name): part for name, part in found.items() if part is not None}

    def _aside(self, name: str, schema: Schema, required: bool) -> Any:
        if len(schema.get("enum", [])) == 1:
            return constant(schema["enum"][0])
        if schema.get("format") in ("uri", "url"):
            return None
        found = self.aside(name, schema, required=required)
        return (
            constant(schema["examples"][0])
            if found is None and required and schema.get("examples")
            else found
        )

    def _payload(self) -> Any:
        payload, plan = self.route.payload, self.plan
        record, kind = payload.record, payload.record.get("type", "object")
        if plan.op == "get" and (facet := facet_column(self.route, self.columns)):
            return f"{{{facet}}}" if payload.path else {**self._beside(record), facet: f"{{{facet}}}"}
        if self.action.tallies:
            return self._beside(record) or ("{count}" if kind == "integer" else "{.}")
        if not payload.many and kind != "object":
            return "{value}" if "value" in self.resource.table.columns else self._plain(kind)
        if not payload.many and not payload.fields:
            return self._undeclared(record)
        is_map = not payload.fields and isinstance(record.get("additionalProperties"), dict)
        if plan.op == "list" and (not payload.many or kind == "array" or is_map):
            raise Unfit(_NO_PLACE)
        if kind == "array":
            return []
        resource, at = self._subject()
        if not payload.many:
            return self._record(resource, record, at or (f"{resource.name}.0." if self.action.batch else ""))
        if at:
            return {"$each": at[:-1], "$as": self._record(resource, record, "")}
        if not self.several:
            return [self._record(resource, record, "")]
        kinds = {self.columns.resources.of_kind(other, resource): other.record for other in payload.others}
        more = [self._rows(kind, schema) for kind, schema in kinds.items() if kind and kind.name in plan.also]
        return {"$all": [self._rows(resource, record), *more]} if more else self._rows(resource, record)

    def _rows(self, resource: Resource, record: Schema) -> Any:
        row = self._record(resource, record, "")
        return f"{{{resource.name}}}" if row == "{.}" else {"$each": resource.name, "$as": row}

    def _plain(self, kind: str) -> Any:
        if self.route.reads:
            raise Unfit(_NO_PLACE)
        return True if kind == "boolean" else f"{{{self.resource.table.key}}}"

    def _undeclared(self, schema: Schema) -> Any:
        """An acknowledgement; and for a read or a create, whatever the function gives."""
        if schema.get("additionalProperties", True) is not True:
            if self.route.reads:
                raise Unfit(_NO_PLACE)
            return self._beside(schema)
        beside = self._beside(schema)
        if beside and self.plan.op in ("update", "delete"):
            return beside
        return {**beside, SPREAD: "{.}"} if beside else "{.}"

    def _subject(self) -> tuple[Resource, str]:
        """Whose records the response holds, and the path to them: a tie gives the record tied."""
        payload = self.route.payload
        if self.route.reads or self.resource.describes(payload):
            return self.resource, ""
        for path, role in self.action.having("add", "remove", "set").items():
            for other in self.resource.holds.get(role.target, ())[:1]:
                if other is not self.resource and other.describes(payload):
                    source = role.target if role.kind == "set" else f"$args.{path.replace('[]', '')}"
                    return other, f"{source}.@{other.name}."
        return self.resource, ""

    def _record(self, resource: Resource, schema: Schema, at: str) -> Any:
        """`at` leads to the row. Fields that are columns by the same name are spread, if that is shorter."""
        table = resource.table
        if not schema.get("properties"):
            return (
                f"{{{at[:-1] or '.'}}}"
                if schema.get("type", "object") == "object"
                else f"{{{at}{table.key}}}"
            )
        named: dict[str, Any] = {}
        for name, declared in schema["properties"].items():
            part, required = branch(declared), name in schema.get("required", [])
            column = resource.fields.get(loose(name)) or (
                table.key if is_own_key(name, resource.noun) else None
            )
            if (
                column
                and not table.columns[column].secret
                and (self.plan.op != "delete" or column == table.key)
            ):
                key, found = self._field(resource, column, part, at)
                named[field(name) + key] = found
            elif self.plan.op != "list" and (found := self._aside(name, part, required)) is not None:
                named[field(name)] = found
        plain = [name for name, found in named.items() if found == f"{{{at}{name}}}"]
        hidden = [name for name in table.columns if name not in schema["properties"] and name != EXTRA]
        if (len(plain) <= len(hidden) and EXTRA not in table.columns) or self.plan.op == "delete":
            return named
        whole = f"{{{at[:-1] or '.'}{'|without:' * bool(hidden)}{','.join(hidden)}}}"
        others = {name: found for name, found in named.items() if name not in plain}
        return {SPREAD: whole, **others} if others else whole

    def _field(self, resource: Resource, name: str, schema: Schema, at: str) -> tuple[str, Any]:
        """A mark for the template's key, and its value. A reference may be shown as an object."""
        inner = branch(schema.get("items", schema))
        if name not in resource.holds or inner.get("type") != "object":
            return "", f"{{{at}{name}}}"
        target, listed = resource.holds[name][0], resource.table.columns[name].type == "list"
        own = target.table
        sources = {own.key: f"{at}{name}", own.title: f"{at}{name}.@{target.name}.{own.title}"}
        found: dict[str, Any] = {}
        for part, declared in (inner.get("properties") or {own.key: {}}).items():
            column = target.fields.get(loose(part))
            if kind := part == "type" and resource.fields.get(loose(f"{name}_type")):
                found["type?"] = f"{{{at}{kind}}}"
            elif column and (
                column in sources or part in inner.get("required", []) or len(declared.get("enum", [])) == 1
            ):
                source = sources.get(column, f"{at}{name}.@{target.name}.{column}")
                found[f"{field(part)}?"] = f"{{{column if listed else source}}}"
        return ("", {"$each": f"{at}{name}.@{target.name}", "$as": found}) if listed else ("?", found)
