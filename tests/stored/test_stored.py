"""What a release stored is used, whole, by this one. If a test here fails, mend the code, not the sample."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from mcp import Client
from tests.arena.rounds.town import Pupil, arena
from tests.build.sources import append, contents
from tests.commands import run, stored_files, succeed
from tests.stored.samples import ARENA, BUILT_INS, READERS, RELEASES, unpack

import worldfleet
from worldfleet.arena.training.weights import Weights
from worldfleet.build.loading import load
from worldfleet.formats.errors import NewerFormat
from worldfleet.formats.examples import read_examples
from worldfleet.formats.transitions import read_transitions
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime import recipe, seeding
from worldfleet.studio.author import build_server


@pytest.fixture
def other_seeder(monkeypatch):
    """Calling it changes the rows that are invented, as a later release or a later Faker will."""
    seed_rows = seeding.seed_rows

    def change():
        monkeypatch.setattr(recipe, "_seeder_version", lambda: "another")
        monkeypatch.setattr(
            seeding, "seed_rows", lambda *given, **more: seed_rows(*given, **more | {"seed": 7})
        )

    return change


@pytest.fixture(params=RELEASES, ids=lambda path: path.stem)
def stored(request, tmp_path, monkeypatch, other_seeder):
    other_seeder()
    monkeypatch.chdir(unpack(request.param, tmp_path))
    return tmp_path


def result(*arguments):
    return json.loads(succeed(*arguments, "--json"))


def titles(episode):
    changes = result("episode", "diff", "town", "--episode", episode)["changes"]
    return sorted((one["service"], one["after"]["title"], one["reaction"]) for one in changes)


def test_services_are_served_as_they_are_and_still_pass_their_cases(stored):
    before = contents(stored)
    assert len(result("tools", "pair")["tools"]) == 10
    assert contents(stored) == before
    tools = [
        tool for service in ("library", "shelf") for tool in result("test", service)["services"][0]["tools"]
    ]
    assert [tool["name"] for tool in tools if not tool["kept"] or tool["passed"] < tool["tests"]] == []


def test_a_report_that_lost_a_tool_is_made_again(stored):
    path = stored / "servers/library/report.json"
    path.write_text(path.read_text().replace('"name": "archive_book"', '"name": "gone"'))
    assert "archive_book" in succeed("report", "library", "--no-mutation", "--json")


def test_generating_again_tells_the_users_edits_from_what_was_generated(stored):
    assert "kept your edits in servers/library/: tools.py\n" in succeed("generate", "--name", "library")
    assert "Ferns" in succeed("call", "library", "library", "list_books")


def test_episodes_go_on_and_archived_ones_open(stored):
    assert result("episode", "list", "town")["episodes"] == ["copy", "main", "main@1"]
    assert titles("main@1") == [("shelf", "Archived", None)]
    assert titles("copy") == [("library", "Lichens", None), ("shelf", "Lichens", "order-a-copy")]
    verified = result("verify", "town")
    assert (verified["replayed"], verified["demonstrated"], verified["notes"]) == (2, 1, [])
    assert result("call", "town", "shelf", "tally", '{"word": "Lichens"}')["value"] == {"pages": 10}
    assert titles("main") == titles("copy")
    succeed("episode", "reset", "town")
    assert titles("main") == []


def test_the_catalog_is_searched_and_generated_from(stored):
    assert "shelf" in succeed("catalog", "tally")
    assert "create_book" in succeed("generate", "catalog:shelf", "--name", "again", "--json")


def test_research_still_credits_its_pages(stored):
    assert re.search(r"Ferns.*http://127\.0\.0\.1", succeed("research", "library", "--sources"), re.DOTALL)


@pytest.mark.parametrize("tasks", ["tasks.jsonl", "mine.jsonl"])
def test_tasks_score_as_they_did(stored, tasks):
    shutil.rmtree("bench")
    overall = result("eval", tasks, "--agent", "reference")["overall"]
    assert overall["passed"] == overall["tasks"] > 0
    task = worldfleet.read_tasks(tasks)[0]
    assert worldfleet.load("town").episode(task=task).score().reward == 0


def test_tasks_rest_on_the_copy_of_their_world_and_written_ones_are_proven_again(stored):
    shutil.rmtree(".worldfleet/worlds")
    assert "another version" in run("eval", "tasks.jsonl", "--agent", "reference").stderr
    assert result("taskset", "prove", "mine.jsonl")["proven"] == ["later"]
    assert result("taskset", "prove", "mine.yaml")["proven"] == ["later"]


@pytest.mark.parametrize(
    ("path", "addition"), [("manifests/town.yaml", "seed: 2\n"), ("servers/shelf/tools.py", "RATE = 2\n")]
)
def test_the_copy_does_not_hide_the_users_own_edit(stored, path, addition):
    append(stored / path, addition)
    assert "another version" in run("eval", "tasks.jsonl", "--agent", "reference").stderr


def test_tasks_outlive_a_formatter(stored):
    spec = stored / "servers/shelf/spec.json"
    spec.write_text(json.dumps(json.loads(spec.read_text()), sort_keys=True, indent=4))
    append(stored / "servers/shelf/service.yaml", "# A remark.\n")
    assert result("eval", "tasks.jsonl", "--agent", "reference")["overall"]["passed"] == 4


def test_the_advice_after_an_exported_set_can_be_followed(stored):
    for folder in "servers", "manifests", ".worldfleet":
        shutil.rmtree(folder)
    succeed("eval", "bench", "--agent", "idle", "--out", "again")
    advised = succeed("diagnose", "again").partition("Make such tasks: worldfleet ")[2]
    assert advised.endswith("--workspace bench\n")
    succeed(*advised.split(), "--count", 1)


def test_an_exported_set_runs_with_nothing_beside_it(stored):
    for folder in "servers", "manifests", ".worldfleet":
        shutil.rmtree(folder)
    assert result("eval", "bench", "--agent", "reference")["overall"]["passed"] == 4


def test_a_run_is_replayed_and_resumed(stored):
    succeed("replay", "runs/reference")
    resumed = run("eval", "tasks.jsonl", "--agent", "reference", "--samples", 2, "--out", "runs/reference")
    assert (resumed.returncode, "resuming" in resumed.stderr) == (0, True)
    assert len(Path("runs/reference/trajectories.jsonl").read_text().splitlines()) == 8


def test_what_was_exported_for_training_is_read_again(stored):
    succeed("tasks", "town", "--count", 1, "--target", "runs/idle/diagnosis.json", "--out", "aimed.jsonl")
    assert len(read_examples(Path("examples.jsonl"))) == 4
    assert "write" in {one.kind for one in read_transitions(Path("transitions.jsonl"))}
    assert Weights.find("trained").adapter == Path("trained/grpo")


def test_an_arena_is_compared_and_resumed_with_nothing_done_again(stored):
    succeed("compare-arenas", "arena", "--out", "arena.html")
    assert len(arena(Path("arena"), stored, pupil := Pupil(), **ARENA).rounds) == 1
    assert pupil.calls == []


async def test_traces_are_exported_and_a_draft_goes_on(stored):
    assert result("export-traces", "--out", "traces.jsonl")["conversations"] == 3
    async with Client(build_server(Workspace(stored))) as client:
        brief = await client.call_tool("brief", {"name": "shelf"})
    assert "Be kind." in brief.content[0].text


def make_newer(path):
    if path.suffix in (".db", ".sqlite"):
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        text, found = re.subn(r'(version"?: ?)\d+', r"\g<1>99", path.read_text(), count=1)
        path.write_text(text if found else f"version: 99\n{text}")


@pytest.mark.parametrize("path", READERS)
def test_a_newer_version_is_refused_and_nothing_is_touched(tmp_path, monkeypatch, path):
    monkeypatch.chdir(unpack(RELEASES[-1], tmp_path))
    make_newer(tmp_path / path)
    before = stored_files(tmp_path)
    done = run(*READERS[path].split())
    assert done.returncode == 2
    assert re.search(rf"{Path(path).name}.*has format version 99.*upgrade worldfleet", done.stderr, re.DOTALL)
    assert stored_files(tmp_path) == before


@pytest.mark.parametrize(
    ("path", "read"),
    [
        ("examples.jsonl", read_examples),
        ("transitions.jsonl", read_transitions),
        ("trained/training.json", lambda _: Weights.find("trained")),
        *(
            (f"arena/{file}", lambda _: arena(Path("arena"), Path(), Pupil(), **ARENA))
            for file in ("arena.json", "worlds/pool.json", "**/complexified.json", "**/trained.json")
        ),
    ],
)
def test_a_newer_file_of_training_is_refused_and_nothing_is_touched(tmp_path, monkeypatch, path, read):
    monkeypatch.chdir(unpack(RELEASES[-1], tmp_path))
    make_newer(file := next(tmp_path.glob(path)))
    before = stored_files(tmp_path)
    with pytest.raises(NewerFormat, match=f"{file.name}.*has format version 99"):
        read(file)
    assert stored_files(tmp_path) == before


@pytest.mark.parametrize(("world", "digest"), BUILT_INS.items())
def test_a_built_in_keeps_the_tables_and_seeds_that_named_episodes_began_with(tmp_path, world, digest):
    assert load(world, workspace=tmp_path).program.recipe.digest[:16] == digest


def test_tasks_on_a_built_in_outlive_a_release_that_changes_it(tmp_path, monkeypatch, other_seeder):
    shipped, home = tmp_path / "release", tmp_path / "home"
    for folder in "servers/helpdesk", "tool_tests/helpdesk":
        shutil.copytree(Workspace.builtin().root / folder, shipped / folder)
    monkeypatch.setattr(Workspace, "builtin", lambda: Workspace(shipped))
    home.mkdir()
    monkeypatch.chdir(home)
    succeed("tasks", "helpdesk", "--count", 1, "--difficulty", "easy", "--out", "tasks.jsonl")
    append(shipped / "servers/helpdesk/tools.py", "MENDED = True\n")
    other_seeder()
    assert result("eval", "tasks.jsonl", "--agent", "reference")["overall"]["passed"] == 1
    succeed("taskset", "export", "tasks.jsonl", "--out", "bench")
    assert "MENDED" not in Path("bench/servers/helpdesk/tools.py").read_text()
