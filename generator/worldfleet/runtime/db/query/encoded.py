"""Encoded queries, as in `active=true^priority<3^ORpriority=5^ORDERBYnumber`."""

import re

from worldfleet.runtime.db.query.tree import All, AnyOf, Node, Query, compared

_TERM = re.compile(
    r"(OR|NQ)?([a-z_][a-z0-9_.]*)"
    r"(!=|>=|<=|[=<>]|NOT ?LIKE|LIKE|NOT ?IN|IN|STARTSWITH|ENDSWITH|CONTAINS|ISEMPTY|ISNOTEMPTY|BETWEEN)(.*)",
    re.DOTALL,
)
_ORDER = re.compile(r"ORDERBY(DESC)?([\w.]+)")


def parse(text: str) -> Query | None:
    """The query, if `text` is one of these and could be nothing else."""
    query, certain = Query(), "^" in text
    alternatives: list[list[list[Node]]] = [[]]
    for part in filter(None, text.removesuffix("^EQ").split("^")):
        if order := _ORDER.fullmatch(part):
            query.sort.append({order[2]: "desc" if order[1] else "asc"})
            certain = True
            continue
        if not (term := _TERM.fullmatch(part)):
            return None
        joiner, name, word, value = term.groups()
        certain |= word[0].isalpha() and not value.startswith(("=", ":"))
        if joiner == "NQ":
            alternatives.append([])
        if joiner != "OR" or not alternatives[-1]:
            alternatives[-1].append([])
        alternatives[-1][-1].append(compared(name, word, value.split("@") if word == "BETWEEN" else value))
    query.where = AnyOf([All([AnyOf(either) for either in every]) for every in alternatives])
    return query if certain and (query.sort or any(alternatives)) else None
