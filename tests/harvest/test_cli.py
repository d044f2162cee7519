import json
from functools import partial

import pytest
from tests.harvest.harvesting import save

from worldfleet.cli.reading import parse_env, parse_headers

TOOL = {"name": "ping", "description": "[red]\x1b[2J", "inputSchema": {"type": "object", "properties": {}}}


@pytest.fixture
def run(cli):
    save("net.json", [TOOL, {"name": "a b", "annotations": {"readOnlyHint": True}}])
    return partial(cli, "harvest")


def test_json_holds_mcp_tools_and_what_was_skipped(run):
    done = run("net.json", "gone/a.json", "--json")
    second = TOOL | {"name": "a_b", "description": "", "annotations": {"readOnlyHint": True}}
    assert done.returncode == 0
    assert json.loads(done.stdout) == {
        "specs": [{"name": "net", "tools": [TOOL, second]}],
        "skipped": [{"source": "gone/a.json", "reason": "no such file or folder; check the path"}],
    }


def test_one_source_shows_its_tools_and_repairs_as_plain_text(run):
    assert run("net.json").stdout.splitlines() == [
        "net  2 tools, 1 repaired, from net.json",
        "  ping  [red]\\u001b[2J",
        "  a_b",
        "    repaired: Added an empty input schema.",
        "    repaired: Renamed from 'a b', a name that MCP does not allow.",
        "catalog: 1 new",
    ]


@pytest.mark.parametrize(
    ("source", "remedy"),
    [
        ("gone/a.json", "no such file or folder; check the path"),
        ("npx", 'put a whole command in quotes: "npx ..."'),
        ("exports", "give rows of data to `generate` or `up` with --data"),
    ],
)
def test_finding_nothing_is_bad_input_with_a_remedy(run, source, remedy):
    save("exports/sales.csv", "id\n1")
    done = run(source)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith(f"error: {source}: ")
    assert done.stderr.endswith(f"{remedy}\n")


@pytest.mark.parametrize(
    "option", [("--header", "Bearer hunter2"), ("--env", "hunter2"), ("--timeout", "0"), ("--timeout", "inf")]
)
def test_a_malformed_option_is_refused_without_repeating_a_secret(run, option):
    done = run("net.json", *option)
    assert done.returncode == 2
    assert option[0] in done.stderr
    assert "hunter2" not in done.stderr


def test_only_a_star_is_special_in_a_pattern(run):
    assert [run("net.json", "--include", one).returncode for one in ("p*g", "p?ng", "p[i]ng")] == [0, 2, 2]


def test_options_keep_their_values_whole(monkeypatch):
    monkeypatch.setenv("MINE", "passed")
    assert parse_headers(["A: b: c=d", "X-Key=e:f"]) == {"A": "b: c=d", "X-Key": "e:f"}
    assert parse_env(["A=b=c", "EMPTY=", "MINE"]) == {"A": "b=c", "EMPTY": "", "MINE": "passed"}


def test_data_may_be_given_in_several_parts(cli):
    people, pets = save("people.csv", "id,name\n1,Ada"), save("more/pets.csv", "id,name\n1,Rex\n2,Tom")
    said = cli("generate", "--data", people, "--data", pets).stdout
    assert ("people: 1 row from people.csv" in said, "pets: 2 rows from more/pets.csv" in said) == (
        True,
        True,
    )
