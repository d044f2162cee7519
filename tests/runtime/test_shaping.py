import pytest

from worldfleet.formats.errors import BadInput
from worldfleet.formats.results import constant
from worldfleet.formats.service import Service
from worldfleet.formats.tables import Column, Table
from worldfleet.runtime.shaping.fitting import Mould
from worldfleet.runtime.shaping.links import Links
from worldfleet.runtime.shaping.render import context_of, render

TABLES = {
    "teams": Table(noun="team", columns={"id": Column(), "name": Column()}),
    "bugs": Table(noun="bug", columns={"id": Column(), "team": Column(refers="teams"), "state": Column()}),
}
BUGS = [{"id": 1, "team": "t", "state": "open"}, {"id": 2, "team": "t", "state": None}]
ROWS = {"teams": [{"id": "t", "name": "Core"}], "bugs": BUGS}


def shaped(template):
    def fetch(table, columns, keys):
        return [row for row in ROWS[table] if any(row[name] in keys for name in columns)]

    return render(template, {"bugs": BUGS, "total": 2}, context_of({"q": ["a", "b"]}, Links(TABLES, fetch)))


@pytest.mark.parametrize(
    ("template", "value"),
    [
        (["{total}", "{total|text}", "{{{total}}} of {nothing}", "{nothing}"], [2, "2", "{2} of ", None]),
        ({"$each": "bugs|reverse", "$as": {"n": "{id}", "s?": "{state}"}}, [{"n": 2}, {"n": 1, "s": "open"}]),
        ({"$each": "bugs", "$as": "{$number}/{total} {$given}", "$join": ", "}, "1/2 a, 2/2 b"),
        ({"id": "x", "...": "{bugs.0|without:team}"}, {"id": "x", "state": "open"}),
        ({"$case": "bugs.1.state", "null": "none", "$else": "some"}, "none"),
        ({"$text": ["ids ", {"$json": "{total}"}, "{bugs.id}"]}, "ids 2[1,2]"),
        ("{bugs.0.team.@teams.name}: {bugs.0.team.@teams.@bugs|where:state=open|count}", "Core: 1"),
    ],
)
def test_a_template_gives(template, value):
    assert shaped(template) == value


def test_any_value_can_be_a_constant():
    value = {"$each": "{x}", "...": ["}{"], "why?": None}
    assert shaped(constant(value)) == value


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{a: 'x {'}", 'result.a: a lone "{"'),
        ("'{a|cont}'", 'no filter "cont"'),
        ("{$eech: a}", "no directive"),
    ],
)
def test_a_bad_template_is_named_by_its_line(template, message):
    with pytest.raises(BadInput, match=r"service\.yaml:4") as raised:
        Service.parse(f"tools:\n  t:\n    function: t\n    result: {template}", "service.yaml")
    assert message in raised.value.message


def test_a_result_is_fitted_to_its_schema():
    properties = {
        "id": {"type": "string"},
        "size": {"anyOf": [{"type": "integer"}, {"type": "null"}]},
        "state": {"enum": ["OPEN", "SHUT"]},
        "note": {"type": "string"},
        "tags": {"type": "array", "items": {"type": "string"}},
    }
    schema = {"type": "object", "properties": properties, "required": ["tags"], "additionalProperties": False}
    value = {"id": 7, "size": "3", "state": "shut", "note": None, "other": 1}
    assert Mould(schema).fit(value) == {"id": "7", "size": 3, "state": "SHUT", "tags": []}
