"""Turning the `where` dictionaries of `docs/db.md` into a filter."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from worldfleet.formats.blueprint import TOGGLES, is_comparison
from worldfleet.formats.errors import Refusal
from worldfleet.formats.tables import EXTRA
from worldfleet.runtime.db import compare, names, times
from worldfleet.runtime.db.cells import as_boolean, as_list, as_number, as_text, encode, leaves
from worldfleet.runtime.db.fields import dig
from worldfleet.runtime.db.limits import CONDITIONS, LIST_ITEMS
from worldfleet.runtime.db.records import Filter, Records, Row, keys_in
from worldfleet.runtime.db.results import shown
from worldfleet.runtime.db.shapes import Shape, no_field

_SQL_ORDERINGS = {"gt": ">", "gte": ">=", "lt": "<", "lte": "<="}

Conditions = dict[tuple[str, str], Any]
"""What is wanted, by column and comparison."""


def merged(shape: Shape, where: Sequence[Mapping[str, Any]], *, lenient: bool = False) -> Conditions:
    """The conditions that `where` leaves in force. If `lenient`, an empty list is none, except on the key."""
    conditions: Conditions = {}
    for entries in where:
        for name, wanted in entries.items():
            head, colon, value = name.partition(":")
            field, _, comparison = head.rpartition("__")
            comparison += colon + value
            if not field or not is_comparison(comparison):
                field, comparison = name, "eq"
            column = shape.column(field) or field
            if wanted == "" or (lenient and wanted == [] and column != shape.key):
                continue
            if comparison == "or_all":
                conditions.pop((column, "eq"), None)
                if any(compare.folded(leaf) in ("all", "any", "*") for leaf in leaves(wanted)):
                    continue
                comparison = "eq"
            if comparison == "eq" and _is_range(wanted):
                conditions |= {(column, word.lstrip("$")): bound for word, bound in wanted.items()}
            else:
                conditions[column, comparison] = wanted
    if len(conditions) > CONDITIONS:
        raise Refusal(f"A call takes at most {CONDITIONS} conditions. Give fewer.")
    return _without_contradictions(conditions)


def _without_contradictions(conditions: Conditions) -> Conditions:
    """Asking for only some rows lifts the toggle that would hide them."""
    for (column, comparison), wanted in list(conditions.items()):
        word, colon, value = comparison.partition(":")
        if word in ("only", "present") and compare.is_set(wanted):
            for hiding in ("include", "exclude"):
                conditions.pop((column, hiding + colon + value), None)
    return conditions


def _is_range(wanted: Any) -> bool:
    words = wanted if isinstance(wanted, dict) else ()
    return bool(words) and all(word.lstrip("$") in compare.ORDERINGS for word in words)


def lacking(shape: Shape, conditions: Conditions) -> list[str]:
    """The fields in `conditions` that no row of `shape` can have."""
    return [] if shape.has_extra else [name for name, _ in conditions if name not in shape.columns]


def build(records: Records, shape: Shape, conditions: Conditions) -> Filter:
    for name in lacking(shape, conditions):
        raise no_field([shape], name)
    builder = _Builder(records, shape)
    # References come first, owners leading, since they narrow the names that follow.
    rank = {reference.name: place for place, reference in enumerate(shape.owners_first)}
    for name, comparison in sorted(conditions, key=lambda pair: rank.get(pair[0], len(rank))):
        builder.add(name, comparison, conditions[name, comparison])
    return builder.where


class _Builder:
    def __init__(self, records: Records, shape: Shape) -> None:
        self.records, self.shape = records, shape
        self.where = Filter()
        self.scope: names.Scope = {}

    def add(self, name: str, comparison: str, wanted: Any) -> None:
        word, _, value = comparison.partition(":")
        if word in TOGGLES:
            if compare.is_set(wanted) != (word == "include"):
                self._toggle(name, value, keeps=word == "only")
        elif comparison in ("eq", "ne"):
            self._equal(name, wanted, negated=comparison == "ne")
        elif wanted is None:
            return
        elif comparison == "present":
            self._test(name, lambda actual: compare.is_empty(actual) != compare.is_set(wanted))
        elif comparison in compare.ORDERINGS:
            self._ordered(name, comparison, wanted)
        else:
            self._test(name, compare.containing(wanted, at="start" if comparison == "prefix" else "anywhere"))

    def _toggle(self, name: str, value: str, *, keeps: bool) -> None:
        """Keep or drop the rows whose column holds `value`, or with no value, is set."""
        shape, column = self.shape, self.shape.columns.get(name)

        def holds(actual: Any) -> bool:
            titles = shown(self.records, shape, name, actual) if name in shape.references else None
            return compare.spaced(value) in map(compare.spaced, leaves([actual, titles]))

        if value:
            self._test(name, lambda actual: holds(actual) == keeps)
        elif column and column.type not in ("list", "json"):
            among = "NOT IN" if keeps else "IN"
            self.where.add(f"""coalesce("{name}", '') COLLATE NOCASE {among} ('', 0, '0', 'false', 'no')""")
        else:
            self._test(name, lambda actual: compare.is_set(actual) == keeps)

    def _ordered(self, name: str, comparison: str, wanted: Any) -> None:
        column, number = self.shape.columns.get(name), as_number(wanted)
        timely = column is not None and self.shape.is_time(name)
        numeric = column is not None and column.type in ("integer", "number") and not timely
        if numeric and number is not None and abs(number) < 2**53:
            sign = _SQL_ORDERINGS[comparison]
            self.where.add(f"""typeof("{name}") IN ('integer', 'real') AND "{name}" {sign} ?""", number)
        else:
            self._test(name, compare.ordered(comparison, wanted, self.records.now, timely=timely))

    def _equal(self, name: str, wanted: Any, *, negated: bool) -> None:
        shape, column = self.shape, self.shape.columns.get(name)
        choices = list(wanted) if isinstance(wanted, list) else [wanted]
        if len(choices) > LIST_ITEMS:
            raise Refusal(f"A condition takes at most {LIST_ITEMS:,} values. Give fewer.")
        if column and (column.refers or name == shape.key):
            self._holding(name, self._keys(name, wanted, scoping=not negated), negated=negated)
            return
        if isinstance(wanted, str) and column and (column.values or column.type == "list"):
            choices += as_list(wanted)
        choices = [form for choice in choices for form in shape.forms(name, choice)]
        if name in shape.table.lookup:
            choices += self._aliased(name, choices)
        timely = column is not None and shape.is_time(name)
        if column and column.type == "boolean" and len(choices) == 1 and as_boolean(choices[0]) is not None:
            # A flag that was never set is false.
            self.where.add(f'coalesce("{name}", 0) {"!=" if negated else "="} ?', encode(column, choices[0]))
        elif column and not timely and all(self._suits_sql(column.type, choice) for choice in choices):
            cells = [encode(column, choice) for choice in choices]
            part = Filter().among(name, cells, any_case=column.type == "text")
            self.where.add(f"({part.sql}) IS NOT 1" if negated else part.sql, *part.params)
        else:
            checks = [compare.equal_to(choice, self.records.now, timely=timely) for choice in choices]
            self._test(name, lambda actual: any(check(actual) for check in checks) != negated)

    def _suits_sql(self, kind: str, choice: Any) -> bool:
        if as_number(choice) is not None:
            return kind in ("text", "integer", "number")
        plain = isinstance(choice, str) and choice.isascii() and choice != "" and "\0" not in choice
        return kind == "text" and plain and times.read(choice, self.records.now) is None

    def _aliased(self, name: str, choices: list[Any]) -> list[Any]:
        wanted = self.shape.aliases.intersection(map(compare.folded, choices))
        first = self.records.first(self.shape) if wanted else None
        return [first[name]] if first and first[name] is not None else []

    def _keys(self, name: str, wanted: Any, *, scoping: bool) -> list[Any]:
        """The keys that `wanted` names. `None` stands for an empty column."""
        table = self.shape.references.get(name)
        loose = self.shape.columns[name].loose

        def resolve(choice: Any) -> list[Any]:
            if compare.is_empty(choice) or (table and self.records.shapes[table].is_top(choice)):
                return [None]
            return self._referred(table, choice, loose=loose) if table else self._own(choice)

        if isinstance(wanted, list):
            keys = [key for choice in wanted for key in resolve(choice)]
        else:
            keys = _whole_or_split(wanted, resolve)
        if table and scoping and len(keys) == 1 and keys[0] is not None:
            self.scope.setdefault(table, keys[0])
        return keys

    def _referred(self, table: str, name: Any, *, loose: bool) -> list[Any]:
        return [names.referred(self.records, self.records.shapes[table], name, self.scope, loose=loose).key]

    def _own(self, name: Any) -> list[Any]:
        shape, name = self.shape, names.single(self.shape, name)
        rows = names.named(self.records, shape, name, self.where, limit=LIST_ITEMS)
        if not rows and shape.key not in shape.opaque:
            where = names.in_any_case(Filter(), shape.key, as_text(name), plain=True)
            rows = list(self.records.select(shape, where))
        return [row.key for row in rows]

    def _holding(self, name: str, keys: list[Any], *, negated: bool) -> None:
        column = self.shape.columns[name]
        if column.type in ("list", "json"):
            wanted = set(keys)
            self._test(
                name,
                lambda actual: wanted.isdisjoint(leaves(actual) if keys_in(actual) else [None]) == negated,
            )
            return
        part = Filter().among(name, [encode(column, key) for key in keys if key is not None])
        clause = f'({part.sql} OR "{name}" IS NULL)' if None in keys else part.sql
        self.where.add(f"({clause}) IS NOT 1" if negated else clause, *part.params)

    def _test(self, name: str, check: compare.Check) -> None:
        def test(row: Row) -> bool:
            return check(row[name] if name in row.cells else dig(row[EXTRA], [name]))

        self.where.tests.append(test)


def _whole_or_split(choice: Any, resolve: Callable[[Any], list[Any]]) -> list[Any]:
    """What `choice` names as it stands, or failing that as comma-separated names."""
    parts = as_list(choice) if isinstance(choice, str) else []
    if not 0 < len(parts) <= LIST_ITEMS or parts == [choice]:
        return resolve(choice)
    try:
        keys = resolve(choice)
    except Refusal:
        keys = []
    return keys or [key for part in parts for key in resolve(part)]
