import json
import os
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest
from tests.harvest.harvesting import SCRIPTED, listed, save

from worldfleet.harvest.registry import OFFICIAL, as_registry


def entry(name, description="", status="active", latest=True, **more):
    server = {"name": name, "description": description, "version": "1.0.0", **more}
    state = {"status": status, "isLatest": latest}
    return {"server": server, "_meta": {"io.modelcontextprotocol.registry/official": state}}


def package(identifier, kind="npm", **more):
    return [{"registryType": kind, "identifier": identifier, "version": "1.0.0", **more}]


@pytest.fixture
def registry(host):
    """Follows the published API, with pages of two. `fails` maps a cursor to a status, once."""
    state = SimpleNamespace(cursors=[], fails={}, body=None)
    state.entries = [
        entry("com.ledgerly/mcp", "Invoices and subscription billing", packages=package("@ledgerly/mcp")),
        entry("io.github.ada/skies", "Weather forecasts"),
        entry("io.github.ada/desk", "Support tickets for a helpdesk"),
        entry("io.github.bob/desk", "Book a desk in the office"),
        entry("io.github.bob/staff", "Employees and time off"),
    ]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            query = dict(parse_qsl(urlsplit(self.path).query))
            state.cursors.append(cursor := query.get("cursor", ""))
            status = state.fails.pop(cursor, 200) if urlsplit(self.path).path == "/v0.1/servers" else 404
            found = [one for one in state.entries if query.get("search", "") in one["server"].get("name", "")]
            start = int(cursor.removeprefix("a/b&c=") or 0)
            more = {"nextCursor": f"a/b&c={start + 2}"} if start + 2 < len(found) else {}
            page = {"servers": found[start : start + 2], "metadata": {"count": 2} | more}
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(state.body or page).encode())

        def log_message(self, *_):
            pass

    state.origin = host(Handler)
    state.source = f"registry:{state.origin}"
    return state


def test_every_page_becomes_classified_themes(cli, registry):
    done = cli("harvest", registry.source, "--json")
    assert (done.returncode, json.loads(done.stdout)) == (0, {"specs": [], "skipped": []})
    themes = listed(cli)
    assert list(themes) == ["desk", "desk-2", "ledgerly", "skies", "staff"]
    assert [themes[name]["category"] for name in ("desk", "ledgerly", "staff")] == [
        "customer-support",
        "finance",
        "people",
    ]


def test_the_lists_own_url_is_a_source_and_keeps_its_search(cli, registry):
    cli("harvest", f"{registry.origin}/v0.1/servers?search=bob")
    assert list(listed(cli)) == ["desk", "staff"]


def test_a_word_searches_the_official_registry():
    found = as_registry("registry:help desk")
    assert (found.url, found.query) == (f"{OFFICIAL}/v0.1/servers", {"search": "help desk"})


def test_an_interrupted_harvest_keeps_its_pages_and_goes_on_from_there(cli, registry):
    registry.fails["a/b&c=4"] = 503
    assert "HTTP 503; harvest it again to go on from there" in cli("harvest", registry.source).stderr
    assert len(listed(cli)) == 4
    registry.cursors.clear()
    assert cli("harvest", registry.source).stdout == "catalog: 1 new\n"
    assert registry.cursors == ["a/b&c=4"]
    assert cli("harvest", registry.source).stdout == "catalog: 5 unchanged\n"


def test_a_cursor_that_has_expired_does_not_block_later_harvests(cli, registry):
    for status in 503, 400:
        registry.fails["a/b&c=2"] = status
        done = cli("harvest", registry.source)
    assert (done.returncode, "to start over" in done.stderr) == (2, True)
    assert cli("harvest", registry.source).stdout == "catalog: 2 unchanged, 3 new\n"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"servers": [], "metadata": {"nextCursor": "2"}}, "repeats a page"),
        ({"servers": 5}, "did not answer with a list of servers"),
        (["hello"], "did not answer with a list of servers"),
    ],
)
def test_a_faulty_registry_ends_with_its_fault(cli, registry, body, cause):
    registry.body = body
    done = cli("harvest", registry.source)
    assert (done.returncode, cause in done.stderr) == (2, True)


def test_new_versions_and_takedowns_are_followed(cli, registry):
    cli("harvest", registry.source)
    registry.entries = [
        entry("io.github.ada/skies", "Weather forecasts", version="2.0.0"),
        entry("io.github.ada/skies", "An old one", latest=False),
        entry("io.github.bob/staff", status="deleted"),
        {"server": {}},
    ]
    done = cli("harvest", registry.source)
    assert done.stdout.splitlines() == [
        "skies has changed upstream:",
        "  ~ version: 1.0.0 is now 2.0.0",
        "staff was taken down by the registry, and has left the catalog",
        "catalog: 1 changed, 1 removed",
    ]
    assert "1 of its entries" in done.stderr
    assert listed(cli, "employees") == {}


def test_a_themes_server_is_started_only_by_name_and_with_consent(cli, registry, monkeypatch):
    Path(save("bin/npx", f'#!/bin/sh\necho "$@" > ran\nexec {" ".join(SCRIPTED)}\n')).chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}{os.pathsep}{os.environ['PATH']}")
    arguments = [{"type": "named", "name": "--home", "value": "${HOME}"}]
    registry.entries[0]["server"]["packages"] = package(
        "ledgerly", runtimeHint="sh", packageArguments=arguments
    )
    cli("harvest", registry.source, "--yes")
    assert "holds only themes" in cli("generate", "catalog:finance", "--yes").stderr
    assert "run npx -y ledgerly@1.0.0" in cli("generate", "catalog:ledgerly").stderr
    assert not Path("ran").exists()

    cli("harvest", "catalog:ledgerly", "--yes")
    assert Path("ran").read_text() == "-y ledgerly@1.0.0 --home ${HOME}\n"
    cli("harvest", registry.source)
    assert listed(cli, "finance")["ledgerly"]["tools"] == ["first", "second", "rootless"]


@pytest.mark.parametrize("packages", [package("--call=touch ran"), package("a b"), package("x", "mcpb"), 5])
def test_a_package_that_is_not_a_plain_name_is_never_offered(cli, registry, packages):
    registry.entries = [entry("com.odd/odd", packages=packages)]
    cli("harvest", registry.source)
    assert "no way to start its server" in cli("harvest", "catalog:odd").stderr


def test_generating_from_a_registry_says_what_to_do_instead(cli, registry):
    assert "then give catalog:NAME" in cli("generate", registry.source).stderr
    assert registry.cursors == []
