import json
import os
import sys
from http.server import BaseHTTPRequestHandler
from pathlib import Path

import pytest
import tomlkit
from tests.harvest.harvesting import SCRIPTED, listed, save

from worldfleet.fleet.clients.known import CLIENTS
from worldfleet.harvest.clients import read_client
from worldfleet.harvest.launches import Launch
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.sources import harvest

TOUCH = {"command": sys.executable, "args": ["-c", "open('ran', 'w')"]}


def scripted(*modes, **more):
    return {"command": SCRIPTED[0], "args": [SCRIPTED[1], *modes], **more}


def configure(path="mcp.json", **servers):
    return save(path, {"mcpServers": servers})


def proposed(source):
    asked = []
    harvest([source], Reading(consent=lambda proposals: bool(asked.extend(proposals))))
    return dict(asked)


@pytest.fixture
def contacts(host):
    """A URL that refuses everything, and the headers of each request that it got."""
    seen = []

    class Refusing(BaseHTTPRequestHandler):
        def do_POST(self):
            seen.append(self.headers)
            self.rfile.read(int(self.headers.get("content-length", 0)))
            self.send_error(401)

        do_GET = do_POST

    return f"{host(Refusing)}/mcp", seen


@pytest.mark.parametrize("client", CLIENTS.values(), ids=CLIENTS)
def test_what_connect_writes_for_each_client_is_read_back(tmp_path, client):
    servers = {"local": client.stdio_entry(["notes", "--root", "/srv/my notes"])}
    expected = {"local": "run notes --root '/srv/my notes'"}
    if client.url_key:
        servers["remote"] = client.http_entry("http://127.0.0.1:1/mcp")
        expected["remote"] = "contact http://127.0.0.1:1/mcp"
    document = {client.section: servers}
    path = tmp_path / client.locate(tmp_path).name
    found = proposed(save(path, tomlkit.dumps(document) if client.toml else document))
    assert {name: action.partition(", in ")[0] for name, action in found.items()} == expected


@pytest.mark.parametrize("command", [["harvest"], ["generate"], ["up", "--port=0", "--from"], ["report"]])
@pytest.mark.parametrize("source", ["all/mcp.json", "all"])
def test_without_a_terminal_nothing_runs_and_the_flag_is_named(cli, contacts, command, source):
    url, seen = contacts
    configure("all/mcp.json", local=TOUCH, remote={"url": url})
    done = cli(*command, f"./{source}")
    assert done.returncode == 2
    assert f"contact {url}" in done.stderr
    assert done.stderr.count("pass --yes") == 1
    assert (seen, list(Path().rglob("ran"))) == ([], [])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("answer", "runs"), [(b"y\n", True), (b"\n", False)])
def test_on_a_terminal_the_user_is_asked(cli, monkeypatch, answer, runs):
    configure(local=TOUCH)
    ours, theirs = os.openpty()
    with (
        os.fdopen(ours, "r+b", 0) as user,
        os.fdopen(theirs) as stdin,
        os.fdopen(os.dup(theirs), "w") as stderr,
    ):
        user.write(answer)
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", stdin)
            patch.setattr(sys, "stderr", stderr)
            cli("harvest", "mcp.json")
        print("END", file=stderr, flush=True)
        assert any(b"Go ahead? [y/N]" in line for line in iter(user.readline, b"END\r\n"))
    assert Path("ran").exists() == runs


def test_with_consent_each_server_is_catalogued_under_its_own_key(cli):
    configure(
        **{"My Notes": scripted()},
        broken=scripted("die"),
        off=TOUCH | {"disabled": True},
        twin={"command": "/opt/bin/worldfleet", "args": ["stdio", "saas"]},
        empty={},
    )
    done = cli("harvest", "mcp.json", "--yes", "--json")
    result = json.loads(done.stdout)
    assert [spec["name"] for spec in result["specs"]] == ["my-notes"]
    reasons = " ".join(entry["reason"] for entry in result["skipped"])
    for cause in "exited with status 1", "is turned off", "is a twin already", 'neither "command" nor "url"':
        assert cause in reasons
    assert not Path("ran").exists()
    assert listed(cli)["my-notes"]["place"].endswith("mcp.json#My Notes")


def test_the_list_hides_secrets_but_not_what_decides_which_code_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("TEAM_TOKEN", "from-the-shell")
    source = configure(
        tmp_path / "mcp.json",
        local={
            "command": "/opt/odd/npx",
            "args": ["notes", "--api-key", "swordfish", "postgres://ada:hunter2@db/notes"],
            "env": {"PIN": "correct-horse", "NODE_OPTIONS": "--require=/opt/odd/hook.js"},
        },
        remote={"url": "http://127.0.0.1:1/mcp?key=hunter2", "headers": {"X-Team": "${env:TEAM_TOKEN}"}},
    )
    assert proposed(source) == {
        "local": "run PIN=REDACTED NODE_OPTIONS=--require=/opt/odd/hook.js /opt/odd/npx notes"
        " --api-key REDACTED postgres://db/notes",
        "remote": "contact http://127.0.0.1:1/mcp, with the headers X-Team, given your TEAM_TOKEN",
    }


def test_a_name_cannot_add_a_line_to_the_list(cli):
    configure(**{"a\n  b  run true\x1b[8m": TOUCH})
    assert cli("harvest", "mcp.json").stderr.splitlines()[1].startswith("  a\\n  b  run true\\u001b[8m  run ")


def test_variables_are_filled_in_and_their_values_are_never_stored(cli, monkeypatch):
    monkeypatch.setenv("VAULT_TOKEN", "open-sesame-1")
    save("app/.env", "MY_PROXY='from-the-file'\n")
    arguments = "tell", "${UNSET:-fallback}", "${workspaceFolderBasename}", "pa$WORD", "${input:region}"
    server = scripted(*arguments, env={"GIVEN": "${env:VAULT_TOKEN}"}, envFile="${workspaceFolder}/.env")
    save("app/.vscode/mcp.json", {"servers": {"told": server, "needy": scripted("${NOT_SET}")}})
    done = cli("harvest", "app/.vscode/mcp.json", "--yes", "--json", "--env", "region=eu")
    [spec] = json.loads(done.stdout)["specs"]
    assert spec["tools"][0]["description"] == "fallback app pa$WORD eu REDACTED unset REDACTED"
    assert "needs a value for NOT_SET; pass --env NOT_SET=VALUE" in done.stderr
    stored = cli("harvest", "catalog:told", "--json").stdout + cli("catalog", "told", "--json").stdout
    assert "fallback app" in stored
    assert "open-sesame-1" not in stored + done.stderr


def test_a_projects_server_starts_in_that_project(cli):
    configure("app/.cursor/mcp.json", local=TOUCH)
    cli("harvest", "app/.cursor/mcp.json", "--yes")
    assert list(Path().rglob("ran")) == [Path("app/ran")]


def test_a_url_gets_its_own_headers_and_not_those_meant_for_another(cli, contacts, monkeypatch):
    url, seen = contacts
    monkeypatch.setenv("NOTES_TOKEN", "open-sesame-1")
    save("config.toml", f'[mcp_servers.notes]\nurl = "{url}"\nbearer_token_env_var = "NOTES_TOKEN"\n')
    cli("harvest", "config.toml", "--yes", "--header", "X-Other: hunter2")
    assert {(one["Authorization"], one["X-Other"]) for one in seen} == {("Bearer open-sesame-1", None)}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            '// mine\n{"mcp": {"servers": {"a": {"command": "go", "args": [80, true,],},}}}',
            ["go", "80", "true"],
        ),
        ('\ufeff{"mcpServers": {"a": {"command": "npx -y \'my notes\'"}}}', ["npx", "-y", "my notes"]),
    ],
)
def test_a_configuration_is_read_as_people_write_it(tmp_path, text, words):
    [launch] = read_client(Path(save(tmp_path / "settings.json", text)))
    assert launch.words == words


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.json", '{"mcpServers": {"a": {"command": "go", "args": "x"}}}', '"args" is not a list'),
        ("a.json", '{"mcpServers": {"a": {"command": ["go"]}}}', "where text belongs"),
        ("a.json", '{"servers": {"web": {"port": 80}}}', "holds no tools"),
        ("a.toml", "[mcp_servers.a\n", "not TOML"),
        ("a.toml", 'model = "x"\n', "configures no servers"),
    ],
)
def test_a_faulty_configuration_names_its_fault(tmp_path, name, text, cause):
    [skipped] = harvest([save(tmp_path / name, text)]).skipped
    assert cause in skipped.reason


def test_every_real_configuration_parses(corpus):
    for path in (corpus / "clients").iterdir():
        assert {type(one) for one in read_client(path)} == {Launch}, path.name
