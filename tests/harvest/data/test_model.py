import sqlite3
from contextlib import closing

import pytest

from worldfleet.harvest.data.dataset import Dataset
from worldfleet.harvest.data.files import read_data
from worldfleet.harvest.data.keys import key_template
from worldfleet.harvest.data.model import tables_of


def tables(**given):
    return tables_of([Dataset(name, name, columns) for name, columns in given.items()])[0]


def references(table):
    return {name: column.refers for name, column in table.columns.items() if column.refers}


def test_references_are_found_by_name_by_role_and_by_value():
    found = tables(
        Employees={"Employee No": [1, 2, 3], "Reports To": [None, 1, 1]},
        airports={"code": ["LHR", "JFK", "NRT"]},
        raw_customers={"id": [1, 2, 3, 4]},
        flights={
            "FlightID": [7, 8, 9],
            "origin": ["LHR", "JFK", "LHR"],
            "user_id": [1, 1, 4],
            "approver_id": [2, 2, 3],
            "seats": [1, 2, 3],
            "gateway_id": [1, 2, 2],
        },
    )
    assert references(found["employees"]) == {"reports_to": "employees"}
    assert references(found["flights"]) == {
        "origin": "airports",
        "user_id": "raw_customers",
        "approver_id": "employees",
    }
    assert [table.key for table in found.values()] == ["employee_no", "code", "id", "flight_id"]


def test_a_link_table_gets_a_key_of_its_own_though_one_side_is_distinct():
    link = tables(
        posts={"id": [1, 2]}, tags={"id": [1, 2, 3]}, post_tags={"post_id": [1, 1, 2], "tag_id": [1, 2, 3]}
    )["post_tags"]
    assert (link.key, link.unique, link.parent) == ("id", [["post_id", "tag_id"]], "post_id")


def test_an_id_that_repeats_stays_an_ordinary_column():
    table = tables(visits={"id": [1, 1, 2]})["visits"]
    assert (table.key, list(table.columns)) == ("row_id", ["row_id", "id"])


def test_any_heading_becomes_a_distinct_identifier():
    table = tables(
        **{"2024": {"Größe (cm)": [], "Имя": [], "#": [], "?": [], "a b": [], "A_B": [], "1st": []}}
    )
    assert list(table["table_2024"].columns) == [
        "grosse_cm",
        "imya",
        "number",
        "column_4",
        "a_b",
        "a_b_2",
        "column_1_st",
    ]


@pytest.mark.parametrize(
    "keys, template",
    [
        ([1, 2, 3], "{n}"),
        ([10248, 10250], "{n+10248}"),
        ([5, None, 2], "{n+5}"),
        (["C-001", "C-002"], "C-{n:3}"),
        (["T7", "T9"], "T{n+7}"),
        (["ALFKI", "ANATR"], None),
    ],
)
def test_new_keys_carry_on_from_the_old(keys, template):
    assert key_template(keys) == template


def test_a_database_is_believed_about_its_keys(tmp_path):
    with closing(sqlite3.connect(tmp_path / "x.db")) as connection:
        connection.executescript(
            """CREATE TABLE Folk (n INTEGER PRIMARY KEY); INSERT INTO Folk VALUES (1);
            CREATE TABLE slots (who REFERENCES folk, day, PRIMARY KEY (who, day));
            INSERT INTO slots VALUES (1, 'mon');"""
        )
    found = tables_of(read_data(tmp_path).datasets)[0]
    assert found["folk"].key == "n"
    assert (references(found["slots"]), found["slots"].unique) == ({"who": "folk"}, [["who", "day"]])


def test_two_databases_with_like_tables_keep_their_own_references(tmp_path):
    for name in "a.db", "b.db":
        with closing(sqlite3.connect(tmp_path / name)) as connection:
            connection.executescript(
                "CREATE TABLE folk (n PRIMARY KEY); CREATE TABLE x (who REFERENCES folk)"
            )
    found = tables_of(read_data(tmp_path).datasets)[0]
    assert [references(found[name]) for name in ("x", "x_2")] == [{"who": "folk"}, {"who": "folk_2"}]


def test_a_declared_key_stays_text_and_an_empty_column_has_its_declared_type(tmp_path):
    with closing(sqlite3.connect(tmp_path / "x.db")) as connection:
        connection.executescript(
            """CREATE TABLE rules (k TEXT PRIMARY KEY, fee DECIMAL(5, 2), n BIGINT, ok BOOLEAN, due DATE);
            INSERT INTO rules (k) VALUES ('1.1'), ('1.10');"""
        )
    found, [rules] = tables_of(read_data(tmp_path).datasets)
    assert (found["rules"].key, rules.columns["k"]) == ("k", ["1.1", "1.10"])
    kinds = [column.format or column.type for column in found["rules"].columns.values()]
    assert kinds == ["text", "number", "integer", "boolean", "date"]
