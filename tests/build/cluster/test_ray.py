"""Real Ray, on loopback. The endpoint is scripted, and stands for no model."""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from tests.arena.conftest import chores, digest, gated_office, office
from tests.build.sources import contents, record_tools, write_source
from tests.fleet.office import PATIENCE, WORLDFLEET
from tests.llm.scripted import HANG, Scripted, say, use

__all__ = ["chores", "digest", "gated_office", "office"]

pytestmark = pytest.mark.heavy

ROOT = Path(__file__).parents[3]
KEY = "sk-not-a-real-key"
UNSHARE = ["unshare", "--user", "--map-root-user", "--mount"]


@pytest.fixture
def logs(monkeypatch):
    """Ray's folder, whose path must be short."""
    with TemporaryDirectory(dir="/tmp") as folder:
        settings = {
            "RAY_AUTH_MODE": "token",
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
            "RAY_worker_niceness": "0",
        }
        for name, value in (settings | {"RAY_TMPDIR": folder, "PYTHONPATH": str(ROOT)}).items():
            monkeypatch.setenv(name, value)
        yield Path(folder)


@contextmanager
def node(logs, cpus, *head, blind_to=None, **environment):
    """With `blind_to`, it and its workers have a mount namespace in which that folder is an empty one."""
    command = [sys.executable, "-m", "tests.build.cluster.node", logs, str(cpus), *head]
    if blind_to:
        command = [*UNSHARE, "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', blind_to, *command]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd="/", env=os.environ | environment, **pipes) as process:
        address = process.stdout.readline().strip()
        assert address.startswith("127.0.0.1:")
        yield address


def run(folder, *arguments, command=WORLDFLEET):
    folder.mkdir(exist_ok=True)
    return subprocess.run(
        [*command, *arguments], cwd=folder, capture_output=True, text=True, timeout=PATIENCE
    )


def curious(request):
    """Lists twice, and gives up."""
    listing = next(name for tool in request["tools"] if "list" in (name := tool["function"]["name"]))
    return use((listing, {})) if len(request["messages"]) < 6 else say("Answer: none")


def test_two_nodes_that_cannot_see_the_workspace_reproduce_a_local_run_through_deaths(logs, tmp_path):
    if subprocess.run([*UNSHARE, "mount", "-t", "tmpfs", "none", tmp_path]).returncode:
        pytest.skip("this machine allows no mount namespace to hide the workspace in")
    here, there = tmp_path / "here", tmp_path / "there"
    sources = [
        write_source(tmp_path / f"{noun}s.json", record_tools(noun)) for noun in ("note", "card", "memo")
    ]
    (tmp_path / "cards.csv").write_text("title,body\nQuokka,A marsupial\nAxolotl,A salamander\n")

    with ExitStack() as stack:
        address = stack.enter_context(node(logs, 1, blind_to=tmp_path))
        stack.enter_context(node(logs, 1, address, blind_to=tmp_path))
        server = stack.enter_context(Scripted(curious))

        def both(victim, *arguments):
            saboteur = [sys.executable, "-m", "tests.build.cluster.saboteur", victim]
            local, remote = run(here, *arguments), run(there, *arguments, "--ray", address, command=saboteur)
            assert local.returncode == 0, local.stderr
            assert (remote.returncode, remote.stdout) == (0, local.stdout), remote.stderr
            assert re.findall("^sees .*|^died$", remote.stderr, re.MULTILINE) == ["sees []"] * 2 + ["died"]

        both("worker", "generate", *sources, "--data", tmp_path / "cards.csv")
        both("worker", "tasks", "notes", "cards", "saas", "--count", "4", "--out", "tasks.jsonl")
        both("worker", "eval", "tasks.jsonl", "--agent", "reference", "--out", "reference")
        both("node", "eval", "tasks.jsonl", *server.flags, "--api-key", KEY, "--out", "model")

    assert contents(there) == contents(here)
    assert b"Quokka" in contents(there)["servers/cards/data/cards.jsonl"]
    assert (there / "tasks.jsonl").read_bytes() == (here / "tasks.jsonl").read_bytes()
    for folder in "reference", "model":
        local, remote = (
            re.sub(rb'"(seconds|started)": [^,}\n]+', b"", b"".join(map(Path.read_bytes, sorted(files))))
            for files in ((one / folder).glob("*.json*") for one in (here, there))
        )
        assert remote == local
    assert len(server.requests) == 2 * 12 * 3
    written = [path for folder in (logs, there) for path in folder.rglob("*") if path.is_file()]
    assert [path for path in written if KEY.encode() in path.read_bytes()] == []
    assert any(path.name.startswith("python-core-driver") for path in written)


def test_ray_local_runs_a_job_and_leaves_nothing_behind(logs, chores):
    (chores.parent / "yaml.py").write_text("raise SystemExit('a worker imported from the workspace')")
    command = [sys.executable, "-P", "-m", "worldfleet"]
    done = run(chores.parent, "eval", chores, "--agent", "reference", "--ray", "local", command=command)
    assert (done.returncode, done.stderr) == (0, "")
    assert "3 passed" in done.stdout
    assert list(logs.iterdir()) == []


def test_ray_local_listens_on_loopback_only_and_ctrl_c_ends_it(logs, chores):
    asked = threading.Event()
    with Scripted(lambda _: asked.set() or HANG) as server:
        command = [*WORLDFLEET, "eval", chores, *server.flags, "--ray", "local"]
        with subprocess.Popen(command, cwd=chores.parent, start_new_session=True) as process:
            try:
                assert asked.wait(PATIENCE)
                family = [driver := psutil.Process(process.pid), *driver.children(recursive=True)]
                pids, names = {one.pid for one in family}, " ".join(" ".join(one.cmdline()) for one in family)
                sockets = [one for one in psutil.net_connections() if one.pid in pids]
            finally:
                os.killpg(process.pid, signal.SIGINT)
    assert {one.laddr.ip.removeprefix("::ffff:") for one in sockets} == {"127.0.0.1"}
    assert "raylet" in names
    assert "dashboard.py" not in names
    assert (process.returncode, list(logs.iterdir())) == (130, [])
    assert psutil.wait_procs(family, timeout=30)[1] == []


def test_a_cluster_that_cannot_do_the_work_is_refused_before_any_is_done(logs, tmp_path):
    def refusal(address):
        done = run(tmp_path, "generate", write_source(tmp_path / "notes.json"), "--ray", address)
        assert (done.returncode, done.stdout, contents(tmp_path)) == (2, "", {})
        assert "Traceback" not in done.stderr
        return done.stderr

    with socket.create_server(("127.0.0.1", 0)) as stranger:
        mistaken = f"127.0.0.1:{stranger.getsockname()[1]}"
        assert "this machine is not a node" in refusal(mistaken)
        with node(logs, 0) as address:
            assert "Ray failed" in refusal(mistaken)
            assert "has no CPUs" in refusal(address)
            (site := tmp_path / "site").mkdir()
            with node(logs, 1, address, PYTHONPATH=f"{ROOT}:{site}"):
                (shadow := site / "faker-0.1.dist-info").mkdir()
                (shadow / "METADATA").write_text("Name: faker\nVersion: 0.1\n")
                assert re.search(
                    "127.0.0.1 cannot run jobs: it has worldfleet .* with Faker 0.1\n", refusal(address)
                )
                (site / "worldfleet.py").write_text("raise ModuleNotFoundError('No module named worldfleet')")
                assert "cannot run jobs: ModuleNotFoundError: No module named worldfleet" in refusal(address)
