from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worldfleet
from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.files import read_spec
from worldfleet.harvest.prd import read_requirements
from worldfleet.harvest.prd.service import service_of

SAMPLES = Path(__file__).with_name("requirements")
ORDERS = "Each order has a note and a quantity. An order can be pending, paid, shipped or cancelled. "


def sample(name):
    return read_requirements((SAMPLES / name).read_text(encoding="utf-8"))


def plans(text):
    return service_of(read_requirements(text), "shop", "shop.md").blueprint.tools


@pytest.fixture
def twin(tmp_path):
    """Calls the tools of a document's service, all of which have passed all of their cases."""

    def started(path):
        [built] = generate(Workspace(tmp_path), [str(path)], rows=3).services
        assert (len(built.kept), built.failures) == (len(built.report.tools), 0)
        episode = worldfleet.load(built.name, workspace=tmp_path).episode()
        return lambda tool, **arguments: episode.call(built.name, tool, arguments)

    return started


@pytest.mark.parametrize(
    ("name", "actors", "entities"),
    [
        (
            "stories.md",
            "teacher technician supervisor",
            {
                "ticket": "subject description priority room technician_id",
                "comment": "ticket_id",
                "technician": "",
            },
        ),
        (
            "numbered.md",
            "employee manager accountant",
            {
                "employee": "name email_address department",
                "expense report": "title currency employee_id",
                "expense": "expense_report_id date amount category receipt_url",
            },
        ),
        (
            "prose.txt",
            "member volunteer",
            {
                "item": "name shelf_code replacement_cost",
                "member": "name phone_number email",
                "loan": "due_date deposit_amount item_id member_id",
            },
        ),
        (
            "tables.md",
            "receptionist vet",
            {
                "owner": "full_name email",
                "pet": "name species weight_kg keeper_id",
                "appointment": "pet_id starts_at reason",
            },
        ),
        (
            "routes.md",
            "",
            {
                "shop": "name street_address phone",
                "product": "name unit_price is_vegan",
                "order": "shop_id delivery_date note",
                "order line": "order_id product_id quantity",
            },
        ),
    ],
)
def test_each_style_gives_its_actors_entities_and_fields(name, actors, entities):
    found = sample(name)
    assert found.actors == actors.split()
    assert {noun: " ".join(entity.fields) for noun, entity in found.entities.items()} == entities


def test_what_is_not_built_is_listed_and_what_is_out_of_scope_is_not():
    spec = read_spec(SAMPLES / "numbered.md")
    assert spec.description.startswith("Expense Desk lets the staff")
    assert [entry.reason for entry in spec.skipped] == [
        "rule not enforced: Managers must not approve their own reports.",
        "not understood: The system shall convert foreign amounts at the daily exchange rate.",
    ]


def test_a_twin_keeps_the_stated_guards_and_constraints(twin):
    call = twin(SAMPLES / "numbered.md")
    report = call("create_expense_report", title="Lisbon", currency="EUR").value
    assert report["status"] == "draft"
    assert call("create_expense", expense_report_id=report["id"], amount=5).ok
    assert not call("create_expense", expense_report_id=report["id"], amount=0).ok
    assert not call("update_expense_report", id=report["id"], status="approved").ok
    assert "draft" in call("approve_expense_report", id=report["id"]).error
    assert call("submit_expense_report", id=report["id"]).ok
    assert not call("update_expense_report", id=report["id"], title="Porto").ok
    assert call("approve_expense_report", id=report["id"]).value["status"] == "approved"
    assert call("create_employee", name="Ann", email_address="ann@example.com").ok
    assert not call("create_employee", name="Bob", email_address="ann@example.com").ok


def test_a_record_is_kept_while_others_stand_in_its_way(twin):
    call = twin(SAMPLES / "prose.txt")
    member, item = call("create_member", name="Ann").value, call("create_item", name="Drill").value
    loan = call("create_loan", item_id=item["id"], member_id=member["id"]).value
    assert not call("delete_member", id=member["id"]).ok
    assert call("return_loan", id=loan["id"]).ok
    assert call("delete_member", id=member["id"]).ok


@pytest.mark.parametrize(
    ("rule", "requires", "forbids"),
    [
        ("Only pending orders can be cancelled.", ["pending"], []),
        ("Customers may cancel an order while it is pending or paid.", ["pending", "paid"], []),
        ("Customers can cancel a pending order.", ["pending"], []),
        ("An order cannot be cancelled unless it is paid.", ["paid"], []),
        ("An order must be paid before it can be cancelled.", ["paid"], []),
        ("A shipped order can't be cancelled.", [], ["shipped", "cancelled"]),
        ("An order cannot be cancelled once it has been shipped.", [], ["shipped", "cancelled"]),
        (
            "Customers can cancel an order, but a shipped order cannot be cancelled.",
            [],
            ["shipped", "cancelled"],
        ),
        ("A paid order cannot be cancelled after 24 hours.", [], ["cancelled"]),
        ("A paid order cannot be cancelled by a customer.", [], ["cancelled"]),
    ],
)
def test_a_guard_refuses_what_its_sentence_forbids_and_no_more(rule, requires, forbids):
    plan = plans(ORDERS + rule)["cancel_order"]
    assert (plan.requires.get("status", []), plan.forbids.get("status", [])) == (requires, forbids)


def test_a_rule_with_a_role_is_said_to_be_enforced_in_part():
    [rule] = read_requirements(ORDERS + "Only a manager can cancel a paid order.").rules
    assert rule.enforced == "partly"


def test_a_table_of_moves_names_the_tools_and_guards_them():
    tools = read_spec(SAMPLES / "tables.md").blueprint.tools
    assert tools["check_in_appointment"].sets == {"status": "checked_in"}
    assert tools["cancel_appointment"].requires == {"status": ["booked", "checked_in"]}


def test_records_are_changed_or_deleted_only_where_the_text_says_so():
    tools = plans(
        "Each book has a title and a year. Each shelf has a code and a room. Staff can delete books."
    )
    assert [name for name in tools if name.startswith(("update", "delete"))] == ["delete_book"]


def test_a_file_called_prd_is_named_after_its_product(tmp_path):
    (path := tmp_path / "PRD.md").write_text(f"# PRD: Tool library\n{ORDERS}")
    assert read_spec(path).name == "tool-library"


def test_invented_fields_are_a_repair():
    tool = next(tool for tool in read_spec(SAMPLES / "stories.md").tools if tool.name == "create_comment")
    assert tool.repairs == ["The text gives no fields for comments, so it has: body."]


def test_tables_in_sql_are_entities():
    sql = "CREATE TABLE pets (\n id SERIAL PRIMARY KEY,\n weight DECIMAL(4, 1) NOT NULL,\n"
    sql += " vet_id INT REFERENCES vets(id)\n);"
    found = read_requirements(f"Each vet has a name and a phone.\n```sql\n{sql}\n```")
    weight, vet = found.entities["pet"].fields.values()
    assert (weight.type, weight.required, vet.refers) == ("number", True, "vet")


def test_entities_that_have_many_of_each_other_can_still_be_created(twin, tmp_path):
    path = tmp_path / "prd.md"
    path.write_text("Each course has a title and many topics. Each topic has a name and many courses.")
    assert twin(path)("create_course", title="Algebra").ok


@pytest.mark.parametrize(
    "text",
    [
        "# 要件\n\n利用者は本を借りることができる。",
        "# PRD\n\nEin Mitglied kann ein Buch ausleihen und die Frist ist nicht verlängerbar.",
        "# PRD\n\nEl cliente puede crear una reserva y cancelar la reserva.",
    ],
)
def test_another_language_is_named_as_the_cause(text):
    with pytest.raises(BadInput, match="is not in English"):
        read_requirements(text)


LINES = sorted({line for path in SAMPLES.iterdir() for line in path.read_text(encoding="utf-8").splitlines()})


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(LINES), max_size=25))
def test_shuffled_lines_give_a_service_in_which_every_entity_can_be_created(lines):
    found = read_requirements("\n".join([ORDERS, *lines]))
    tools = service_of(found, "mixed", "mixed.md").blueprint.tools
    assert sum(plan.op == "create" for plan in tools.values()) == len(found.entities)


@pytest.mark.heavy
@pytest.mark.parametrize(
    ("name", "chain"),
    [
        (
            "contoso-social",
            {"post": {"username": "a", "content": "b"}, "comment": {"username": "a", "content": "c"}},
        ),
        ("logistics", {"user": {"username": "a", "name": "A"}, "package": {"remark": "b"}}),
        (
            "people-management",
            {"school": {"name": "A"}, "person": {"name": "B", "age": 20, "type": "student"}},
        ),
    ],
)
def test_the_main_entities_of_the_corpus_can_be_created_and_read(corpus, twin, name, chain):
    call, link = twin(corpus / "prd" / f"{name}.md"), {}
    for noun, fields in chain.items():
        made = call(f"create_{noun}", **fields, **link).value
        assert call(f"get_{noun}", id=made["id"]).value.items() >= (fields | link).items()
        link = {"sender_id" if noun == "user" else f"{noun}_id": made["id"]}
