import copy
import json

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worldfleet.harvest.schemas import Unusable, normalise

TEXT, WHOLE = {"type": "string"}, {"type": "integer"}


def record(required=None, /, **properties):
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})


def test_a_sound_schema_is_kept_as_it_is():
    sound = record(
        ["id"],
        id={"type": "string", "pattern": r"^(?!x)\w+$", "x-mcp-header": "Id"},
        rank={"type": "integer", "enum": [1, 2], "default": 1, "x-order": 3},
        either={"anyOf": [TEXT, {"type": "null"}], "default": None},
        **{"$ref": TEXT, "@odata.type": TEXT, "required": {"type": "boolean"}},
    ) | {"$schema": "http://json-schema.org/draft-07/schema#", "additionalProperties": False}
    assert normalise(sound) == (sound, [])


@pytest.mark.parametrize(
    ("given_", "repaired"),
    [
        ({"type": "str"}, TEXT),
        ({"type": " Int."}, WHOLE),
        ({"type": "string[]"}, {"type": "array", "items": TEXT}),
        ({"type": "List[int]"}, {"type": "array", "items": WHOLE}),
        ({"type": "Optional[str]"}, {"anyOf": [TEXT, {"type": "null"}]}),
        ({"type": "string | int"}, {"anyOf": [TEXT, WHOLE]}),
        ({"type": "Widget", "title": "W"}, {"title": "W"}),
        ({"type": "string", "nullable": True}, {"anyOf": [TEXT, {"type": "null"}]}),
        (
            {"type": ["array", "null"], "items": TEXT, "title": "T"},
            {"title": "T", "anyOf": [{"type": "array", "items": TEXT}, {"type": "null"}]},
        ),
        ({"type": "array"}, {"type": "array", "items": {}}),
        ({"type": "array", "enum": ["a"]}, {"type": "array", "items": {"enum": ["a"]}}),
        ({"type": "array", "items": [TEXT]}, {"type": "array", "items": {}, "prefixItems": [TEXT]}),
        ({"type": "string", "default": None}, TEXT),
        ({"type": "integer", "default": "10"}, {"type": "integer", "default": 10}),
        ({"type": "integer", "default": True}, WHOLE),
        ({"type": "string", "default": 5}, {"type": "string", "default": "5"}),
        ({"enum": ["a", "a"], "default": "b"}, {"enum": ["a"]}),
        ({"type": "string", "enum": []}, TEXT),
        ({"type": "string", "enum": [1]}, {"enum": [1]}),
        ({"minimum": 0, "exclusiveMinimum": True}, {"exclusiveMinimum": 0}),
        ({"maximum": "9", "minLength": -1, "description": None}, {"maximum": 9}),
        ({"dependencies": {"a": ["b"]}}, {"dependentRequired": {"a": ["b"]}}),
        ({"type": "string", "pattern": "("}, TEXT),
        ({"pattern": r"[\w-.]"}, {"pattern": r"[\w\-.]"}),
        ({"type": "object", "x-mcp-header": "Region"}, {"type": "object"}),
        ({"$ref": "#/$defs/Gone", "title": "G"}, {"title": "G"}),
        ({"$ref": "other.json#/Thing"}, {}),
        ("string", TEXT),
        ("Who wrote it", {"description": "Who wrote it"}),
        (True, {}),
    ],
)
def test_a_faulty_property_is_repaired_and_the_repair_names_it(given_, repaired):
    schema, repairs = normalise(record(field=given_))
    assert schema == record(field=repaired)
    assert repairs and all("(at field" in repair for repair in repairs)


@pytest.mark.parametrize(
    ("given_", "repaired"),
    [
        ({}, record()),
        ({"type": "object", "properties": []}, record()),
        ({"properties": {"a": TEXT}}, record(a=TEXT)),
        (json.dumps(record(a=TEXT)), record(a=TEXT)),
        ({"a": TEXT, "required": ["a"]}, record(["a"], a=TEXT)),
        ({"a": "string", "title": "int"}, record(a=TEXT, title=WHOLE)),
        ({"type": TEXT, "description": TEXT}, record(type=TEXT, description=TEXT)),
        ({"properties": {"type": "object"}}, record(properties={"type": "object"})),
        ({"type": "object", "a": TEXT}, record(a=TEXT)),
        (record(a=TEXT | {"required": True}, b=TEXT | {"required": False}), record(["a"], a=TEXT, b=TEXT)),
        (record(["a", "stale"], a=TEXT), record(["a"], a=TEXT, stale={})),
        (record(["a"]), record(["a"], a={})),
        (record() | {"$schema": "http://json-schema.org/draft-04/schema#"}, record()),
        ({"$ref": "#/definitions/In", "definitions": {"In": record(a=TEXT)}}, record(a=TEXT)),
        ({"allOf": [record(["a"], a=TEXT), record(["b"], b=WHOLE)]}, record(["a", "b"], a=TEXT, b=WHOLE)),
        (
            record(a=TEXT, b=TEXT) | {"oneOf": [{"required": ["a"]}, {"required": ["b"]}]},
            record(a=TEXT, b=TEXT),
        ),
        (
            {
                "anyOf": [
                    record(["op", "x"], op={"const": "get"}, x=TEXT),
                    record(["op"], op={"const": "put"}, x=WHOLE),
                ]
            },
            record(["op"], op={"type": "string", "enum": ["get", "put"]}, x={"anyOf": [TEXT, WHOLE]}),
        ),
    ],
)
def test_a_faulty_root_becomes_one_object(given_, repaired):
    schema, repairs = normalise(given_)
    assert schema == repaired
    assert repairs


@pytest.mark.parametrize("schema", ["see the docs", 7, TEXT, {"anyOf": [TEXT, WHOLE]}])
def test_a_root_that_is_no_object_is_not_passed_off_as_one(schema):
    with pytest.raises(Unusable):
        normalise(schema)


def test_references_are_inlined_wherever_they_point():
    schema, _ = normalise(
        record(
            a={"$ref": "#/$defs/a~1b", "description": "mine"},
            b={"$ref": "#/properties/a"},
            nested=record(c={"$ref": "#/$defs/Inner"}) | {"$defs": {"Inner": WHOLE}},
        )
        | {"$defs": {"a/b": TEXT | {"description": "theirs"}}}
    )
    mine = TEXT | {"description": "mine"}
    assert schema == record(a=mine, b=mine, nested=record(c=WHOLE))


def test_a_recursive_schema_is_cut_and_still_accepts_deep_values():
    node = {"oneOf": [TEXT, {"$ref": "#/$defs/Pair"}]}
    schema, repairs = normalise(
        record(tree={"$ref": "#/$defs/Node"})
        | {"$defs": {"Node": node, "Pair": record(left={"oneOf": [TEXT, {"$ref": "#/$defs/Node"}]})}}
    )
    assert "Cut a recursive reference (at tree.left)." in repairs
    assert jsonschema_rs.is_valid(schema, {"tree": {"left": "leaf"}})
    assert jsonschema_rs.is_valid(schema, {"tree": {"left": {"left": {"left": "leaf"}}}})
    assert not jsonschema_rs.is_valid(schema, {"tree": 1})


def test_references_that_multiply_are_cut_at_one_depth_for_all():
    levels = {f"L{n}": record(**{k: {"$ref": f"#/$defs/L{n + 1}"} for k in "abcdef"}) for n in range(40)}
    schema, _ = normalise({"$ref": "#/$defs/L0", "$defs": levels})
    assert len(json.dumps(schema)) < 1_000_000
    assert schema["properties"]["f"] == schema["properties"]["a"] != {"type": "object"}


KEYWORDS = """
type properties required items prefixItems additionalItems additionalProperties patternProperties
propertyNames enum const default anyOf oneOf allOf not if then $ref $defs $id $anchor $schema $dynamicRef
pattern minimum exclusiveMinimum multipleOf minLength uniqueItems dependencies dependentRequired
dependentSchemas nullable description examples format contains unevaluatedProperties x-mcp-header a b
"""
WORDS = [
    "object",
    "array",
    "string",
    "null",
    "int[]",
    "a",
    "(",
    "#",
    "#/$defs/a",
    "#/properties/a",
    "1",
    "[]",
]
JUNK = st.recursive(
    st.none() | st.booleans() | st.sampled_from([-1, 0, 2, 1.5, 10**400]) | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYWORDS.split()), inner),
    max_leaves=20,
)


@settings(deadline=None, derandomize=True)
@given(st.dictionaries(st.sampled_from(KEYWORDS.split()), JUNK, max_size=6))
def test_any_junk_in_a_property_compiles_and_needs_no_second_repair(junk):
    untouched = copy.deepcopy(junk)
    schema, _ = normalise(record(a=junk))
    assert junk == untouched
    assert normalise(schema) == (schema, [])
    try:
        assert normalise(junk)[0]["type"] == "object"
    except Unusable as error:
        assert "has the type" in str(error)
