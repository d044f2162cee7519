"""The statements of a plan that reads or writes particular rows."""

import ast
from collections.abc import Iterable

from worldfleet.authors.emit import naming
from worldfleet.authors.emit.action import Action
from worldfleet.authors.emit.arguments import argument, first_given, fixed, pick
from worldfleet.authors.emit.listing import always, conditions_of, options_of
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

_FOUND = ast.Name("found")


def child_field(action: Action, path: str, role: Role) -> str | None:
    """The column that each child is, where the children are plain values rather than objects."""
    if action.type_of(f"{path.removesuffix('[]')}[]") in (None, "object"):
        return None
    child = action.tables[role.target]
    return child.title or child.key


class Records:
    """`result()` gives the row, or a batch's rows, having put what must come before it in `statements`."""

    def __init__(self, action: Action) -> None:
        self.action, self.plan, self.table = action, action.plan, action.table
        self.statements: list[ast.stmt] = []
        self.name = literal(action.table_name)
        self.one = naming.row_name(action.table)
        self.many = (
            f"{self.one}_rows"
            if self.one.endswith(("s", "y")) or self.one in ("a", "i", "arg")
            else f"{self.one}s"
        )
        self.row: ast.expr = ast.Name(self.one)
        self.rows = ast.Name(self.many)
        self._skipping = {"skip": literal(True)} if self.plan.skips else {}

    def result(self) -> ast.expr:
        operations = {"get": self._get, "create": self._create, "upsert": self._upsert}
        return operations.get(self.plan.op, self._change)()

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
        value = db("insert", self.name, *(self._values() or [literal({})]), **self._skipping)
        children = self.action.having("children")
        if not children:
            return self._embedded(value, self.plan.embed)
        self.statements.append(assign(self.many if self.action.batch else self.one, value))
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
        edits = {kind: self._edits(kind) for kind in ("merge", "add") if self.action.having(kind)}
        if self.action.target == "keyed":
            upsert = db("upsert", self.name, self._key(), *values, **edits)
            if self._may_be_unnamed():
                # The other keys alone would fit some row that the call does not mean.
                insert = db("insert", self.name, self._key(), *values, *edits.values())
                upsert = ast.IfExp(first_given(self.action, self.action.naming), upsert, insert)
            return self._embedded(upsert, self.plan.embed)
        where = fixed(self.plan.where)
        self.statements.append(assign(self.one, db("first", self.name, *where)))
        update = db("update", self.name, item(self.row, self.table.key), *values, **edits)
        return ast.IfExp(self.row, update, db("insert", self.name, *where, *values, *edits.values()))

    def _change(self) -> ast.expr:
        plain = self.action.target == "keyed" and not (self.plan.requires or self.plan.forbids)
        key = self._keys()[0] if plain else self._found()
        change = self._changing(key)
        if self.plan.each:
            self.statements.append(ast.Expr(change))
            return _FOUND
        return self._embedded(change, self.plan.embed if self.plan.op != "delete" else [])

    def _changing(self, key: ast.expr) -> ast.expr:
        blockers = {name: (fixed(where) or [literal({})])[0] for name, where in self.plan.blocked_by.items()}
        guard = {"blocked_by": mapping(blockers)} if blockers else {}
        if self.plan.moves_to:
            return db("move", self.name, key, literal(self.plan.moves_to), *self._values(), **guard)
        if self.plan.op == "delete":
            return db("delete", self.name, key, **guard, **self._skipping)
        options = {kind: self._edits(kind) for kind in ("merge", "add", "remove") if self.action.having(kind)}
        return db(self.plan.op, self.name, key, *self._values(), **options, **guard, **self._skipping)

    def _edits(self, kind: str) -> ast.expr:
        columns = {path: role.target for path, role in self.action.having(kind).items()}
        if self.action.batch or not self.action.itemwise(kind):
            return pick(self.action, columns)
        # The items all join or leave one row's list.
        paths = {name: [path for path in columns if columns[path] == name] for name in columns.values()}
        return mapping({name: first_given(self.action, own) for name, own in paths.items()})

    def _embedded(self, value: ast.expr, embed: list[str]) -> ast.expr:
        if not embed:
            return value
        self.statements.append(assign(self.many if self.action.batch else self.one, value))
        return db("get", self.name, self._own_keys(self.action.batch), embed=literal(embed))

    def _own_keys(self, several: bool) -> ast.expr:
        key = item(self.row, self.table.key)
        return comprehension(key, self.one, self.rows) if several else key

    def _values(self) -> list[ast.expr]:
        columns = {path: role.target for path, role in self.action.having("set").items()}
        columns |= {path: f"${role.kind}" for path, role in self.action.having("field", "value").items()}
        spreads = self.action.having("spread")
        apart = self._beside_optional_lists(columns, spreads)
        columns = {path: name for path, name in columns.items() if path not in apart}
        given = [pick(self.action, columns, spreads)] if columns or spreads else []
        given += [pick(self.action, apart)] if apart else []
        where = self.plan.where if self.plan.op == "create" else {}
        return [*fixed({**where, **self.plan.sets}), *given]

    def _beside_optional_lists(self, columns: dict[str, str], spreads: Iterable[str]) -> dict[str, str]:
        """The values for every item of a batch, which one pick would lose if its lists were left out."""
        action = self.action
        lists = {path.partition("[]")[0] for path in (*columns, *spreads) if "[]" in action.steps(path)}
        keyed = {path.partition("[]")[0] for path in action.having("key")}
        if not (lists and action.itemwise("key")) or lists & keyed or any(map(action.required, lists)):
            return {}
        return {path: name for path, name in columns.items() if "[]" not in action.steps(path)}

    def _found(self) -> ast.expr:
        """Reads the rows meant and guards them. Gives their keys."""
        several = self.action.itemwise("key")
        if self.plan.each:
            return self._every_match()
        if self.action.target == "matching":
            missing = refusal(f"No {self.table.noun} matches; check the conditions.")
            self.statements += [assign(self.one, self._matching("first")), when(negation(self.row), missing)]
        elif self.action.target == "latest":
            self._latest()
        else:
            found = db("get", self.name, *self._keys())
            self.statements.append(assign(self.many if several else self.one, found))
        guards = self._guards()
        self.statements += [each(self.row, self.rows, *guards)] if several else guards
        return self._own_keys(several)

    def _every_match(self) -> ast.expr:
        keys = item(_FOUND, "keys")
        self.statements.append(assign(_FOUND.id, self._matching("match")))
        if guards := self._guards():
            self.statements.append(each(self.row, db("get", self.name, keys), *guards))
        return keys

    def _matching(self, method: str) -> ast.expr:
        query = {name: value for name, value in options_of(self.action).items() if name == "query"}
        return db(method, self.name, *conditions_of(self.action), **query)

    def _latest(self) -> None:
        columns = {path: role.target for path, role in self.action.having("key").items()}
        telling = {
            name: value for name, value in self.plan.where.items() if not always(self.action, name, value)
        }
        where = [*fixed(telling), *([pick(self.action, columns)] if columns else [])]
        missing = refusal(f"There is no such {self.table.noun}.")
        if self.plan.sort:
            found = db("first", self.name, *where, sort=literal(self.plan.sort))
            self.statements += [assign(self.one, found), when(negation(self.row), missing)]
        else:
            self.statements += [
                assign(self.many, db("find", self.name, *where)),
                when(negation(self.rows), missing),
            ]
            self.row = ast.Subscript(self.rows, ast.UnaryOp(ast.USub(), literal(1)))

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
        if self._may_be_unnamed():
            missing = negation(db("pick", ARGS, *map(literal, action.naming)))
            message = refusal(f"Give {naming.listing(action.naming)} to say which {self.table.noun}.")
            self.statements.append(when(missing, message))
        return [self._key()]

    def _may_be_unnamed(self) -> bool:
        """Whether a call can give a part of the key, such as the owner, without naming the row."""
        action = self.action
        scoped = self.plan.where or len(action.naming) < len(action.having("key"))
        optional = action.naming and not any(map(action.required, action.naming))
        return bool(scoped and optional and not action.batch)

    def _key(self) -> ast.expr:
        action = self.action
        columns = {path: role.target for path, role in action.having("key").items()}
        where = fixed(self.plan.where)
        if list(columns.values()) == [self.table.key] and not where and not action.batch:
            [path] = columns
            # `db` would read a bare object as columns that must all match.
            if action.alias or (action.required(path) and action.type_of(path) != "object"):
                return argument(action, path, action.alias)
        given = pick(action, columns)
        if not where:
            return given
        [preset] = where
        assert isinstance(preset, ast.Dict)
        if action.itemwise("key"):
            whole = ast.Dict([*preset.keys, None], [*preset.values, ast.Name("key")])
            return comprehension(whole, "key", given)
        sure = [path for path in columns if action.required(path) or action.naming == [path]]
        if len(set(columns.values())) == len(columns) == len(sure):
            named = {column: argument(action, path) for path, column in columns.items()}
            kept = {name: literal(value) for name, value in self.plan.where.items() if name not in named}
            return mapping(named | kept)
        return ast.Dict([*preset.keys, None], [*preset.values, given])
