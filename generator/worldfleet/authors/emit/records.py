"""The statements of a plan that reads or writes particular rows."""

import ast

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.arguments import argument, first_given, fixed, pick
from worldfleet.authors.emit.syntax import (
    ARGS,
    among,
    assign,
    call,
    comprehension,
    db,
    each,
    item,
    literal,
    mapping,
    negation,
    refusal,
    when,
)
from worldfleet.formats.blueprint import Role


def child_field(action: Action, path: str, role: Role) -> str | None:
    """The column that each child is, where the children are plain values rather than objects."""
    if action.type_of(f"{path.removesuffix('[]')}[]") in (None, "object"):
        return None
    child = action.tables[role.target]
    return child.title or child.key


class Records:
    """`result()` gives the plan's result, having put what must come before it in `statements`."""

    def __init__(self, action: Action) -> None:
        self.action, self.plan, self.table = action, action.plan, action.table
        self.statements: list[ast.stmt] = []
        self.name = literal(action.table_name)
        self.row = ast.Name(naming.row_name(action.table))
        self.rows = ast.Name(f"{self.row.id}_rows" if self.row.id.endswith("s") else f"{self.row.id}s")

    def result(self) -> ast.expr:
        operations = {"get": self._get, "create": self._create, "upsert": self._upsert}
        value = operations.get(self.plan.op, self._change)()
        return mapping({self.action.table_name: value}) if self.action.batch else value

    def _get(self) -> ast.expr:
        options = {"embed": literal(self.plan.embed)} if self.plan.embed else {}
        if paths := self.action.having("fields"):
            options["fields"] = first_given(self.action, paths)
        if self.action.target == "latest" or self.plan.requires or self.plan.forbids:
            key = self._found()
            if not options:
                return self.rows if self.action.batch else self.row
            return db("get", self.name, key, **options)
        tables = literal([self.action.table_name, *self.plan.also]) if self.plan.also else self.name
        return db("get", tables, *self._keys(), **options)

    def _create(self) -> ast.expr:
        value = db("insert", self.name, *(self._values() or [literal({})]))
        children = self.action.having("children")
        if not children:
            return self._embedded(value, self.plan.embed)
        self.statements.append(assign((self.rows if self.action.batch else self.row).id, value))
        self.statements += [self._children(path, role) for path, role in children.items()]
        embed = dict.fromkeys([*self.plan.embed, *(role.target for role in children.values())])
        return db("get", self.name, self._own_keys(self.action.batch), embed=literal(list(embed)))

    def _children(self, path: str, role: Role) -> ast.stmt:
        field, path = child_field(self.action, path, role), path.removesuffix("[]")
        outer, nested, inner = path.rpartition("[].")
        source = ast.Name("given") if nested and self.action.batch else ARGS
        path = inner if source is not ARGS else path
        values = db("pick", source, literal({field: f"{path}[]"} if field else f"{path}[].*"))
        owner = mapping({role.detail: item(self.row, self.table.key)})
        insert = ast.Expr(db("insert", literal(role.target), values, owner))
        if source is not ARGS:
            pairs = call(ast.Name("zip"), self.rows, db("pick", ARGS, literal(f"{outer}[].*")))
            return each(ast.Tuple([self.row, source]), pairs, insert)
        return each(self.row, self.rows, insert) if self.action.batch else insert

    def _upsert(self) -> ast.expr:
        values = self._values()
        if self.action.target == "keyed":
            paths = self.action.naming
            if paths and not self.action.batch and not any(map(self.action.required, paths)):
                given = {path: role.target for path, role in self.action.having("key").items()}
                scope = {path: column for path, column in given.items() if path not in paths}
                known = [*fixed(self.plan.where), *([pick(self.action, scope)] if scope else [])]
                return ast.IfExp(
                    db("upsert", self.name, self._key(), *values),
                    first_given(self.action, paths),
                    db("insert", self.name, *known, *values),
                )
            return self._embedded(db("upsert", self.name, self._key(), *values), self.plan.embed)
        where = fixed(self.plan.where)
        self.statements.append(assign(self.row.id, db("first", self.name, *where)))
        update = db("update", self.name, item(self.row, self.table.key), *values)
        return ast.IfExp(update, self.row, db("insert", self.name, *where, *values))

    def _change(self) -> ast.expr:
        plain = self.action.target == "keyed" and not (self.plan.requires or self.plan.forbids)
        key = self._keys()[0] if plain else self._found()
        if self.plan.op == "delete":
            return db("delete", self.name, key)
        options = {
            kind: pick(self.action, {path: role.target for path, role in roles.items()})
            for kind in ("merge", "add", "remove")
            if (roles := self.action.having(kind))
        }
        return self._embedded(db(self.plan.op, self.name, key, *self._values(), **options), self.plan.embed)

    def _embedded(self, value: ast.expr, embed: list[str]) -> ast.expr:
        if not embed:
            return value
        self.statements.append(assign((self.rows if self.action.batch else self.row).id, value))
        return db("get", self.name, self._own_keys(self.action.batch), embed=literal(embed))

    def _own_keys(self, several: bool) -> ast.expr:
        key = item(self.row, self.table.key)
        return comprehension(key, self.row.id, self.rows) if several else key

    def _values(self) -> list[ast.expr]:
        columns = {path: role.target for path, role in self.action.having("set").items()}
        spreads = self.action.having("spread")
        given = [pick(self.action, columns, spreads)] if columns or spreads else []
        where = self.plan.where if self.plan.op == "create" else {}
        return [*fixed({**where, **self.plan.sets}), *given]

    def _found(self) -> ast.expr:
        """Reads the rows meant and guards them. Gives their keys."""
        several = self.action.itemwise("key")
        if self.action.target == "latest":
            self._latest()
        else:
            found = db("get", self.name, *self._keys())
            self.statements.append(assign((self.rows if several else self.row).id, found))
        guards = self._guards()
        self.statements += [each(self.row, self.rows, *guards)] if several else guards
        return self._own_keys(several)

    def _latest(self) -> None:
        columns = {path: role.target for path, role in self.action.having("key").items()}
        where = [*fixed(self.plan.where), *([pick(self.action, columns)] if columns else [])]
        order = {"sort": literal(self.plan.sort)} if self.plan.sort else {}
        self.statements += [
            assign(self.rows.id, db("find", self.name, *where, **order)),
            when(negation(self.rows), refusal(f"There is no such {self.table.noun}.")),
            assign(self.row.id, item(self.rows, 0 if order else -1)),
        ]

    def _guards(self) -> list[ast.stmt]:
        noun, key = self.table.noun, item(self.row, self.table.key)
        guards = []
        for wanted, rules in ((True, self.plan.requires), (False, self.plan.forbids)):
            for column, values in rules.items():
                value = item(self.row, column)
                rule = f"needs it to be {naming.listing(values)}" if wanted else "cannot be done to it"
                state = f" has {naming.spoken(column)} "
                message = refusal(f"{noun[:1].upper()}{noun[1:]} ", key, state, value, f"; this {rule}.")
                guards.append(when(among(value, values, negated=wanted), message))
        return guards

    def _keys(self) -> list[ast.expr]:
        """The key as an argument of `db`, if there is one. A call that names no row is refused first."""
        action = self.action
        if action.target == "first":
            return []
        scoped = self.plan.where or len(action.naming) < len(action.having("key"))
        if scoped and action.naming and not action.batch and not any(map(action.required, action.naming)):
            missing = negation(db("pick", ARGS, *map(literal, action.naming)))
            message = refusal(f"Give {naming.listing(action.naming)} to say which {self.table.noun}.")
            self.statements.append(when(missing, message))
        return [self._key()]

    def _key(self) -> ast.expr:
        action = self.action
        columns = {path: role.target for path, role in action.having("key").items()}
        where = fixed({name: value for name, value in self.plan.where.items()})
        if list(columns.values()) == [self.table.key] and not where and not action.batch:
            [path] = columns
            if action.required(path) or action.alias:
                return argument(action, path, action.alias)
        given = pick(action, columns)
        if not where:
            return given
        [preset] = where
        assert isinstance(preset, ast.Dict)
        if action.itemwise("key"):
            whole = ast.Dict([*preset.keys, None], [*preset.values, ast.Name("key")])
            return comprehension(whole, "key", given)
        if len(set(columns.values())) == len(columns) and all(map(action.required, columns)):
            named = {column: argument(action, path) for path, column in columns.items()}
            kept = {name: literal(value) for name, value in self.plan.where.items() if name not in named}
            return mapping(named | kept)
        return ast.Dict([*preset.keys, None], [*preset.values, given])
