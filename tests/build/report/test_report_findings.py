import ast

import pytest
from tests.build.sources import NOTES, TEXT, edit_yaml, tool, write_source

from worldfleet.authors.emit.action import Action
from worldfleet.build.report.collect import collect
from worldfleet.build.report.faults import TOOL_CAPS, estimate_tokens, service_faults, tool_faults
from worldfleet.build.report.model import percent
from worldfleet.build.report.parameters import coded, planned
from worldfleet.build.report.reasons import reason_kind
from worldfleet.fleet.clients.known import CLIENTS
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.report import ToolReport
from worldfleet.formats.spec import ToolSpec
from worldfleet.formats.tables import Table
from worldfleet.harvest.sources import harvest

TABLES = {"notes": Table(noun="note", columns={"id": {}, "title": {}})}
TABLES["owners"] = Table(noun="owner", open=True, columns={"id": {}})
SAID = {"type": "string", "description": "Some text"}


def spec_of(**properties):
    return ToolSpec(name="it", description="Does", input_schema={"type": "object", "properties": properties})


def test_a_plan_says_what_becomes_of_every_parameter_even_one_that_it_omits():
    body = {"type": "object", "properties": {"title": TEXT, "colour": TEXT}}
    spec = spec_of(body=body, notify=TEXT, at=TEXT, owner=TEXT, omitted=TEXT)
    params = {"body.title": "set title", "notify": "ignore", "at": "refuse", "owner": "check owners"}
    assert planned(Action(spec, Plan(op="create", table="notes", params=params), TABLES)) == {
        "body.title": "honoured",
        "at": "refused",
        **dict.fromkeys(["notify", "owner", "body.colour", "omitted"], "ignored"),
    }


def test_a_switch_honours_what_any_of_its_modelled_cases_does():
    cases = {
        "get": Plan(op="get", table="notes", params={"id": "key id", "title": "ignore"}),
        "add": Plan(op="create", table="notes", params={"title": "set title"}),
        "print": Plan(op="none", params={"copies": "set title"}),
    }
    spec = spec_of(do=TEXT, id=TEXT, title=TEXT, copies=TEXT)
    uses = planned(Action(spec, Plan(op="switch", by="do", cases=cases), TABLES))
    assert uses == {"do": "honoured", "id": "honoured", "title": "honoured", "copies": "ignored"}


@pytest.mark.parametrize(
    ("body", "a", "b"),
    [
        ("return given['a']", "read", "ignored"),
        ("return db.pick(given, {'x': 'a.b'}, 'b[].c')", "read", "read"),
        ("return db.arg(given, 'a', given.get('b'))", "read", "read"),
        ("return helper(given, given['a'])", "read", "unknown"),
        ("return db.pick(given, '*')", "unknown", "unknown"),
        ("return given[given['a']]", "read", "unknown"),
        ("if given.get('a') or 'b' in given: db.refuse('no')", "refused", "refused"),
        ("if given.get('a') and given.get('b'): db.refuse('no')", "read", "read"),
        ("if 'a' not in given: db.refuse('no')", "read", "ignored"),
        ("if given['b']: return 1\n if given['a']: db.refuse('no')", "read", "read"),
    ],
)
def test_of_edited_code_only_what_its_syntax_proves_is_claimed(body, a, b):
    function = ast.parse(f"def it(db, given):\n {body}").body[0]
    assert coded(function, spec_of(a=TEXT, b=TEXT).input_schema) == {"a": a, "b": b}


def test_the_blueprint_speaks_only_for_the_functions_that_still_follow_it(workspace):
    def doubt(blueprint):
        blueprint["tools"]["get_note"]["confidence"] = 0.25

    edit_yaml(workspace.root / "servers/notes/blueprint.yaml", doubt)
    path = workspace.root / "servers/notes/tools.py"
    path.write_text(path.read_text().replace('"title", "body"', '"title"'))
    create, get, _ = collect(workspace, mutation=False).services[0].tools
    assert (create.code, create.confidence) == ("edited", None)
    assert create.parameters == {"title": "read", "body": "ignored"}
    assert (get.code, get.confidence, get.parameters) == ("blueprint", 0.25, {"note_id": "honoured"})


@pytest.mark.parametrize(
    ("entry", "kinds"),
    [
        (tool("fine", a=SAID, b={"type": "array", "items": {"properties": {"c": SAID}}}), []),
        (tool("bare", a=TEXT) | {"description": " "}, ["no_description", "undescribed_parameters"]),
        (tool("notes.get"), ["refused_name"]),
        (tool("get notes"), ["refused_name"]),
        (tool("x" * 56), []),
        (tool("x" * 57), ["refused_name"]),
        (tool("odd", **{"$top": SAID}), ["refused_schema"]),
        (tool("enum", a={"description": "A", "anyOf": [{"enum": [1, 2]}]}), ["refused_schema"]),
        (tool("types", a=SAID | {"type": ["string", "null"]}), ["refused_schema"]),
        (tool("items", a=SAID | {"type": "array"}), ["refused_schema"]),
        (tool("dangling", a={"description": "A", "$ref": "#/gone"}), ["refused_schema"]),
        (tool("inlined", a=SAID, b={"$ref": "#/properties/a"}), ["refused_schema"]),
        (
            tool("root") | {"inputSchema": {"type": "object", "anyOf": [{"properties": {}}]}},
            ["refused_schema"],
        ),
        (tool("default", a=SAID | {"default": None}), ["repaired"]),
    ],
)
def test_a_specs_faults_are_found_whether_or_not_harvesting_repaired_them(tmp_path, entry, kinds):
    [spec] = harvest([write_source(tmp_path / "s.json", [entry])]).specs
    assert [fault.kind for fault in tool_faults("s", spec.tools[0])] == kinds


@pytest.mark.parametrize(
    ("count", "caps"), [(40, None), (41, "Cursor (40)"), (129, "Cursor (40) and VS Code (128)")]
)
def test_too_many_tools_are_a_fault_of_the_service(tmp_path, count, caps):
    [spec] = harvest([write_source(tmp_path / "s.json", [tool(f"t{n}") for n in range(count)])]).specs
    expected = [f"Its {count} tools are over the cap of {caps}."] if caps else []
    assert [fault.message for fault in service_faults(spec)] == expected


def test_the_caps_are_those_that_connect_warns_of():
    assert {client.title: client.tool_cap for client in CLIENTS.values() if client.tool_cap} == TOOL_CAPS


def test_an_entry_that_was_left_out_is_a_fault_of_the_service(tmp_path):
    [spec] = harvest([write_source(tmp_path / "s.json", [*NOTES, NOTES[0]])]).specs
    assert [fault.message for fault in service_faults(spec)] == [
        "Left out: tool 'create_note' is listed twice."
    ]


def test_a_token_is_estimated_at_four_bytes():
    short = spec_of()
    assert (
        estimate_tokens(short.model_copy(update={"description": "Does" + "字" * 4}))
        == estimate_tokens(short) + 3
    )


@pytest.mark.parametrize(
    ("reason", "kind"),
    [
        ('not modelled: its required parameter "sql" cannot be honoured', "required_parameter"),
        ('not modelled: it requires "at", which cannot be honoured', "required_parameter"),
        ('not modelled: "click" is not something that stored records can do', "not_records"),
        ("not modelled: it looks up outside data that the spec does not describe", "outside_data"),
        ("not modelled: the spec does not say what the diff of a change holds", "underspecified"),
        ('not modelled: no tool makes or lists a "job", so there is none to get', "underspecified"),
        ("not modelled: its name does not say what it would do to a record", "not_records"),
        ("not modelled: has no test", "other"),
        ("does not compile: servers/notes/tools.py:3: invalid syntax", "does_not_compile"),
        ("passes 1 of 4 cases, and needs more than 50%", "too_few_pass"),
    ],
)
def test_reasons_are_grouped_whatever_they_name(reason, kind):
    assert reason_kind(ToolReport(name="it", kept=False, reason=reason)) == kind


def test_a_percentage_is_all_or_nothing_only_when_it_is_exactly_that():
    assert [percent(count, 1000) for count in (0, 1, 666, 999, 1000)] == ["0%", "<1%", "67%", "99.9%", "100%"]
