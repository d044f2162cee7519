import json
import zoneinfo

import pytest
from faker.config import AVAILABLE_LOCALES

import worldfleet
from worldfleet.cli.main import main
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.almanac import countries, industries, industry_named, needs
from worldfleet.planet.batch import found_many
from worldfleet.planet.builtins import adopt
from worldfleet.planet.choice import choose
from worldfleet.planet.compose import compose
from worldfleet.planet.offers import offers_at_hand
from worldfleet.planet.scenario import Scenario, read_scenario
from worldfleet.planet.vocabulary import patterns, vocabulary

CLINICS = "A chain of veterinary clinics in Portugal, with bookings, a pharmacy and insurance claims"
PRD = """# Kiln PRD

Kiln is a booking tool for a pottery school in Dublin.

## Requirements

- A firing has a title, a date and a status: planned, running or done.
- Staff can create, view, update and delete firings.
- Staff can create and view shelves.
- The kiln must sing when it is hot.
"""


@pytest.fixture
def planet(tmp_path, capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["planet", *map(str, arguments), "--workspace", str(tmp_path)])
        return ended.value.code, *capsys.readouterr()

    return run


def test_the_built_ins_alone_make_a_company_and_what_they_lack_is_said(planet, tmp_path):
    code, out, _ = planet("clinic", CLINICS, "--json")
    result = json.loads(out)
    assert (code, result["succeeded"]) == (0, True)
    assert [result["company"][key] for key in ("industry", "locale", "currency", "timezone")] == [
        *("veterinary care", "pt_PT", "EUR", "Europe/Lisbon")
    ]
    assert [(one["asked"], one["service"], bool(one["gap"])) for one in result["coverage"]] == [
        ("bookings", "calendar", True),
        ("pharmacy", "warehouse", False),
        ("insurance claims", None, True),
    ]
    assert "needs it: patient records; bookings." in result["notes"][0]
    world = worldfleet.load("clinic", workspace=tmp_path)
    assert {"refund-ends-entitlement", "purchase-is-announced"} <= {one.name for one in world.invariants}
    assert world.verify().findings == []
    with world.episode() as episode:
        assert episode.sql("SELECT 1 FROM warehouse_stock WHERE name = 'Rabies vaccine'")
        own = result["company"]["name"].split()[0].lower()
        assert f"@{own}-" in episode.sql("SELECT email FROM chat_users")[0]["email"]


@pytest.mark.parametrize(
    ("text", "industry", "country", "name"),
    [
        ("An Italian restaurant in Leeds called Da Nino's, with bookings", "food service", "GB", "Da Nino's"),
        ("Tell us about a dental practice with insurance claims", "healthcare", None, None),
        ("We are a small insurer in the US.", "insurance", "US", None),
        ("A law firm in São Paulo whose clients are hotels", "legal services", "BR", None),
        ("A boutique hotel in Kyoto", "hospitality", "JP", None),
        ("A guild of wizards in Narnia", None, None, None),
    ],
)
def test_a_scenario_says_what_and_where_the_company_is(text, industry, country, name):
    reading = read_scenario(Scenario(text))
    assert (reading.industry and reading.industry.name, reading.country and reading.country.code) == (
        industry,
        country,
    )
    assert reading.name == name


def test_a_phrase_is_covered_only_by_what_it_names(company):
    text = "A gym in Oslo with online invoicing, customer loyalty points, single sign on and sauna towels"
    _, coverage = choose(offers_at_hand(company), None, read_scenario(Scenario(text)).wishes)
    assert [(one.asked, one.service, bool(one.gap)) for one in coverage] == [
        ("online invoicing", "billing", False),
        ("customer loyalty points", "sales", True),
        ("single sign on", "access", False),
        ("sauna towels", None, True),
    ]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("A gym with invoicing. No payroll or team chat.", ["billing"]),
        ("A gym without payroll, but with invoicing", ["billing"]),
        ("A gym with no payroll and online invoicing", ["billing"]),
        ("A gym with no-show fees", ["billing"]),
    ],
)
def test_what_a_company_does_without_is_not_asked_for(text, kinds):
    assert [wish.kind for wish in read_scenario(Scenario(text)).wishes] == kinds


def test_a_built_in_is_not_offered_beside_anothers_service_of_its_companions_name(company):
    offers = {offer.name: offer.origin for offer in offers_at_hand(company)}
    assert (offers["billing"], offers["chat"]) == ("workspace", "built-in")
    assert "crm" not in offers


def test_a_requirements_document_becomes_a_service_among_the_others(planet, tmp_path):
    (tmp_path / "kiln.txt").write_text(PRD, "utf-16")
    code, out, _ = planet("kiln", tmp_path / "kiln.txt", "--json")
    result = json.loads(out)
    coverage = {one["asked"]: one["service"] for one in result["coverage"]}
    assert (code, result["services"][0], result["company"]["country"]) == (0, "kiln-app", "Ireland")
    assert coverage["firing"] == "kiln-app"
    assert coverage["The kiln must sing when it is hot."] is None


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        (["firm"], "give either a scenario or --count"),
        (["firm", " ... "], "has no words"),
        (["firm", "notes/company.md"], "no such file"),
        (["firm", "A shop", "--country", "Portugl"], 'did you mean "Portugal"?'),
        (["Firm!", "A shop"], "not a valid world name"),
        (["chat", CLINICS], "which a world of that name would hide"),
        (["firm", "東京の小さな書店"], "is not in English"),
        (["firm", "--count", "2", "--model", "any"], "are for composing with no model"),
    ],
)
def test_bad_input_is_refused_with_nothing_written(planet, tmp_path, arguments, error):
    code, out, err = planet(*arguments)
    assert (code, out) == (2, "")
    assert error in err
    assert not [*tmp_path.glob("servers"), *tmp_path.glob("manifests")]


def test_a_batch_has_distinct_sound_worlds_and_stops_when_there_are_no_more(company):
    offers = [offer for offer in offers_at_hand(company) if offer.origin == "workspace"]
    batch = found_many(company, "firm", 9, offers, industry=industry_named("public relations"))
    sets = [sorted(world.composition.manifest.services) for world in batch.worlds]
    assert sets == [["billing", "mail", "news", "sales"]]
    assert company.manifests() == ["firm-1"]
    assert worldfleet.load("firm-1", workspace=company.root).verify().demonstrated


def test_a_catalogs_server_is_twinned_only_if_it_is_chosen(planet, tmp_path):
    def tool(name, *parameters):
        properties = {one: {"type": "string"} for one in parameters}
        return {"name": name, "inputSchema": {"type": "object", "properties": properties}}

    for name, noun in ("slots", "appointment"), ("jokes", "joke"):
        tools = [tool(f"create_{noun}", "title"), tool(f"list_{noun}s"), tool(f"get_{noun}", f"{noun}_id")]
        (tmp_path / f"{name}.json").write_text(json.dumps({"tools": tools}))
    with pytest.raises(SystemExit):
        main(["harvest", *map(str, tmp_path.glob("*.json")), "--workspace", str(tmp_path)])
    _, out, _ = planet("gym", "A gym in Oslo, with bookings")
    assert '"bookings": slots' in out
    assert "slots (catalog, 3 tools)" in out
    assert "jokes" not in Workspace(tmp_path).services()


def test_composing_some_built_ins_carries_over_the_rules_that_need_no_others(tmp_path):
    composition = compose(Workspace(tmp_path), "firm", ["crm", "billing"])
    assert [one.name for one in composition.manifest.invariants] == [
        *("won-deal-is-billed", "late-invoice-is-chased", "large-discount-needs-a-deal")
    ]
    assert composition.notes == [f"Copied the built-in crm and billing into {tmp_path / 'servers'}."]


def test_a_built_in_that_lacks_its_history_says_which_service_it_comes_from(tmp_path):
    notes = compose(Workspace(tmp_path), "firm", ["billing", "chat"]).notes
    assert notes[1].startswith(
        "billing starts with no subscriptions, payments or refunds. Add the built-in crm"
    )


def test_the_data_is_whole():
    assert len(countries()) >= 50
    assert len(industries()) >= 14
    assert {country.locale for country in countries().values()} <= set(AVAILABLE_LOCALES)
    assert {
        zone for one in countries().values() for zone in one.cities.values()
    } <= zoneinfo.available_timezones()
    assert needs().kinds.keys() == vocabulary().systems.keys()
    named = [kind for one in industries().values() for kind in (*one.core, *one.extras)]
    named += [kind for one in needs().kinds.values() for kind in (*one.instead, *one.unless)]
    named += [kind for one in industries().values() for kind in one.never]
    assert all(one.holds.keys() <= {*one.core} for one in industries().values())
    assert {name for one in industries().values() for name in one.unsuited} <= {
        one.name for one in patterns()
    }
    assert set(named) <= needs().kinds.keys()


def test_invented_rows_follow_the_companys_trade(tmp_path):
    Workspace(tmp_path).manifest_path("firm").parent.mkdir()
    adopt(Workspace(tmp_path), ["helpdesk"])
    own = {"name": "Crumb & Co", "industry": "baking", "products": ["Rye {loaf}"]}
    (tmp_path / "manifests" / "firm.yaml").write_text(json.dumps({"services": ["helpdesk"], "company": own}))
    with worldfleet.load("firm", workspace=tmp_path).episode() as episode:
        subjects = [row["subject"] for row in episode.sql("SELECT subject FROM helpdesk_tickets")]
        assert "Complaint about Rye (loaf)" in subjects
        assert episode.sql("SELECT email FROM helpdesk_agents")[0]["email"].endswith("@crumb-co.example.com")
