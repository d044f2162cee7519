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
        _, owner = self.owners[-1]
        if self.table.parent and owner in self.resource.owners[-1:]:
            return self.table.parent
        if column := self.columns.reference_to(self.resource, owner):
            return column
        field = "parent_id" if owner is self.resource else "_".join((*owner.noun, "id"))
        return self.columns.refer(self.resource, self.columns.add(self.resource, field, Column()), owner)

    def place_keys(self, *, makes: bool = False) -> None:
        """The parameters that name the row. With `makes`, the call may bring a new row into being."""
        *leading, last = self.hop.keys
        group = [self.naming_column(self.resource, last)]
        self.roles[last.path] = f"key {group[0]}"
        for key in leading:
            # Where a create does not set it, as for `{owner}` in `/repos/{owner}/{repo}`, no row would match.
            column = self.columns.ensure(self.resource, key) if self.resource.made_by_key else None
            known = self.columns.find(self.resource, key.name) if key.is_id else None
            self.roles[key.path] = f"key {column or known}" if column or known else "ignore"
            if column:
                _bound(self.table.columns[column], key)
                group.append(column)
        if group[0] != self.table.key and (makes or len(group) > 1):
            group = sorted({*group, *filter(None, [self.table.parent])})
            self.table.unique += [] if group in self.table.unique else [group]
            for name in group:
                self.table.columns[name].required = True

    def naming_column(self, resource: Resource, key: Param) -> str:
        """The column whose value `key` gives: the id, or a name that then serves as one."""
        table, name = resource.table, self._named_by(resource, key)
        if name == table.key:
            resource.namers += [key.item] if key.is_id or key.numeric or not table.lookup else []
            return name
        name = name or self.columns.add(resource, key.name, Column(type="integer" if key.numeric else "text"))
        table.lookup += [] if name in table.lookup else [name]
        _bound(table.columns[name], key)
        return name

    def _named_by(self, resource: Resource, key: Param) -> str | None:
        table, found = resource.table, self.columns.find(resource, key.name)
        if found and (table.columns[found].type not in ("text", "integer") or table.columns[found].refers):
            found = None
        if key.is_id:
            # `{company_id}` in a path is a company's id, even if it has an outside one by that name.
            in_own_path = key.envelope == "path" and is_own_key(key.name, resource.noun)
            declared = loose(key.name) in resource.declared and key.stem and not self.route.is_call
            return found if found and declared and not in_own_path else table.key
        if found or key.words[-1:] != resource.noun[-1:]:
            return table.key if names(key, resource.noun) and self.route.is_call else found
        # `{repo}` may be an id or a name, and a lookup column takes both.
        if (name := resource.fields.get("slug") or resource.fields.get("name")) and not self.route.is_call:
            is_text = table.columns[name].type == "text" and not table.columns[name].refers
            table.lookup += [name] if is_text and name not in table.lookup and not key.numeric else []
        return table.key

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


def _bound(column: Column, key: Param) -> None:
    """Seeded rows must have names that the path accepts."""
    column.values = key.choices
    if key.item.keys() & {"pattern", "maximum"}:
        column.shape = {
            word: key.item[word] for word in ("type", "pattern", "minimum", "maximum") if word in key.item
        }
