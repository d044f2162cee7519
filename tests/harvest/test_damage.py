"""SQLite files that were cut short or overwritten: a user's data, and the catalog."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from tests.harvest.harvesting import records, save

from worldfleet.build.data.orders import spec_of
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.catalog.entries import open_catalog
from worldfleet.harvest.catalog.filling import add_specs
from worldfleet.harvest.data.dataset import Conventions
from worldfleet.harvest.data.files import read_data
from worldfleet.harvest.reading import Reading
from worldfleet.harvest.sources import harvest

SHOP = """
PRAGMA page_size = 512;
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT NOT NULL, vip BOOLEAN, note TEXT);
CREATE TABLE orders (code TEXT PRIMARY KEY, customer_id INTEGER REFERENCES customers (id), total REAL);
WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30)
INSERT INTO customers SELECT i, 'Zoë ' || i, i % 2, NULL FROM n;
INSERT INTO orders SELECT 'A-' || id, id, id * 1.5 FROM customers;
UPDATE customers SET note = printf('%.2000c', 'x') WHERE id = 30;
"""


def database(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.create_collation("localized", lambda one, other: (one > other) - (one < other))
        connection.executescript(script)
    return path


def damaged(whole, count):
    """Copies with a bit flipped, or a run of bytes overwritten. Unused space is left alone."""
    dice, used = random.Random(0), [at for at, byte in enumerate(whole) if byte]
    for _ in range(count):
        at, size = dice.choice(used), dice.choice([1, 8, 300])
        patch = dice.choice([bytes([whole[at] ^ 1 << dice.randrange(8)]), dice.randbytes(size), bytes(size)])
        yield (whole[:at] + patch + whole[at + len(patch) :])[: len(whole)]


def test_data_that_was_cut_short_is_always_refused(tmp_path):
    whole = (path := database(tmp_path / "shop.db", SHOP)).read_bytes()
    for size in *range(0, len(whole), 97), len(whole) - 512, len(whole) - 1:
        path.write_bytes(whole[:size])
        with pytest.raises(BadInput, match=r"(?s)shop\.db: .*(copy|export) it again"):
            read_data(path)


def test_damaged_data_gives_all_of_its_rows_or_is_refused_with_a_remedy(tmp_path):
    refused = 0
    for content in damaged((path := database(tmp_path / "shop.db", SHOP)).read_bytes(), 250):
        path.write_bytes(content)
        try:
            _, data = spec_of(read_data(path))
        except BadInput as error:
            assert (str(path) in error.message, bool(error.hint)) == (True, True)
            refused += 1
        else:
            assert list(map(len, data.datasets)) == [30, 30]
        assert path.read_bytes() == content
    assert refused > 100


def test_rules_that_only_its_own_program_knows_are_no_damage(tmp_path):
    script = """
    CREATE TABLE people (name TEXT COLLATE localized, age INT CHECK (age > 0));
    CREATE INDEX by_name ON people (name);
    PRAGMA ignore_check_constraints = ON; INSERT INTO people VALUES ('Ada', 0);
    """
    for name, own in ("a.db", script), ("b.db", script.replace("COLLATE localized", "")):
        [people] = read_data(database(tmp_path / name, own)).datasets
        assert people.columns == {"name": ["Ada"], "age": [0]}


def test_text_in_another_encoding_is_read_once_that_is_named(tmp_path):
    script = """CREATE TABLE "cafés" (name TEXT); INSERT INTO "cafés" VALUES (CAST(x'4a6f73e9' AS TEXT))"""
    path = database(tmp_path / "old.db", script)
    with pytest.raises(BadInput, match="--encoding"):
        read_data(path)
    [table] = read_data(path, Conventions(encoding="cp1252")).datasets
    assert (table.name, table.columns) == ("cafés", {"name": ["José"]})


def test_a_database_in_use_gives_its_latest_rows_and_its_side_files_are_passed_over(tmp_path):
    with closing(sqlite3.connect(tmp_path / "live.db")) as connection:
        connection.executescript("PRAGMA journal_mode = WAL; CREATE TABLE t (n); INSERT INTO t VALUES (7)")
        data = read_data(tmp_path)
    assert ([one.columns for one in data.datasets], data.skipped) == ([{"n": [7]}], [])


def test_a_damaged_catalog_gives_the_same_tools_or_is_refused_with_a_remedy(tmp_path):
    found = harvest([save(tmp_path / f"{noun}.json", records(noun)) for noun in ("loan", "shift")])
    reading, path = Reading(workspace=tmp_path), tmp_path / ".worldfleet/catalog.db"
    add_specs(found, reading)
    whole, refused = path.read_bytes(), 0
    for content in *damaged(whole, 150), *(whole[:size] for size in range(50, len(whole), 4001)):
        path.write_bytes(content)
        try:
            with open_catalog(Workspace(tmp_path)) as catalog:
                catalog.search("create")
                tools = [catalog.spec(entry.name).tools for entry in catalog.entries()]
            assert tools == [spec.tools for spec in found.specs]
            add_specs(found, reading)
        except WorldfleetError as error:
            assert str(path) in error.message
            assert error.hint.endswith(("delete it and harvest again", "upgrade worldfleet"))
            assert path.read_bytes() == content
            refused += 1
    assert refused > 75


def test_each_command_names_a_damaged_file_and_exits_with_2(cli):
    cli("harvest", save("loan.json", records("loan")))
    for path in Path(".worldfleet/catalog.db"), database(Path("shop.db"), SHOP):
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    for name, *command in (
        ("catalog.db", "catalog"),
        ("catalog.db", "harvest", "loan.json"),
        ("catalog.db", "generate", "catalog:loan"),
        ("shop.db", "generate", "--data", "shop.db"),
    ):
        done = cli(*command)
        assert (done.returncode, f"{name}: " in done.stderr, "again" in done.stderr) == (2, True, True)
    assert not Path("servers").exists()
