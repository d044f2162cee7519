"""A query as it was asked, before it meets a table."""

from dataclasses import dataclass, field
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db.cells import leaves, quoted
from worldfleet.runtime.db.limits import QUERY_DEPTH
from worldfleet.runtime.db.shapes import Shape, loose

ANY_TEXT = "fullText"


@dataclass(frozen=True)
class Words:
    """Each is somewhere in the row."""

    words: list[str]


@dataclass(frozen=True)
class Test:
    field: str
    comparison: str
    """`eq`, `gt`, `gte`, `lt`, `lte`, `contains`, `prefix`, `suffix`, `words`, `glob`, `set` or `has`."""
    value: Any = None


@dataclass(frozen=True)
class IfField:
    """Text such as `Error: disk full`, which is a test only if the table has that field."""

    field: str
    then: "Node"
    otherwise: "Node"


@dataclass(frozen=True)
class All:
    parts: list["Node"]


@dataclass(frozen=True)
class AnyOf:
    parts: list["Node"]


@dataclass(frozen=True)
class Not:
    part: "Node"


Node = Words | Test | IfField | All | AnyOf | Not


@dataclass
class Query:
    where: Node | None = None
    table: Shape | None = None
    sort: list[Any] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    limit: str | None = None
    offset: str | None = None


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {word: name for name, words in table.items() for word in words.split()}


_OPERATORS = _spellings(
    {
        "eq": "= == === eq equal equals equalto is exact exactly term terms on ieq oid date",
        "ne": "!= <> !== ne neq notequal notequals notequalto doesnotequal isnot",
        "gt": "> gt greaterthan after isafter",
        "gte": ">= ge gte greaterthanorequal greaterthanorequalto onorafter since from min",
        "lt": "< lt lessthan before isbefore",
        "lte": "<= le lte lessthanorequal lessthanorequalto onorbefore until to max",
        "in": "in oneof anyof isanyof includes any hasany",
        "all": "all allof hasall",
        "between": "between range",
        "contains": "contains contain icontains containsignorecase containstoken has",
        "words": "~ =~ match matches matchphrase search",
        "prefix": "startswith beginswith prefix",
        "suffix": "endswith suffix",
        "like": "like ilike wildcard",
        "regex": "regex regexp",
        "empty": "empty isempty null isnull nothasproperty",
        "filled": "exists hasproperty isnotempty isnotnull",
        "nin": "nin excludes noneof isnoneof",
    }
)
_OPPOSITES = {"ne": "eq", "nin": "in", "filled": "empty"}


def operator(word: str) -> tuple[str, bool] | None:
    """The comparison that `word` spells, and whether it is negated."""
    word = word if word in _OPERATORS else word.strip() if not loose(word) else loose(word)
    if name := _OPERATORS.get(word):
        return _OPPOSITES.get(name, name), name in _OPPOSITES
    for prefix in ("!", "doesnot", "isnot", "not"):
        if word.startswith(prefix) and (name := _OPERATORS.get(word.removeprefix(prefix))):
            return _OPPOSITES.get(name, name), name not in _OPPOSITES
    return None


def compared(name: str, word: str, value: Any) -> Node:
    """`name OPERATOR value`, in terms of the few comparisons that a `Test` has."""
    if (found := operator(word)) is None:
        raise Refusal(f"{quoted(word)} is not an operator. Use eq, ne, gt, gte, lt, lte, in or contains.")
    node = _compared(name, found[0], value)
    return Not(node) if found[1] else node


def _compared(name: str, comparison: str, value: Any) -> Node:
    items = list(value) if isinstance(value, list | tuple) else [value]
    if comparison in ("in", "all", "between") and isinstance(value, str):
        items = [item.strip() for item in value.split(",")]
    if comparison == "between":
        if len(items) != 2:
            raise Refusal(f"A range of {quoted(name)} has two ends. Give the lowest value and the highest.")
        ends = zip(("gte", "lte"), items, strict=True)
        return All([Test(name, bound, end) for bound, end in ends if end not in ("*", "", None)])
    if comparison == "empty":
        test = Test(name, "eq", None)
        return Not(test) if value in (False, "false") else test
    if comparison in ("in", "all"):
        tests: list[Node] = [Test(name, "eq", item) for item in items]
        return AnyOf(tests) if comparison == "in" else All(tests)
    if comparison == "like":
        return AnyOf([_like(name, str(pattern)) for pattern in leaves(value)])
    if comparison == "regex":
        return AnyOf([test for pattern in leaves(value) for test in _regex(name, str(pattern))])
    return Test(name, comparison, value)


def _like(name: str, pattern: str) -> Test:
    if "%" not in pattern and "*" not in pattern:
        return Test(name, "contains", pattern)
    return Test(name, "glob", pattern.replace("%", "*").replace("_", "?").replace("\\?", "_"))


def _regex(name: str, pattern: str) -> list[Node]:
    """Only expressions that a wildcard can stand for are taken: others could run for ever."""
    tests: list[Node] = []
    for branch in pattern.removeprefix("(?i)").split("|"):
        glob, rest = "" if branch.startswith("^") else "*", branch.removeprefix("^")
        while rest and rest != "$":
            if rest.startswith((".*", ".+")):
                glob, rest = glob + ("*" if rest[1] == "*" else "?*"), rest[2:]
            elif rest[0] == "\\" and rest[1:] and not rest[1].isalnum():
                glob, rest = glob + rest[1], rest[2:]
            elif rest[0] in "\\^$*+?()[]{}":
                raise Refusal(
                    f"The expression {quoted(pattern)} is too rich. Use only text, ^, $, |, . and .*"
                )
            else:
                glob, rest = glob + rest[0].replace(".", "?"), rest[1:]
        tests.append(Test(name, "glob", glob if rest else glob + "*"))
    return tests


def check_depth(depth: int) -> None:
    if depth > QUERY_DEPTH:
        raise Refusal(f"A query is nested at most {QUERY_DEPTH} deep. Send a flatter one.")
