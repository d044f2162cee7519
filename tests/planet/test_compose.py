import pytest
from tests.planet.company import ADA, PERSON, SERVICES, install

import worldfleet
from worldfleet.build.manifest import write_manifest
from worldfleet.formats.workspace import Workspace
from worldfleet.planet import compose as planet
from worldfleet.planet.compose import compose
from worldfleet.planet.moves import Repertoire
from worldfleet.planet.parts import alone
from worldfleet.planet.survey import survey


def world_of(workspace, *services):
    write_manifest(workspace, "firm", compose(workspace, "firm", services).manifest)
    return worldfleet.load("firm", workspace=workspace.root)


def broken(episode):
    return [violation.invariant for violation in episode.violations()]


def reasons(composition):
    return {verdict.name: verdict.reason for verdict in composition.rejected}


def test_customers_and_colleagues_are_linked_apart(company):
    links = compose(company, "firm", ["billing", "sales", "people"]).manifest.links
    assert [(link.column, link.same_as) for link in links] == [
        ("sales.users.email", "people.employees.email"),
        ("billing.customers.email", "sales.contacts.email"),
    ]
    episode = world_of(company, "billing", "sales", "people").episode()
    customers, contacts, staff = (
        {(row["name"], row["email"]) for row in episode.sql(f"SELECT * FROM {table}")}
        for table in ("billing_customers", "sales_contacts", "people_employees")
    )
    assert len(customers) == 8
    assert customers <= contacts
    assert not contacts & staff


def test_a_whole_company_verifies_with_every_demonstration(company):
    world = world_of(company, *SERVICES)
    assert [invariant.name for invariant in world.invariants] == [
        "leaver-loses-access",
        "new-hire-gets-account",
        "billed-customer-is-in-crm",
        "cancellation-is-confirmed",
    ]
    verification = world.verify()
    assert (verification.findings, verification.demonstrated) == ([], 4)


def test_a_counterpart_is_matched_whatever_its_capitals(company):
    episode = world_of(company, "billing", "sales").episode()
    episode.call("billing", "add_customer", {"who": "Bo", "address": "bo@example.com"})
    episode.call("sales", "add_contact", {"fields": {"name": "Bo", "email": "other@example.com"}})
    assert broken(episode) == ["billed-customer-is-in-crm"]
    episode.call("sales", "add_contact", {"fields": {"email": "BO@example.com"}})
    assert broken(episode) == []


def test_a_record_is_satisfied_by_just_what_its_policy_says(company):
    world = world_of(company, "billing", "mail")
    assert world.invariants[0].policy == (
        "Customers get written confirmation of a cancellation. Once a subscription in billing has the status"
        ' "cancelled", there must be a message in mail, sent to the customer\'s email address, whose subject'
        " or body contains the subscription's id. This applies only to changes made from now on."
    )
    episode = world.episode()
    assert episode.sql("SELECT id FROM billing_subscriptions WHERE status = 'cancelled'")
    assert broken(episode) == []
    it = episode.sql(
        "SELECT s.id, c.email FROM billing_subscriptions s JOIN billing_customers c ON c.id = s.customer_id"
        " WHERE s.status = 'active'"
    )[0]
    episode.call("billing", "stop", {"which": it["id"]})
    episode.call("mail", "send", {"to": ["someone@example.com"], "body": it["id"]})
    episode.call("mail", "send", {"to": [f"x{it['email']}"], "body": it["id"]})
    episode.call("mail", "send", {"to": [it["email"]], "body": "It is cancelled."})
    assert [violation.rows for violation in episode.violations()] == [[{"subscription": it["id"]}]]
    episode.call("mail", "send", {"to": ["me@example.com", it["email"]], "subject": f"About {it['id']}"})
    assert broken(episode) == []


@pytest.mark.parametrize("remedy", ["block_user", "delete_user"])
def test_a_departure_is_mended_by_closing_or_deleting(company, remedy):
    world = world_of(company, "people", "access")
    shown = world.invariants[0].demonstration
    assert [steps[-1].call for steps in (shown.mend, *shown.other_mends)] == [
        "access.block_user",
        "access.delete_user",
    ]
    episode = world.episode()
    it = episode.sql(
        "SELECT e.id, u.id AS user FROM people_employees e JOIN access_users u USING (email)"
        " WHERE NOT blocked"
    )[1]
    episode.call("people", "dismiss", {"id": it["id"]})
    assert broken(episode) == ["leaver-loses-access"]
    episode.call("access", remedy, {"user": it["user"]})
    assert broken(episode) == []


def test_the_manifest_holds_on_another_seed_and_day(company):
    manifest = compose(company, "firm", list(SERVICES)).manifest
    write_manifest(company, "firm", manifest.model_copy(update={"seed": 7, "now": "2031-06-01T00:00:00Z"}))
    assert worldfleet.load("firm", workspace=company.root).verify().findings == []


def test_composing_twice_gives_the_same_manifest(company):
    assert compose(company, "firm", list(SERVICES)) == compose(company, "firm", list(SERVICES))


def test_a_rule_that_the_edited_tools_cannot_mend_is_rejected(company):
    path = company.service_folder("sales") / "tools.py"
    path.write_text(path.read_text().replace('args["fields"]', '{"name": args["fields"]["name"]}'))
    composition = compose(company, "firm", ["billing", "sales"])
    assert composition.manifest.invariants == []
    assert reasons(composition)["billed-customer-is-in-crm"].startswith("no tool mends it")


def test_a_rule_that_no_tool_can_break_is_rejected(company):
    (company.tests_folder("billing") / "stop.yaml").unlink()
    composition = compose(company, "firm", ["billing", "mail"])
    assert reasons(composition) == {"cancellation-is-confirmed": "no tool breaks it"}


def test_one_event_calls_for_one_follow_up(company):
    assert [one.name for one in compose(company, "firm", ["billing", "news"]).kept] == [
        "customer-gets-onboarding-emails"
    ]
    assert reasons(compose(company, "firm", ["billing", "news", "sales"])) == {
        "customer-gets-onboarding-emails": '"billed-customer-is-in-crm" has the same trigger'
    }


def test_invariants_are_capped(company, monkeypatch):
    monkeypatch.setattr(planet, "MOST_INVARIANTS", 1)
    composition = compose(company, "firm", ["people", "access"])
    assert reasons(composition) == {"new-hire-gets-account": "the world has 1 already"}


def test_unrelated_services_get_no_rule(company):
    manifest = compose(company, "firm", ["mail", "people", "news"]).manifest
    assert (manifest.links, manifest.invariants) == ([], [])


def test_learners_are_not_taken_for_colleagues(company):
    install(company.root, "school", {"user": PERSON, "course": {}, "exam": {}}, {"add_user": [{"args": ADA}]})
    assert compose(company, "firm", ["people", "school"]).manifest.links == []


def test_a_service_that_kept_nothing_takes_no_part(company):
    (company.tests_folder("sales") / "add_contact.yaml").unlink()
    world = world_of(company, "billing", "sales")
    assert (world.services, world.invariants) == (["billing"], [])


def test_a_tool_that_takes_a_batch_is_used_for_one_row(company):
    batch = [{"args": {"fields": [ADA, {"name": "Bo", "email": "bo@example.com"}]}, "result": [{}, {}]}]
    install(company.root, "sales", SERVICES["sales"][0], {"add_contact": batch})
    [invariant] = compose(company, "firm", ["billing", "sales"]).manifest.invariants
    assert invariant.demonstration.mend[0].args == {
        "fields": [{"name": "Imara Castellan", "email": "${customer.email}"}]
    }


def test_archiving_a_project_closes_its_namesake(company):
    project = {"name": {"required": True}, "archived": {"type": "boolean", "default": False}}
    steps = [{"insert": "projects", "save": "it"}, {"args": {"id": "${it.id}", "archived": True}}]
    install(
        company.root, "plans", {"project": project, "issue": {}, "sprint": {}}, {"archive_project": steps}
    )
    install(company.root, "hours", {"project": project, "timesheet": {}}, {"archive_project": steps})
    world = world_of(company, "plans", "hours")
    assert world.verify().findings == []
    episode = world.episode()
    it = episode.sql(
        "SELECT p.id, h.id AS other FROM plans_projects p JOIN hours_projects h USING (name)"
        " WHERE NOT p.archived AND NOT h.archived"
    )[0]
    episode.call("plans", "archive_project", {"id": it["id"], "archived": True})
    assert broken(episode) == ["archived-project-takes-no-time"]
    episode.call("hours", "archive_project", {"id": it["other"], "archived": True})
    assert broken(episode) == []


def test_a_link_that_the_seed_cannot_honour_is_rejected_alone(company):
    path = company.service_folder("billing") / "schema.sql"
    path.write_text(path.read_text().replace('"email" TEXT', "\"email\" TEXT CHECK (email != 'ada@x.test')"))
    (company.service_folder("sales") / "data").mkdir()
    (company.service_folder("sales") / "data/contacts.jsonl").write_text('{"email": "ada@x.test"}\n')
    path = company.service_folder("sales") / "service.yaml"
    path.write_text(path.read_text().replace('"noun": "contact"', '"noun": "contact", "rows": 0'))
    composition = compose(company, "firm", ["billing", "sales", "people"])
    assert composition.joined == ["colleagues"]
    assert "do not fit" in reasons(composition)["same-customers"]


def test_a_rows_number_is_its_own_though_a_row_that_it_refers_to_has_the_same(tmp_path):
    number = {"type": "integer", "generate": "{n}"}
    owner = {"type": "integer", "refers": "users", "required": True}
    project = {"id": number, "user_id": owner, "archived": {"type": "boolean", "default": False}}
    steps = [
        {"insert": "users", "values": {"id": 77}},
        {"insert": "projects", "values": {"id": 77, "user_id": 77}},
        {"args": {"user": 77}},
    ]
    install(tmp_path, "plans", {"project": project, "user": {"id": number}}, {"shelve": steps})
    world = alone(Workspace(tmp_path), "plans")
    projects = survey("plans", world.program.recipe.schemas["plans"])[0]
    [move] = Repertoire(lambda _: world).moves(projects, "update")
    assert move.names == {("user",): ("id",)}
