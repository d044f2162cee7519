import pickle
import subprocess
import sys

import pytest
from tests.store import shop
from tests.store.shop import add_team, team_names

import worldfleet
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.world import Ungated, World


def modules_after(code, *arguments):
    command = [sys.executable, "-c", f"import sys, worldfleet\n{code}\nprint(*sys.modules)", *arguments]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())


def write_manifest(root, text):
    (root / "manifests").mkdir(exist_ok=True)
    (root / "manifests/mall.yaml").write_text(text)


def test_importing_the_package_loads_nothing_else():
    assert not {"pydantic", "sqlite3", "worldfleet.api"} & modules_after("")


def test_every_public_name_exists():
    assert worldfleet.__all__ == worldfleet.load.__globals__["__all__"]
    assert [getattr(worldfleet, name).__name__ for name in worldfleet.__all__] == worldfleet.__all__


def test_a_plain_call_on_a_cached_base_needs_neither_seeding_nor_the_sandbox(tmp_path):
    shop.install(tmp_path).episode()
    code = 'worldfleet.load("shop", workspace=sys.argv[1]).episode().call("shop", "rows", {"table": "teams"})'
    heavy = {"faker", "worldfleet.runtime.seeding", "pydantic_monty", "mcp", "worldfleet.authors"}
    assert not heavy & modules_after(code, str(tmp_path))


def test_a_damaged_or_stale_cache_is_replaced(tmp_path):
    shop.install(tmp_path).episode()
    [cached] = (tmp_path / ".worldfleet/bases").iterdir()
    cached.write_bytes(cached.read_bytes()[:5000])
    assert team_names(shop.install(tmp_path).episode()) == ["red", "blue"]
    other = shop.draft(files={"data/teams.jsonl": '{"id": 1, "name": "a"}\n{"id": 2, "name": "b"}'})
    assert team_names(shop.install(tmp_path, other).episode()) == ["a", "b"]
    assert len(list(cached.parent.iterdir())) == 1


def test_a_world_works_where_no_cache_can_be_written(tmp_path):
    (tmp_path / ".worldfleet").write_text("")
    assert team_names(shop.install(tmp_path).episode()) == ["red", "blue"]


def test_a_manifest_joins_services_and_adds_rows(tmp_path):
    shop.install(tmp_path)
    shop.install(tmp_path, shop.draft(name="my-depot"))
    write_manifest(
        tmp_path, "services: [shop, my-depot]\nnow: 2030-01-01\nrows: {shop: {teams: [{id: 9, name: x}]}}"
    )
    world = worldfleet.load("mall", workspace=tmp_path)
    episode = world.episode()
    episode.call("my-depot", "remove", {"table": "teams", "id": 1})
    assert (world.services, episode.now.year) == (["shop", "my-depot"], 2030)
    assert sorted(team_names(episode)) == ["blue", "red", "x"]
    assert episode.sql("select name from my_depot_teams") == [{"name": "blue"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("services:\n- shop\n- shpo", r'mall\.yaml:3: there is no service "shpo"\n.*"shop"'),
        ("services: [shop]\nnow: soon", "is not a time"),
        ("services: [shop]\nrows: {shpo: {}}", 'did you mean "shop"'),
        ("services: [shop]\nrows: {shop: {teams: [{nmae: x}]}}", 'did you mean "name"'),
    ],
)
def test_a_bad_manifest_is_explained(tmp_path, text, message):
    shop.install(tmp_path)
    write_manifest(tmp_path, text)
    with pytest.raises(BadInput, match=message):
        worldfleet.load("mall", workspace=tmp_path).episode()


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("data/teams.jsonl", '{"id": 1}\n\n{oops', r"teams\.jsonl:3: not JSON"),
        ("data/teams.jsonl", "[1]", r"teams\.jsonl:1: a row is an object"),
        ("data/team.jsonl", "{}", 'did you mean "teams"'),
        ("data/notes.jsonl", '{"id": 1, "member_id": 99}', "99"),
        (
            "schema.sql",
            shop.SCHEMA.replace("BOOLEAN", "BOOLEAN CHECK (active)"),
            '"members" do not fit: CHECK',
        ),
    ],
)
def test_a_bad_starting_row_is_explained(file, text, message):
    with pytest.raises(BadInput, match=message):
        World.of_draft(shop.draft(files={file: text})).episode()


def test_only_kept_tools_are_served_with_hints_from_the_report(tmp_path):
    verdicts = {
        "add": {"kept": False, "reason": "has no test"},
        "remove": {"kind": "stateful", "writes": ["teams"], "destructive": True},
        "rows": {"kind": "lookup"},
    }
    specs = {"rows": {"description": "Rows.", "annotations": {"title": "All", "openWorldHint": True}}}
    world = shop.install(tmp_path, shop.draft(specs=specs), verdicts)
    tools = {tool.name: tool for tool in world.tools()}
    assert "add" not in tools
    assert tools["remove"].annotations == {
        "readOnlyHint": False,
        "destructiveHint": True,
        "openWorldHint": False,
    }
    assert tools["rows"].annotations == {
        "title": "All",
        "readOnlyHint": True,
        "destructiveHint": False,
        "openWorldHint": False,
    }
    assert tools["rows"].description == "Rows.\n\nThis is a simulation: the data that it returns is invented."
    with pytest.raises(BadInput, match='does not serve "add": has no test'):
        add_team(world.episode(), "green")


def test_a_tool_answers_to_its_real_name_and_its_portable_one():
    episode = World.of_draft(shop.draft(specs={"rows": {"name": "rows.list"}})).episode()
    for name in ("rows.list", "rows_list"):
        assert episode.call("shop", name, {"table": "teams"}).value == shop.TEAMS
    assert [call.tool for call in episode.calls()] == ["rows.list", "rows.list"]


def test_edited_code_is_never_served_ungated(tmp_path):
    world = shop.install(tmp_path)
    (tmp_path / "servers/shop/tools.py").write_text("def add(db, args):\n    return 'ungated'\n")
    for load in (world.reload, lambda: World.load(Workspace(tmp_path), "shop")):
        with pytest.raises(Ungated) as raised:
            load()
        assert pickle.loads(pickle.dumps(raised.value)).services == ["shop"]
    assert not world.outdated()
    assert add_team(world.episode(), "green").value["name"] == "green"


def test_loading_puts_an_edited_service_through_the_gate(tmp_path):
    shop.install(tmp_path)
    (tmp_path / "tool_tests/shop").mkdir(parents=True)
    case = "tool: rows\ncases: [{name: lists, steps: [{call: rows, args: {table: teams}, has: [red]}]}]"
    (tmp_path / "tool_tests/shop/rows.yaml").write_text(case)
    assert [tool.name for tool in worldfleet.load("shop", workspace=tmp_path).tools()] == ["rows"]


def test_a_built_in_world_keeps_its_state_in_the_users_workspace(tmp_path, monkeypatch):
    package, mine = tmp_path / "package", tmp_path / "mine"
    shop.install(package)
    monkeypatch.setattr(Workspace, "builtin", lambda: Workspace(package))
    world = worldfleet.load("shop", workspace=mine)
    world.episode(), world.episode("main")
    assert sorted(path.name for path in (mine / ".worldfleet").iterdir()) == ["bases", "episodes"]
    assert [path.name for path in package.iterdir()] == ["servers"]


def test_an_unknown_world_gets_a_suggestion(tmp_path):
    shop.install(tmp_path)
    with pytest.raises(BadInput, match='did you mean "shop"'):
        worldfleet.load("shopp", workspace=tmp_path)


def test_other_code_runs_on_the_same_base_and_leaves_the_original_alone():
    world = World.of_draft(shop.draft())
    mutant = world.with_code("shop", shop.TOOLS.replace('db.find(args["table"])', "[]"))
    values = [one.episode().call("shop", "rows", {"table": "teams"}).value for one in (mutant, world)]
    assert values == [[], shop.TEAMS]


async def test_a_served_episode_is_the_one_that_python_sees(tmp_path):
    from mcp import Client

    shop.install(tmp_path)
    world = worldfleet.load("shop", workspace=tmp_path)
    with world.episode() as episode, world.serve() as fleet:
        async with Client(fleet.url(episode, "shop")) as client:
            await client.call_tool("add", {"table": "teams", "row": {"name": "green"}})
        assert team_names(episode) == ["red", "blue", "green"]
