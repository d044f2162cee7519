"""Rows read as the real thing would."""

import os
import re
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest

from worldfleet.formats.errors import BadInput
from worldfleet.runtime.seeding.vocabulary import vocabulary

NOW = "2026-01-15T09:00:00Z"


def test_a_title_and_its_description_go_together(seed):
    first = seed("tracker")["issues"][0]
    feature, platform = re.fullmatch(r"(.+) page is blank on (.+)", first["title"]).groups()
    assert first["description"].startswith(f"Opening the {feature.lower()} page on {platform} ")


def test_a_persons_columns_are_one_person(seed):
    for user in seed("tracker")["users"]:
        assert user["name"] == f"{user['firstName']} {user['last_name']}"
        assert user["email"].startswith(f"{user['firstName']}.{user['last_name']}@".lower())
        assert user["username"] == user["name"].replace(" ", "").lower()


def test_the_same_people_are_in_every_service_of_a_world(seed):
    people = {"people": {"noun": "member", "key": "email", "columns": {"email": {}}}}
    users = seed("tracker")["users"]
    emails = [user["email"] for user in users]
    assert [row["email"] for row in seed(people, service="chat", seed=9, rows=5)["people"]] == emails[:5]
    assert seed(people, world_seed=1)["people"][0]["email"] != emails[0]
    assert {todo["assignee"] for todo in seed("office")["todos"]} <= {user["username"] for user in users}


def test_a_customer_works_for_the_company_that_it_refers_to(seed):
    rows = seed("billing")
    websites = {company["id"]: company["website"] for company in rows["companies"]}
    for customer in rows["customers"]:
        assert websites[customer["company_id"]] == "https://" + customer["email"].partition("@")[2]


@pytest.mark.parametrize("parent", [None, "company_id"])
def test_contacts_who_outnumber_the_companies_still_work_for_theirs(seed, parent):
    def table(noun, rows, *plain, **refers):
        columns = {name: {"required": True} for name in plain}
        columns |= {name: {"refers": target, "required": True} for name, target in refers.items()}
        return {"noun": noun, "rows": rows, "columns": {"id": {"generate": "{n}"}, **columns}}

    rows = seed(
        {
            "companies": table("company", 4, "name", "domain"),
            "contacts": table("contact", 30, "name", "email", company_id="companies") | {"parent": parent},
            "orders": table("order", 20, "customer_email", contact_id="contacts"),
        }
    )
    domains = {company["id"]: company["domain"] for company in rows["companies"]}
    emails = {contact["id"]: contact["email"] for contact in rows["contacts"]}
    assert len(set(emails.values())) == 30
    assert all(one["email"].endswith("@" + domains[one["company_id"]]) for one in rows["contacts"])
    assert all(order["customer_email"] == emails[order["contact_id"]] for order in rows["orders"])


@pytest.mark.parametrize("number", range(5))
def test_times_are_in_order(seed, number):
    rows = seed("tracker", seed=number)
    created = {row["id"]: row["createdAt"] for row in rows["issues"] + rows["projects"]}
    for name, parent in [("issues", "projectId"), ("comments", "issueId")]:
        stamps = [row["createdAt"] for row in rows[name]]
        assert stamps == sorted(set(stamps))
        assert all(created[row[parent]] < row["createdAt"] <= row["updatedAt"] < NOW for row in rows[name])
    assert all(issue["createdAt"][:10] <= issue["startDate"] <= issue["dueDate"] for issue in rows["issues"])


def test_events_fall_around_now_and_many_in_the_coming_week(seed):
    spans = [(event["start"]["dateTime"], event["end"]["dateTime"]) for event in seed("office")["events"]]
    assert all(start < end for start, end in spans)
    assert sum(NOW < start < "2026-01-22" for start, _ in spans) >= 10
    assert any(start < NOW for start, _ in spans)


def test_dates_move_with_now(seed):
    later = seed("billing", now=datetime(2026, 1, 15, 9, tzinfo=UTC) + timedelta(days=100))["invoices"]
    for before, after in zip(seed("billing")["invoices"], later, strict=True):
        assert after["created"] - before["created"] == after["due_date"] - before["due_date"] == 100 * 86400


def test_the_default_is_commonest_and_every_value_occurs(seed):
    states = Counter(issue["state"] for issue in seed("tracker")["issues"])
    assert set(states) == {"backlog", "open", "done", "canceled"}
    assert states.most_common(1)[0][0] == "open"


def test_only_finished_rows_have_a_finishing_time_or_nothing_due(seed):
    assert all(
        bool(issue["completedAt"]) == (issue["state"] == "done") for issue in seed("tracker")["issues"]
    )
    for invoice in seed("billing")["invoices"]:
        assert invoice["total"] == invoice["subtotal"] + invoice["tax"]
        assert invoice["amount_due"] == (0 if invoice["status"] == "paid" else invoice["total"])


def test_few_rows_are_archived_and_never_the_first_or_last(seed):
    runs = [[issue["archived"] for issue in seed("tracker", seed=n)["issues"]] for n in range(10)]
    assert not any(flags[0] or flags[-1] for flags in runs)
    assert 0 < sum(map(sum, runs)) < 30


def test_obscure_columns_are_empty_and_loose_ids_repeat(seed):
    rows = seed("tracker")
    assert all(issue["conferenceDataMode"] is issue["extra_fields"] is None for issue in rows["issues"])
    workspaces = {project["id"]: project["workspace_id"] for project in rows["projects"]}
    assert len(set(workspaces.values())) <= 2
    assert all(issue["workspace_id"] == workspaces[issue["projectId"]] for issue in rows["issues"])


def test_a_free_form_object_gets_a_few_entries(seed):
    assert list(seed("office")["records"][0]["fields"]) == ["name", "description", "status", "owner"]


def test_columns_decide_between_a_nouns_senses(seed):
    rows = seed("office")
    assert rows["messages"][0]["subject"] == "Question about our latest invoice"
    assert rows["posts"][0]["text"].startswith("Morning!")


def test_an_unknown_noun_still_gets_titles_of_its_own(seed):
    assert all(row["name"].endswith(" flux regulator") for row in seed("office")["gizmos"])


def test_a_placeholder_template_gives_way_to_a_real_title(seed):
    tables = {"channels": {"noun": "channel", "columns": {"id": {}, "name": {"generate": "channel-{n}"}}}}
    assert seed(tables)["channels"][0]["name"] == "general"


def test_every_family_can_fill_every_kind_of_column(seed):
    known = vocabulary()
    columns = {"id": {}} | {
        kind.names[0].replace(" ", "_"): {"required": True} for kind in known.kinds.values() if kind.names
    }
    tables = {
        name: {"noun": (family.nouns or ["zork"])[0], "rows": len(family.deck) + 2, "columns": columns}
        for name, family in known.families.items()
    }
    texts = {value for rows in seed(tables).values() for row in rows for value in row.values()}
    assert all(text and "{" not in text for text in texts)
    hosts = {host for text in texts for host in re.findall(r"(?:@|https://)([\w.-]+)", text)}
    assert all(f".{host}".endswith(".example.com") for host in hosts)


def test_no_noun_belongs_to_two_families():
    nouns = Counter(
        noun.replace(" ", "") for family in vocabulary().families.values() for noun in family.nouns
    )
    assert [noun for noun, count in nouns.items() if count > 1] == []


def test_the_locale_decides_names_and_currency(seed):
    rows = seed("billing", locale="ja_JP")
    assert not rows["customers"][0]["name"].isascii()
    assert re.fullmatch(r"[a-z0-9.]+@[a-z0-9.-]+", rows["customers"][0]["email"])
    assert rows["invoices"][0]["currency"] == "JPY"


def test_an_unknown_locale_is_bad_input(seed):
    with pytest.raises(BadInput, match='did you mean "de_DE"'):
        seed("billing", locale="de_DEE")


def test_another_table_or_column_leaves_the_rest_as_they_were(seed, services):
    tables = services["tracker"]
    files = {"noun": "file", "parent": "issue", "columns": {"id": {}, "issue": {"refers": "issues"}}}
    labels = {**tables["labels"], "columns": {"icon": {}, **tables["labels"]["columns"]}}
    more = seed({"files": files, **tables, "labels": labels})
    assert all(more[name] == rows for name, rows in seed("tracker").items() if name != "labels")


def test_rows_are_the_same_in_any_process():
    code = """
import runpy, sys
names = runpy.run_path(sys.argv[1])
for service, locale in zip(names["SERVICES"], ("en_US", "it_IT", "pl_PL")):
    print(names["seed"].__wrapped__()(service, locale=locale))
"""
    command = [sys.executable, "-c", code, __file__.replace("test_meaning", "conftest")]
    first, second = (subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": n}) for n in "12")
    assert first == second


def test_a_title_column_that_holds_something_else_does_not_leak_into_names(seed):
    users = {"noun": "user", "title": "title", "columns": {"id": {}, "name": {}, "title": {}}}
    files = {"noun": "file", "title": "content", "columns": {"id": {}, "path": {}, "content": {}}}
    rows = seed({"users": users, "files": files})
    assert rows["users"][0]["name"] == seed("tracker")["users"][0]["name"]
    assert rows["users"][0]["title"] == "Product Manager"
    assert rows["files"][0]["path"].endswith("-brief.md")
