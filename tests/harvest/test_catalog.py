import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from tests.harvest.harvesting import listed, records, save, tool

from worldfleet.formats.spec import Spec
from worldfleet.harvest.catalog.entries import category_names
from worldfleet.harvest.catalog.filling import add_specs
from worldfleet.harvest.catalog.taxonomy import categories, classify, places
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.sources import harvest


@pytest.fixture
def filled(cli):
    save(
        "specs/ledger.json", {"description": "请求发票和付款", "license": "ISC", "tools": records("invoice")}
    )
    save("specs/till.json", [*records("payment"), tool("refund", "Gives back what an invoice charged.")])
    save("specs/staff.json", records("employee"))
    cli("harvest", "specs")
    return cli


def test_the_tree_has_categories_subcategories_and_servers(filled):
    assert [line.split() for line in filled("catalog").stdout.splitlines() if line.startswith("  ")] == [
        ["accounting", "ledger"],
        ["payments", "till"],
        ["hr", "staff"],
    ]
    assert filled("catalog").stdout.startswith("finance (2): ")


@pytest.mark.parametrize(
    ("query", "names"),
    [
        (["invoices"], ["ledger", "till"]),
        (["Invoice", "refunds"], ["till"]),
        (["finance"], ["ledger", "till"]),
        (["finance/accounting"], ["ledger"]),
        (["发票"], ["ledger"]),
        (["employee", "OR", "refund"], []),
        (['"; drop table servers; -- * NEAR( \udcff'], []),
        (['"'], []),
    ],
)
def test_a_query_is_words_or_a_category_and_never_syntax(filled, query, names):
    assert list(listed(filled, *query)) == names


def test_an_entry_shows_where_it_came_from(filled):
    lines = [" ".join(line.split()) for line in filled("catalog", "ledger").stdout.splitlines()]
    assert {f"from {Path('specs/ledger.json').resolve()}", "licence ISC"} <= set(lines)


def test_harvesting_again_says_what_changed_and_remembers_it(filled):
    assert filled("harvest", "specs").stdout.endswith("catalog: 3 unchanged\n")
    create, get, listing, _ = records("employee")
    create = tool(create["name"], create["description"], "email", optional=["title"])
    save("specs/staff.json", [create, get | {"description": "Fetch."}, listing, tool("promote")])
    Path("specs/till.json").unlink()
    changes = [
        "+ promote",
        "- delete_employee",
        "~ create_employee: email added and required, title now optional",
        "~ get_employee: its description",
    ]
    done = filled("harvest", "specs", "--json")
    assert set(json.loads(done.stdout)) == {"specs", "skipped"}
    assert done.stderr.splitlines()[:5] == ["staff has changed upstream:", *(f"  {one}" for one in changes)]
    assert "till is no longer upstream" in done.stderr
    filled("harvest", "specs")
    assert listed(filled, "promote")["staff"]["changes"] == changes


def test_choosing_some_tools_is_no_change_upstream(filled):
    assert filled("harvest", "specs/staff.json", "--include", "get_*").stdout.endswith("1 unchanged\n")
    assert len(listed(filled)["staff"]["tools"]) == 4


def test_near_duplicates_are_listed_once_and_each_keeps_its_own_tools(filled):
    richer = [one | {"name": f"HR__{one['name'].upper()}"} for one in [*records("employee"), tool("hire")]]
    filled("harvest", save("fork.json", richer))
    assert {name: one["same_as"] for name, one in listed(filled, "people").items()} == {"fork": ["staff"]}
    for source, size in ("catalog:staff", 4), ("catalog:people", 5):
        assert [len(spec.tools) for spec in harvest([source]).specs] == [size]
    filled("harvest", save("fork.json", records("candidate")))
    assert list(listed(filled, "people")) == ["fork", "staff"]


def test_servers_that_only_share_plain_names_stay_apart(cli):
    save("a/films.json", [tool("search", "Find films by their director or year.", "query")])
    save("a/laws.json", [tool("search", "Find statutes and rulings.", "query")])
    for product in "alphadb", "betadb":
        save(
            f"a/{product}.json", [tool("run", f"Run one read-only SQL query on the {product} server.", "sql")]
        )
    cli("harvest", "a")
    assert list(listed(cli)) == ["alphadb", "betadb", "films", "laws"]


def test_a_name_is_never_taken_from_an_entry_or_a_category(filled):
    done = filled(
        "harvest", save("b/staff.json", records("shift")), save("finance.json", records("loan")), "--json"
    )
    assert [spec["name"] for spec in json.loads(done.stdout)["specs"]] == ["staff-2", "finance-server"]
    assert listed(filled)["staff"]["tools"][0] == "create_employee"


def test_generate_takes_names_and_categories_without_the_files(filled, tmp_path, monkeypatch):
    Path("specs").rename("gone")
    monkeypatch.chdir("gone")
    done = filled(
        "generate", "catalog:finance/accounting", "catalog:staff", "--workspace", tmp_path, "--json"
    )
    kept = {one["name"]: sum(t["kept"] for t in one["tools"]) for one in json.loads(done.stdout)["services"]}
    assert kept == {"ledger": 4, "staff": 4}
    assert Spec.read(tmp_path / "servers/ledger/spec.json").licence == "ISC"


@pytest.mark.parametrize(
    ("name", "message"),
    [("legder", 'did you mean "ledger"?'), ("leisure", "nothing harvested"), ("", "neither")],
)
def test_a_name_that_gives_nothing_says_why(filled, name, message):
    done = filled("generate", f"catalog:{name}")
    assert (done.returncode, message in done.stderr) == (2, True)


def test_a_search_that_finds_nothing_offers_a_name_that_is_close(filled):
    assert filled("catalog", "finance/biling").stderr.endswith('did you mean "finance/billing"?\n')
    assert filled("catalog", "leisure").stderr == 'Nothing in the catalog matches "leisure".\n'


def test_reading_an_empty_catalog_writes_nothing(cli):
    assert "The catalog is empty" in cli("catalog").stderr
    assert list(Path().iterdir()) == []


def test_a_newer_or_damaged_catalog_is_refused_and_left_alone(filled):
    path = Path(".worldfleet/catalog.db")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("pragma user_version = 2")
    for content, message in (path.read_bytes(), "format version 2"), (b"junk" * 99, "delete it and harvest"):
        path.write_bytes(content)
        for done in filled("catalog"), filled("harvest", "specs"):
            assert (done.returncode, message in done.stderr) == (2, True)
        assert path.read_bytes() == content


def test_harvests_at_the_same_time_lose_nothing(cli, tmp_path):
    found = [harvest([save(f"{n}/desk.json", records(f"thing{n}"))]) for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda one: add_specs(one, Reading(workspace=tmp_path)), found))
    assert list(listed(cli)) == ["desk", *(f"desk-{n}" for n in range(2, 7))]


@pytest.mark.parametrize(
    ("name", "description", "place"),
    [
        ("acme", "Track leads and deals through a sales pipeline", ("sales-marketing", "crm")),
        ("mywarehouseserver", "", ("commerce", "inventory")),
        ("acme", "listPullRequests and mergeBranch", ("development", "version-control")),
        ("acme", "查询城市天气", ("places", "weather")),
        ("acme", "", ("utilities", "general")),
    ],
)
def test_a_server_is_placed_by_its_words_however_they_are_joined(name, description, place):
    assert classify(Spec(name=name, description=description, tools=[])) == place


def test_each_name_in_the_taxonomy_means_one_thing():
    assert len(category_names()) == len(categories()) + 2 * len(places())
