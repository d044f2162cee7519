"""Queries given as objects: Mongo's operators, and groups of `{field, operator, value}`."""

import re
from typing import Any

from worldfleet.formats.errors import Refusal
from worldfleet.runtime.db import search
from worldfleet.runtime.db.cells import as_text, quoted
from worldfleet.runtime.db.query import text
from worldfleet.runtime.db.query.tree import (
    ANY_TEXT,
    All,
    AnyOf,
    Node,
    Not,
    Words,
    check_depth,
    compared,
    operator,
)
from worldfleet.runtime.db.shapes import loose

_FIELD_KEYS = ("field", "fieldname", "property", "propertyname", "column", "attribute", "timestamp")
_WEAK_FIELD_KEYS = ("key", "name")
_OPERATOR_KEYS = ("operator", "op", "comparison", "comparator", "condition", "operation")
_JOINER_KEYS = (*_OPERATOR_KEYS, "logic", "conjunction", "combinator", "match")
_ALL_KEYS = (
    "and",
    "all",
    "must",
    "filter",
    "filters",
    "conditions",
    "rules",
    "where",
    "bool",
    "query",
    "criteria",
)
_ANY_KEYS = ("or", "any", "should", "filtergroups")
_NONE_KEYS = ("not", "nor", "mustnot")
_WRAPPED_FIELDS = ("match", "matchphrase", "term", "terms", "prefix", "wildcard", "regexp")
_SEARCH_KEYS = ("$text", "$search", "multi_match", "query_string", "simple_query_string")
_TYPED = (
    *("title", "richtext", "number", "checkbox", "select", "multiselect", "status", "date", "people"),
    *("relation", "url", "email", "phonenumber", "formula", "string", "createdtime", "lasteditedtime"),
    *("some", "elemmatch", "query", "value"),
)
_PERIODS = {"pastweek": "last 7 days", "pastmonth": "last 30 days", "pastyear": "last 365 days"}
_PERIODS |= {"nextweek": "next 7 days", "nextmonth": "next 30 days", "thisweek": "this week"}
_SUFFIXED = re.compile(r"(.+)(?:\[(\w+)\]|__([a-z_]+))")


def parse(value: Any, depth: int = 0) -> Node:
    check_depth(depth)
    if isinstance(value, dict):
        return _object(value, depth)
    if not isinstance(value, list):
        return text.expression(as_text(value))
    if len(value) == 3 and isinstance(value[0], str) and isinstance(value[1], str) and operator(value[1]):
        return compared(*value)
    parts = [parse(item, depth + 1) for item in value if item is not None]
    groups = value and all(isinstance(item, dict) and list(item) == ["filters"] for item in value)
    return AnyOf(parts) if groups else All(parts)


def _object(given: dict[str, Any], depth: int) -> Node:
    entries = {loose(name): value for name, value in given.items()}
    if test := _spelled_out(entries, depth):
        return test
    joiners = [
        key for key in _JOINER_KEYS if as_text(entries.get(key)).lower() in ("and", "or", "all", "any")
    ]
    either = any(entries[key].lower() in ("or", "any") for key in joiners)
    return All(
        [_entry(name, value, depth, either) for name, value in given.items() if loose(name) not in joiners]
    )


def _spelled_out(entries: dict[str, Any], depth: int) -> Node | None:
    """`{field, operator, value}`, or a field beside its conditions."""
    word = next((entries[key] for key in _OPERATOR_KEYS if isinstance(entries.get(key), str)), None)
    keys = (*_FIELD_KEYS, *_WEAK_FIELD_KEYS) if word else _FIELD_KEYS
    key = next((key for key in keys if isinstance(entries.get(key), str)), None)
    if key is None:
        return None
    value = entries.get("values") or entries.get("value")
    if word or "value" in entries or "values" in entries:
        value = [value, entries["highvalue"]] if entries.get("highvalue") is not None else value
        return compared(entries[key], word or "eq", value)
    conditions = [item for item in entries.values() if isinstance(item, dict)]
    return _condition(entries[key], conditions[0], depth + 1) if len(conditions) == 1 else None


def _entry(name: str, value: Any, depth: int, either: bool) -> Node:
    word, nested = loose(name), isinstance(value, dict | list)
    if name in _SEARCH_KEYS:
        sought = value.get("$search", value.get("query")) if isinstance(value, dict) else value
        return text.expression(as_text(sought)) if "query" in name else Words(search.words(sought))
    if nested and word in (*_ALL_KEYS, *_ANY_KEYS, *_NONE_KEYS):
        if word in _ALL_KEYS and not either:
            return parse(value, depth + 1)
        items = [{key: item} for key, item in value.items()] if isinstance(value, dict) else value
        parts = [parse(item, depth + 1) for item in ([value] if word == "not" else items)]
        return Not(AnyOf(parts)) if word in _NONE_KEYS else AnyOf(parts) if parts else All([])
    if word in ("query", "q") and isinstance(value, str):
        return text.expression(value)
    if isinstance(value, dict) and word in ("matchall", "range"):
        return parse(value, depth + 1)
    if isinstance(value, dict) and word in _WRAPPED_FIELDS:
        return All([compared(field, word, _unwrapped(item)) for field, item in value.items()])
    if name.startswith("$"):
        return compared(ANY_TEXT, name, value)
    if (found := _SUFFIXED.fullmatch(name)) and operator(found[2] or found[3]):
        return compared(found[1], found[2] or found[3], value)
    return _condition(name, value, depth + 1)


def _unwrapped(value: Any) -> Any:
    return value.get("query", value.get("value")) if isinstance(value, dict) else value


def _condition(name: str, value: Any, depth: int) -> Node:
    check_depth(depth)
    if not isinstance(value, dict):
        return compared(name, "eq", value)
    parts: list[Node] = []
    for key, item in value.items():
        word = loose(key)
        if key == "$options":
            continue
        if word == "not":
            parts.append(Not(_condition(name, item, depth + 1)))
        elif word in _TYPED and isinstance(item, dict):
            parts.append(_condition(name, item, depth + 1))
        elif word in _PERIODS:
            parts.append(compared(name, "eq", _PERIODS[word]))
        elif operator(key) or key.startswith("$"):
            parts.append(compared(name, key, item))
        elif not word:
            raise Refusal(
                f"{quoted(key)} is neither a field nor an operator. Use eq, gt, lt, in or contains."
            )
        else:
            parts.append(_condition(f"{name}.{key}", item, depth + 1))
    return All(parts)
