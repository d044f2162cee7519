"""MCP's own checks of a server: the conformance suite, and the Inspector's of tools' schemas."""

import json
import os
import re
import subprocess

import pytest
from tests.clients.conftest import INSTALLED, require
from tests.fleet.office import PATIENCE

import worldfleet
from worldfleet.formats.workspace import Workspace

_BOTH = "tools-list resources-list prompts-list dns-rebinding-protection server-sse-multiple-streams"
GENERIC = {
    "2025-11-25": f"{_BOTH} server-initialize ping",
    "2026-07-28": f"{_BOTH} server-stateless caching http-header-validation sep-2164-resource-not-found",
}
"""The scenarios that need none of the suite's own tools, prompts or resources, and no optional feature."""


@pytest.fixture(scope="module")
def suite():
    program = INSTALLED / "conformance/node_modules/.bin/conformance"
    require(program.exists(), "the conformance suite is not installed: run `make conformance`")
    node = subprocess.run(["node", "--version"], capture_output=True, text=True, check=True).stdout
    require(int(node[1:].partition(".")[0]) >= 22, "the conformance suite needs Node 22")
    return program


@pytest.mark.heavy
@pytest.mark.parametrize("revision", GENERIC)
def test_the_generic_scenarios_pass(suite, tmp_path, revision):
    with worldfleet.load("saas", workspace=tmp_path).serve() as fleet:
        options = "--suite", "all", "--spec-version", revision, "--output-dir", tmp_path
        subprocess.run([suite, "server", "--url", fleet.url(), *options], capture_output=True)
    for scenario in GENERIC[revision].split():
        [path] = tmp_path.glob(f"server-{scenario}-[0-9]*/checks.json")
        checks = json.loads(path.read_text())
        failures = [check["errorMessage"] for check in checks if check["status"] == "FAILURE"]
        assert checks, scenario
        assert [why for why in failures if not re.match("Not testable: .* diagnostic tool", why)] == []


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(one, marks=[pytest.mark.heavy] * (one != "saas"))
        for one in Workspace.builtin().manifests()
    ],
)
def test_the_inspector_finds_no_error_in_a_built_ins_schemas(npm_project, tmp_path, name):
    world = worldfleet.load(name, workspace=Workspace.builtin().root)
    with world.serve() as fleet, world.episode() as episode:
        target = "--cli", fleet.url(episode), "--transport", "http", "--connect-timeout", "0"
        done = subprocess.run(
            [npm_project / "node_modules/.bin/mcp-inspector", *target, "--method", "tools/list", "--strict"],
            env={**os.environ, "HOME": str(tmp_path)},
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
    assert done.returncode == 0, done.stderr
    assert len(json.loads(done.stdout)["tools"]) == len(world.tools())
