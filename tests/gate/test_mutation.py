import ast

import pytest

from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.workspace import Draft
from worldfleet.gate.mutants import mutants
from worldfleet.gate.mutation import mutate

CODE = '''
RATE = 2


def price(db, args):
    """What it costs."""
    if args["count"] > 10:
        db.refuse("Too many.")
    return args["count"] * RATE
'''


def shop(*cases):
    spec = Spec(
        name="shop", tools=[ToolSpec(name="price", input_schema={"type": "object", "properties": {}})]
    )
    files = {
        "servers/shop/spec.json": spec.to_json(),
        "servers/shop/service.yaml": "tools: {price: {function: price}}",
        "servers/shop/schema.sql": "",
        "servers/shop/tools.py": CODE,
        "tool_tests/shop/price.yaml": f"tool: price\ncases: [{', '.join(cases)}]",
    }
    return Draft("shop", files)


def case(count, expectation, origin="independent"):
    step = f"{{call: price, args: {{count: {count}}}, {expectation}}}"
    return f"{{name: of {count}, origin: {origin}, steps: [{step}]}}"


def changes(body):
    return [mutant.change for mutant in mutants(ast.parse(f"def f(db, args): {body}").body[0], ["a", "b"])]


def test_survivors_show_what_the_cases_do_not_check():
    result = mutate(shop(case(3, "result: 6")))["price"]
    assert (result.caught, result.total) == (3, 6)
    assert [(mutant.line, mutant.change) for mutant in result.survivors] == [
        (7, "drop `if args['count'] > 10`"),
        (7, "GtE for Gt in `args['count'] > 10`"),
        (7, "11 for 10"),
    ]


def test_each_origin_is_credited_with_what_it_catches_alone():
    result = mutate(shop(case(10, "result: 20", "blueprint"), case(11, "refused: true", "recording")))[
        "price"
    ]
    assert (result.caught, result.total, result.by_origin) == (6, 6, {"blueprint": 4, "recording": 3})


def test_a_case_that_fails_on_the_real_code_catches_nothing():
    assert mutate(shop(case(3, "result: 7")))["price"].caught == 0


def test_picked_fields_are_dropped_crossed_and_compared_otherwise():
    assert changes('return db.list("a", db.pick(args, "x", {"y__gte": "z"}), limit=args.get("n"))') == [
        "return None",
        "drop `limit=args.get('n')`",
        "'b' for 'a'",
        "drop the field 'x'",
        "drop the field 'z'",
        "'y__gt' for 'y__gte'",
        "cross the fields 'x' and 'z'",
    ]


def test_an_unknown_tool_is_bad_input():
    with pytest.raises(BadInput, match='did you mean "price"'):
        mutate(shop(), tools=["prize"])
