import json

import pytest

from worldfleet.authors.emit import emit
from worldfleet.authors.rules import infer
from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.workspace import Draft
from worldfleet.gate.run import run_gate
from worldfleet.runtime.records import answer_of
from worldfleet.runtime.world import World

TEXT = {"type": "string"}


def closed(**properties):
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


NOTE = closed(noteId=TEXT, title=TEXT, colour={"type": "string", "enum": ["red", "blue"]})
TOOLS = {
    "create_note": (closed(title=TEXT), closed(success={"type": "boolean"}, note=NOTE)),
    "get_note": (closed(note_id=TEXT), closed(result=TEXT)),
    "list_notes": (closed(), closed(items={"type": "array", "items": NOTE}, totalCount={"type": "integer"})),
    "delete_note": (closed(note_id=TEXT), closed(deleted={"type": "boolean"}, message=TEXT)),
    "fetch_note": (closed(note_id=TEXT), closed(result={"type": "boolean"})),
}


@pytest.fixture(scope="module")
def draft():
    tools = [
        ToolSpec(name=name, input_schema=given, output_schema=out) for name, (given, out) in TOOLS.items()
    ]
    spec = Spec(name="notes", tools=tools)
    return Draft(
        "notes", emit(spec, infer(spec), seed=0, rows=0) | {"servers/notes/spec.json": spec.to_json()}
    )


def test_records_go_where_the_output_schemas_want_them(draft):
    with World.of_draft(draft).episode() as episode:
        made = episode.call("notes", "create_note", {"title": "Milk"}).value
        key = {"note_id": made["note"]["noteId"]}
        note = {"noteId": key["note_id"], "title": "Milk", "colour": "red"}
        assert made == {"success": True, "note": note}
        assert episode.call("notes", "list_notes").value == {"items": [note], "totalCount": 1}
        got = episode.call("notes", "get_note", key)
        assert json.loads(got.value["result"])["title"] == "Milk"
        assert answer_of(got).text == got.value["result"]
        assert episode.call("notes", "delete_note", key).value == {
            "deleted": True,
            "message": "Note deleted.",
        }


def test_a_read_with_no_place_for_its_record_is_dropped_and_the_rest_pass(draft):
    *kept, dropped = run_gate(draft).tools
    assert all(tool.kept and tool.passed == len(tool.cases) for tool in kept)
    assert "no place for the record" in dropped.reason


def test_the_tests_notice_a_template_that_loses_the_key(draft):
    path = draft.path("service.yaml")
    edited = Draft("notes", {**draft.files, path: draft.files[path].replace("noteId: '{id}'", "noteId: x")})
    failed = {
        (tool.name, case.name) for tool in run_gate(edited).tools for case in tool.cases if case.failure
    }
    assert failed == {("create_note", "shapes its result"), ("list_notes", "shapes its result")}
