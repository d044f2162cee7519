import subprocess
import sys
from random import Random

import jsonschema_rs
import pytest

from worldfleet.runtime.seeding.samples import fits, sample


def text(**keywords):
    return {"type": "string", **keywords}


def branches(name):
    return {"anyOf": [{"properties": {name: {"const": value}}, "required": [name]} for value in "ab"]}


SCHEMAS = [
    *(
        text(format=kind)
        for kind in ("email", "uri", "uuid", "date", "date-time", "time", "ipv6", "duration")
    ),
    text(minLength=40),
    text(maxLength=3),
    text(maxLength=0),
    text(pattern=r"^[A-Z][A-Z0-9_]+-\d+$"),
    text(pattern=r"^0x[a-f0-9]{40}$"),
    text(pattern=r"^[^/]+/[^/]+$"),
    text(pattern=r"^[A-Z]+$", minLength=30, maxLength=30),
    text(pattern=r"^(?<word>\p{Lu}{2})-\k<word>$"),
    text(pattern=r"^(?=.*[A-Z])(?=.*\d)\w{8,}$"),
    text(pattern=r"^[\u4e00-\u9fa5]+$"),
    {"type": "integer", "minimum": 1000},
    {"type": "integer", "maximum": -5},
    {"type": "integer", "multipleOf": 15, "exclusiveMaximum": 31},
    {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 0.01},
    {"type": ["null", "boolean"]},
    {"enum": [None, "a"], "type": "string"},
    {"type": "array", "items": {"enum": [1, 2, 3]}, "minItems": 3, "uniqueItems": True},
    {"type": "array", "prefixItems": [{"type": "integer"}, text()], "items": False},
    {"type": "array", "contains": {"const": 7}},
    {"type": "object", "minProperties": 2, "additionalProperties": {"type": "integer"}},
    {"properties": {"a": text(), "b": text()}, "required": ["a"], "dependentRequired": {"a": ["b"]}},
    {"properties": {"a": text(), "b": text()}, "oneOf": [{"required": ["a"]}, {"required": ["b"]}]},
    {"properties": {"a": text(), "b": text()}, "if": {"required": []}, "then": {"required": ["b"]}},
    {"allOf": [branches("x"), branches("y")]},
    {"anyOf": [{"type": "null"}, {"type": "integer", "minimum": 3}]},
]


@pytest.mark.parametrize("schema", SCHEMAS, ids=str)
def test_a_sample_is_valid_under_its_schema(schema):
    validator = jsonschema_rs.validator_for(schema, validate_formats=True)
    for seed in range(10):
        value = sample(schema, Random(seed), full=seed % 2 == 1)
        assert value is not None
        validator.validate(value)


def test_optional_properties_are_given_only_on_request():
    schema = {"type": "object", "properties": {"a": text(), "b": text()}, "required": ["b"]}
    assert list(sample(schema, Random(0))) == ["b"]
    assert list(sample(schema, Random(0), full=True)) == ["a", "b"]


def test_a_name_suggests_a_format():
    assert sample(text(), Random(0), "ownerEmail").endswith("@example.com")


@pytest.mark.parametrize(
    "schema",
    [
        text(pattern="^(((a{999}){999}){999})$"),
        text(pattern=r"^(a+)+\1(?<!a)$", minLength=60),
        text(minLength=10**12),
        {"type": "array", "minItems": 10**9, "items": {"type": "array", "minItems": 10**9}},
        {"enum": []},
    ],
    ids=str,
)
def test_an_impossible_or_enormous_schema_gives_a_value_of_bounded_size(schema):
    assert len(str(sample(schema, Random(0)))) < 1_000_000


def test_fits_tells_when_no_valid_value_was_found():
    schema = {"type": "integer", "minimum": 2, "maximum": 1}
    assert not fits(schema, sample(schema, Random(0)))


def test_a_broken_pattern_still_gives_text():
    assert isinstance(sample(text(pattern="(" * 5000), Random(0)), str)


def test_sampling_does_not_import_faker():
    code = "import sys, worldfleet.runtime.seeding.samples; sys.exit('faker' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
