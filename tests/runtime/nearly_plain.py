"""Functions on the edge of being plain. Those taken for plain must be harmless, and true to the sandbox."""

import ast
import dis
from functools import cache

from tests.store import shop

from worldfleet.formats.errors import ToolFault
from worldfleet.runtime.db import METHODS
from worldfleet.runtime.plain import compile_plain
from worldfleet.runtime.world import World

LEAVES = [
    *("args", "args['a']", "args['b']", "args.get('c')", "row", "row['id']", "row['name']", "other"),
    *(
        "'name'",
        "'teams'",
        "'a'",
        "''",
        "0",
        "1",
        "-1",
        "1.0",
        "-0.0",
        "1e22",
        "1e999",
        "None",
        "True",
        "2**3",
    ),
    *("99999999999999999999", "'\\ud800'", "[]", "{}", "()", "db.now()", "db.find('teams')"),
]
STRAYS = ["db", "tool", "open", "__builtins__", "__debug__", "...", "b''", "1j", "args.get", "db.get"]
FORMS = [
    *(f"({{}} {word} {{}})" for word in ("==", "!=", "<", ">=", "in", "not in", "and", "or")),
    *("({} < {} <= {})", "[{}, {}]", "({}, {})", "{{'name': {}, 'name': {}}}", "(not {})", "({} is None)"),
    *("({} is True)", "({} if {} else {})", "args[{}]", "args['a'][{}]", "row.get({}, {})", "args.get({})"),
    *("args['b'].get({})", "args.get()", "db.arg(args, {}, {})", "db.count('teams', {})", "db.first({}, {})"),
    *("db.list('teams', limit={})", "db.get({})", "db.get('teams', {})['name']"),
]
ESCAPES = [
    *(
        "({}).__class__",
        "({})()",
        "({} * {})",
        "({} % {})",
        "(-{})",
        "[*{}]",
        "{{**{}}}",
        "{{{}}}",
        "{{{}: 1}}",
    ),
    *(
        "({} is {})",
        "(other := {})",
        "[1 for _ in {}]",
        "(lambda: {})",
        "args[{}:]",
        "db.get(*{})",
        "(yield {})",
    ),
    *("({}).format({})", "db._rows({})", "args.get(key={})", "db.get(**{})"),
]
STATEMENTS = [
    *("other = db.insert('teams', {{'name': {}}})", "row = db.update('teams', 1, {})", "db.finish({})"),
    *("db.delete('teams', {})", "return {}", "if {}:\n        return {}", "db.refuse({})", "other = {}"),
    *(f"db.refuse(f\"{{{{args.get('a', {{}}){how}}}}}\")" for how in ("", "!r", "!a", "!s", "=", ":>9")),
    *("args['a'] = {}", "del row", "assert {}", "raise {}", "global other", "other: {}"),
]
ARGUMENTS = [
    None,
    True,
    0,
    1,
    1.0,
    1e16,
    1e-5,
    2**64,
    "",
    "name",
    "é'\"\n",
    [],
    [1, "a"],
    [[1], [2]],
    {"a": 1.0},
]

_NEVER = ("GLOBAL", "IMPORT", "BACKWARD", "ITER", "FUNCTION", "STORE_ATTR", "STORE_SUBSCR", "YIELD", "SLICE")
"""Parts of the names of instructions that reach outside, loop, or alter a value."""


def expression(rng, depth):
    strays = rng.random() < 0.05
    if not depth or rng.random() < 0.3:
        return rng.choice(STRAYS if strays else LEAVES)
    return rng.choice(ESCAPES if strays else FORMS).format(*(expression(rng, depth - 1) for _ in range(3)))


@cache
def _world():
    return World.of_draft(shop.draft("def tool(db, args): pass"))


def _outcome(code, args):
    episode = _world().with_code("shop", code).episode()
    try:
        result = episode.call("shop", "tool", args)
    except ToolFault:
        return "fault", episode.diff()
    return repr(result.value), result.error, episode.diff()  # Only its text tells 1 from True.


def check_nearly_plain(rng):
    """Whether the function that `rng` makes is plain."""
    body = [rng.choice(STATEMENTS[:8] * 3 + STATEMENTS) for _ in range(rng.randrange(3))] + ["return {}"]
    lines = [
        "row = db.get('teams', 1)",
        *(one.format(expression(rng, 2), expression(rng, 1)) for one in body),
    ]
    code = "def tool(db, args):\n" + "".join(f"    {line}\n" for line in lines)
    try:
        function = compile_plain(ast.parse(code).body[0], "tools.py")
    except SyntaxError:
        return False
    if function:
        assert set(function.__code__.co_names) <= {"get", *METHODS}, code
        assert not any(word in step.opname for step in dis.get_instructions(function) for word in _NEVER), (
            code
        )
        args = {"a": rng.choice(ARGUMENTS), "b": rng.choice(ARGUMENTS)}
        native, sandboxed = _outcome(code, args), _outcome(code.replace("args):", "args=None):", 1), args)
        assert native == sandboxed, f"{native[:2]} != {sandboxed[:2]} {lines[1:]} {args}"
    return function is not None
