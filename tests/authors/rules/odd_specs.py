"""Seeded specs that no careful person would write."""

import random

from worldfleet.authors.rules.vocabulary import ACTIONS, LIST_OPTIONS
from worldfleet.formats.spec import Spec, ToolSpec

VERBS = [
    "create",
    "get",
    "list",
    "update",
    "delete",
    "add",
    "remove",
    "set",
    "search",
    "manage",
    "mark",
    "copy",
]
NOUNS = ["kiln", "user", "label", "member", "message", "record", "child", "status", "id", "setting", "file"]
ODD = ["", "_", "窯", "печь", "é", "🔥", "class", "None", "import", "select", "order", "db", "args", "sqlite"]
ODD += ["rowid", "2", "3d", "007", "a.b", "a b", "x[]", "*", "$ref", "{n}", "'", '"', "\\", "\n", "k" * 90]
FIELDS = [
    "id",
    "ids",
    "name",
    "key",
    "email",
    "type",
    "status",
    "action",
    "body",
    "fields",
    "items",
    "parent",
]
FIELDS += ["parent_id", "number", "tags", "created_at", "extra_fields", "value", "field", "path", "min_size"]
DESCRIPTIONS = [
    "",
    "",
    "Get it.",
    "Create or update a kiln.",
    "The id or name, or 'me'",
    "A JSON array",
    "窯。",
    "{",
]
LEAVES = [
    {},
    *({"type": kind} for kind in ("integer", "number", "boolean", "object", "array", "null")),
    {"type": ["string", "null"]},
    {"type": "string", "enum": ["create", "list", "delete"]},
    {"type": "string", "enum": ["kiln", "user", "", "窯"]},
    {"enum": [1, None, True, "a b", {"a": 1}, []]},
    {"const": 3},
    {"type": "string", "pattern": "^[A-Z]{3}-\\d+$", "maxLength": 0},
    {"type": "string", "format": "uuid", "default": 7},
    {"type": "integer", "default": "many", "minimum": -5},
    {"anyOf": [{"type": "integer"}, {"type": "array", "items": {"type": "string"}}]},
    {"type": "array", "items": True},
    {"type": "object", "additionalProperties": {"type": "string"}},
]


def odd_spec(seed):
    rng = random.Random(seed)
    nouns = [*rng.sample(NOUNS, 2), rng.choice(ODD)]
    names = dict.fromkeys(_tool_name(rng, nouns) for _ in range(rng.randrange(10)))
    tools = [
        ToolSpec(name=name, description=rng.choice(DESCRIPTIONS), input_schema=_object(rng, nouns, 0))
        for name in names
    ]
    return Spec(name="odd", tools=tools)


def _tool_name(rng, nouns):
    verb = rng.choice(VERBS if rng.random() < 0.8 else list(ACTIONS))
    noun, other = rng.choice(nouns) + rng.choice(["", "s"]), rng.choice(nouns)
    shapes = [[verb, noun]] * 4 + [
        [noun, verb],
        [verb],
        [noun],
        [verb, other, noun],
        [verb, noun, "to", other],
    ]
    return rng.choice("__-.").join(rng.choice(shapes)) or "_"


def _object(rng, nouns, depth):
    ids = [f"{noun}_{suffix}" for noun in nouns for suffix in ("id", "id", "ids", "name")]
    pools = [ids, ids, FIELDS, FIELDS, nouns, ODD, list(LIST_OPTIONS)]
    properties = {rng.choice(rng.choice(pools)): _value(rng, nouns, depth) for _ in range(rng.randrange(5))}
    return {
        "type": "object",
        "properties": properties,
        "required": [p for p in properties if rng.random() < 0.5],
    }


def _value(rng, nouns, depth):
    if depth < 4 and rng.random() < 0.15:
        inner = _object(rng, nouns, depth + 1)
        return rng.choice([inner, {"type": "array", "items": inner}])
    leaf = {"type": "string"} if rng.random() < 0.6 else rng.choice(LEAVES)
    return {**leaf, "description": rng.choice(DESCRIPTIONS)}
