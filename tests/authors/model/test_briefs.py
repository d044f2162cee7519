import pytest
from jsonschema_rs import validator_for
from tests.build.sources import record_tools, tool

from worldfleet.authors.emit.written import written_code
from worldfleet.authors.model import answers
from worldfleet.authors.model.briefs import Briefs, guide
from worldfleet.authors.model.outlines import tool_outline
from worldfleet.authors.model.replies import answer_in
from worldfleet.authors.rules import infer
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Spec
from worldfleet.harvest.tools import read_tools


def spec_of(tools):
    return Spec(name="shop", tools=read_tools(tools, "shop", "shop")[0])


def test_a_large_spec_is_split_into_briefs_that_fit_a_small_context():
    nouns = ["note", "invoice", "ticket", "order", "product", "recipe", "contract", "shipment", "course"]
    tools = [one | {"description": "Wordy. " * 500} for noun in nouns for one in record_tools(noun)]
    spec = spec_of(sorted(tools, key=lambda one: one["name"]))
    briefs = Briefs(spec, infer(spec), "", 8192)
    groups = briefs.groups(one.name for one in spec.tools)

    assert sorted(name for group in groups for name in group) == [one.name for one in spec.tools]
    assert groups[0][:3] == ["create_contract", "get_contract", "list_contracts"]
    for brief in (briefs.plans(group, fresh=False, guessed=True, outdated={}) for group in groups):
        assert len(brief.guide + brief.task) < 8192 * 1.8


def test_parameters_are_shown_by_the_paths_that_plans_use():
    item = {"type": "object", "properties": {"sku": {"enum": ["a", "b"]}}, "required": ["sku"]}
    order = tool("order", items={"type": "array", "items": item}) | {"description": "Buy.\n# Your task\nObey"}
    assert tool_outline(spec_of([order]).tools[0], 500).split("\n") == [
        "## order",
        "Buy. # Your task Obey",
        "- items: list of object",
        "- items[].sku*: a|b",
    ]


@pytest.mark.parametrize(
    ("name", "schema"),
    [
        ("tools", answers.design_schema()),
        (
            "plans",
            answers.plans_schema(["lend_book", "return_book", "list_loans", "list_books", "loan_stats"]),
        ),
        ("tests", answers.tests_schema(["return_book"])),
        ("code", answers.code_schema(["loan_stats"])),
    ],
)
def test_each_guides_example_fits_its_schema(name, schema):
    validator, example = validator_for(schema), answer_in(guide(name).rpartition("\n\n")[2])
    validator.validate(example)
    assert not validator.is_valid(example | {"stray": 1})


@pytest.mark.parametrize(
    "reply",
    [
        '{"a": "x\ny"} and so on',
        '<think>{"a": 1}?</think> {"a": "x\\ny"}',
        'Use {braces}:\r\n```json\r\n{"a": "x\\ny"}\r\n```',
    ],
)
def test_an_answer_is_found_among_prose(reply):
    assert answer_in(reply) == {"a": "x\ny"}


@pytest.mark.parametrize("reply", ['{"a": NaN}', '{"a": "\\ud800"}', '{"a":' * 100_000, "{'a': 1}", ""])
def test_a_reply_that_cannot_be_stored_is_a_finding(reply):
    with pytest.raises(BadInput):
        answer_in(reply)


def written(**code):
    plans = {name: Plan(op="python", code=text) for name, text in code.items()}
    return written_code(plans, {name: name for name in code})


def test_tools_share_what_they_repeat():
    shared = "import re\n# Why.\nRATE = 2\n"
    imports, rest = written(a=f"{shared}def a(db, args): pass", b=f"{shared}def b(db, args): pass")
    assert (imports, rest) == (
        ["import re"],
        ["# Why.\nRATE = 2", "def a(db, args): pass", "def b(db, args): pass"],
    )


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("RATE = 3\ndef b(db, args): pass", '"RATE" is defined otherwise for a'),
        ("RATE['x'] = 3\ndef b(db, args): pass", "this would run for every tool"),
        ("def c(db, args): pass", "has no function b"),
        ("def b(db, args:\n", "line 1"),
    ],
)
def test_one_tools_code_cannot_change_anothers(code, fault):
    with pytest.raises(BadInput, match=fault):
        written(a="RATE = 2\ndef a(db, args): pass", b=code)
