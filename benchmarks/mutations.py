"""Small changes to a valid file that keep most of its structure, for `fuzz.py`."""

import copy
import json
import sqlite3
from contextlib import closing, suppress

import yaml

from worldfleet.formats.yaml_text import parse_yaml

TEXTS = [
    *(
        "",
        " ",
        "\n",
        "\0",
        "..",
        "../x",
        "/",
        "a.b",
        "a b",
        "-",
        "_",
        "0",
        "é",
        "窯",
        "İ",
        "\x1b[2J",
        "k" * 300,
    ),
    *(
        "id",
        "class",
        "select",
        "con",
        "type",
        "properties",
        "$ref",
        "#",
        "#/a",
        "'",
        '"',
        "\\",
        "[]",
        "a[].b",
    ),
    *("{", "{}", "{n}", "{id}", "{a.b}", "{hex:999}", "${", "${a}", "${now}", "%", "(", "*", "²", "\ud800"),
    *(
        "object",
        "array",
        "integer",
        "null",
        "set",
        "key id",
        "filter id gte",
        "0001-01-01",
        "9999-12-31T23:59Z",
    ),
]
VALUES = [
    *(None, True, False, 0, 1, -1, 2, 0.5, 2**31, 2**63, -(10**30), 10**299, 1e308, float("inf")),
    *(
        [],
        {},
        [[]],
        [None],
        [{}],
        [""],
        {"": {}},
        {"a": None},
        {"$ref": "#"},
        {"type": "array"},
        {"enum": []},
    ),
    *({"allOf": [{}]}, {"anyOf": 1}, {"properties": 1}, {"required": 1}, {"$new": "a"}, {"$each": "."}),
]
PIECES = [
    *TEXTS,
    *(
        "#",
        "```",
        "|",
        "<",
        "</",
        "<table>",
        "- ",
        "1. ",
        ": ",
        ",",
        ";",
        "\t",
        "\r",
        "&a ",
        "*a",
        "!!int ",
        "? ",
    ),
    *("NULL", ")", "--", "/*", " OR ", "def ", "    ", "\ufeff", "9" * 400, "1e999", " can ", " has a "),
]


def mutated(name, text, rng):
    """The bytes of a file like `text`. Most are still JSON or YAML, if it was."""
    if rng.random() < 0.9 and name.endswith((".json", ".jsonl", ".yaml")):
        text = _restructured(name, text, rng)
    else:
        for _ in range(rng.randint(1, 4)):
            text = mutated_text(text, rng)
    return text.encode(errors="surrogatepass")


def mutate_database(path, rng):
    """Damages its bytes, as a bad disk would; or its rows or tables, as another program would."""
    if rng.random() < 0.5:
        data = bytearray(path.read_bytes())
        used = [at for at, byte in enumerate(data) if byte]
        for at in rng.sample(used, rng.choice([0, 1, 1, 3, 20])):
            data[at] = rng.randrange(256)
        path.write_bytes(data[: rng.randrange(len(data))] if rng.random() < 0.25 else data)
        return
    with closing(sqlite3.connect(path, isolation_level=None)) as db, suppress(sqlite3.Error):
        (table,) = rng.choice(db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall())
        _, column, *_ = rng.choice(db.execute(f'PRAGMA table_info("{table}")').fetchall())
        cells = db.execute(f'SELECT rowid, "{column}" FROM "{table}"').fetchall() or [(0, None)]
        rowid, cell = rng.choice(cells)
        if rng.random() < 0.25:
            harm = rng.choice(['DROP TABLE "{}"', 'ALTER TABLE "{}" DROP "{}"', 'DELETE FROM "{}"'])
            db.execute(harm.format(table, column))
            return
        db.execute(f'UPDATE "{table}" SET "{column}" = ? WHERE rowid = ?', (_other_cell(cell, rng), rowid))


def _other_cell(cell, rng):
    if isinstance(cell, str) and rng.random() < 0.7:
        kind = ".json" if cell.startswith(("{", "[")) else ".txt"
        return mutated(kind, cell, rng).decode(errors="replace")
    return rng.choice([None, -1, 0, 2**62, 0.5, "", "x", "[]", "null", b"\xff"])


def mutated_text(text, rng):
    start = rng.randrange(len(text) + 1)
    end = min(start + rng.choice([0, 0, 1, 3, 10, 80]), len(text))
    elsewhere = rng.randrange(len(text) + 1)
    filler = rng.choice(["", rng.choice(PIECES), rng.choice(PIECES), text[elsewhere : elsewhere + 40]])
    return text[:start] + filler + text[end:] * (rng.random() < 0.97)


def _restructured(name, text, rng):
    lines = name.endswith(".jsonl")
    data = [*map(json.loads, text.splitlines())] if lines else parse_yaml(text)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        _change(data, rng)
    if name.endswith(".yaml"):
        return yaml.safe_dump(data, sort_keys=False)
    return "".join(json.dumps(one) + "\n" for one in (data if lines else [data]))


def _slots(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


def _change(data, rng):
    """Values and keys from elsewhere in the file pass validation, and so reach the code behind it."""
    if not (slots := list(_slots(data))):
        return
    (holder, key), (other, other_key) = rng.choice(slots), rng.choice(slots)
    alike = [one[at] for one, at in slots if type(one[at]) is type(holder[key])]
    match rng.randrange(8):
        case 0:
            del holder[key]
        case 1 if isinstance(holder, dict):
            holder[rng.choice([rng.choice(TEXTS), str(other_key)])] = holder.pop(key)
        case 2 if isinstance(holder, dict):
            holder[str(other_key)] = copy.deepcopy(other[other_key])
        case 1 | 2:
            holder.append(copy.deepcopy(holder[key]))
        case 3 | 4:
            holder[key] = copy.deepcopy(rng.choice(alike))
        case 5 | 6 if isinstance(text := holder[key], str):
            holder[key] = rng.choice([rng.choice(TEXTS), mutated_text(text, rng)])
        case _:
            holder[key] = copy.deepcopy(rng.choice(VALUES))
