"""A call's arguments as a flat list of leaves, and the schema at each."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from worldfleet.formats.spec import Schema
from worldfleet.runtime.seeding.words import singular, words

Path = tuple[str | int, ...]

_MODES = {
    "action",
    "operation",
    "op",
    "method",
    "command",
    "subcommand",
    "mode",
    "resource",
    "entity",
    "type",
}


def flatten(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    """An empty list or object is a leaf."""
    if isinstance(value, dict | list) and value:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from flatten(item, (*path, key))
    elif path and value is not None:
        yield path, value


def assemble(leaves: Mapping[Path, Any]) -> dict[str, Any]:
    def build(node: Any) -> Any:
        if not isinstance(node, _Branch):
            return node
        if node and all(isinstance(key, int) for key in node):
            return [build(node[key]) for key in sorted(node)]
        return {key: build(item) for key, item in node.items()}

    root = _Branch()
    for path, value in leaves.items():
        node = root
        for key in path[:-1]:
            if not isinstance(node.get(key), _Branch):
                node[key] = _Branch()
            node = node[key]
        if not isinstance(node.get(path[-1]), _Branch):
            node[path[-1]] = value
    built: dict[str, Any] = build(root)
    return built


class _Branch(dict[Any, Any]):
    """Unlike a leaf that is an empty object, this is ours to fill."""


def schema_at(schema: Schema, path: Path) -> Schema:
    """What is declared at `path`. A part that only the branches of a union declare is any of theirs."""
    for key in path:
        own, *inner = (_part(branch, key) for branch in _branches(schema))
        parts = list({repr(part): part for part in inner if part is not None}.values())
        schema = own or ({"anyOf": parts} if len(parts) > 1 else next(iter(parts), {}))
    return schema


def choices(schema: Schema) -> list[Any]:
    """The values that it lists, if it does."""
    found = (
        branch.get("enum", [branch["const"]] if "const" in branch else []) for branch in _branches(schema)
    )
    return [value for values in found for value in values if value is not None]


def is_mode(schema: Schema, path: Path) -> bool:
    """Whether the parameter chooses which of its jobs the tool does."""
    return words_of(path[-1:]) <= _MODES and len(path) == 1 and bool(choices(schema_at(schema, path)))


def is_required(schema: Schema, path: Path, given: Iterable[Path] = ()) -> bool:
    """Whether a call that has the leaves `given` must have this one too."""
    present = {one[:depth] for one in given for depth in range(1, len(one))}
    for depth, key in enumerate(path):
        demanded = key == 0 or any(key in branch.get("required", ()) for branch in _branches(schema)[:2])
        if not demanded and path[: depth + 1] not in present:
            return False
        schema = schema_at(schema, (key,))
    return True


def parameter_names(schema: Schema, depth: int = 3) -> Iterator[str]:
    for branch in _branches(schema) if depth else ():
        yield from parameter_names(_part(branch, 0) or {}, depth - 1)
        for name, part in branch.get("properties", {}).items():
            yield name
            yield from parameter_names(part if isinstance(part, dict) else {}, depth - 1)


def name_of(path: Path) -> str:
    return next(key for key in reversed(path) if isinstance(key, str))


def words_of(path: Path) -> set[str]:
    return {singular(word) for key in path if isinstance(key, str) for word in words(key)}


def _branches(schema: Schema) -> list[Schema]:
    inner = [branch for word in ("allOf", "anyOf", "oneOf") for branch in schema.get(word, ())]
    return [schema, *(one for branch in inner if isinstance(branch, dict) for one in _branches(branch))]


def _part(schema: Schema, key: str | int) -> Schema | None:
    part = schema.get("items") if isinstance(key, int) else schema.get("properties", {}).get(key)
    return part if isinstance(part, dict) else None
