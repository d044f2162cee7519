"""JSON-LD as data sets, one for each type of thing."""

import re
from collections.abc import Iterator
from typing import Any

from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.records import from_records

_FURNITURE = re.compile(r"WebSite|\w*Page|BreadcrumbList|\w*Action|ImageObject|SiteNavigationElement")
_HOLDERS = ("@graph", "itemListElement", "item", "mainEntity", "hasPart")
"""Their values are things in their own right. Any other describes the thing that holds it."""
_DEEPEST = 8

Node = dict[str, Any]


def things_in(values: list[Any]) -> list[Dataset]:
    nodes = list(_nodes(values, _DEEPEST))
    known = {node["@id"]: node for node in nodes if isinstance(node.get("@id"), str)}
    records: dict[str, list[Node]] = {}
    for node in nodes:
        kind = _kind(node)
        if kind and not _FURNITURE.fullmatch(kind) and kind not in ("ItemList", "ListItem"):
            records.setdefault(kind, []).append(_flat(node, known))
    return [from_records(kind, f"JSON-LD {kind}", own) for kind, own in records.items() if any(own)]


def _nodes(value: Any, depth: int) -> Iterator[Node]:
    if isinstance(value, list) and depth:
        for item in value:
            yield from _nodes(item, depth - 1)
    elif isinstance(value, dict) and _kind(value) != "BreadcrumbList":
        yield value
        yield from _nodes([value[key] for key in _HOLDERS if key in value], depth)


def _kind(node: Node) -> str:
    kind = node.get("@type")
    kind = kind[0] if isinstance(kind, list) and kind else kind
    return re.split("[/#:]", kind)[-1][:60] if isinstance(kind, str) else ""


def _flat(node: Node, known: dict[str, Node]) -> Node:
    """An author becomes their name, and an offer or an address gives its fields to the thing itself."""
    own: Node = {}
    lifted: Node = {}
    for key, value in node.items():
        if key.startswith("@") or key in _HOLDERS:
            continue
        items = [_resolved(item, known) for item in (value if isinstance(value, list) else [value])]
        if named := [name for item in items if (name := _named(item)) is not None]:
            own[key] = named if len(named) > 1 else named[0]
        elif len(items) == 1 and isinstance(items[0], dict):
            lifted |= {name: _named(inner) for name, inner in items[0].items() if not name.startswith("@")}
    return own | {key: value for key, value in lifted.items() if key not in own}


def _resolved(item: Any, known: dict[str, Node]) -> Any:
    is_reference = isinstance(item, dict) and isinstance(item.get("@id"), str)
    return known.get(item["@id"], {}) | item if is_reference else item


def _named(item: Any) -> Any:
    if isinstance(item, dict):
        item = next((item[key] for key in ("@value", "name", "value") if key in item), None)
    if isinstance(item, str):
        return re.sub(r"^https?://schema\.org/", "", item)
    return None if isinstance(item, dict | list) else item
