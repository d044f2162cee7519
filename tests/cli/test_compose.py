import json

import pytest
from tests.planet.company import company, gated_company

from worldfleet.cli.compose import compose_for_up
from worldfleet.formats.manifest import Manifest

__all__ = ["company", "gated_company"]


@pytest.fixture
def compose(run, company):
    return lambda *arguments: run("compose", *arguments, "--workspace", company.root)


def test_compose_says_what_it_linked_kept_and_rejected(compose, run, company):
    lines = compose("firm", "billing", "sales", "news").stdout.splitlines()
    assert lines[:6] == [
        "Services:",
        "  billing: invoices and payments",
        "  sales: customers and sales",
        "  news: mailing lists",
        "Links:",
        "  customers: billing.customers.email = sales.contacts.email",
    ]
    kept = lines[lines.index("Invariants:") + 1]
    assert kept == "  billed-customer-is-in-crm: billing.customers -> sales.contacts"
    assert lines[lines.index("Rejected:") + 2] == '    "billed-customer-is-in-crm" has the same trigger'
    assert run("verify", "firm", "--workspace", company.root).returncode == 0


def test_compose_gives_json(compose, company):
    result = json.loads(compose("firm", "billing", "mail", "--json").stdout)
    [invariant] = Manifest.read(company.manifest_path("firm")).invariants
    assert result == {
        "world": "firm",
        "manifest": str(company.manifest_path("firm")),
        "services": [{"name": "billing", "kinds": ["billing"]}, {"name": "mail", "kinds": ["email"]}],
        "links": [],
        "invariants": [
            {
                "name": "cancellation-is-confirmed",
                "trigger": "billing.subscriptions",
                "target": "mail.messages",
                "policy": invariant.policy,
            }
        ],
        "rejected": [],
        "notes": [
            "To give two services the same values, add this to the manifest's `links`:"
            " {column: SERVICE.TABLE.COLUMN, same_as: SERVICE.TABLE.COLUMN}"
        ],
    }


def test_compose_offers_a_link_that_it_cannot_be_sure_of(compose, run, company):
    service = company.service_folder("news") / "service.yaml"
    service.write_text(service.read_text().replace('"noun": "subscriber"', '"noun": "athlete"'))
    [*_, note] = json.loads(compose("firm", "sales", "news", "--json").stdout)["notes"]
    link = note.partition("`links`: ")[2]
    assert link == "{column: news.subscribers.email, same_as: sales.contacts.email, one_to_one: true}"
    path = company.manifest_path("firm")
    path.write_text(f"{path.read_text()}links: [{link}]\n")
    assert run("verify", "firm", "--workspace", company.root).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["firm", "billing", "sale"], 'did you mean "sales"?'),
        (["firm", "crm", "calender"], 'did you mean "calendar"?'),
        (["crm", "billing"], "give the world's name first"),
        (["billing", "sales"], "give the world's name first"),
        (["../firm", "billing"], "not a valid world name"),
    ],
)
def test_a_mistake_writes_nothing(compose, company, arguments, advice):
    services, result = company.services(), compose(*arguments)
    assert (result.returncode, company.manifests(), company.services()) == (2, [], services)
    assert advice in result.stderr


def test_compose_replaces_an_edited_manifest_only_by_force(compose, company):
    compose("firm", "billing", "sales")
    path = company.manifest_path("firm")
    path.write_text(edited := path.read_text() + "seed: 3\n")
    assert compose("firm", "billing", "mail").returncode == 2
    assert path.read_text() == edited
    assert compose("firm", "billing", "mail", "--force").returncode == 0
    assert Manifest.read(path).services == ["billing", "mail"]


def test_up_composes_but_keeps_edits_unless_forced(company):
    def up(*services, force=False):
        compose_for_up(company.root, "firm", list(services), force=force, say=print)
        manifest = Manifest.read(company.manifest_path("firm"))
        return manifest.services, manifest.seed, len(manifest.invariants)

    assert up("billing", "sales") == (["billing", "sales"], 0, 1)
    path = company.manifest_path("firm")
    path.write_text(path.read_text() + "seed: 3\n")
    assert up("billing", "sales", "mail") == (["billing", "sales", "mail"], 3, 1)
    assert up("billing", "sales", "mail", force=True) == (["billing", "sales", "mail"], 0, 2)
