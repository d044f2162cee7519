# ruff: noqa: E501
import pytest
from tests.runtime.wiring.firm import MANIFEST

from worldfleet import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.runtime.world import World
from worldfleet.store import query

FOREVER = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n WHERE i < 0"


@pytest.mark.parametrize(
    ("old", "new", "message", "hint"),
    [
        ("JOIN support_entitlements", "JOIN support_entitlement", 'invariant "refund-ends-entitlement" reads "support_entitlement"', '"support_entitlements"'),
        ("AND e.status = 'active'", "AND e.statos = 'active'", '"e.statos", which is no column', '"status"'),
        ("table: billing.invoices", "table: billing.invoice", 'reaction "announce-refund" names', '"invoices"'),
        ("call: chat.post_message", "call: chat.post_mesage", "cannot make its call", '"post_message"'),
        ("args: {text:", "args: {txt:", "no parameter of post_message", '"text"'),
        ("${new.status}", "${new.state}", 'new has no "state"', '"status"'),
        ("${customer.name}", "${costumer.name}", 'nothing is called "costumer"', '"customer"'),
        ("${invoice.email}", "${invoice.mail}", 'invoice has no "mail"', '"email"'),
        ("= ${new.customer_id}", "= '${new.customer_id}'", "within quotes", "leave out the quotes"),
        ("same_as: billing.customers.email", "same_as: billing.customers.mail", "no column", '"email"'),
        ("same_as: billing.customers.email", "same_as: billing.email", "is not valid", "SERVICE.TABLE.COLUMN"),
        ("SET status = 'paid'", "SET status = random()", "differs on each run", "_rowid_"),
        ("SET status = 'paid'", "SET due_at = date('now', '+1 day')", "this machine's clock", "${now}"),
        ("SET status = 'paid'", "SET due_at = datetime()", "this machine's clock", "${now}"),
        ("SET status = 'paid'", "SET due_at = CURRENT_TIMESTAMP", "differs on each run", "${now}"),
        ("UPDATE billing_invoices SET", "DROP TABLE billing_invoices --", "does more than write", "INSERT"),
        ("UPDATE billing_invoices SET", "SELECT 1 --", "writes nothing", "INSERT"),
        ("UPDATE billing_invoices SET", "SELECT 1; UPDATE billing_invoices SET", "2 statements", "one"),
        ("SELECT name FROM billing_customers", "DELETE FROM billing_customers", "more than read", "SELECT"),
        ("SELECT name FROM", "WITH a AS (SELECT 1) DELETE FROM", "more than read", "SELECT"),
        ("when: ${new.status}", "when: NEW.status", '"NEW.status", which is no column', "write ${new.status}"),
        ("policies:", "rows: {chat: {messages: 50}}\npolicies:", "not their number", "--rows"),
        ("support, chat]", "support, chat, crm]", 'no service "crm"', "worldfleet compose"),
        ("name: tone", "name: refund-ends-entitlement", "is taken", "another name"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_with_its_line_and_a_remedy(make, old, new, message, hint):
    line = MANIFEST[: MANIFEST.index(old)].count("\n") + 1
    with pytest.raises(BadInput) as raised:
        make(MANIFEST.replace(old, new, 1))
    assert raised.value.message.startswith(f"manifests/firm.yaml:{line}: ")
    assert message in raised.value.message
    assert hint in raised.value.hint


def test_the_word_now_is_allowed_where_it_is_no_time(make):
    make(invariants=[{"name": "a", "policy": "A.", "sql": "SELECT 1 FROM chat_messages WHERE text = 'now';"}])


def test_an_invariant_that_fails_on_the_seed_is_an_error_at_load(make):
    with pytest.raises(
        BadInput, match=r'does not hold on the seed: .* in breach, such as \{"entitlement": "e'
    ):
        make(prepare=[])


@pytest.mark.parametrize("keys", [{"prepare": [f"DELETE FROM billing_invoices WHERE id IN ({FOREVER})"]}, {"invariants": [{"name": "a", "policy": "A.", "sql": FOREVER}]}])  # fmt: skip
def test_endless_sql_is_stopped(make, monkeypatch, keys):
    monkeypatch.setattr(query, "MAX_SECONDS", 0.05)
    with pytest.raises(BadInput, match="ran for more than"):
        make(**keys)


@pytest.mark.parametrize("writes", [False, True])
def test_the_values_of_a_statements_wide_row_share_one_limit(make, writes):
    def load(columns, length):
        values = ", ".join(f"zeroblob({length}) AS c{number}" for number in range(columns))
        sql = f"SELECT 1 FROM (SELECT {values}) WHERE length(c0) < 0"
        if writes:
            return make(prepare=[f"DELETE FROM billing_invoices WHERE id IN ({sql})"], invariants=[])
        return make(invariants=[{"name": "a", "policy": "A.", "sql": sql}])

    assert load(600, 10).episode().violations() == load(2, 300_000).episode().violations() == []
    with pytest.raises(BadInput, match="too long"):
        load(600, 300_000)


def test_prepare_runs_once_with_the_worlds_time_and_is_no_change(make):
    statement = "INSERT INTO chat_messages (id, text) VALUES ('m1', 'Sent ' || ${today})"
    world = make(prepare=[statement], invariants=[])
    for now, text in ((None, "Sent 2026-01-15"), ("2030-02-03", "Sent 2030-02-03")):
        episode = world.episode(now=now)
        assert (episode.sql("SELECT text FROM chat_messages"), episode.diff()) == ([{"text": text}], [])
    assert episode.call("chat", "post_message", {"text": "Hi"}).value["id"] == "m2"


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("DELETE FROM billing_customers", "customer_id names no row of billing_customers"),
        ("""UPDATE support_tickets SET watcher_ids = '["u1", "x"]'""", '"watcher_ids": "x"'),
        ("INSERT INTO chat_messages (text) VALUES ('a')", "chat_messages has rows with no id"),
        ("UPDATE billing_customers SET email = 'a'", "breaks a constraint"),
    ],
)
def test_keys_are_checked_after_prepare(make, statement, message):
    with pytest.raises(BadInput, match=message):
        make(prepare=[statement], invariants=[])


def test_editing_a_policy_keeps_a_named_episode_and_editing_prepare_does_not(make):
    make().episode("main").call("chat", "post_message", {"text": "Hi"})
    assert len(make(invariants=[], policies=[], reactions=[]).episode("main").calls()) == 1
    assert make(prepare=[], invariants=[]).episode("main").calls() == []


def test_an_unwritten_manifest_can_be_tried_on_the_same_base(firm, tmp_path):
    manifest = firm.program.manifest.model_copy(update={"reactions": []})
    tried = World.of_manifest(Workspace(tmp_path), "trial", manifest, like=firm)
    assert tried.program.recipe is firm.program.recipe
    assert tried.verify().demonstrated == 1
