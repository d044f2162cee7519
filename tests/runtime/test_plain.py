import ast
import textwrap

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from tests.store import shop

from worldfleet.formats.errors import ToolFault
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.plain import compile_plain
from worldfleet.runtime.world import World


def function(body, head="def tool(db, args):"):
    return f"{head}\n{textwrap.indent(body, '    ')}\n"


def is_plain(code):
    return compile_plain(ast.parse(code).body[0], "tools.py") is not None


@pytest.mark.parametrize(
    "body",
    [
        '"""Words."""\nreturn {"a": [1, -2.5, None, args.get("x", True)], "b": args["y"][0]}',
        'row = db.get("t", args["id"], embed=["u"])\nif row["a"] not in ("x", "y") and not args:\n'
        "    db.refuse(f\"{row['id']!r} is {args.get('a')}\")\nelif row.get('b') is None:\n    return",
        'return db.find("t")[-1] if args.get("last") or 1 < args["n"] <= 3 else None',
    ],
)
def test_simple_functions_are_plain(body):
    assert is_plain(function(body))


@pytest.mark.parametrize(
    "body",
    [
        "return db",
        "return [db][0].get('t')",
        "return db._rows",
        "return db.__init__(1)",
        "return args.__class__",
        "return args.get",
        "return args.pop('a')",
        "return db.get('t').clear()",
        "return args.get('a')()",
        "return open",
        "return tool(db, args)",
        "return __builtins__",
        "db = db.get('t')",
        "args = db.get('t')",
        "a = [args, args]",
        "a = b = db.get('t')",
        "a, b = db.find('t')",
        "a: open('x') = db.get('t')",
        "args['a'] = db.get('t')",
        "return (a := db.get('t'))",
        "return db.get(*args)",
        "return db.get(**args)",
        "return {**args}",
        "return [*args]",
        "return args['a'] * 1000",
        "return -args['a']",
        "return args['a'][1:]",
        "return args['a'] is args['b']",
        "return f'{args}'",
        "db.refuse(f'{args:>999999999}')",
        "db.refuse(f'{[args, args]}')",
        "db.refuse(f'{args.get(0, [args, args])}')",
        "db.refuse(f'{db}')",
        f"db.refuse(f'{'{args}' * 17}')",
        "return [a for a in args]",
        "return lambda: 1",
        "return b'a'",
        "yield 1",
        "global a\na = db.get('t')",
        "import os",
        "while True: pass",
        "def inner(): pass",
        "try: db.refuse('a')\nexcept: pass",
        f"return [{'1, ' * 6000}]",
    ],
    ids=lambda body: body[:40],
)
def test_anything_else_in_the_body_is_not_plain(body):
    assert not is_plain(function(body))


@pytest.mark.parametrize(
    "head",
    [
        "@print\ndef tool(db, args):",
        "def tool(db, args=print()):",
        "def tool(db, args: print()):",
        "def tool(db, args) -> print():",
        "def tool(args, db):",
        "def tool(db, *args):",
        "def tool(db, args, *, a=print()):",
    ],
)
def test_a_signature_that_could_run_code_is_not_plain(head):
    assert not is_plain(function("return args", head))


def test_a_plain_function_cannot_nest_a_value_in_itself_until_memory_runs_out():
    code = function("a = db.now()\n" + 'a = db.arg(args, "absent", [a, a, a, a])\n' * 40 + "return a == a")
    assert is_plain(code)
    with pytest.raises(ToolFault, match="larger than 8 MiB"):
        World.of_draft(shop.draft(code)).episode().call("shop", "tool")


scalars = (
    st.none() | st.booleans() | st.integers(-2, 3) | st.integers(-(2**70), 2**70) | st.floats(-1e20, 1e20)
)
# The two interpreters know different versions of Unicode, and `repr` escapes what it does not know.
texts = st.sampled_from(["red", "name", "id", "a", "語🙂"]) | st.text(
    st.characters(max_codepoint=0x24F), max_size=3
)
values = st.recursive(
    scalars | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=4,
)
look_ups = st.sampled_from(
    [
        "args",
        "args['a']",
        "args['b']",
        "args.get('c')",
        "args.get('c', 1)",
        "args['a'][0]",
        "row",
        "row['id']",
        "row['name']",
    ]
)
comparisons = st.sampled_from(["==", "!=", "<", ">=", "in", "not in", "and", "or"])
expressions = st.recursive(
    look_ups | (scalars | texts).map(repr),
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, comparisons, inner),
        st.builds("[{}, {}]".format, inner, inner),
        st.builds("({},)".format, inner),
        st.builds("{{'name': {}}}".format, inner),
        st.builds("(not {})".format, inner),
        st.builds("({} is None)".format, look_ups),
        st.builds("({} if {} else {})".format, inner, inner, inner),
    ),
    max_leaves=4,
)
actions = st.one_of(
    st.builds("row = db.insert('teams', {{'name': {}}})".format, expressions),
    st.builds("db.insert('notes', {{'body': {}}})".format, expressions),
    st.builds("row = db.update('teams', row['id'], {{'name': {}}})".format, expressions),
    st.builds("row = db.first('teams', {{'name': {}}})".format, expressions),
    st.builds("db.delete('teams', {})".format, expressions),
    st.builds('db.refuse(f"{{{}}} and {{{}!r}}")'.format, look_ups, look_ups),
    st.builds("db.finish({})".format, expressions),
    st.builds("return {}".format, expressions),
)
statements = actions | st.builds("if {}:\n    {}".format, expressions, actions)


@pytest.fixture(scope="module")
def world():
    return World.of_draft(shop.draft(function("pass")))


def outcome(world, code, args, tool="tool"):
    episode = world.with_code("shop", code).episode()
    try:
        result = episode.call("shop", tool, args)
    except ToolFault:
        return "fault", episode.diff()
    return repr(result.value), result, episode.diff(), episode.now  # Only its text tells 1 from True.


@settings(max_examples=200, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(body=st.lists(statements, max_size=4), last=expressions, a=values, b=values)
def test_the_plain_path_and_the_sandbox_give_the_same_results(world, body, last, a, b):
    plain = function("\n".join(["row = db.get('teams', 1)", *body, f"return {last}"]))
    sandboxed = plain.replace("(db, args)", "(db, args=None)")
    assert is_plain(plain)
    assert not is_plain(sandboxed)
    assert outcome(world, plain, {"a": a, "b": b}) == outcome(world, sandboxed, {"a": a, "b": b})


@pytest.mark.parametrize(
    ("default", "fits"),
    [("'[1]'", True), ("x'00ff'", True), ("'[1e999]'", False), (f"'{'[' * 70}{']' * 70}'", False)],
    ids=["list", "bytes", "infinite", "deep"],
)
def test_both_paths_judge_a_row_that_only_sql_could_store_alike(tmp_path, default, fits):
    shop.install(tmp_path)
    manifest = Manifest(services=["shop"], prepare=[f"UPDATE shop_notes SET body = {default}"])
    world = World.of_manifest(Workspace(tmp_path), "odd", manifest)
    plain = function("return db.get('notes', 1)").replace("tool", "change")
    outcomes = [outcome(world, code, {}, "change") for code in (plain, plain.replace("args)", "args=None)"))]
    assert outcomes[0] == outcomes[1]
    assert (outcomes[0][0] != "fault") == fits


def test_a_number_that_db_can_store_can_be_given_back(world):
    code = function("return db.insert('teams', {'id': args['a'], 'name': 'vast'})['id']")
    assert outcome(world, code, {"a": "9" * 60})[0] == "9" * 60


@pytest.mark.parametrize("body", ["return '\\ud800'", "return args['a'].get(db.get('t'))"])
def test_what_the_sandbox_would_read_another_way_is_not_plain(body):
    assert not is_plain(function(body))
