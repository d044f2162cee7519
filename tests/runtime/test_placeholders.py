import pytest

from worldfleet.runtime.placeholders import Unresolved, fill

SAVED = {"row": {"id": 7, "code": "42", "zip": "007", "ids": [1, 2], "done": True, "a.b": "dotted"}}


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("${row.id}", 7),
        ("${row.ids}", [1, 2]),
        ("${row.ids.1}", 2),
        ("${row.a.b}", "dotted"),
        ("no. ${row.id} is ${row.done}", "no. 7 is true"),
        ("$${row.id}", "${row.id}"),
        ("$${ ${row.id} $5 {x}", "${ 7 $5 {x}"),
        ({"${row.id}": ["${row.code}"]}, {"7": ["42"]}),
    ],
)
def test_a_placeholder_gives_the_saved_value(value, expected):
    assert fill(value, SAVED) == expected


@pytest.mark.parametrize(
    ("value", "schema", "expected"),
    [
        ("${row.id}", {"type": "string"}, "7"),
        ("${row.code}", {"type": "integer"}, 42),
        ("${row.code}", {"anyOf": [{"type": "null"}, {"type": "number"}]}, 42),
        ("${row.code}", {"type": ["string", "integer"]}, "42"),
        ("${row.zip}", {"type": "integer"}, "007"),
        ("${row.done}", {"type": "string"}, True),
        ("${row.ids}", {"type": "array", "items": {"type": "string"}}, ["1", "2"]),
        ({"a": ["${row.id}"]}, {"properties": {"a": {"items": {"type": "string"}}}}, {"a": ["7"]}),
        ({"a": "${row.id}"}, {"additionalProperties": {"type": "string"}}, {"a": "7"}),
        ("42", {"type": "integer"}, "42"),
    ],
)
def test_only_a_substituted_value_takes_the_type_that_the_schema_asks_for(value, schema, expected):
    assert fill(value, SAVED, schema) == expected


def test_a_saved_value_is_not_searched_for_more_placeholders():
    assert fill(["${text}", "a ${text}"], {"text": "${other}"}) == ["${other}", "a ${other}"]


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("${note.id}", 'no earlier step saved "note"'),
        ("${row.cod}", 'row has no "cod"; did you mean "code"?'),
        ("${row.ids.5}", 'row.ids has no "5"'),
        ("${row.id.x}", 'row.id has no "x"'),
        ("${}", 'no earlier step saved ""'),
    ],
)
def test_a_placeholder_that_names_nothing_says_what_is_missing(value, message):
    with pytest.raises(Unresolved) as caught:
        fill(value, SAVED)
    assert message in str(caught.value)
