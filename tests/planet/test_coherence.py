import random
from dataclasses import replace
from itertools import islice

from worldfleet.formats.manifest import Invariant, Link, Manifest
from worldfleet.formats.tables import Table
from worldfleet.planet.almanac import country_named, industry_named, needs
from worldfleet.planet.batch import _draws, found_many
from worldfleet.planet.choice import choose
from worldfleet.planet.coherence import lacking, loose_ends, patterns_for, suits
from worldfleet.planet.compose import Composition, Verdict
from worldfleet.planet.founding import found_from
from worldfleet.planet.links import infer_links
from worldfleet.planet.offers import offer_of, offers_at_hand
from worldfleet.planet.scenario import Scenario
from worldfleet.planet.survey import survey
from worldfleet.store.schema import StoredTable

PROVIDER = industry_named("internet provider")


def offer(name, *nouns, column="email", writes=1):
    tables = {noun.replace(" ", "_"): {"noun": noun, "columns": {"id": {}, column: {}}} for noun in nouns}
    return offer_of(name, "workspace", {key: Table(**one) for key, one in tables.items()}, writes, writes)


DESK = offer("desk", "incident", "change request")
SALES = offer("sales", "contact", "deal")
TALK = offer("talk", "channel", "message", "user")
PLANS = offer("plans", "customer", "invoice", "subscription")
BOOKS = offer("books", "customer", "invoice", writes=9)


def test_billing_with_no_subscriptions_does_not_cover_an_internet_provider():
    assert lacking(PROVIDER, [DESK, SALES, TALK, BOOKS]) == {"billing": "subscriptions"}
    assert suits(PROVIDER, [DESK, SALES, TALK, PLANS])


def test_a_stand_in_covers_no_core():
    diary = offer("diary", "calendar", "event")
    assert "scheduling" in lacking(industry_named("gym"), [diary, PLANS])


def test_a_kind_that_an_industry_never_runs_does_not_suit_it():
    maker, core = industry_named("factory"), [offer("depot", "stock item", "supplier"), SALES, BOOKS, TALK]
    assert suits(maker, core)
    assert not suits(maker, [*core, DESK])


def test_the_core_takes_a_service_that_fits_and_can_be_linked_over_a_fuller_one():
    opaque = offer("opaque", "customer", "invoice", "subscription", column="payload", writes=9)
    assert [*choose([BOOKS, opaque, PLANS], PROVIDER, [])[0].chosen] == ["plans"]
    assert [*choose([BOOKS], PROVIDER, [])[0].chosen] == ["books"]


def test_rules_suit_the_industry_and_those_of_its_own_work_come_first():
    assert patterns_for(PROVIDER)[0].name == "incident-is-announced"
    assert "quote-is-followed-up" in [one.name for one in patterns_for(PROVIDER)]
    assert "quote-is-followed-up" not in [one.name for one in patterns_for(industry_named("charity"))]


def test_unlinked_core_services_and_a_lone_rule_are_loose_ends():
    offers, rule = [DESK, PLANS, SALES, TALK], Invariant(name="one", policy="Tell sales.", sql="SELECT 1")
    manifest = Manifest(services=[one.name for one in offers], invariants=[rule])
    loose = Composition(manifest, {}, kept=[Verdict("one", "plans.subscription", "sales.deal")])
    assert [*loose_ends(PROVIDER, offers, loose)] == [
        "plans and sales keep the same records, and are not linked",
        "no link or invariant joins desk to another service",
        "it has fewer than 2 invariants",
    ]
    manifest.links.append(Link(column="plans.customer.email", same_as="sales.contact.email"))
    manifest.invariants.append(rule.model_copy(update={"name": "two"}))
    whole = replace(loose, kept=[*loose.kept, Verdict("two", "desk.incident", "talk.message")])
    assert [*loose_ends(PROVIDER, offers, whole)] == []


def test_billing_follows_the_clients_of_timekeeping_unless_it_follows_the_crm():
    def links(**services):
        columns = {"id": {}, "name": {}, "email": {}}
        entities = [
            entity
            for service, nouns in services.items()
            for entity in survey(
                service, {one: StoredTable(one, Table(noun=one, columns=columns), {}, "") for one in nouns}
            )
        ]
        return [(link.column, link.same_as) for _, link in infer_links(entities)]

    firm = {"hours": ["timesheet", "project", "client"], "books": ["customer", "invoice"]}
    assert links(**firm) == [("books.customer.name", "hours.client.name")]
    assert links(**firm, sales=["contact", "deal"]) == [("books.customer.email", "sales.contact.email")]


def drawn(country=None):
    """Companies whose industry's core has neither email nor chat."""
    offers = [SALES, TALK, offer("diary", "calendar", "event"), offer("drive", "folder", "file")]
    offers += [offer(f"hours{n}", "timesheet", "project") for n in range(30)]
    offers += [BOOKS, offer("cards", "customer", "payment intent", writes=9)]
    return [*islice(_draws(offers, [industry_named("consultancy")], country, random.Random(0)), 56)]


def test_every_company_of_a_batch_can_talk():
    assert [TALK in charter.offers for charter in drawn()] == [True] * 56


def test_a_batch_puts_a_card_processor_only_where_those_operate_unless_the_country_is_given():
    def countries(charters, service):
        return {one.country.code for one in charters if service in [offer.name for offer in one.offers]}

    served = {*needs().processing.countries}
    assert countries(drawn(), "cards") <= served
    assert len(countries(drawn(), "cards")) > 10
    assert len(countries(drawn(), "books") - served) > 10
    assert countries(drawn(country_named("Kenya")), "cards") == {"KE"}


def test_a_batch_leaves_out_an_industry_that_a_scenario_still_gets(company):
    offers = [one for one in offers_at_hand(company) if one.origin == "workspace"]
    batch = found_many(company, "firm", 3, offers, industry=industry_named("charity"))
    assert (batch.worlds, batch.uncovered, company.manifests()) == ([], {"nonprofit": ["donations"]}, [])

    founded = found_from(company, "aid", Scenario("A charity in Oslo"))
    assert founded.succeeded
    assert founded.notes[0] == "Not covered, though a charity needs it: donations."
    assert [one.name for one in founded.composition.kept] == ["cancellation-is-confirmed"]
