import io
import json

import pytest


def test_tools_lists_a_line_for_each(run):
    lines = run("tools", "office").stdout.splitlines()
    assert len(lines) == 6
    assert lines[1].split() == ["notes", "create_note", "Does", "create_note."]


def test_tools_gives_schemas_as_json(run):
    tool = json.loads(run("tools", "chat", "--json").stdout)["tools"][0]
    assert (tool["service"], tool["name"], tool["kind"]) == ("chat", "messages.post", "stateful")
    assert tool["inputSchema"]["required"] == ["text"]


def test_a_call_is_remembered_in_its_own_episode(run):
    made = json.loads(run("call", "office", "notes", "create_note", '{"title": "Plan"}').stdout)
    get = ["call", "office", "notes", "get_note", json.dumps({"id": made["id"]})]
    assert json.loads(run(*get).stdout) == made == {"id": "n4", "title": "Plan"}
    assert run(*get, "--episode", "other").returncode == 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_arguments_may_come_from_standard_input(run, monkeypatch, encoding):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO('{"title": "Café"}'.encode(encoding))))
    assert json.loads(run("call", "office", "notes", "create_note", "-").stdout)["title"] == "Café"


def test_a_refusal_exits_with_1(run):
    call = ["call", "office", "notes", "get_note", '{"id": "n99"}']
    plain, as_json = run(*call), run(*call, "--json")
    assert (plain.returncode, plain.stdout, as_json.returncode) == (1, "", 1)
    result = json.loads(as_json.stdout)
    assert (result["ok"], result["value"]) == (False, None)
    assert plain.stderr == f"refused: {result['error']}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["notes", "get_note", "{id: 1}"], "the arguments are not JSON"),
        (["notes", "get_note", "[" * 100_000], "the arguments are not JSON"),
        (["notes", "get_note", "[]"], "not a JSON object"),
        (["notes", "get_notes"], 'did you mean "get_note"?'),
        (["note", "get_note"], 'did you mean "notes"?'),
    ],
)
def test_a_malformed_call_is_bad_input_and_makes_no_episode(run, office, arguments, message):
    result = run("call", "office", *arguments)
    assert result.returncode == 2
    assert message in result.stderr
    assert not (office / ".worldfleet/episodes").exists()


def test_a_call_that_leaves_out_the_service_says_so(run):
    done = run("call", "helpdesk", "create_tag", '{"name": "a"}')
    assert (done.returncode, "name the service too" in done.stderr) == (2, True)
