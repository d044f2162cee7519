"""The fourth pass: each table's key, owners and columns, from the records that responses describe."""

from collections.abc import Iterator

from worldfleet.authors.rest.payloads import Payload, is_own_key
from worldfleet.authors.rest.procedures import is_listed, names
from worldfleet.authors.rest.resources import Resource, Resources
from worldfleet.authors.rest.vocabulary import WORDS, said
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import split
from worldfleet.authors.shapes.asides import branch
from worldfleet.authors.shapes.fields import column_for
from worldfleet.formats.names import distinct
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import EXTRA, Column
from worldfleet.runtime.db.shapes import loose
from worldfleet.runtime.seeding.vocabulary import vocabulary
from worldfleet.runtime.seeding.words import words

_MOST_COLUMNS = 400


class Columns:
    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        for resource in resources.all:
            self._declare_key(resource)
        for resource in resources.all:
            for payload in resource.payloads:
                for name, schema in payload.fields.items():
                    required = name in payload.record.get("required", []) and _is_filled(schema)
                    if own := self.ensure(resource, Param(name, name, branch(schema), required)):
                        column = resource.table.columns[own]
                        column.required |= required and not (column.refers or column.stamp or column.generate)
            self._declare_owners(resource)

    def find(self, resource: Resource, name: str) -> str | None:
        """The column for the API's `name`, also if one of the two is `owner` and the other `owner_id`."""
        if found := resource.fields.get(loose(name)):
            return found
        wanted, noun = said(name), resource.noun
        known = {said(own): column for own, column in reversed(resource.fields.items())}
        known |= {said(column): column for column in resource.table.columns}
        bare = next((wanted[n:] for n in (len(noun), 1) if wanted[:n] == noun[-n:]), wanted)
        if found := known.get(bare) if bare != wanted else None:
            return found
        stem = wanted[:-1] if wanted[-1:] and wanted[-1] in WORDS.own_keys else wanted
        spellings = [stem, *((*stem, suffix) for suffix in WORDS.own_keys)] if stem else []
        return next((known[one] for one in spellings if known.get(one) in resource.holds), None)

    def ensure(self, resource: Resource, param: Param) -> str | None:
        """The column for a field, which is added if it is new. None if the table can have no more."""
        table = resource.table
        if name := resource.fields.get(loose(param.name)):
            self._refine(resource, name, param)
            return name
        if len(table.columns) >= _MOST_COLUMNS or not loose(param.name):
            return None
        column = column_for(table, param.name, param.schema, required=param.required)
        if is_listed(param) and column.type == "text":
            column = Column(type="list")
        name = self.add(resource, param.name, column)
        self._refine(resource, name, param)
        return name

    def add(self, resource: Resource, field: str, column: Column) -> str:
        own = field if field.isascii() and field.isalnum() else "_".join(split(field))
        own = own if own[:1].isalpha() else f"field_{own}".rstrip("_")
        name = distinct([EXTRA, *resource.table.columns, own], key=loose)[-1]
        resource.table.columns[name] = column
        resource.fields.setdefault(loose(field), name)
        return name

    def reference_to(self, resource: Resource, target: Resource, *, many: bool = False) -> str | None:
        """The column that says which `target` a row belongs to. One that is named for it is best."""
        columns = resource.table.columns
        found = [
            name
            for name, kinds in resource.holds.items()
            if target in kinds and (columns[name].type == "list") == many and "by" not in said(name)
        ]
        return min(
            found,
            key=lambda name: (said(name)[:1] != target.noun[:1], said(name)[:1] != ("parent",)),
            default=None,
        )

    def refer(self, resource: Resource, name: str, *targets: Resource) -> str:
        listed = resource.table.columns[name].type == "list"
        required = resource.table.columns[name].required
        resource.table.columns[name] = Column(
            type="list" if listed else "text",
            refers=targets[0].name,
            required=required,
            loose=len(targets) > 1,
        )
        resource.holds[name] = list(targets)
        return name

    def targets(self, resource: Resource, param: Param) -> list[Resource]:
        """What the field names, if it is a reference."""
        if param.choices or not param.words:
            return []
        if param.type == "object":
            return [] if param.many else list(self._described(resource, param))
        if not param.scalar or is_own_key(param.name, resource.noun):
            return []
        if param.is_id and param.stem == ("parent",):
            return [resource]
        target = self.resources.called(param.stem if param.is_id else param.words, resource)
        by_name = target and not param.is_id and any(route.is_call for route in target.routes)
        return [target] if target and (param.is_id or (by_name and names(param, target.noun))) else []

    def _described(self, resource: Resource, param: Param) -> Iterator[Resource]:
        """For `{"id": ..., "type": "file"}`, or the record itself."""
        parts = {name: branch(part) for name, part in param.schema.get("properties", {}).items()}
        kinds = [
            self.resources.called(said(str(kind)), resource) for kind in parts.get("type", {}).get("enum", [])
        ]
        if not any(kinds):
            payload = Payload((param.name,), False, param.schema)
            kinds = [
                self.resources.of_kind(payload, resource) or self.resources.called(param.words, resource)
            ]
        for kind in dict.fromkeys(kinds):
            if kind and any(kind.fields.get(loose(name)) == kind.table.key for name in parts):
                yield kind

    def _refine(self, resource: Resource, name: str, param: Param) -> None:
        """Learn what one more description of the column says."""
        table, column = resource.table, resource.table.columns[name]
        if name == table.key and not column.refers:
            resource.namers.append(param.item)
        elif targets := [] if column.stamp or column.generate else self.targets(resource, param):
            if (column.type == "list") == is_listed(param):
                self.refer(resource, name, *dict.fromkeys([*resource.holds.get(name, []), *targets]))
                targets[0].namers += [param.item] if param.scalar and not is_listed(param) else []
        elif not (column.refers or column.stamp or column.generate):
            _take_values(name, column, param)

    def _declare_key(self, resource: Resource) -> None:
        if resource.single and resource.owners:
            owner = resource.owners[-1]
            resource.table.key = self.refer(resource, self._owner_column(resource, owner), owner)
            return
        own = self._own_ids(resource)
        resource.table.key = self.add(resource, [*own, "id"][0], Column(generate="{n}"))
        for payload in resource.payloads:
            # Some records give their one id under two names.
            uuids = [name for name in own if payload.fields.get(name, {}).get("format") == "uuid"]
            resource.fields |= {loose(name): resource.table.key for name in uuids if own[0] in uuids}

    def _own_ids(self, resource: Resource) -> list[str]:
        """The fields that may be the record's id, likeliest first."""
        fields = [(name, payload) for payload in resource.payloads for name in payload.fields]
        keys = [loose(key.name) for route in resource.at_home for key in route.hop.keys[-1:] if key.is_id]
        own = sorted((name for name, _ in fields if is_own_key(name, resource.noun)), key=len)
        own += [
            name
            for name, payload in fields
            if loose(name) in keys or (payload.kind and is_own_key(name, payload.kind))
        ]
        leading = [(name, said(name)) for name, _ in fields[:1] if keys and said(name)[-1:] == ("id",)]
        return own or [name for name, words in leading if not self.resources.called(words[:-1], resource)]

    def _owner_column(self, resource: Resource, owner: Resource) -> str:
        fields = [name for payload in resource.payloads for name in payload.fields]
        own = [name for name in fields if said(name)[:-1] == owner.noun and said(name)[-1] in WORDS.own_keys]
        return self.add(resource, [*own, "_".join((*owner.noun, "id"))][0], Column(required=True))

    def _declare_owners(self, resource: Resource) -> None:
        for owner in resource.owners:
            name = self.reference_to(resource, owner)
            if not name or said(name)[:1] not in (owner.noun[:1], owner.noun[-1:], ("parent",)):
                name = self._owner_column(resource, owner)
            self.refer(resource, name, owner)
            resource.table.columns[name].required, resource.table.parent = True, name


def _is_filled(schema: Schema) -> bool:
    return not any(part.get("type") == "null" for part in schema.get("anyOf", []))


def _take_values(name: str, column: Column, param: Param) -> None:
    """Choices and a default; and examples, where seeding would not know what such a column holds."""
    if column.type == "json" or (column.type == "list") != param.many:
        return
    choices = [value for value in param.choices if not isinstance(value, dict | list)]
    column.values = column.values or choices
    if column.default is None and column.type != "list":
        only = choices[0] if len(choices) == 1 == len(column.values) else None
        column.default = param.default if param.default not in (None, "") else only
    if param.key in PARAMETERS.statuses and column.values and column.default is None:
        spelled = {"_".join(split(str(value))): value for value in column.values}
        column.default = next((spelled[one] for one in PARAMETERS.first_states if one in spelled), None)
    if (
        column.required
        and column.default is None
        and not column.values
        and param.key in ("type", "object", "kind")
    ):
        column.default = next(iter(param.item.get("examples", [])), None)
    if not (column.values or column.format) and not any(vocabulary().kinds_named(words(name))):
        column.values = param.item.get("examples", [])[:1]
