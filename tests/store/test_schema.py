import sqlite3

import pytest

from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.formats.workspace import Draft
from worldfleet.store.engine import check_sqlite
from worldfleet.store.schema import check_distinct, read_schema


def read(sql, service="version: 1", name="my-shop"):
    return read_schema(
        Draft(name, {f"servers/{name}/schema.sql": sql, f"servers/{name}/service.yaml": service})
    )


def test_what_only_the_sql_declares_completes_the_meaning():
    tables = read(
        """
        CREATE TABLE teams (slug TEXT PRIMARY KEY);
        CREATE TABLE people (
            id TEXT PRIMARY KEY, age INT NOT NULL, pay REAL, ok BOOLEAN, tags LIST_TEXT, more JSON,
            team TEXT REFERENCES TEAMS ON DELETE CASCADE, boss TEXT REFERENCES people (id),
            home TEXT REFERENCES teams (slug) ON DELETE RESTRICT, UNIQUE (age, team)
        );
        CREATE UNIQUE INDEX one_boss ON people (boss);
        CREATE UNIQUE INDEX some_pay ON people (pay) WHERE ok;
        """,
        "tables: {people: {noun: person, columns: {id: {}, pay: {secret: true}}}}",
    )
    people = tables["people"].meaning
    types = [column.type for column in people.columns.values()]
    assert types == ["text", "integer", "number", "boolean", "list", "json", "text", "text", "text"]
    assert (people.noun, people.columns["pay"].secret, people.columns["age"].required) == (
        "person",
        True,
        True,
    )
    assert people.unique == [["age", "team"], ["boss"]]
    assert people.columns["team"].refers == "teams"
    assert tables["people"].on_delete == {"team": "cascade", "boss": "clear", "home": "restrict"}
    assert (tables["teams"].name, tables["teams"].meaning.key) == ("my_shop_teams", "slug")


def test_only_names_of_tables_move_into_the_world():
    tables = read(
        """-- a comment; with a semicolon
        create table if not exists main."a" (id text, a text default 'references a; on a', check (a.id > 0));
        create table b (id text, a text references [a] on delete cascade); create index b_a on b (a) -- end"""
    )
    connection = sqlite3.connect(":memory:")
    connection.executescript(tables["a"].ddl + tables["b"].ddl)
    names = [name for (name,) in connection.execute("select name from sqlite_master")]
    assert names == ["my_shop_a", "my_shop_b", "my_shop_b_a"]
    assert connection.execute("pragma foreign_key_list(my_shop_b)").fetchone()[2:4] == ("my_shop_a", "a")
    connection.execute("insert into my_shop_a (id) values ('x')")
    assert connection.execute("select a from my_shop_a").fetchone() == ("references a; on a",)


def test_an_integer_primary_key_is_not_the_rowid():
    table = read("CREATE TABLE t (id INTEGER PRIMARY KEY AUTOINCREMENT)")["t"]
    connection = sqlite3.connect(":memory:")
    connection.executescript(f"{table.ddl} insert into my_shop_t values (70)")
    assert connection.execute("select _rowid_, id from my_shop_t").fetchone() == (1, 70)
    assert table.meaning.columns["id"].generate == "{n}"


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("CREATE TRIGGER x AFTER INSERT ON t BEGIN DELETE FROM t; END", "only CREATE TABLE"),
        ("ATTACH ':memory:' AS other", "only CREATE TABLE"),
        ("PRAGMA foreign_keys = ON", "only CREATE TABLE"),
        ("INSERT INTO t VALUES ('a')", "only CREATE TABLE"),
        ("CREATE VIEW v AS SELECT 1", "only CREATE TABLE"),
        ("CREATE TABLE u AS SELECT 1 AS id", "only CREATE TABLE"),
        ("CREATE TABLE temp.u (id TEXT)", "temporary"),
        ("CREATE TABLE u (id TEXT PRIMARY KEY) WITHOUT ROWID", "rowid"),
        ("CREATE TABLE u (id TEXT,)", "syntax error"),
        ("CREATE TABLE u (id TEXT \0)", "null"),
        ("CREATE TABLE t (id TEXT)", "already exists"),
        ("CREATE TABLE u (id TEXT, at TEXT DEFAULT CURRENT_TIMESTAMP)", "not a constant"),
        ("CREATE TABLE u (id TEXT, n INT DEFAULT (random()))", "not a constant"),
        ("CREATE TABLE u (id TEXT, n INT AS (1))", "generated column"),
        ("CREATE TABLE u (a TEXT, b TEXT)", "no one column"),
        ("CREATE TABLE u (id TEXT REFERENCES tt)", 'did you mean "t"'),
        ("CREATE TABLE u (id TEXT REFERENCES t (other))", "must reference the key"),
        ('CREATE TABLE u (id TEXT, "a b" TEXT)', "letters and digits"),
        ('CREATE TABLE "u; v" (id TEXT)', "letters and digits"),
    ],
)
def test_a_bad_statement_is_named_by_file_and_line(statement, cause):
    with pytest.raises(BadInput, match=rf"(?s)^servers/my-shop/schema\.sql:4: .*{cause}"):
        read(f"CREATE TABLE t (\n  id TEXT, other TEXT);\n/* ; */\n{statement};")


def test_a_column_that_the_sql_lacks_is_named_by_its_line_in_the_yaml():
    service = "tables:\n  t:\n    noun: t\n    columns:\n      id: {}\n      nmae: {}\n"
    with pytest.raises(BadInput, match=r'service\.yaml:6: schema\.sql has no column "nmae"\n.*"name"'):
        read("CREATE TABLE t (id TEXT, name TEXT)", service)


def test_two_tables_with_one_name_in_the_world_are_an_error():
    schemas = {
        "a": read("CREATE TABLE b_c (id TEXT)", name="a"),
        "a-b": read("CREATE TABLE C (id TEXT)", name="a-b"),
    }
    with pytest.raises(BadInput, match=r"servers/a/schema\.sql.*servers/a-b/schema\.sql.*are both"):
        check_distinct(schemas)


def test_an_old_sqlite_is_named_before_any_sql_is_blamed(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.31.1")
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    check_sqlite.cache_clear()
    with pytest.raises(WorldfleetError, match=r"has SQLite 3\.31\.1, and worldfleet needs 3\.33 or newer"):
        read("CREATE TABLE teams (slug TEXT PRIMARY KEY);")
