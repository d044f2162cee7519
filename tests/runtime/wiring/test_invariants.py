from random import Random

import pytest
import yaml
from tests.runtime.wiring.firm import MANIFEST, refund

from worldfleet import BadInput, ToolFault, Violation
from worldfleet.runtime.demonstrations import Move, demonstrate
from worldfleet.runtime.wiring.sql import Statement

[RULE] = yaml.safe_load(MANIFEST)["invariants"]
SHOWN = RULE["demonstration"]
QUIET = {"name": "quiet", "policy": "Post nothing.", "sql": "SELECT id FROM chat_messages"}
OVERDUE = {
    "name": "overdue",
    "policy": "Chase what is overdue.",
    "sql": "SELECT id FROM billing_invoices WHERE id = 'in1' AND status != 'chased' AND ${today} > '2026-02'",
}


def test_an_invariant_is_checked_and_not_enforced(firm):
    sold, result = refund(episode := firm.episode())
    rows = [{"entitlement": sold["entitlement"], "invoice": sold["id"]}]
    assert result.ok
    assert episode.violations() == [Violation(RULE["name"], RULE["policy"], rows)]
    assert firm.episode().violations() == []
    episode.call("support", "end_entitlement", {"entitlement_id": sold["entitlement"]})
    assert episode.violations() == []


def test_a_blocking_invariant_refuses_a_new_breach_and_quotes_the_policy(make):
    episode = make(invariants=[RULE | {"blocking": True}]).episode()
    sold, result = refund(episode)
    assert RULE["policy"] in result.error
    assert episode.diff() == []
    episode.call("support", "end_entitlement", {"entitlement_id": sold["entitlement"]})
    assert refund(episode)[1].ok


def test_a_blocking_invariant_lets_an_older_breach_be_and_sees_what_reactions_did(make):
    episode = make(invariants=[RULE | {"blocking": True}]).episode()
    episode.arrange("billing", lambda db: db.update("invoices", "in1", {"status": "refunded"}))
    assert episode.call("billing", "change", {"table": "invoices", "id": "in1", "row": {"due_at": "x"}}).ok
    assert "Post nothing." in refund(make(invariants=[QUIET | {"blocking": True}]).episode())[1].error


def test_only_invariants_whose_tables_or_time_changed_run_again(make, monkeypatch):
    episode, ran, run = make(invariants=[RULE, QUIET, OVERDUE]).episode(), [], Statement.run
    monkeypatch.setattr(Statement, "run", lambda *given: ran.append(given[0].place.subject) or run(*given))
    episode.call("chat", "post_message", {"text": "Hi"})
    assert [one.invariant for one in episode.violations() + episode.fork().violations()] == ["quiet", "quiet"]
    episode.advance(to="2026-03-01")
    assert [one.invariant for one in episode.violations()] == ["quiet", "overdue"]
    assert ran == ['invariant "quiet"', 'invariant "overdue"']
    episode.reset()
    assert episode.violations() == []


def test_an_invariant_that_cannot_run_is_an_error_and_never_a_pass(make):
    fragile = QUIET | {"sql": "SELECT id FROM chat_messages WHERE json_extract(text, '$.a')"}
    episode = make(invariants=[fragile]).episode()
    episode.call("chat", "post_message", {"text": "not JSON"})
    for check in (episode.violations, episode.verify):
        with pytest.raises(BadInput, match='invariant "quiet" cannot run: malformed JSON'):
            check()
    episode = make(invariants=[fragile | {"blocking": True}]).episode()
    with pytest.raises(ToolFault, match='invariant "quiet" cannot run'):
        episode.call("chat", "post_message", {"text": "not JSON"})
    assert episode.diff() == []


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_demonstration_holds_on_any_seed(make, seed):
    world = make(seed=seed)
    shown = demonstrate(world.program, world.episode(), RULE["name"])
    [row] = shown.rows
    assert shown.breach == [Move("billing", "refund_invoice", {"invoice_id": row["invoice"]})]
    assert shown.mends == [[Move("support", "end_entitlement", {"entitlement_id": row["entitlement"]})]]


def test_with_chance_a_demonstration_starts_from_any_of_its_first_querys_rows(firm):
    paid = firm.episode().sql("SELECT id FROM billing_invoices WHERE status = 'paid'")
    shown = [demonstrate(firm.program, firm.episode(), RULE["name"], Random(seed)) for seed in range(30)]
    assert {one.breach[0].arguments["invoice_id"] for one in shown} == {row["id"] for row in paid}
    assert len(paid) > 1


def test_time_can_break_an_invariant_and_a_blocking_one_is_shown_by_its_refusal(make):
    chase = {
        "call": "billing.change",
        "args": {"table": "invoices", "id": "in1", "row": {"status": "chased"}},
    }
    timed = OVERDUE | {"demonstration": {"breach": [{"advance": {"days": 30}}], "mend": [chase]}}
    report = make(invariants=[timed, RULE | {"blocking": True}]).verify()
    assert (report.findings, report.demonstrated) == ([], 2)


@pytest.mark.parametrize(
    ("change", "others", "message"),
    [
        ({"breach": SHOWN["breach"][:1]}, [], "still holds after its `breach`"),
        ({"given": SHOWN["breach"]}, [], "is broken before its `breach`"),
        ({"mend": [{"select": "SELECT 1"}]}, [], "is still broken after its mend"),
        ({"other_mends": [[{"select": "SELECT 1"}]]}, [], "is still broken after its mend"),
        ({"mend": [{"select": "SELECT 1 WHERE 0"}]}, [], "finds no row"),
        ({"mend": SHOWN["breach"][1:]}, [], "refused: Only a paid invoice"),
        ({"mend": [{"call": "support.end"}]}, [], 'has no tool "end"'),
        ({}, [QUIET], 'leaves "quiet" broken'),
    ],
)
def test_a_demonstration_that_shows_too_little_is_a_finding(make, change, others, message):
    [finding] = make(invariants=[RULE | {"demonstration": SHOWN | change}, *others]).verify().findings
    assert (finding.kind, finding.invariant) == ("demonstration", RULE["name"])
    assert message in finding.message


def test_the_handbook_gives_prose_and_never_sql(firm, make):
    episode, page = firm.episode(), {"name": RULE["name"], "policy": RULE["policy"]}
    assert firm.services == ["billing", "support", "chat", "handbook"]
    assert episode.call("handbook", "list_policies").value["policies"][0] == page
    assert episode.call("handbook", "get_policy", {"name": RULE["name"]}).value == page
    for query, found in (("Refunding invoices", [page]), ("billing_invoices' JOIN", [page]), ("SELECT", [])):
        assert episode.call("handbook", "search_policies", {"query": query}).value == {"policies": found}
    assert 'did you mean "tone"?' in episode.call("handbook", "get_policy", {"name": "tones"}).error
    assert "handbook" not in make(invariants=[], policies=[]).services


def test_an_invariant_from_now_on_excuses_only_the_seeds_breaches(make):
    sql = "SELECT id FROM billing_invoices WHERE status = 'refunded'"
    episode = make(invariants=[QUIET | {"sql": sql, "from_now_on": True}], prepare=[]).episode()
    assert episode.sql(sql)
    assert episode.violations() == []
    sold, _ = refund(episode)
    assert [violation.rows for violation in episode.violations()] == [[{"id": sold["id"]}]]
