import json
import subprocess
from contextlib import AsyncExitStack

import pytest
from mcp import Client, StdioServerParameters
from tests.fleet.office import PATIENCE, WORLDFLEET, stdio_command, up

WORLD = "saas"
INCOHERENT = {
    "an invoice is not the sum of its lines": """
        SELECT id FROM billing_invoices i
        WHERE total IS NOT (SELECT sum(amount) FROM billing_lines WHERE invoice_id = i.id)""",
    "what is due is not the total less the payments": """
        SELECT id FROM billing_invoices i WHERE status NOT IN ('draft', 'void') AND (
          (status = 'open') != (amount_due > 0) OR
          amount_due != total - (SELECT total(amount) FROM billing_payments WHERE invoice_id = i.id))""",
    "a subscription costs other than its deal": """
        SELECT s.id FROM billing_subscriptions s LEFT JOIN crm_deals d ON d.id = s.deal_id
        WHERE d.annual_value IS NOT 12 * s.monthly_total""",
    "the price books differ": """
        SELECT id, seat_price, min_seats FROM crm_products
        EXCEPT SELECT id, seat_price, min_seats FROM billing_plans""",
    "a contact has another company's address": """
        SELECT c.id FROM crm_contacts c JOIN crm_accounts a ON a.id = c.account_id
        WHERE c.email NOT LIKE '%@' || a.domain""",
    "two contacts at one company have the same job": """
        SELECT account_id FROM crm_contacts GROUP BY account_id, job_title HAVING count(*) > 1""",
    "two contacts have the same phone": """
        SELECT phone FROM crm_contacts GROUP BY phone HAVING count(phone) > 1""",
    "everyone canceled for the same reason": """
        SELECT 1 WHERE (SELECT count(DISTINCT cancel_reason) FROM billing_subscriptions) = 1""",
    "a colleague is unknown to chat": """
        SELECT name, email FROM crm_users UNION SELECT name, email FROM support_agents
        UNION SELECT name, email FROM calendar_people EXCEPT SELECT name, email FROM chat_users""",
    "a person or a room is booked twice": """
        SELECT a.id, b.id AS other FROM calendar_events a JOIN calendar_events b
          ON a.id < b.id AND a.starts_at < b.ends_at AND b.starts_at < a.ends_at
        WHERE a.room_id = b.room_id OR EXISTS (
          SELECT value FROM json_each(a.attendees) INTERSECT SELECT value FROM json_each(b.attendees))""",
    "something has happened in the future": """
        SELECT id FROM (
          SELECT id, created_at AS at FROM billing_invoices
          UNION ALL SELECT id, created_at FROM billing_payments
          UNION ALL SELECT id, created_at FROM billing_refunds
          UNION ALL SELECT id, updated_at FROM crm_deals
          UNION ALL SELECT id, updated_at FROM crm_accounts
          UNION ALL SELECT id, created_at FROM crm_tasks
          UNION ALL SELECT id, updated_at FROM support_tickets
          UNION ALL SELECT id, created_at FROM chat_messages)
        WHERE at IS NULL OR at > '{now}'""",
}


def last_message(do, channel):
    return do("chat.list_messages", channel_id=channel, limit=1)["messages"][0]["text"]


@pytest.mark.parametrize("episode", [None, "2027-01-31T00:00:00Z", "2028-02-29T23:59:00Z"], indirect=True)
def test_the_seed_is_coherent_on_any_day(episode, do, broken, incoherent):
    assert incoherent() == []
    assert broken() == set()
    assert do("billing.refund_invoice", invoice_id="in_1")["amount"] == 30000


def test_a_refund_ends_support_until_the_customer_pays_again(episode, do, broken):
    do("billing.refund_invoice", invoice_id="in_1")
    customer = do("billing.get_customer", customer_id="cus_1")
    assert last_message(do, "billing") == f"Refunded in_1: 300.00 to {customer['name']}."
    assert broken() == {"refund-ends-entitlement"}

    organization = do("support.get_organization", organization_id=customer["domain"])
    do("support.end_entitlement", entitlement_id=organization["entitlements"][0]["id"])
    assert broken() == set()
    ticket = {"requester_id": organization["requesters"][0]["id"], "subject": "No sound"}
    assert "no active entitlement" in episode.call("support", "create_ticket", ticket).error

    invoice = do("billing.bill_subscription", subscription_id="sub_1")
    do("billing.record_payment", invoice_id=invoice["id"])
    assert broken() == {"subscription-has-support"}
    grant = {"organization_id": organization["id"], "subscription_id": "sub_1", "tier": "standard"}
    do("support.grant_entitlement", **grant)
    assert do("support.create_ticket", **ticket)["status"] == "new"
    assert broken() == set()


def test_a_prospect_becomes_a_paying_customer_at_the_agreed_discount(episode, do, broken):
    company = {"name": "Quill Press", "domain": "quill-press.example.test"}
    terms = {"seats": 11, "discount_percent": 17}
    account = do("crm.create_account", **company, owner_id="rep_3")
    deal = do("crm.create_deal", account_id=account["id"], name="Pilot", product_id="business", **terms)
    customer = do("billing.create_customer", **company, email="ap@quill-press.example.test")
    order = {"customer_id": customer["id"], "plan_id": "business", "deal_id": deal["id"], **terms}
    assert "large-discount-needs-a-deal" in episode.call("billing", "create_subscription", order).error

    for stage in "proposal", "negotiation":
        do("crm.update_deal", deal_id=deal["id"], stage=stage)
    do("crm.approve_discount", deal_id=deal["id"])
    do("crm.win_deal", deal_id=deal["id"])
    assert last_message(do, "sales") == f"Won {deal['id']}: Quill Press, 11 seats of business."
    assert broken() == {"won-deal-is-billed", "new-customer-has-kickoff"}

    subscription = do("billing.create_subscription", **order)
    grant = {"organization_id": company["domain"], "subscription_id": subscription["id"], "tier": "standard"}
    do("support.grant_entitlement", **grant)
    me = do("calendar.list_people", limit=100)["people"][-1]["email"]
    free = do("calendar.find_free_times", emails=[me], date="2026-01-19")["free"][0]
    do(
        "calendar.create_event",
        title="Kickoff",
        kind="kickoff",
        company_domain=company["domain"],
        **free,
    )
    assert broken() == set()
    invoice = do("billing.bill_subscription", subscription_id=subscription["id"])
    assert (invoice["total"], deal["annual_value"]) == (44737, 12 * 44737)


def test_an_escalation_is_announced_only_by_its_own_id(do, broken):
    ticket = do("support.search_tickets", status="open", escalated=False)["tickets"][0]["id"]
    do("support.escalate_ticket", ticket_id=ticket, reason="It needs a code change.")
    do("chat.post_message", channel_id="escalations", text=f"Please see {ticket}0")
    do("chat.post_message", channel_id="general", text=f"Please see {ticket}")
    assert broken() == {"escalation-is-announced"}
    do("chat.post_message", channel_id="escalations", text=f"Please see {ticket}")
    assert broken() == set()


def test_archiving_a_channel_does_not_stop_what_would_be_announced_there(episode, do):
    do("chat.archive_channel", channel_id="billing")
    result = episode.call("billing", "refund_invoice", {"invoice_id": "in_1"})
    assert {change.service for change in result.changes} == {"billing"}


async def test_two_stdio_processes_and_http_share_an_episode_that_verify_judges(tmp_path):
    def stdio(service):
        command, *args = stdio_command(tmp_path, f"saas/{service}")
        return Client(StdioServerParameters(command=command, args=args))

    async def call(client, tool, **args):
        result = await client.call_tool(tool, args)
        assert not result.is_error, result.content
        return result.structured_content

    def verify():
        command = [*WORLDFLEET, "verify", "saas", "--json"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
        return done.returncode, json.loads(done.stdout)

    with up(tmp_path) as (_, ready):
        async with AsyncExitStack() as stack:
            billing = await stack.enter_async_context(stdio("billing"))
            support = await stack.enter_async_context(stdio("support"))
            http = await stack.enter_async_context(Client(f"{ready['url']}/mcp"))

            await call(billing, "refund_invoice", invoice_id="in_1")
            invoice = await call(http, "billing__get_invoice", invoice_id="in_1")
            assert invoice["status"] == "refunded"
            status, report = verify()
            assert status == 1
            (finding,) = report["findings"]
            assert finding["invariant"] == "refund-ends-entitlement"
            assert finding["rows"] == [{"entitlement": "ent_1", "subscription": invoice["subscription_id"]}]

            await call(http, "support__change_entitlement_tier", entitlement_id="ent_1", tier="basic")
            ended = await call(support, "end_entitlement", entitlement_id="ent_1", reason="refunded")
            assert (ended["tier"], ended["status"]) == ("basic", "ended")
            status, report = verify()
            assert (status, report["findings"]) == (0, [])
            assert report["replayed"] >= 3
