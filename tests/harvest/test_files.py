import json
import re
import subprocess
import sys

import jsonschema_rs
import pytest
import yaml
from mcp import Client, types
from mcp.server import Server

from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import check_name, sql_prefix
from worldfleet.harvest.files import read_spec
from worldfleet.harvest.sources import harvest

SCHEMA = {"type": "object", "properties": {"id": {"type": "string"}}, "required": ["id"]}
GET = {"name": "get_note", "description": "Fetch a note // é,]", "inputSchema": SCHEMA}
DROP = GET | {"name": "drop_note"}
BARE = {"name": GET["name"], "description": GET["description"]}


@pytest.fixture
def save(tmp_path):
    def write(content, name="notes.json"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return path

    return write


def names(spec):
    return [tool.name for tool in spec.tools]


@pytest.mark.parametrize(
    "document",
    [
        [GET],
        GET,
        {"tools": [GET]},
        {"jsonrpc": "2.0", "id": 1, "result": {"tools": [GET]}},
        {"a": {"tools": [{"name": "get_note"}, {"name": "x"}], "b": [{"capture": [GET]}]}},
        {"prompts": [{"name": p, "arguments": []} for p in "abc"], "tools": [GET]},
        {"tools": {"get_note": {"description": GET["description"], "inputSchema": SCHEMA}}},
        {"tools": json.dumps([GET])},
        [{"type": "function", "function": BARE | {"parameters": SCHEMA}}],
        [BARE | {"type": "function", "parameters": json.dumps(SCHEMA)}],
        {"model": "m", "tools": [BARE | {"input_schema": SCHEMA}]},
        {"tools": [{"functionDeclarations": [BARE | {"parameters": SCHEMA | {"type": "OBJECT"}}]}]},
        [BARE | {"arguments": [{"name": "id", "type": "str", "required": True}]}],
        [BARE | {"inputSchema": SCHEMA["properties"], "required": ["id"]}],
    ],
)
def test_a_tool_is_found_in_any_shape(save, document):
    [tool] = read_spec(save(document)).tools
    assert (tool.name, tool.description, tool.input_schema) == ("get_note", GET["description"], SCHEMA)


PRETTY = json.dumps([GET, DROP], indent=2, ensure_ascii=False)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", PRETTY.replace("\n", "\r\n").encode("utf-8-sig")),
        ("a.json", PRETTY.encode("utf-16")),
        ("a.json", PRETTY.encode("utf-16-be")),
        ("a.json", f"// saved by hand\n{PRETTY[:-1]}, /* the end */ ]"),
        ("a.json", f"```json\n{PRETTY}\n```\n".replace("  ", "\xa0\xa0")),
        ("a.jsonl", f"{json.dumps(GET)}\n\n{json.dumps(DROP)}\n"),
        ("a.log", "\n".join(json.dumps({"id": 1, "result": {"tools": [tool]}}) for tool in (GET, DROP))),
        ("a.yaml", yaml.safe_dump([GET, DROP])),
        ("a.txt", yaml.safe_dump_all([GET, DROP])),
    ],
    ids=[
        "bom-crlf",
        "utf-16",
        "utf-16-no-bom",
        "comments",
        "pasted",
        "lines",
        "pages",
        "yaml",
        "yaml-documents",
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(save, name, content):
    assert read_spec(save(content, name)).tools == read_spec(save([GET, DROP])).tools


def test_yaml_words_and_times_stay_text(save):
    text = "- name: set\n  inputSchema:\n    on: {enum: [yes, no, 10:30, 2026-01-02, 007, 1e3, true]}\n"
    [tool] = read_spec(save(text, "a.yaml")).tools
    assert tool.input_schema["properties"] == {
        "on": {"enum": ["yes", "no", "10:30", "2026-01-02", "007", 1000, True]}
    }


def test_where_some_arguments_are_marked_optional_the_others_are_required(save):
    marked = {"name": "find", "arguments": [{"name": "q", "desc": "Words"}, {"name": "n", "optional": True}]}
    unmarked = {"name": "get", "arguments": [{"name": "id"}]}
    find, get = read_spec(save([marked, unmarked])).tools
    assert find.input_schema["properties"] == {"q": {"description": "Words"}, "n": {}}
    assert (find.input_schema["required"], get.input_schema["required"]) == (["q"], ["id"])
    assert "required" not in read_spec(save([unmarked])).tools[0].input_schema


def test_legal_tool_names_are_kept_and_the_others_make_way(save):
    listed = [GET | {"name": name} for name in ("get note", "get_note", "notes.list", "get_note")]
    spec = read_spec(save([*listed, GET | {"description": "Another"}]))
    assert names(spec) == ["get_note_3", "get_note", "notes.list", "get_note_2"]
    assert spec.tools[0].repairs == ["Renamed from 'get note', a name that MCP does not allow."]
    assert [entry.reason for entry in spec.skipped] == ["tool 'get_note' is listed twice"]


def test_a_bad_tool_does_not_sink_the_rest(save):
    odd = DROP | {"outputSchema": {"type": "array"}, "title": "Drop", "description": "\ud800"}
    odd["annotations"] = {"read_only_hint": False, "destructiveHint": "very"}
    spec = read_spec(save([None, {"inputSchema": {}}, GET | {"name": "bad", "inputSchema": 3}, GET, odd]))
    assert names(spec) == ["get_note", "drop_note"]
    assert spec.skipped[2].reason == "tool 'bad': its input schema is not a JSON object"
    assert (spec.tools[1].output_schema, spec.tools[1].description) == (None, "\ufffd")
    assert spec.tools[1].annotations == {"title": "Drop", "readOnlyHint": False}


def test_yaml_that_libyaml_refuses_is_read(save):
    text = '- {name: smile, description: "\\uD83D\\uDE00", inputSchema: {type: object}}'
    assert names(read_spec(save(text, "a.yaml"))) == ["smile"]


def test_a_very_deep_schema_is_cut(save):
    schema = SCHEMA
    for _ in range(200):
        schema = {"type": "object", "properties": {"a": schema}}
    spec = read_spec(save([GET | {"inputSchema": schema}]))
    assert "nested too deeply" in spec.tools[0].repairs[0]
    assert json.loads(spec.to_json())["name"] == "notes"


def test_a_second_server_in_one_file_is_not_lost_in_silence(save):
    spec = read_spec(
        save([{"name": "a", "tools": [GET, DROP]}, {"name": "b", "tools": [GET | {"name": "x"}]}])
    )
    assert [entry.reason for entry in spec.skipped] == ["a smaller list of tools (x) needs a file of its own"]


def test_our_own_spec_reads_back_unchanged(save):
    spec = read_spec(
        save({"description": "Notes", "tools": [None, GET | {"name": "a b", "inputSchema": {}}]})
    )
    assert read_spec(save(spec.to_json(), "servers/notes/spec.json")) == spec
    with pytest.raises(BadInput, match="format version 2"):
        read_spec(save(spec.to_data() | {"version": 2}, "spec.json"))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.json", "", "the file is empty"),
        ("a.json", '// note\n[\n{"name": }]', "line 3: not JSON"),
        ("a.json", "<html>Not found</html>", "is not JSON or YAML"),
        ("a.json", b'[\n"caf\xe9"]', "line 2 is not UTF-8"),
        ("a.json", "[" * 100_000, "nested too deeply"),
        ("a.json", '["' + '\\"' * 200_000, "line 1: not JSON"),
        ("a.yaml", "a: 1\n b: 2", "line 2: not YAML"),
        ("a.yaml", "a: !!python/name:os.system x", "not YAML"),
        ("a.json", {"tools": []}, "holds no tools"),
        ("a.json", [{"name": "Ada", "age": 36}], "holds no tools\n.*with --data"),
        ("a.csv", "id,name\n1,Ada", "no source of tools\n.*with --data"),
        ("a.docx", b"PK\x03\x04\xff", "no source of tools\n.*as Markdown"),
        ("a.json", {"name": "kit", "tools": [BARE]}, "names tools, but gives no schemas"),
        ("a.json", {"openapi": "3.1.0", "tags": [BARE]}, "has no operations"),
        ("a.json", {"mcpServers": {"a": {"command": "a"}}}, "configures servers"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unusable_file_gets_one_clear_message(save, name, content, message):
    with pytest.raises(BadInput, match=f"{re.escape(name)}: .*{message}"):
        read_spec(save(content, name))


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("hub__Sticky Notes.json", "sticky-notes"),
        ("tools.json", "jotter"),
        ("handbook.json", "handbook-server"),
    ],
)
def test_a_service_is_named_by_its_stem_unless_that_says_nothing(save, file, name):
    assert read_spec(save({"serverInfo": {"name": "@acme/jotter"}, "tools": [GET]}, file)).name == name


def test_colliding_names_do_not_depend_on_the_order_of_sources(save):
    files = ["a__notes.json", "b__notes.json", "x/to-do.json", "x/to_do.json"]
    paths = [str(save([GET], file)) for file in files]
    expected = ["notes-a", "notes-b", "to-do", "to_do-2"]
    assert [spec.name for spec in harvest(paths).specs] == expected
    assert [spec.name for spec in harvest(paths[::-1]).specs] == expected[::-1]


def test_a_folder_is_read_whole_past_its_bad_files(save, tmp_path):
    twice, broken = save([GET], "deep/er/notes.yaml"), save("{", "broken.json")
    save(GET, "snaps/get.snap"), save(DROP, "snaps/drop.snap")
    save("# Read me", "README.md"), save([GET], ".git/a.json"), save([GET], "node_modules/a.json")
    found = harvest([str(tmp_path), str(twice)])
    assert {spec.name: names(spec) for spec in found.specs} == {
        "notes": ["get_note"],
        "snaps": ["drop_note", "get_note"],
    }
    assert [entry.source for entry in found.skipped] == [str(broken)]
    assert str(tmp_path) not in found.specs[0].to_json()


def test_reading_files_does_not_import_the_sdk(save):
    code = (
        "import sys, worldfleet.harvest.sources as s; s.harvest(sys.argv[1:]); sys.exit('mcp' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, save([GET]), "missing.json"], check=True)


async def test_every_tool_of_the_corpus_compiles_and_is_listed_by_a_real_client(corpus):
    found = harvest([str(corpus / "mcp")])
    assert found.skipped == [entry for spec in found.specs for entry in spec.skipped] == []
    assert len({sql_prefix(check_name(spec.name)) for spec in found.specs}) == len(list(corpus.glob("mcp/*")))
    tools = [
        types.Tool(**tool.model_dump(exclude={"repairs"})) for spec in found.specs for tool in spec.tools
    ]
    for tool in tools:
        for schema in filter(None, (tool.input_schema, tool.output_schema)):
            jsonschema_rs.Draft202012Validator(schema)
            assert '"$ref"' not in json.dumps(schema)

    async def list_tools(context, params):
        return types.ListToolsResult(tools=tools)

    for mode in ("legacy", "auto"):
        async with Client(Server("all", on_list_tools=list_tools), mode=mode) as client:
            assert len((await client.list_tools()).tools) == len(tools)
