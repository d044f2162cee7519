import subprocess
import sys
from pathlib import Path

import pytest

from worldfleet.formats.errors import BadInput
from worldfleet.formats.yaml_text import parse_yaml
from worldfleet.gate.mutation import mutate
from worldfleet.gate.run import run_gate
from worldfleet.runtime.world import World

DRIVE = parse_yaml(Path(__file__).with_name("drive.yaml").read_text())


@pytest.fixture(scope="module")
def drive(author):
    return author(**DRIVE, rows=0)


@pytest.fixture
def episode(drive):
    with World.of_draft(drive).episode() as episode:
        yield episode


@pytest.mark.parametrize(("seed", "rows"), [(0, 0), (1, 40)])
def test_every_case_holds_on_any_seed(author, seed, rows):
    tools = run_gate(author(**DRIVE, seed=seed, rows=rows)).tools
    assert [
        (tool.name, case.name, case.failure) for tool in tools for case in tool.cases if case.failure
    ] == []
    assert all(tool.kept for tool in tools)


def test_the_cases_catch_nearly_every_mutant(author):
    results = mutate(author(**DRIVE))
    survivors = [(name, mutant.change) for name, result in results.items() for mutant in result.survivors]
    assert len(survivors) < 0.05 * sum(result.total for result in results.values()), survivors


@pytest.mark.parametrize("command", [["format", "--diff"], ["check", "--select=E,F,RET,SIM"]])
def test_long_refusals_are_wrapped_as_ruff_would_leave_them(drive, command):
    ruff = [sys.executable, "-m", "ruff", *command, "--isolated", "--line-length=110", "-"]
    done = subprocess.run(ruff, input=drive.text("tools.py"), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_a_value_for_every_item_is_written_when_the_optional_lists_are_left_out(episode):
    episode.arrange("tracker", lambda db: db.insert("documents", [{"id": "a", "text": "x"}, {"id": "b"}]))
    result = episode.call("tracker", "revise", {"ids": ["a", "b"], "metadatas": [], "source": "web"})
    assert [(row["text"], row["source"]) for row in result.value["documents"]] == [
        ("x", "web"),
        (None, "web"),
    ]


@pytest.fixture
def call(episode):
    return lambda tool, **args: episode.call("tracker", tool, args)


@pytest.fixture
def paths(episode, call):
    for name, parent in [("a", "/"), ("b", "a"), ("c", "/a/b/"), ("x", "/")]:
        assert call("make_folder", name=name, parent=parent).ok
    return lambda: [row["path"] for row in episode.arrange("tracker", lambda db: db.find("folders"))]


def test_paths_follow_a_rename_and_a_move(call, paths):
    call("move_folder", folder="a", name="z")
    assert paths() == ["/z", "/z/b", "/z/b/c", "/x"]
    call("move_folder", folder="z/b", parent="x")
    assert paths() == ["/z", "/x/b", "/x/b/c", "/x"]
    assert [row["name"] for row in call("get_folder", path="x/b/").value["children"]] == ["c"]


def test_a_folder_cannot_go_inside_itself_and_takes_its_descendants_with_it(call, paths):
    assert "cannot go inside itself" in call("move_folder", folder="a", parent="a/b/c").error
    call("delete_folder", folder="a")
    assert paths() == ["/x"]


def test_a_path_that_is_the_key_carries_its_references_along(episode, call):
    pages = [{"name": "A"}, {"name": "B", "above": "a"}, {"name": "C", "above": "a/b"}]
    episode.arrange("tracker", lambda db: db.insert("pages", pages))
    call("rename_page", page="a", name="New Name")
    last = episode.arrange("tracker", lambda db: db.find("pages"))[-1]
    assert (last["path"], last["above"]) == ("/new-name/b/c", "/new-name/b")


def test_seeded_folders_hang_from_the_first_and_their_paths_agree(author):
    with World.of_draft(author(**DRIVE, rows=60)).episode() as episode:
        folders, pages = episode.arrange("tracker", lambda db: (db.find("folders"), db.find("pages")))
    paths = {None: "", **{row["id"]: row["path"] for row in folders}}
    assert [row["parent_id"] is None for row in folders] == [True] + [False] * (len(folders) - 1)
    assert all(row["path"] == f"{paths[row['parent_id']]}/{row['name']}" for row in folders)
    assert len(set(paths.values())) == len(paths)
    assert all(row["path"].rpartition("/")[0] == (row["above"] or "") for row in pages)
    assert any(row["above"] for row in pages)


def test_without_each_only_the_first_match_changes(episode, call):
    episode.arrange("tracker", lambda db: db.insert("documents", [{"id": name, "hits": 1} for name in "ab"]))
    assert call("update_one", filter={"hits": 1}, update={"$inc": {"hits": 2}}).value["hits"] == 3
    assert call("delete_many", filter={"hits": {"$lt": 2}}).value == {"count": 1, "keys": ["b"]}
    assert "No document matches" in call("update_one", filter={"hits": 1}, update={}).error


@pytest.mark.parametrize(
    ("change", "place"),
    [
        ({"each": True}, "params.id"),
        ({"params": {"id": "filter id"}}, "params.id"),
        ({"params": {"id": "field"}}, "params"),
        ({"moves_to": "drafts"}, "moves_to"),
        ({"blocked_by": {"drafts": {}}}, "blocked_by.drafts"),
    ],
)
def test_keys_that_do_not_suit_the_plan_are_bad_input(author, change, place):
    plan = {"takes": {"id": "string"}, "op": "update", "table": "lists", "params": {"id": "key id"}}
    with pytest.raises(BadInput, match=f"tools.edit.{place}: "):
        author(tables=DRIVE["tables"], tools={"edit": plan | change})
