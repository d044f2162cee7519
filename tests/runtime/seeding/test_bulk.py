import hashlib
import json

import pytest
from tests.runtime.seeding.conftest import SERVICES
from tests.runtime.wiring.firm import draft
from tests.store.shop import install

import worldfleet
from worldfleet.authors.emit.sql import schema_sql
from worldfleet.formats.errors import BadInput
from worldfleet.formats.tables import Table
from worldfleet.formats.workspace import Draft
from worldfleet.runtime import recipe
from worldfleet.runtime.world import World
from worldfleet.store import base, files

CODE = 'def add(db, args):\n    return db.insert(args["table"], args["row"])\n'


@pytest.fixture(autouse=True)
def small(monkeypatch):
    """The same code, at sizes that a test can afford."""
    monkeypatch.setattr(recipe, "MOST_SEEDED", 40)
    for module in base, files:
        monkeypatch.setattr(module, "LARGE", 0)


def service(name, rows=600):
    schema = schema_sql({own: Table(**table) for own, table in SERVICES[name].items()})
    files = dict(draft(name, schema, f" {json.dumps(SERVICES[name])}\n", CODE).files)
    path = f"servers/{name}/service.yaml"
    return Draft(name, files | {path: files[path].replace("rows: 6\n", f"rows: {rows}\n", 1)})


def count(episode, table):
    return episode.sql(f"SELECT count(*) AS n FROM {table}")[0]["n"]


@pytest.mark.parametrize("name", SERVICES)
def test_bulk_rows_keep_keys_and_the_order_of_creation(tmp_path, name):
    world = install(tmp_path, service(name))
    assert world.verify().findings == []
    episode, tables = world.episode(), world.program.recipe.schemas[name].values()
    assert 600 in [count(episode, table.name) for table in tables]
    for table in tables:
        for own in (own for own, column in table.meaning.columns.items() if column.stamp == "created"):
            times = [row[own] for row in episode.sql(f"SELECT {own} FROM {table.name} ORDER BY _rowid_")]
            assert times == sorted(times)


@pytest.mark.parametrize(("rows", "total"), [(40, 40), (600, 600), (629, 629), (601, 602)])
def test_the_number_of_rows_is_exact_or_just_over(rows, total):
    assert recipe.Size.of(rows, bulk=True).total == total


def test_the_gate_sees_only_the_seeded_rows():
    assert count(World.of_draft(service("billing", 1_000_000)).episode(), "billing_customers") == 40


def test_episodes_share_a_large_base_without_writing_to_it(tmp_path):
    world = install(tmp_path, service("billing"))
    one, other, named = world.episode(), world.episode(), world.episode("main")
    files = [*tmp_path.glob(".worldfleet/bases/*"), *tmp_path.glob(".worldfleet/**/base.sqlite")]
    digests = [hashlib.sha256(file.read_bytes()).digest() for file in files]
    # More than SQLite's page cache holds, which it would otherwise spill into the file.
    for episode in [one] * 40 + [named]:
        row = {"name": "x" * 90_000}
        assert episode.call("billing", "add", {"table": "customers", "row": row}).ok
    assert [count(episode, "billing_customers") for episode in (one, other, named)] == [640, 600, 601]
    assert len(files) == 2
    assert [hashlib.sha256(file.read_bytes()).digest() for file in files] == digests


def test_a_large_base_outlives_its_cache_file(tmp_path):
    episode = install(tmp_path, service("billing")).episode()
    for file in tmp_path.glob(".worldfleet/bases/*"):
        file.unlink()
    assert count(episode, "billing_customers") == 600


def test_a_link_holds_between_bulk_tables(tmp_path):
    for name in "billing", "tracker":
        install(tmp_path, service(name))
    (tmp_path / "manifests").mkdir()
    manifest = tmp_path / "manifests/both.yaml"
    link = {"column": "tracker.users.email", "same_as": "billing.customers.email", "one_to_one": True}
    manifest.write_text(json.dumps({"services": ["billing", "tracker"], "links": [link]}))
    sql = worldfleet.load("both", workspace=tmp_path).episode().sql
    assert len(sql("SELECT DISTINCT email FROM tracker_users JOIN billing_customers USING (email)")) == 600

    manifest.write_text("services: [billing]\nrounds: 1")
    with pytest.raises(BadInput, match="billing has 600 rows, and rounds need 40 or fewer"):
        worldfleet.load("both", workspace=tmp_path)
