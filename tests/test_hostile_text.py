"""A spec's names and descriptions stay text in all that is made from it, and in all that is printed."""

import ast
import json
import re
import shlex
import sqlite3
from contextlib import chdir, closing
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser
from tests.build.sources import TEXT, append, tool, write_source
from tests.commands import run, succeed

TEXTS = [
    "'; DROP TABLE notes; -- planted",
    '"""\nimport planted\n"""',
    "../../planted",
    "C:\\planted\\",
    "$(touch planted) `touch planted`",
    "\x1b]0;planted\x07\x1b[2J\x9b2J\r",
    "\u202eplanted\u2066",
    "nul\0planted",
    "[red]planted[/blue]",
    "{planted} {0.__class__} ${planted} {{7*7}} {% planted %} %s",
    "=planted(1)",
    '</script></style><img src=x onerror="planted()"><planted>',
    "planted: [*a\n# \x85\u2028",
]
EVERYTHING = " ".join(TEXTS)
NAMES = ["con", "NUL", "aux.txt", "getNote", "getnote", "class", "select", "..", "-x", "half\ud83d"]
STEERS_A_TERMINAL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
FIELDS = [
    *(f"{text} {letter * 3}" for text, letter in zip(TEXTS, "abcdefghijklm", strict=True)),
    "from",
    "order",
    "rowid",
    "args",
]


def hostile_tools():
    said, key = {"type": "string", "description": EVERYTHING}, {"note_id": TEXT}
    fields = {"title": said, "status": {"type": "string", "enum": TEXTS, "default": TEXTS[1]}}
    fields |= dict.fromkeys(FIELDS, TEXT)
    tools = [
        tool("create_note", ["title"], **fields),
        tool("update_note", key, **key, **fields),
        tool("list_notes", status=fields["status"] | {"default": None}),
        *(tool(name, key, **key) for name in ["get_note", "delete_note", *NAMES]),
        *(tool(f"create_{noun}", ["title"], title=TEXT) for noun in ["con", "select", TEXTS[0], TEXTS[2]]),
        *(tool(f"list_{text}") for text in TEXTS[4:7]),
    ]
    return [one | {"description": f"{one['description']}. {EVERYTHING}\ud83d"} for one in tools]


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """The workspace lies deep in its folder, so that a file that left it would be seen."""
    root = tmp_path_factory.mktemp("hostile") / "a" / "b" / "it's $here"
    source = write_source(root / "\x1b[2J<planted>;.json", hostile_tools())
    with chdir(root):
        return root, source, run("generate", source, "--name", "notes", "--rows", 3)


@pytest.fixture
def root(generated, monkeypatch):
    monkeypatch.chdir(generated[0])
    return generated[0]


def printed(*arguments, status=0):
    done = run(*arguments)
    assert done.returncode == status, done
    assert not STEERS_A_TERMINAL.search(done.stdout + done.stderr)
    return done.stdout + done.stderr


def test_generating_writes_only_portable_names_within_the_workspace(generated):
    root, source, done = generated
    assert done.returncode == 0 and "failed" not in done.stdout, done
    assert not STEERS_A_TERMINAL.search(done.stdout + done.stderr)
    files = {path for path in root.parents[2].rglob("*") if path.is_file()} - {Path(source)}
    names = [path.relative_to(root).as_posix() for path in files]
    assert [name for name in names if not re.fullmatch(r"\.?[a-z0-9_]+(/[a-z0-9_][a-z0-9_.]*)+", name)] == []
    assert [name for name in names if re.search(r"/(con|nul|aux|prn)\.", name)] == []


def test_in_code_and_sql_it_stands_only_as_data_or_as_plain_words(root):
    tree = ast.parse((root / "servers/notes/tools.py").read_text())
    assert {type(node) for node in tree.body} == {ast.Expr, ast.FunctionDef}
    assert {
        ast.unparse(node.func).partition(".")[0] for node in ast.walk(tree) if type(node) is ast.Call
    } <= {
        "db",
        "args",
    }
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript((root / "servers/notes/schema.sql").read_text())
        columns = db.execute("SELECT t.name || c.name FROM sqlite_master t, pragma_table_info(t.name) c")
        assert all(re.fullmatch(r"\w+", name) for [name] in columns)


def test_values_come_back_as_they_were_given(root):
    arguments = {"title": EVERYTHING, "status": TEXTS[7]} | {name: name + "!" for name in FIELDS}
    made = json.loads(printed("call", "notes", "notes", "create_note", json.dumps(arguments)))
    found = json.loads(printed("call", "notes", "notes", "get_note", json.dumps({"note_id": made["id"]})))
    assert set(arguments.values()) <= set(map(str, found.values()))
    listed = json.loads(printed("call", "notes", "notes", "list_notes", json.dumps({"status": TEXTS[7]})))
    assert made["id"] in [note["id"] for note in listed["notes"]]
    assert made["id"] in printed("episode", "diff", "notes")
    assert "clean" in printed("verify", "notes")


def test_listings_show_it_spelled_out(generated, root):
    assert "\\u001b" in printed("harvest", generated[1]) + printed("catalog", "planted")
    assert "DROP TABLE" in printed("tools", "notes")
    assert TEXTS[5] in json.loads(printed("tools", "notes", "--json"))["tools"][0]["description"]


def test_a_report_holds_it_as_text(root, tmp_path):
    printed("report", "notes", "--no-mutation", "--html", tmp_path / "report.html")
    page = LexborHTMLParser((tmp_path / "report.html").read_text())
    assert TEXTS[11] in page.body.text()
    assert (page.css("img, planted, [onerror]"), len(page.css("script"))) == ([], 1)


def test_tasks_are_made_of_it_and_scored(root, tmp_path):
    tasks, out = tmp_path / "tasks.jsonl", tmp_path / "run"
    printed("tasks", "notes", "--count", 4, "--out", tasks)
    assert "planted" in tasks.read_text()
    printed("eval", tasks, "--agent", "reference", "--out", out)
    printed("eval", tasks, "--agent", "idle", "--out", tmp_path / "idle")
    for line in tasks.read_text().splitlines():
        printed("replay", out, "--task", json.loads(line)["id"])


@pytest.mark.parametrize(
    "text", [EVERYTHING.replace("\0", ""), "half\udc80", "../up"], ids=["all", "half", "dots"]
)
@pytest.mark.parametrize(
    "command",
    [
        "tools {}",
        "call notes {} get_note",
        "call notes notes {}",
        "call notes notes list_notes --episode {}",
        "episode diff {}",
        "episode delete notes --episode {}",
        "test {}",
        "generate --name {}",
        "compose {} notes",
        "report {}",
        "eval {}",
        "replay {}",
    ],
)
def test_an_error_repeats_it_harmlessly(root, command, text):
    assert printed(*(word.replace("{}", text) for word in command.split()), status=2).startswith("error: ")


def test_a_printed_command_runs_the_case_that_it_names(tmp_path):
    root, name = tmp_path / "it's $here", "--help '$(touch planted)'"
    succeed("generate", write_source(tmp_path / "notes.json"), "--workspace", root)
    case = {"name": name, "steps": [{"call": "list_notes", "refused": True}]}
    (root / "tool_tests/notes/mine.yaml").write_text(json.dumps({"tool": "list_notes", "cases": [case]}))
    [again] = re.findall(r"again: worldfleet (.*)", printed("test", "--workspace", root, status=1))
    assert f"failed: list_notes: {name}" in printed(*shlex.split(again), status=1)


@pytest.mark.parametrize("name", ["a;touch planted", "\x1b[2J"])
def test_a_workspace_cannot_bring_a_name_that_a_printed_command_would_run(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    succeed("generate", write_source(tmp_path / "notes.json"))
    for folder in "servers", "tool_tests":
        (tmp_path / folder / "notes").rename(tmp_path / folder / name)
    append(tmp_path / "servers" / name / "tools.py", "def broken(:")
    for command in ["test"], ["report"], ["tools", name]:
        assert "rename it" in printed(*command, status=2)
