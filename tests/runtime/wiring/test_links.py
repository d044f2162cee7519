import json

import pytest

from worldfleet import BadInput

BY_EMAIL = {"column": "support.users.email", "same_as": "billing.customers.email"}


@pytest.fixture
def linked(make):
    def linked(*links, **keys):
        world = make(links=list(links), invariants=[], **keys)
        assert world.verify().ok
        return world.episode()

    return linked


def column(episode, table, name):
    return [row[name] for row in episode.sql(f"SELECT {name} FROM {table} ORDER BY _rowid_")]


def test_linked_rows_become_the_same_people_in_every_column(linked):
    people = "SELECT name, email, phone FROM {} ORDER BY email"
    apart, joined = linked(), linked(BY_EMAIL)
    assert apart.sql(people.format("support_users")) != apart.sql(people.format("billing_customers"))
    assert joined.sql(people.format("support_users")) == apart.sql(people.format("billing_customers"))


def test_an_empty_column_is_filled_and_may_repeat_a_value(linked):
    episode = linked({"column": "support.tickets.invoice", "same_as": "billing.customers.id"})
    held, keys = column(episode, "support_tickets", "invoice"), column(episode, "billing_customers", "id")
    assert len(held) >= len(keys)
    assert set(held) == set(keys)


def test_a_list_takes_linked_values(linked):
    episode = linked({"column": "support.tickets.cc", "same_as": "billing.customers.email"})
    lists = [json.loads(text) for text in column(episode, "support_tickets", "cc") if text]
    held = {item for items in lists for item in items}
    assert held
    assert held <= set(column(episode, "billing_customers", "email"))


def test_references_follow_a_linked_key(linked):
    episode = linked(
        {"column": "support.users.id", "same_as": "billing.customers.id", "also": {"name": "name"}}
    )
    assert set(column(episode, "support_tickets", "user_id")) <= set(
        column(episode, "billing_customers", "id")
    )
    assert column(episode, "support_users", "name") == column(episode, "billing_customers", "name")


def test_links_are_honoured_in_the_order_in_which_they_depend_on_each_other(linked):
    last = {"column": "support.users.account", "same_as": "billing.invoices.due_at"}
    first = {"column": "billing.invoices.due_at", "same_as": "support.entitlements.id"}
    episode = linked(last, first)
    assert set(column(episode, "support_users", "account")) <= set(
        column(episode, "support_entitlements", "id")
    )


def test_a_leader_with_too_few_rows_gets_more_and_fixed_rows_are_left_alone(linked):
    users = [{"name": "Ada", "email": "ada@example.com"}, {"name": "Bo"}, {"name": "Cy"}]
    episode = linked(BY_EMAIL, rows={"support": {"users": users}})
    emails = column(episode, "support_users", "email")
    assert column(episode, "support_users", "name")[:3] == ["Ada", "Bo", "Cy"]
    assert emails[0] == "ada@example.com"
    assert sorted(emails[1:]) == sorted(column(episode, "billing_customers", "email"))


def test_a_fixed_value_is_left_alone_however_its_column_is_spelled(linked):
    episode = linked(BY_EMAIL, rows={"support": {"users": [{"E-mail": "ada@example.com"}]}})
    assert column(episode, "support_users", "email")[0] == "ada@example.com"


@pytest.mark.parametrize(
    ("links", "message"),
    [
        ([BY_EMAIL, {"column": "billing.customers.email", "same_as": "support.users.email"}], "circle"),
        ([BY_EMAIL, BY_EMAIL], "as an earlier one does"),
        ([BY_EMAIL | {"same_as": "chat.messages.text"}], "too few values in chat.messages.text"),
        ([BY_EMAIL | {"column": "support.tickets.user_id"}], 'refers to "users"'),
        ([BY_EMAIL | {"same_as": "support.entitlements.email"}], "within one service"),
    ],
)
def test_a_link_that_cannot_be_honoured_is_an_error(linked, links, message):
    with pytest.raises(BadInput, match=message):
        linked(*links)
