"""A short, seeded run of `benchmarks/fuzz.py`, and properties of the readers beneath it."""

import json
import tempfile
from pathlib import Path
from random import Random

import pytest
from benchmarks import fuzz
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from tests.runtime.nearly_plain import check_nearly_plain

from worldfleet.formats.cases import ToolCases
from worldfleet.formats.errors import BadInput
from worldfleet.formats.limits import load_json
from worldfleet.formats.manifest import Manifest

pytestmark = pytest.mark.filterwarnings("ignore::SyntaxWarning")


def seeded(examples):
    return settings(
        max_examples=examples, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )


YAML_WORDS = [
    "no",
    "~",
    "null",
    "0o7",
    "0x_",
    "1e3",
    "1_0",
    ".inf",
    "=",
    "<<",
    "2026-01-01",
    "a\n b\n",
    "\x85",
]
YAML_PIECES = [
    *"[]{}:,-?&*!|>#'\"\n\t ",
    "a",
    "!!int ",
    "!!float ",
    "!!set ",
    "!!binary ",
    "rows",
    "services",
]
texts = st.text(max_size=6) | st.sampled_from(YAML_WORDS)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


@seeded(100)
@given(values)
def test_whatever_is_written_is_read_back_the_same(value):
    case = {"name": "a", "steps": [{"call": "a", "args": {"a": value}}]}
    written = ToolCases.model_validate({"tool": "a", "cases": [case]})
    assert ToolCases.parse(written.to_yaml(), "a.yaml") == written
    assert load_json(json.dumps(value)) == value


@seeded(150)
@given(st.lists(st.sampled_from(YAML_PIECES + YAML_WORDS), max_size=10).map("".join))
def test_any_yaml_is_a_manifest_or_is_refused_by_its_name(text):
    try:
        Manifest.parse(f"services: [a]\nrows: {text}", "m.yaml").to_json()
    except BadInput as error:
        assert error.message.startswith("m.yaml:")


@pytest.mark.parametrize(
    ("target", "examples"), [(fuzz.sources, 60), (fuzz.twins, 8), (fuzz.stored, 6), (fuzz.databases, 8)]
)
def test_a_mutated_file_is_used_or_refused(target, examples):
    @seeded(examples)
    @given(st.integers(0, 2**32))
    def check(seed):
        with tempfile.TemporaryDirectory() as folder:
            target(Random(seed), Path(folder))

    check()


def test_whatever_is_taken_for_plain_is_harmless_and_true_to_the_sandbox():
    assert 100 < sum(check_nearly_plain(Random(seed)) for seed in range(300)) < 290
