"""Finds a tool that makes rows in another table than it was thought to: `checkout_book` makes a loan."""

from collections import defaultdict

from worldfleet.authors.recorded.trials import Trials
from worldfleet.authors.shapes.fields import Fields
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.tables import Column, Table
from worldfleet.gate.recorded.identities import names_a_key, names_own_key
from worldfleet.gate.recorded.replies import Reply, parts

_Record = tuple[str, frozenset[str]]
"""A key in a session, with the names of the fields around it, since two tables may count their rows alike."""


def misplaced(trials: Trials, blueprint: Blueprint) -> dict[str, str]:
    """Each tool that gives new records which only another table's reads show, and that table."""
    read: defaultdict[str, set[_Record]] = defaultdict(set)
    made: defaultdict[tuple[str, str], set[_Record]] = defaultdict(set)
    met: set[tuple[str, _Record]] = set()
    for number, reply in ((n, one) for n, session in enumerate(trials.sessions) for one in session):
        if reply.refused or (plan := blueprint.tools.get(tool := reply.exchange.tool)) is None:
            continue
        for name, table in blueprint.tables.items():
            records = [(f"{number} {key}", names) for key, names in _records(reply, table)]
            if plan.op in ("get", "list") and plan.table == name:
                # Records of another shape are those that its rows hold or refer to.
                read[name] |= {one for one in records if one[1] == records[0][1]}
            elif plan.op in ("create", "update") and records and (name, records[0]) not in met:
                # The records within a result are the children of what the tool makes.
                made[tool, name] |= {records[0]} if records[0][1] == _outermost(reply) else set()
            met |= {(name, one) for one in records}
    return {
        tool: name
        for (tool, name), records in made.items()
        if records & read[name]
        and not records & read[blueprint.tools[tool].table or ""]
        and len(records) == len(trials.successes(tool))
        and not _takes_key(trials, Fields(blueprint, name), tool)
    }


def _takes_key(trials: Trials, fields: Fields, tool: str) -> bool:
    return fields.table.key in map(fields.column, trials.tools[tool].input_schema.get("properties", {}))


def _outermost(reply: Reply) -> frozenset[str]:
    """The fields of the first object that has a key or a list."""
    objects = (item for _, item in parts(reply.value) if isinstance(item, dict))
    holders = (one for one in objects if any(names_a_key(name) or type(one[name]) is list for name in one))
    return frozenset(next(holders, ()))


def _records(reply: Reply, table: Table) -> list[_Record]:
    objects = (item for _, item in parts(reply.value) if isinstance(item, dict))
    return [
        (str(key), frozenset(item))
        for item in objects
        for field, key in item.items()
        if type(key) in (str, int) and names_own_key(field, table)
    ]


def move(trials: Trials, blueprint: Blueprint, tool: str, name: str) -> None:
    """Make `tool` create a row of the table `name`, which refers to the rows that the call names."""
    plan, fields = blueprint.tools[tool], Fields(blueprint, name)
    old, roles, params = blueprint.tables[plan.table or ""], plan.roles(), {}
    for path in trials.tools[tool].input_schema.get("properties", {}):
        role, own = roles.get(path), fields.column(path)
        source = old.columns.get(role.target) if role and role.kind in ("key", "set") else None
        if role and source:
            if role.target == old.key:
                source = Column(type=source.type, refers=plan.table, required=True)
            own = own or fields.add(path, {}, required=False)
            if own and (source.refers or fields.table.columns[own] == Column()):
                fields.table.columns[own] = _taken(source, fields.table.columns[own])
        params[path] = f"set {own}" if own else str(role) if role and role.kind == "check" else "ignore"
    fields.table.open = False
    blueprint.tools[tool] = Plan(op="create", table=name, confidence=plan.confidence, params=params)


def _taken(source: Column, target: Column) -> Column:
    return target if target.refers else source.model_copy(update={"shows": None}, deep=True)
