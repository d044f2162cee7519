"""Tools whose output schemas and descriptions say more than their names."""

import pytest
from tests.authors.rules.twins import Twin, schema, spec, world_of

from worldfleet.authors.rules import infer

RENTALS = """
    add_bike {model!} Add a bike.
    search_bikes {roadworthy_only: boolean} Search bikes.
    create_rider {name!} Create a rider.
    list_riders {} List riders.
    list_rentals {} List rentals.
    get_rental {rental_id!} Get a rental.
    return_bike {rental_id!} Return a bike.
    prolong_rental {rental_id!} Prolong a rental.
"""
BIKE = {
    "id!": None,
    "model!": None,
    "roadworthy": {"$": {"type": "boolean", "default": True}},
}
RENTAL = {"id!": None, "bike_id!": None, "rider_id!": None, "status": "out|returned"}


class Shop(Twin):
    def __init__(self, more, *, titled=True, rows=0, **records):
        described = spec(RENTALS + more)
        bike, rental = schema(BIKE), schema(RENTAL)
        if titled:
            bike, rental = bike | {"title": "Bike"}, rental | {"title": "Rental"}
        outputs = dict.fromkeys(("get_rental", "return_bike", "prolong_rental", "lease_bike"), rental)
        outputs |= {"add_bike": bike, "search_bikes": schema({"result": [{"$": bike}]})}
        outputs |= {name: schema(record) for name, record in records.items()}
        for tool in described.tools:
            tool.output_schema = outputs.get(tool.name)
        self.blueprint = infer(described)
        self.episode = world_of(described, self.blueprint, rows=rows).episode()


LEASE = "lease_bike {bike_id!, rider_id!} Lease a bike to a rider."


@pytest.mark.parametrize("titled", [True, False])
def test_a_write_makes_the_record_that_it_gives_and_its_opposite_ends_it(titled):
    shop = Shop(LEASE, titled=titled)
    bike, rider = shop.make("add_bike", model="Tourer"), shop.make("create_rider", name="Ada")
    assert "nope" in shop.refusal("lease_bike", bike_id="nope", rider_id=rider)
    rental = shop.call("lease_bike", bike_id=bike, rider_id=rider)
    assert (rental["bike_id"], rental["rider_id"], rental["status"]) == (bike, rider, "out")
    assert shop.each("id", "search_bikes") == [bike]
    shop.call("return_bike", rental_id=rental["id"])
    assert shop.call("get_rental", rental_id=rental["id"])["status"] == "returned"


def test_a_verb_whose_effect_is_stated_nowhere_is_dropped():
    plan = Shop(LEASE).blueprint.tools["prolong_rental"]
    assert (plan.op, plan.reason) == ("none", 'the spec does not say what "prolong" changes in the record')


def test_a_flag_that_only_results_declare_has_its_default_and_can_be_filtered_by():
    shop = Shop(LEASE, rows=20)
    assert shop.call("add_bike", model="Tourer")["roadworthy"] is True
    fit = [bike["id"] for bike in shop.rows("search_bikes") if bike["roadworthy"]]
    assert shop.each("id", "search_bikes", roadworthy_only=True) == fit != shop.each("id", "search_bikes")


def test_a_field_that_results_require_is_seeded_though_a_create_may_omit_it():
    depot = {"id!": None, "name!": None, "zone!": None}
    tools = "create_depot {name!, zone} Create a depot.\nlist_depots {} List depots."
    zones = Shop(tools, rows=20, list_depots={"result": [depot]}).each("zone", "list_depots")
    assert zones
    assert all(zones)


DESK = """
    create_request {title!} Create a request.
    list_requests {} List requests.
    get_request {request_id!} Get a request.
    list_jobs {} List jobs.
    get_job {job_id!} Get a job.
"""
GREENLIGHT = "greenlight_request {request_id!} Greenlight a request. Creates a job."


def test_a_description_may_say_what_is_created():
    plan = infer(spec(DESK + GREENLIGHT)).tools["greenlight_request"]
    assert (plan.op, plan.table, plan.params) == ("create", "jobs", {"request_id": "set request_id"})


def test_a_record_is_not_made_without_the_values_that_it_needs():
    plan = infer(spec(f"{DESK}create_job {{name!}} Create a job.\n{GREENLIGHT}")).tools["greenlight_request"]
    assert (plan.op, plan.reason) == ("none", 'it makes a "job", and the spec does not say with what values')


def test_a_noun_that_is_also_a_verb_makes_nothing():
    plans = infer(spec(DESK + "triage_request {request_id!} Triage a request.")).tools
    assert plans["triage_request"].op == "none"


def test_a_write_that_answers_with_its_holder_still_makes_its_own_record():
    tools = "add_note {rental_id!, text!} Add a note.\nlist_notes {rental_id!} List notes."
    assert Shop(tools, add_note=RENTAL).blueprint.tools["add_note"].table == "notes"
