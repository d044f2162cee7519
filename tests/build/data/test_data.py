import csv
import json
import math

import pytest

import worldfleet
from worldfleet.build.data.orders import place_rows
from worldfleet.build.generate import generate
from worldfleet.cli.main import main
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.gate.abridging import MOST_ROWS
from worldfleet.harvest.data.files import read_data
from worldfleet.harvest.data.naming import identifiers

TEXT, NUMBER = {"type": "string"}, {"type": "integer"}
STATE = {"type": "string", "enum": ["open", "in_progress", "closed"]}
TOOLS = {
    "list_projects": ({}, []),
    "create_project": ({"name": TEXT}, ["name"]),
    "get_project": ({"project_id": TEXT}, ["project_id"]),
    "list_issues": ({"project_id": TEXT, "status": STATE}, []),
    "create_issue": (
        {"project_id": TEXT, "title": TEXT, "description": TEXT, "status": STATE},
        ["project_id", "title"],
    ),
    "get_issue": ({"issue_id": NUMBER}, ["issue_id"]),
    "list_comments": ({"issue_id": NUMBER}, ["issue_id"]),
    "create_comment": ({"issue_id": NUMBER, "body": TEXT}, ["issue_id", "body"]),
}
TICKETS = """Ticket ID;Summary;Details;State;Project;Cost
101;Login fails;Safari only;In Progress;Atlas;1,50
102;;;Closed;Atlas;2,25
250;Dark mode;;;Borealis;
"""


@pytest.fixture
def tracker(tmp_path):
    tools = [
        {"name": name, "inputSchema": {"type": "object", "properties": properties, "required": required}}
        for name, (properties, required) in TOOLS.items()
    ]
    (tmp_path / "tracker.json").write_text(json.dumps({"tools": tools}))
    return str(tmp_path / "tracker.json")


@pytest.fixture
def data(tmp_path):
    def data(**files):
        (folder := tmp_path / "shop").mkdir(exist_ok=True)
        for name, text in files.items():
            (folder / f"{name}.csv").write_text(text)
        return read_data(folder)

    return data


def rows(workspace, service, query):
    with worldfleet.load(service, workspace=workspace.root).episode() as episode:
        return [tuple(row.values()) for row in episode.sql(query)]


def test_a_twin_holds_exactly_the_rows_supplied_and_keeps_them(empty, tracker, data):
    outcome = generate(empty, [tracker], data=data(tickets=TICKETS, planets="name,moons\nMars,2\n"))
    [built] = outcome.services
    assert (len(built.kept), built.failures) == (len(TOOLS), 0)
    assert [one.source.rpartition("/")[2] for one in outcome.skipped] == ["planets.csv"]
    query = """SELECT i.id, title, i.description, status, name, cost
        FROM tracker_issues AS i JOIN tracker_projects AS p ON p.id = project_id ORDER BY 1"""
    expected = [
        (101, "Login fails", "Safari only", "in_progress", "Atlas", 1.5),
        (102, None, None, "closed", "Atlas", 2.25),
        (250, "Dark mode", None, None, "Borealis", None),
    ]
    assert rows(empty, "tracker", query) == expected

    generate(empty, [tracker], seed=5, rows=7, force=True)
    assert rows(empty, "tracker", query) == expected
    with worldfleet.load("tracker", workspace=empty.root).episode() as episode:
        project = episode.call("tracker", "get_issue", {"issue_id": 101}).value["project_id"]
        assert (
            episode.call("tracker", "create_issue", {"project_id": project, "title": "New"}).value["id"]
            == 251
        )
        assert {row["issue_id"] for row in episode.sql("SELECT issue_id FROM tracker_comments")} == {
            101,
            102,
            250,
        }


def test_ids_that_the_tools_would_refuse_are_kept_beside_new_ones(empty, tracker, data):
    given = data(issues="id,title\nA-1,One\nA-2,Two\n", comments="issue,text\nA-2,Seen\n")
    [built] = generate(empty, [tracker], data=given).services
    query = "SELECT imported_id, body FROM tracker_comments JOIN tracker_issues AS i ON i.id = issue_id"
    assert rows(empty, "tracker", query) == [("A-2", "Seen")]
    assert any("would be refused by get_issue" in note for note in built.notes)


def test_rows_from_anywhere_are_placed_or_named(empty, tracker):
    generate(empty, [tracker])
    built = place_rows(empty, "tracker", {"Projects": [{"Project name": "Atlas"}], "moons": [{"mass": 1}]})
    assert [(one.table, one.rows, one.columns) for one in built.placed] == [
        ("projects", 1, {"Project name": "name"})
    ]
    assert [one.source for one in built.unplaced] == ["moons"]
    assert rows(empty, "tracker", "SELECT name FROM tracker_projects") == [("Atlas",)]


def test_edited_rows_are_never_overwritten_unasked(empty, data):
    generate(empty, [], data=data(pets="id,name\n1,Rex\n"))
    (empty.service_folder("shop") / "data/pets.jsonl").write_text('{"id": 1, "name": "Max"}\n')
    generate(empty, [], force=True)
    [refusal] = generate(empty, [], data=data(pets="id,name\n1,Bo\n")).skipped
    assert "--force" in refusal.reason
    assert rows(empty, "shop", "SELECT name FROM shop_pets") == [("Max",)]
    generate(empty, [], data=data(), force=True)
    assert rows(empty, "shop", "SELECT name FROM shop_pets") == [("Bo",)]


def test_a_dangling_reference_is_reported_and_kept(empty, data):
    given = data(owners="id,name\n1,Ann\n,Bob\n7,Cy\n", pets="name,owner_id\nRex,1\nTom,7\nKit,99\nBo,\n")
    [built] = generate(empty, [], data=given).services
    assert 'pets.owner_id: kept 1 reference to no row of owners: "99"' in built.notes
    assert rows(empty, "shop", "SELECT owner_id FROM shop_pets ORDER BY id") == [(1,), (7,), (99,), (None,)]
    assert rows(empty, "shop", "SELECT id FROM shop_owners ORDER BY name") == [(1,), (9,), (7,)]
    assert built.failures == 0


def test_a_long_table_is_served_whole(empty, data):
    count = MOST_ROWS + 50
    generate(empty, [], data=data(ticks="id,size\n" + "".join(f"{n},2\n" for n in range(count))))
    assert rows(empty, "shop", "SELECT count(*), sum(size) FROM shop_ticks") == [(count, count * 2)]


def test_the_command_writes_nothing_until_an_ambiguity_is_settled(tmp_path, capsys):
    (tmp_path / "days.csv").write_text("id,day\n1,01/02/2024\n")
    command = ["generate", "--data", str(tmp_path / "days.csv"), "--workspace", str(tmp_path / "w")]
    with pytest.raises(SystemExit) as stop:
        main(command)
    assert (stop.value.code, (tmp_path / "w").exists()) == (2, False)
    assert "--dates mdy" in capsys.readouterr().err
    with pytest.raises(SystemExit) as stop:
        main([*command, "--dates", "mdy"])
    assert not stop.value.code
    assert rows(Workspace(tmp_path / "w"), "days", "SELECT day FROM days_days") == [("2024-01-02",)]


def test_rows_for_a_service_that_is_not_there_are_refused(empty, tracker):
    generate(empty, [tracker])
    with pytest.raises(BadInput, match='no service "trucker"'):
        place_rows(empty, "trucker", {})


def as_published(folder):
    """Each table's records, read with none of the code under test."""
    for path in sorted(folder.iterdir()):
        if path.suffix == ".json":
            yield from json.loads(path.read_text("utf-8-sig")).items()
        else:
            yield path.stem, list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


@pytest.mark.parametrize(
    "name", ["jaffle_shop", *(pytest.param(n, marks=pytest.mark.heavy) for n in ("northwind", "chinook"))]
)
def test_a_public_data_set_keeps_its_counts_and_sums(empty, corpus, name):
    [built] = generate(empty, [], data=read_data(corpus / "data" / name)).services
    assert (len(built.kept), built.failures) == (len(built.report.tools), 0)
    summed = 0
    for table, records in as_published(corpus / "data" / name):
        columns = ", ".join(identifiers(records[0], "column"))
        stored = rows(empty, name, f"SELECT {columns} FROM {name}_{identifiers([table], 'table')[0]}")
        for heading, held in zip(records[0], zip(*stored, strict=True), strict=True):
            given = [record[heading] for record in records if record[heading] not in (None, "NULL")]
            assert (len(held), len(held) - held.count(None)) == (len(records), len(given))
            if given and all(str(cell).replace(".", "", 1).isdigit() for cell in given):
                assert math.fsum(float(cell or 0) for cell in held) == math.fsum(map(float, given))
                summed += 1
    assert summed >= 6
