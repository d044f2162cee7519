import json

import pytest

import worldfleet
from worldfleet.build.edited import EditedBlueprint
from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput

TEXT = {"type": "string"}
TABLES = """tables:
  cars: {noun: car, columns: {id: {generate: "c{n}"}, plate: {}, mail: {}}}
  trips:
    noun: trip
    columns:
      id: {generate: "t{n}"}
      car_id: {refers: cars, required: true}
      status: {values: [open, ended], default: open}
      paid: {type: boolean}
tools:
"""


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        (
            "update, requires: {status: [opne]}",
            'requires.status: "status" has no value "opne"; did you mean "open"',
        ),
        ("update, forbids: {paid: ['true']}", '"paid" is of type boolean'),
        ("update, sets: {status: endd}", 'did you mean "ended"'),
        ("list, where: {status__ne: opn}", 'did you mean "open"'),
        ("list, where: {status__nee: open}", 'no comparison "nee"'),
        ("list, params: {all: 'filter status include:endd'}", 'did you mean "ended"'),
        ("list, sort: -statsu", 'did you mean "status"'),
        ("list, sets: {status: open}", "`op: list` takes no `sets`"),
        ("delete, sets: {status: open}", "`op: delete` takes no `sets`"),
        ("get, limit: 3", "`op: get` takes no `limit`"),
        ("get, refusals: {missing trip: none}", 'did you mean "trips"'),
    ],
)
def test_a_word_that_can_have_no_effect_is_named_by_its_line(plan, message):
    with pytest.raises(BadInput, match=r"blueprint\.yaml:11: tools\.t\.") as raised:
        EditedBlueprint.parse(f"{TABLES}  t: {{table: trips, op: {plan}}}", "blueprint.yaml")
    assert message in raised.value.line


def record(**properties):
    return {"type": "object", "properties": properties, "required": [*properties]}


@pytest.fixture
def garage(empty, tmp_path):
    """Its plans are the user's, and none has a `result`."""
    mail = TEXT | {"format": "email"}
    schemas = {
        "end_trip": (record(trip_id=TEXT), record(id=TEXT, car_id=TEXT, status=TEXT)),
        "add_car": (record(plate=TEXT), record(id=TEXT, plate=TEXT | {"maxLength": 30})),
        "set_mail": (record(car_id=TEXT | {"format": "email"}, mail=mail), None),
        "get_car": (record(car_id=TEXT), record(id=TEXT, mail=mail)),
    }
    tools = [
        {"name": name, "inputSchema": given, "outputSchema": out} for name, (given, out) in schemas.items()
    ]
    (source := tmp_path / "garage.json").write_text(json.dumps({"tools": tools}))
    generate(empty, [str(source)])
    (empty.root / "servers/garage/blueprint.yaml").write_text(
        f"""{TABLES}
  end_trip: {{op: update, table: trips, params: {{trip_id: key id}}, sets: {{status: ended}}}}
  add_car: {{op: create, table: cars, params: {{plate: set plate}}}}
  set_mail: {{op: update, table: cars, params: {{car_id: key id, mail: set mail}}}}
  get_car: {{op: get, table: cars, params: {{car_id: key id}}}}
"""
    )
    return generate(empty, []).services[0]


def test_a_plan_needs_no_result_to_fit_its_output_schema(garage):
    assert (len(garage.kept), garage.failures) == (4, 0)


def test_a_value_that_could_not_be_shown_again_is_refused_and_not_stored(garage, empty):
    with worldfleet.load("garage", workspace=empty.root).episode() as episode:
        long = episode.call("garage", "add_car", {"plate": "x" * 31})
        wrong = episode.call("garage", "set_mail", {"car_id": "c1", "mail": "nobody"})
        assert long.error.endswith('is not a value that "plate" can have')
        assert wrong.error == 'Invalid arguments: "mail": "nobody" is not a valid email'
        assert not episode.diff()
        assert episode.call("garage", "set_mail", {"car_id": "c1", "mail": "a@b.org"}).ok
        assert episode.call("garage", "get_car", {"car_id": "c1"}).value["mail"] == "a@b.org"
