"""A recording against a blueprint that misreads its tools, and beneath one that its user has corrected."""

import shlex
import sys
from copy import deepcopy
from pathlib import Path

import pytest
from tests.studio.talking import talking

import worldfleet
from worldfleet.authors.inference import infer
from worldfleet.authors.recorded import learn
from worldfleet.authors.recorded.owners import misplaced
from worldfleet.authors.recorded.trials import Trials
from worldfleet.authors.recorded.wording import take_wording
from worldfleet.authors.shapes import shape_declared
from worldfleet.build.generate import generate
from worldfleet.build.recordings import read_recordings, specs_of
from worldfleet.cli.verdicts import describe
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.workspace import Workspace

MISREAD = """
tables:
  bikes: {noun: bike, columns: {id: {generate: "bike_{alnum:14}"}, name: {}}}
  rentals:
    noun: rental
    columns: {id: {generate: "hire_{hex:9}"}, bike_id: {}, status: {values: [out, returned]}}
tools:
  add_bike: {op: create, table: bikes, params: {name: set name}}
  hire_bike: {op: create, table: bikes, params: {bike_id: set id}}
  return_bike: {op: none}
  list_rentals: {op: list, table: rentals}
"""


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    out = tmp_path_factory.mktemp("recorded") / "calls.jsonl"
    server = shlex.join([sys.executable, str(Path(__file__).with_name("rental_server.py"))])
    with talking("record", server, "--out", out) as talk:
        talk.greet()
        bikes = [talk.call("add_bike", name=name)["id"] for name in ("Red", "Blue", "Green")]
        for rental in [talk.call("hire_bike", bike_id=bike)["id"] for bike in reversed(bikes)]:
            talk.call("list_rentals")
            talk.call("return_bike", rental_id=rental)
        talk.ask("tools/call", name="return_bike", arguments={"rental_id": rental})
        talk.ask("tools/call", name="hire_bike", arguments={"bike_id": "BI-999"})
    return out


@pytest.fixture(scope="module")
def misread(recording):
    recorded = read_recordings([recording])
    [spec] = specs_of(recorded)
    return spec, shape_declared(spec, Blueprint.parse(MISREAD, "blueprint.yaml")), recorded[0].recording


@pytest.fixture(scope="module")
def learned(misread):
    return learn(*misread)


def test_a_tool_is_moved_to_the_table_that_shows_its_records(learned):
    hire, tables = learned.tools["hire_bike"], learned.tables
    assert (hire.op, hire.table, hire.params) == ("create", "rentals", {"bike_id": "set bike_id"})
    assert tables["rentals"].columns["bike_id"].refers == "bikes"
    assert [table.columns["id"].generate for table in tables.values()] == ["BI-{n:3}", "R-{n}"]


def test_a_tool_that_gives_its_rows_children_is_not_moved_to_their_table(misread):
    spec, blueprint, recording = misread
    recording = deepcopy(recording)
    for call in recording.sessions[0]:
        if call.tool == "hire_bike" and (rental := call.result.get("structuredContent")):
            call.result["structuredContent"] = {"bikeId": rental["bike_id"], "rentals": [rental]}
    assert misplaced(Trials(spec, recording), blueprint) == {}


def test_a_revived_tool_sets_the_state_that_other_tools_show(learned):
    plan = learned.tools["return_bike"]
    assert (plan.sets, plan.forbids) == ({"status": "returned"}, {"status": ["returned"]})
    assert list(learned.tables["rentals"].columns) == ["id", "bike_id", "status"]
    assert plan.refusals["rule"].endswith("It is back")


def test_an_id_whose_format_was_not_learned_is_the_twins_own(misread):
    spec, blueprint, recording = misread
    worded = take_wording(Trials(spec, recording), blueprint.model_copy(deep=True))
    assert worded.tools["add_bike"].result == {"id": "{id}", "name": "{name}"}


def test_a_recording_fills_in_only_what_an_edited_blueprint_leaves_unsaid(recording, misread, tmp_path):
    generate(workspace := Workspace(tmp_path), [], recordings=[recording], rows=0)
    path = tmp_path / "servers/bikes/blueprint.yaml"
    text = MISREAD.replace("bike_id: {}", "bike_id: {refers: bikes}")
    text = text.replace("bikes, params: {bike_id: set id}", "rentals, params: {bike_id: set bike_id}")
    text = text.replace("table: rentals}", "table: rentals, result: {result: []}}")
    text = text.replace("hire_{hex:9}", infer(misread[0]).tables["rentals"].columns["id"].generate)
    text = text.replace("bike_{alnum:14}", "BI-{n:5}")
    path.write_text(text)
    outcome = generate(workspace, [], recordings=[recording])
    assert path.read_text() == text
    assert "agrees with the recording on 7 of 14 calls (50%)" in describe(outcome)
    with worldfleet.load("bikes", workspace=tmp_path).episode() as episode:
        assert episode.call("bikes", "add_bike", {"name": "Old"}).value == {"id": "BI-00001", "name": "Old"}
        rental = episode.call("bikes", "hire_bike", {"bike_id": "BI-00001"}).value
        assert rental == {"id": "R-1", "bike_id": "BI-00001", "status": "out"}
        assert episode.call("bikes", "list_rentals").value == {"result": []}
