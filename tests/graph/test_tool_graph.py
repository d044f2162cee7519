import pytest

from worldfleet.build import loading
from worldfleet.graph.arguments import assemble, flatten, is_required
from worldfleet.graph.deeds import understand
from worldfleet.graph.lookups import Cell
from worldfleet.graph.sightings import Sight
from worldfleet.graph.tools import Edge, ToolGraph


@pytest.fixture(scope="module")
def graph(tmp_path_factory):
    return ToolGraph(loading.load("saas", workspace=tmp_path_factory.mktemp("saas")))


def write(graph, name):
    return next(one for one in graph.writes if one.tool.name == name)


def deed(graph, service, tool, **args):
    result = graph.records.episode.fork().call(service, tool, args)
    return understand(graph.records, graph.tools[service, tool], args, result.changes)


def test_edges_are_strong_weak_or_independent(graph):
    subscriptions = [graph.records.entities["billing", "subscriptions"]]
    edges = [
        graph.edge(subscriptions, write(graph, name))
        for name in ("cancel_subscription", "end_entitlement", "archive_channel")
    ]
    assert edges == [Edge.STRONG, Edge.WEAK, Edge.INDEPENDENT]


def test_services_are_tied_by_their_values_but_not_by_like_numbering(graph):
    ties = {
        f"{tie.source}.{tie.column}": f"{tie.target}.{tie.target_column}"
        for entity in graph.records.entities.values()
        for tie in entity.ties.values()
        if tie.crosses
    }
    assert ties["support.entitlements.subscription_id"] == "billing.subscriptions.id"
    assert ties["calendar.events.company_domain"] == "crm.accounts.domain"
    assert not any(column.endswith(".id") for column in ties)


def test_each_argument_is_traced_to_the_row_that_it_names_or_the_cell_that_it_fills(graph):
    made = deed(graph, "billing", "refund_invoice", invoice_id="in_1", reason="billing_error")
    invoice, reason = made.slots
    assert (str(made.entity), made.main.op, made.target) == ("billing.invoices", "update", invoice)
    assert (reason.change.table, reason.written, reason.record) == ("refunds", "reason", None)
    assert not any(change.service == "chat" for change in made.changes)


def test_a_value_that_leaves_a_list_is_told_from_one_that_joins_it(graph):
    assert write(graph, "remove_channel_member").slots[1].removes
    assert not write(graph, "add_channel_member").slots[1].removes


def test_a_read_is_no_deed(graph):
    assert deed(graph, "billing", "get_invoice", invoice_id="in_1") is None


def test_rows_that_a_result_embeds_can_be_looked_up_through_their_owner(graph):
    [lookup] = graph.lookups[graph.records.entities["billing", "lines"]]
    assert (lookup.tool.name, lookup.required) == (
        "get_invoice",
        {("invoice_id",): Cell(("invoice_id",), "id")},
    )


def test_a_row_is_seen_in_any_shape_but_a_mention_shows_only_its_name(graph):
    customer = graph.records.get(graph.records.entities["billing", "customers"], "cus_1")
    cells = dict(customer.cells)
    assert Sight({"data": [{"id": cells.pop("id"), "fields": cells}]}).columns(customer) == set(
        customer.cells
    )
    assert Sight({"customer_id": "cus_1", "customer": customer.title}).columns(customer) == {"id", "name"}
    assert Sight({"customer_id": "cus_1"}).columns(customer) == set()


def test_arguments_come_apart_and_together_again():
    args = {"a": [{"b": 1}, {"c": []}], "d": {}, "e": "x"}
    assert assemble(dict(flatten(args))) == args
    inner = {"properties": {"b": {}, "c": {}}, "required": ["b"]}
    schema = {"properties": {"a": inner}}
    assert not is_required(schema, ("a", "b"))
    assert is_required(schema, ("a", "b"), [("a", "c")])
