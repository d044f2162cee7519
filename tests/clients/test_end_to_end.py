"""The main job, from sources and from an installation, as a user meets it."""

import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx2
import pytest
from mcp import Client
from tests.fleet.office import PATIENCE, up

from worldfleet.fleet.explorer.shell import assets

CHECKOUT = Path(__file__).parents[2]


async def test_up_from_two_tool_lists_and_a_live_server(corpus, npm_project, tmp_path):
    sources = [
        corpus / "mcp/gate22__linear.json",
        corpus / "mcp/gate22__stripe.json",
        "npx -y @modelcontextprotocol/server-memory",
    ]
    # npx then finds the pinned copy, and has no need of a registry.
    (tmp_path / "node_modules").symlink_to(npm_project / "node_modules")
    shutil.copy(npm_project / "package.json", tmp_path)
    offline = {**os.environ, "npm_config_offline": "true"}
    options = [f"--timeout={PATIENCE}", *(f"--from={source}" for source in sources)]
    with up(tmp_path, *options, env=offline) as (_, ready):
        linear, stripe, memory = ready["services"]
        assert (linear, stripe) == ("linear", "stripe")
        async with Client(f"{ready['url']}/mcp") as client:
            services = {tool.name.partition("__")[0] for tool in (await client.list_tools()).tools}
            assert services == set(ready["services"])
            entity = {"name": "Ada Quill", "entityType": "person", "observations": ["Writes tests"]}
            assert not (await client.call_tool(f"{memory}__create_entities", {"entities": [entity]})).is_error
            assert "Ada Quill" in (await client.call_tool(f"{memory}__read_graph", {})).content[0].text
    assert (tmp_path / f"manifests/linear-{memory}-stripe.yaml").is_file()
    for service in ready["services"]:
        assert (tmp_path / "servers" / service / "tools.py").is_file()
        assert list((tmp_path / "tool_tests" / service).glob("*.yaml"))


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the files as they are now, less what git ignores."""
    folder = tmp_path_factory.mktemp("repository")
    for name in "generator", "servers", "tool_tests", "manifests", "harvest":
        shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(CHECKOUT / name, folder)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.test", "-c", "commit.gpgsign=false"]
    for step in ["init"], ["add", "."], ["commit", "--message", "All"]:
        run(*git, *step, cwd=folder)
    return folder


@pytest.mark.parametrize("form", ["wheel", "git"])
async def test_an_installed_copy_serves_the_example_in_an_empty_folder(repository, tmp_path, form):
    requirement = f"git+{repository.as_uri()}"
    if form == "wheel":
        run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository)
        (requirement,) = tmp_path.glob("*.whl")

    # The dependencies are borrowed, so that no registry is needed. The checkout's editable link is not.
    environment = tmp_path / "environment"
    run(sys.executable, "-m", "venv", "--without-pip", environment)
    (packages,) = environment.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    (environment / "bin/monty").symlink_to(Path(sysconfig.get_path("scripts"), "monty"))
    options = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(environment / "bin/python", "-m", "pip", "install", *options, requirement)
    (empty := tmp_path / "empty").mkdir()
    found = run(environment / "bin/python", "-c", "import worldfleet; print(worldfleet.__file__)", cwd=empty)
    assert Path(found).is_relative_to(packages)
    shipped = {path: path.stat().st_mtime_ns for path in (packages / "worldfleet/builtin").rglob("*")}

    with up(empty, program=[environment / "bin/worldfleet"]) as (_, ready):
        assert ready["services"] == ["crm", "billing", "support", "chat", "calendar", "handbook"]
        with httpx2.Client(base_url=ready["url"], trust_env=False) as http:
            assert all(http.get(path).content == file.read_bytes() for path, file in assets().items())
        async with Client(f"{ready['url']}/billing/mcp") as client:
            await client.call_tool("refund_invoice", {"invoice_id": "in_1"})
            found = await client.call_tool("get_invoice", {"invoice_id": "in_1"})
    assert found.structured_content["status"] == "refunded"
    assert [path.name for path in empty.iterdir()] == [".worldfleet"]
    assert shipped == {path: path.stat().st_mtime_ns for path in (packages / "worldfleet/builtin").rglob("*")}
