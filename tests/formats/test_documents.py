import pytest

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.yaml_text import parse_yaml


def test_what_only_looks_like_a_boolean_or_a_number_stays_text():
    text = ["NO", "on", "10:30", "1:30.5", "02134", "2026-03-01", "12e3"]
    assert parse_yaml(f"[{', '.join(text)}, true, 0, -7, 0.5]") == [*text, True, 0, -7, 0.5]


def test_a_key_may_replace_one_that_was_merged_in():
    assert parse_yaml("a: &a {x: 1, y: 2}\nb: &b {<<: *a, x: 3}\nc: {<<: *b}")["c"] == {"x": 3, "y": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("services: [a]\nseed: 1\nservices: [b]\n", 'm.yaml:3: not YAML: "services" is given twice'),
        ("seed: 1\nsevrices: [a]\n", 'm.yaml:2: sevrices: this key .*\n  did you mean "services"'),
        ("services:\n\t- a\n", "indent with spaces, not tabs"),
        ("seed: 1\nlocale:\xa0de_DE\nservices: [a]\n", "replace the no-break space"),
    ],
)
def test_a_fault_that_is_hard_to_see_is_named(text, message):
    with pytest.raises(BadInput, match=message):
        Manifest.parse(text, "m.yaml")


def test_a_line_may_end_as_any_system_ends_it(tmp_path):
    (path := tmp_path / "a.jsonl").write_bytes(b"1\r\n2\r3\n")
    assert read_text(path) == "1\n2\n3\n"


@pytest.mark.parametrize(
    ("text", "where", "hint"),
    [
        ("sead: 1", "2: sead", 'did you mean "seed"?'),
        ("seed: many", "2: seed", "see docs/worlds.md"),
        (
            "invariants:\n- {name: a, policy: b, sql: c, blockin: true}",
            "3: invariants.0.blockin",
            '"blocking"',
        ),
        ("invariants:\n- {name: a, policy: b, query: c}", "3: invariants.0.query", "name, policy, sql"),
    ],
)
def test_a_fault_at_any_depth_is_told_what_may_stand_there(text, where, hint):
    with pytest.raises(BadInput) as raised:
        Manifest.parse(f"services: [a]\n{text}", "m.yaml")
    assert raised.value.message.startswith(f"m.yaml:{where}: ")
    assert hint in raised.value.hint
