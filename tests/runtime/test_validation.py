import pytest
from tests.store import shop

from worldfleet.formats.errors import ToolFault
from worldfleet.runtime.world import World

ECHO = "def echo(db, args):\n    return args\n"
OWNER = {
    "type": "object",
    "properties": {"id": {"type": "integer"}, "note": {"type": "string"}},
    "required": ["id"],
}
SCHEMA = {
    "type": "object",
    "properties": {
        "title": {"type": "string", "maxLength": 9},
        "state": {"enum": ["open", "closed", "merged", "draft", "locked"]},
        "email": {"type": "string", "format": "email"},
        "owners": {"type": "array", "items": OWNER},
        "lead": {"anyOf": [{"type": "string"}, OWNER]},
        "more": {"type": "object"},
    },
    "required": ["title"],
}


def world_of(schema, output=None):
    return World.of_draft(shop.draft(ECHO, specs={"echo": {"input_schema": schema, "output_schema": output}}))


def echo(args, schema=SCHEMA, output=None):
    return world_of(schema, output).episode().call("shop", "echo", args)


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ({}, '"title" is required'),
        ({"title": None}, '"title" is required'),
        ({"title": 7}, '"title": 7 is not of type "string"'),
        ({"titel": "a"}, 'there is no argument "titel"; did you mean "title"?'),
        ({"title": "a", "state": "x"}, '"x" is not one of "open", "closed", "merged", "draft", "locked"'),
        ({"title": "a", "owners": [{"id": 1}, {}]}, '"owners[1].id" is required'),
        ({"title": "a", "lead": {}}, 'arguments: "lead.id" is required.'),
        ({"title": "a", "lead": 1}, '1 is not of type "string", or "lead": 1 is not of type "object"'),
        ({"title": "a" * 100_000}, "is longer than 9 characters"),
        ({"title": "\ud800"}, "not valid Unicode"),
        ({"title": float("nan")}, "not JSON"),
        ({"title": "a" * (9 << 20)}, "larger than 8 MiB"),
        (["title"], "give an object"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_arguments_are_refused_in_few_words_that_say_what_to_change(args, message):
    result = echo(args)
    assert not result.ok
    assert message in result.error
    assert len(result.error) < 400


def test_a_null_for_something_optional_is_as_if_absent_and_other_nulls_are_data():
    args = {"title": "a", "state": None, "owners": [{"id": 1, "note": None}], "lead": {"id": 2, "note": None}}
    assert echo(args | {"more": {"x": None}}).value == {
        "title": "a",
        "owners": [{"id": 1}],
        "lead": {"id": 2},
        "more": {"x": None},
    }


def test_formats_are_not_asserted():
    assert echo({"title": "a", "email": "nobody"}).ok


@pytest.mark.parametrize(
    "change",
    [
        {"additionalProperties": True},
        {"additionalProperties": {"type": "integer"}},
        {"properties": {}},
        {"anyOf": [{"properties": {"other": {}}}]},
    ],
)
def test_a_schema_may_allow_more_arguments(change):
    assert echo({"title": "a", "other": 1}, SCHEMA | change).value == {"title": "a", "other": 1}


def test_a_schema_in_an_older_draft_is_understood():
    size = {"minimum": 1, "exclusiveMinimum": True}
    schema = {"$schema": "an unknown draft", "type": "object", "properties": {"size": size}}
    assert [echo({"size": size}, schema).ok for size in (1, 2)] == [False, True]


def test_a_reference_to_another_document_is_not_followed(tmp_path):
    (tmp_path / "other.json").write_text('{"type": "string"}')
    world = world_of({"type": "object", "properties": {"a": {"$ref": (tmp_path / "other.json").as_uri()}}})
    assert world.tools() == []
    assert "its schema is invalid" in world.broken["shop", "echo"]


def test_a_result_that_breaks_its_output_schema_is_a_fault():
    output = {"type": "object", "required": ["state"]}
    assert echo({"title": "a", "state": "open"}, output=output).ok
    with pytest.raises(ToolFault, match='does not fit its output schema: "state" is required'):
        echo({"title": "a"}, output=output)


def test_faults_are_sought_only_so_far_in_a_schema_that_refers_to_itself_in_a_union():
    branch = {"type": "array", "items": {"$ref": "#/$defs/tree"}}
    tree = {"anyOf": [{"type": "string"}, branch, branch | {"minItems": 1}]}
    schema = {"type": "object", "properties": {"const": {"$ref": "#/$defs/tree"}}, "$defs": {"tree": tree}}

    def nested(leaf, depth):
        return [nested(leaf, depth - 1)] if depth else leaf

    assert '"const[0][0][0]": 7 is not of type "string"' in echo({"const": nested(7, 3)}, schema).error
    assert echo({"const": nested("leaf", 60)}, schema).ok
    for leaf in (7, None):
        assert echo({"const": nested(leaf, 60)}, schema).error.startswith("Invalid arguments: ")
