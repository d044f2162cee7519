"""What every plan needs: its table, the roles of its owners and keys, and which parameters are harmless."""

from worldfleet.authors.rest.columns import Columns
from worldfleet.authors.rest.payloads import is_own_key
from worldfleet.authors.rest.procedures import names
from worldfleet.authors.rest.resources import Resource
from worldfleet.authors.rest.routes import Hop, Route
from worldfleet.authors.rest.vocabulary import WORDS, Unfit
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.formats.blueprint import Operation, Plan
from worldfleet.formats.tables import Column
from worldfleet.runtime.db.shapes import loose


class Planning:
    """One plan under construction."""

    def __init__(self, route: Route, columns: Columns, *, on_owner: bool = False) -> None:
        """`on_owner`: the last part of the path is a facet of the record before it."""
        self.route, self.columns = route, columns
        self.owners = columns.resources.owners(route)
        self.hop, self.resource = self.owners.pop() if on_owner else (route.hop, columns.resources.of(route))
        self.table = self.resource.table
        self.plan = Plan(op="none", table=self.resource.name)
        self.roles = self.plan.params
        self.roles.update({param.path: "ignore" for param in route.ambient})

    def done(self, op: Operation) -> Plan:
        self.plan.op = op
        return self.plan

    def place_owners(self, role: str) -> None:
        """Owners that the table knows get `role`. Any other need only exist."""
        for hop, owner in self.owners:
            column = self.columns.reference_to(self.resource, owner)
            if owner not in self.resource.owners and hop is not self.owners[-1][0]:
                column = None
            elif self.table.parent and self.table.columns[self.table.parent].refers == owner.name:
                column = self.table.parent
            self.place_owner(hop, owner, f"{role} {column}" if column else f"check {owner.name}")

    def place_owner(self, hop: Hop, owner: Resource, role: str) -> None:
        self.roles.update({key.path: "ignore" for key in hop.keys})
        for key in hop.keys[-1:]:
            self.naming_column(owner, key)
            self.roles[key.path] = role

    def owner_column(self) -> str:
        """The column for the last owner in the path, which is added if no field of the record is one."""
        hop, owner = self.owners[-1]
        if owner in self.resource.owners and self.table.parent:
            return (
                self.table.parent
                if owner is self.resource.owners[-1]
                else self.columns.reference_to(self.resource, owner) or ""
            )
        column = self.columns.reference_to(self.resource, owner)
        if not column:
            field = "parent_id" if owner is self.resource else "_".join((*owner.noun, "id"))
            column = self.columns.refer(
                self.resource, self.columns.add(self.resource, field, Column()), owner
            )
        return column

    def place_keys(self, *, makes: bool = False) -> None:
        """The parameters that name the row. With `makes`, the call may bring a new row into being."""
        *leading, last = self.hop.keys
        own = self.naming_column(self.resource, last)
        self.roles[last.path] = f"key {own}"
        group = [own]
        for key in leading:
            column = self.columns.ensure(self.resource, key) if self._is_named_by_path() else None
            self.roles[key.path] = f"key {column}" if column else "ignore"
            group += [column] if column else []
        if own != self.table.key and (makes or leading):
            group += [self.table.parent] if self.table.parent else []
            self.table.unique += [] if sorted(group) in self.table.unique else [sorted(group)]
            for name in group:
                self.table.columns[name].required = True

    def _is_named_by_path(self) -> bool:
        """Whether its records are made at the path that then names them."""
        return (
            not any(not route.reads and not route.hop.keys for route in self.resource.routes)
            and self.resource.written
            and self._has_own_puts()
        )

    def _has_own_puts(self) -> bool:
        return any(route.http.method in ("PUT", "POST") and not route.verb for route in self.resource.at_home)

    def naming_column(self, resource: Resource, key: Param) -> str:
        """The column whose value `key` gives: the id, or a name that then serves as one."""
        table = resource.table
        found = self.columns.find(resource, key.name)
        plain = found and table.columns[found].type in ("text", "integer") and not table.columns[found].refers
        other_id = (
            plain
            and key.stem
            and (key.envelope != "path" or not is_own_key(key.name, resource.noun))
            and loose(key.name) in resource.fields
            and not self.route.is_call
        )
        is_id = (key.is_id and not other_id) or (
            names(key, resource.noun) and (self.route.is_call or key.numeric)
        )
        if (
            found == table.key
            or is_id
            or (not plain and key.words[-1:] == resource.noun[-1:] and not self._title_of(resource))
        ):
            resource.namers.append(key.item)
            return table.key
        if not plain:
            found = self._title_of(resource) if key.words[-1:] == resource.noun[-1:] else None
            found = found or self.columns.add(
                resource, key.name, Column(type="integer" if key.numeric else "text")
            )
        assert found
        table.lookup += [] if found in table.lookup else [found]
        table.columns[found].values = key.choices
        table.columns[found].shape = (
            {word: key.item[word] for word in ("type", "pattern", "minimum", "maximum") if word in key.item}
            if key.item.keys() & {"pattern", "maximum"}
            else None
        )
        return found

    def _title_of(self, resource: Resource) -> str | None:
        return resource.fields.get("name") or resource.fields.get("slug")

    def is_harmless(self, param: Param) -> bool:
        """Whether it says nothing about what is stored or selected."""
        known = param.key in PARAMETERS.options or param.key in WORDS.options or param.key == "field"
        optional_header = param.envelope in ("header", "cookie") and not (param.required and self.route.reads)
        prefixed = len(param.words) > 1 and param.words[0] in PARAMETERS.option_prefixes
        return known or optional_header or prefixed or not param.words

    def pass_over(self, param: Param) -> None:
        """For a parameter that the tables have no use for."""
        if self.is_harmless(param) or (
            param.type == "boolean" and not param.required and not self.route.reads
        ):
            self.roles[param.path] = "ignore"
        elif param.required and param.default is None:
            raise Unfit(f'its required parameter "{param.name}" cannot be honoured')
        else:
            self.roles[param.path] = "refuse"
