import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from benchmarks import large_inputs as large
from tests.build.sources import NOTES, TEXT, contents, tool, write_source

from worldfleet.build.generate import generate
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.cases import ToolCases
from worldfleet.formats.errors import BadInput
from worldfleet.formats.limits import MAX_DEPTH, load_json, read_bytes
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.task import read_tasks
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.data.files import read_data
from worldfleet.harvest.files import read_spec

PAGE = Path(__file__).resolve().parents[1] / "docs" / "limits.md"
SHIFTS = {"": 0, " MiB": 20, " GiB": 30}
CONSTANTS = {
    "A file": "formats.limits.MAX_BYTES",
    "Nesting of JSON or YAML": "formats.limits.MAX_DEPTH",
    "Values in YAML": "formats.limits.MAX_VALUES formats.limits.CHARACTERS_PER_VALUE",
    "A number in JSON": "formats.limits.MAX_DIGITS",
    "Columns of a data file": "harvest.data.files.MAX_COLUMNS",
    "Nesting of a value in a data file": "harvest.data.records._DEEPEST",
    "Tools in a service": "build.revision.MAX_TOOLS",
    "`rows` of a service": "formats.limits.MAX_ROWS",
    "`rows` of one table": "formats.limits.MAX_TABLE_ROWS",
    "`rows` of a service in a world with `rounds`": "runtime.recipe.MOST_SEEDED",
    "Adding a table's starting rows, with its `CHECK` constraints and indexes": "store.query.MAX_SECONDS"
    " runtime.seeding.inserting._CELLS_A_SECOND store.query.LONGEST_VALUE",
    "A source's file, or a message over stdio or SSE": "harvest.parsing.MAX_BYTES",
    "Values in a source": "harvest.parsing.MAX_VALUES",
    "Nesting of a source": "harvest.parsing.MAX_DEPTH",
    "All of a source's tools": "harvest.tools.MAX_CHARACTERS",
    "Files that an OpenAPI document refers to": "harvest.openapi.references.MAX_DOCUMENTS",
    "A page of Markdown, HTML or text": "harvest.pages.MAX_CHARACTERS",
    "Nesting of HTML": "harvest.nesting.MAX_DEPTH",
    "A requirements document": "harvest.prd.MAX_STATEMENTS",
    "Pages of tools": "harvest.listing.MAX_PAGES",
    "Pages of a registry": "harvest.registry.MAX_PAGES",
    "A repository": "harvest.git.MAX_SIZE harvest.git.MAX_FILES",
    "A schema, with its enums and descriptions": "harvest.schemas.MAX_CHARACTERS",
    "Properties of one object": "harvest.schemas.MAX_PROPERTIES",
    "Parts of an OpenAPI schema": "harvest.openapi.inlining.MAX_PARTS",
    "Nesting of a schema": "harvest.nodes.MAX_DEPTH",
    "What references add to a schema": "harvest.nodes.MAX_INLINED",
    "A pattern": "harvest.keywords.MAX_PATTERN",
    "A request over HTTP": "fleet.control._LONGEST_BODY",
    "Arguments": "runtime.values.MAX_SIZE runtime.values._ITEM runtime.values.MAX_DEPTH",
    "Matching patterns that use look-around or back-references": "runtime.backtracking.MAX_SECONDS",
    "A result, or what one `db` call is given": "",
    "A tool's time in `db`": "runtime.toolcode.MAX_SECONDS store.transaction.ROWS_A_SECOND",
    "Sandboxed code": "runtime.toolcode.MAX_SECONDS runtime.sandbox.MAX_MEMORY runtime.toolcode.MAX_DB_CALLS",
    "Sandboxes in one process": "runtime.sandbox._MAX_WORKERS",
    "What one call writes": "store.transaction.MAX_WRITTEN",
    "One call's reactions": "runtime.wiring.reactions.MAX_ROUNDS runtime.wiring.reactions.MAX_STEPS"
    " runtime.wiring.reactions.MAX_SECONDS",
    "`episode.sql`, or a statement of a manifest": "store.query.MAX_SECONDS store.query.MAX_SIZE"
    " store.query.LONGEST_VALUE",
    "One row of such a statement": "store.query._WIDEST_ROW",
    "References followed to describe why a value does not fit a schema": "runtime.references.MAX_FOLLOWED",
    "Waiting for a journal's lock": "store.journal.LOCK_SECONDS",
    "Rows that one episode has changed": "store.transaction.MAX_CHANGED",
    "The calls and changes of an episode in memory": "runtime.episode.MAX_SIZE",
    "Unnamed episodes in a fleet": "fleet.episodes.MAX_EPISODES",
    "Named episodes that a fleet holds open": "fleet.episodes.MAX_OPEN",
    "Named episodes that `/api` is asked to make, fork or open": "fleet.episodes.NAMED_PER_MINUTE",
    "Calls waiting for one episode, over HTTP": "fleet.lanes.MAX_WAITING_EACH",
    "Calls waiting in a server": "fleet.lanes.MAX_WAITING",
}
"""For each row of the page's tables of limits, the constants behind its numbers, in order."""


def stated_limits():
    tables = re.findall(r"^\| What \| Limit \|.*\n.*\n((?:\|.*\n)+)", PAGE.read_text(), re.MULTILINE)
    for what, limit in re.findall(r"^\| (.*?) \| (.*?) \|", "".join(tables), re.MULTILINE):
        numbers = re.findall(r"(\d+(?:,\d{3})*)( [MG]iB)?", limit)
        yield (
            re.sub(r"\[(.*?)\]\(.*?\)", r"\1", what),
            [int(digits.replace(",", "")) << SHIFTS[unit] for digits, unit in numbers],
        )


def constant(path):
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"worldfleet.{module}"), name)


def test_the_page_states_each_limit_once_and_as_the_code_has_it():
    assert sorted(stated_limits()) == sorted(
        (what, [*map(constant, paths.split())]) for what, paths in CONSTANTS.items()
    )


def nested(depth):
    return "[" * depth + "]" * depth


LONG_ALIASED = f"a: &a {'x' * 64_000}\nb: [{'*a, ' * 4000}]"
DEEP_BY_ALIASES = "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(2000))


@pytest.mark.parametrize("read", [Manifest.read, Blueprint.read, ToolCases.read, read_spec])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        (large.multiplying_aliases(), "more than 3,000,000 values"),
        (large.multiplying_aliases(merging=True), "more than 3,000,000 values"),
        (LONG_ALIASED, "more than 3,000,000 values"),
        ("a: &a [*a]", "an alias within its own anchor, at line 1"),
        ("- " * 300, "nested more than 128 deep"),
        (DEEP_BY_ALIASES, "nested more than 128 deep"),
    ],
    ids=["aliases", "merges", "long text", "cycle", "deep", "deep by aliases"],
)
def test_yaml_that_expands_is_refused_by_every_reader(tmp_path, read, text, said):
    (path := tmp_path / "a.yaml").write_text(text)
    with pytest.raises(BadInput, match=f"a.yaml: .*{said}"):
        read(path)


@pytest.mark.parametrize(
    ("name", "text", "read", "said"),
    [
        ("a.jsonl", "\n" + nested(MAX_DEPTH + 1), read_tasks, "a.jsonl:2: is nested more than 128 deep"),
        ("a.jsonl", "[" * 100_000, read_tasks, "nested more than 128 deep"),
        ("a.json", '{"seed": ' + "9" * 5000 + "}", Manifest.read, "more than 300 digits"),
        ("a.yaml", "tables: {a: {noun: a, rows: 100001, columns: {id: {}}}}", Blueprint.read, "100000"),
        ("a.html", "<p>tools" + "<div></b>" * 6000, read_spec, "nested more than 5,000 deep"),
        ("a.csv", large.csv(2, 901), read_data, "more than 900 columns"),
    ],
    ids=lambda value: str(value)[:24] if isinstance(value, str) else "",
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, text, read, said):
    (path := tmp_path / name).write_text(text)
    with pytest.raises(BadInput, match=said):
        read(path)


def test_json_is_read_up_to_the_limit_and_can_be_written_again():
    assert load_json(nested(MAX_DEPTH)) == json.loads(nested(MAX_DEPTH))
    text = r'["\ud83d\ude00", "\ud83d!", "\\ud83d", NaN, 1e999]'
    assert load_json(text) == ["😀", "\ufffd!", "\\ud83d", "NaN", "1e999"]


def test_a_file_is_refused_by_its_size_and_a_device_once_it_has_given_that_much(tmp_path):
    (path := tmp_path / "a").write_bytes(b"x" * (2 << 20))
    assert len(read_bytes(path, 2 << 20)) == 2 << 20
    for endless in path, Path("/dev/zero"):
        with pytest.raises(BadInput, match="larger than 1 MiB"):
            read_bytes(endless, 1 << 20)


@pytest.mark.parametrize(
    ("properties", "said"),
    [
        (dict.fromkeys(large.nouns(1001), TEXT), "more than 1,000 properties"),
        ({"a": {"enum": list(range(200_000))}}, "more than 1,000,000 characters"),
    ],
    ids=["properties", "enum"],
)
def test_a_tool_past_a_limit_is_skipped_and_the_rest_are_kept(tmp_path, properties, said):
    spec = read_spec(Path(write_source(tmp_path / "a.json", [*NOTES, tool("vast", **properties)])))
    assert len(spec.tools) == len(NOTES)
    assert [said in one.reason for one in spec.skipped] == [True]


def test_references_that_branch_cost_only_the_tools_that_take_them(tmp_path, monkeypatch):
    monkeypatch.setattr("worldfleet.harvest.openapi.inlining.MAX_PARTS", 500)
    (path := tmp_path / "a.json").write_text(large.branching_references("anyOf"))
    spec = read_spec(path)
    assert [one.http.method for one in spec.tools] == ["GET", "GET", "DELETE"]
    assert "more than 500 parts" in spec.skipped[0].reason


@pytest.mark.parametrize("text", [large.tool_list(10), large.openapi(10)], ids=["MCP", "OpenAPI"])
@pytest.mark.parametrize("limit", ["build.revision.MAX_TOOLS", "harvest.tools.MAX_CHARACTERS"])
def test_a_service_past_a_limit_leaves_nothing_behind(tmp_path, monkeypatch, text, limit):
    monkeypatch.setattr(f"worldfleet.{limit}", 9)
    (path := tmp_path / "a.json").write_text(text)
    [skipped] = generate(Workspace(tmp_path), [str(path)]).skipped
    assert re.search(r"can have 9; choose some with --include|more than 9 characters", skipped.reason)
    assert contents(tmp_path) == {}


def test_a_pattern_that_backtracks_does_not_stall_the_author(tmp_path):
    key = {"type": "string", "pattern": r"^(([\w-]*)*)*!$"}
    source = write_source(tmp_path / "a.json", [NOTES[0], tool("get_note", ["note_id"], note_id=key)])
    [service] = generate(Workspace(tmp_path), [source], rows=1).services
    assert "create_note" in [one.name for one in service.kept]
