import pytest
from tests.runtime.wiring.firm import refund

from worldfleet import ToolFault


def reaction(*steps, **keys):
    return {"name": "react", "table": "billing.invoices", "do": list(steps)} | keys


def post(text, **more):
    return {"call": "chat.post_message", "args": {"text": text, **more}}


def messages(episode):
    return [row["text"] for row in episode.sql("SELECT text FROM chat_messages ORDER BY _rowid_")]


@pytest.mark.parametrize("name", [None, "main"])
def test_a_reaction_runs_inside_the_call_and_its_changes_are_marked(firm, name):
    sold, result = refund(episode := firm.episode(name))
    assert messages(episode) == [f"Refunded {sold['id']} to {sold['name']}."]
    [call] = episode.calls()
    for changes in (result.changes, call.changes, episode.diff()):
        assert [(one.table, one.reaction) for one in changes] == [
            ("invoices", None),
            ("messages", "announce-refund"),
        ]
    assert call.value == result.value


def test_a_reaction_waits_for_its_condition_and_ignores_arranged_rows(firm):
    episode = firm.episode()
    episode.call("billing", "change", {"table": "invoices", "id": "in1", "row": {"due_at": "2031-01-01"}})
    episode.arrange("billing", lambda db: db.update("invoices", "in1", {"status": "refunded"}))
    episode.call("billing", "change", {"table": "invoices", "id": "in1", "row": {"due_at": "2032-01-01"}})
    assert messages(episode) == []


def test_a_cascaded_delete_sets_off_a_reaction_for_each_row(make):
    episode = make(reactions=[reaction(post("${old.id} ${new.id}"), after=["delete"])]).episode()
    own = episode.sql("SELECT id FROM billing_invoices WHERE customer_id = 'c1'")
    episode.call("billing", "remove", {"table": "customers", "id": "c1"})
    assert sorted(messages(episode)) == sorted(f"{row['id']} null" for row in own) != []


def test_reactions_write_rows_and_set_each_other_off(make):
    ending = reaction(
        {
            "for_each": "SELECT id FROM support_entitlements WHERE id <= 'e2' ORDER BY id",
            "update": "support.entitlements",
            "key": "${row.id}",
            "values": {"status": "ended"},
        },
        {"call": "chat.preview"},
        {"insert": "chat.messages", "values": {"text": "gone"}, "save": "made"},
        {"delete": "chat.messages", "key": "${made.id}"},
        {"select": "SELECT 1 WHERE 0"},
        post("never"),
    )
    flag = {"select": "SELECT 1 AS yes", "save": "flag"}
    telling = reaction(
        flag, post("${new.id}", pinned="${flag.yes}"), name="tell", table="support.entitlements"
    )
    refund(episode := make(reactions=[ending, telling]).episode("main"))
    assert messages(episode) == ["e1", "e2"]
    assert [change.reaction for change in episode.diff()] == [None, "tell", "tell", "react", "react"]
    assert [finding for finding in episode.verify().findings if finding.kind != "invariant"] == []


def test_a_row_that_a_tool_also_wrote_is_not_a_reactions_in_the_diff(make):
    step = {"update": "billing.invoices", "key": "${new.id}", "values": {"due_at": "${today}"}}
    _, result = refund(episode := make(reactions=[reaction(step)]).episode())
    assert [change.reaction for change in result.changes] == [None, "react"]
    assert [(change.reaction, change.after["due_at"]) for change in episode.diff()] == [(None, "2026-01-15")]


def test_a_refused_step_refuses_the_whole_call(make):
    _, result = refund(episode := make(reactions=[reaction(post("one"), post(""))]).episode())
    assert result.error == 'Nothing was changed, because the automation "react" was refused: Say something.'
    assert (episode.diff(), messages(episode)) == ([], [])


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        ([post("again")], "still changing rows after 8 rounds"),
        ([post("again")] * 5, "limit of 1,000 steps"),
        ([{"call": "chat.crash"}], r"failed: servers/chat/tools.py:\d+"),
    ],
)
def test_a_loop_or_a_crash_is_a_fault_that_changes_nothing(make, steps, message):
    episode = make(reactions=[reaction(*steps, table="chat.messages")]).episode()
    with pytest.raises(ToolFault, match=rf'firm.yaml:\d+: reaction "react" .*{message}'):
        episode.call("chat", "post_message", {"text": "Hi"})
    assert (episode.diff(), messages(episode), episode.calls()[0].ok) == ([], [], False)
