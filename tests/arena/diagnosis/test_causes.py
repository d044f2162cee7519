"""Each way of failing one task, as a model might, and the name that it gets."""

from functools import cache

import pytest
from tests.tasks.desk import admit, row, step, urgent_task, world

from worldfleet.arena.attempt import Attempt, Job
from worldfleet.arena.diagnosis.case import Case
from worldfleet.arena.diagnosis.causes import cause_of
from worldfleet.formats.dialogue import ToolUse, Turn
from worldfleet.formats.task import Checks, Fault, View

LIST, UPDATE = "helpdesk.list_tickets", "helpdesk.update_ticket"
urgent = cache(urgent_task)


def cause(task, *calls, answer="Done.", stop="answered"):
    with Attempt(Job(task, 0)) as attempt:
        attempt.begin(world())
        for name, arguments in calls:
            attempt.turns.append(turn := Turn())
            if name in attempt.seat.tools and isinstance(arguments, dict):
                attempt.use(turn, name, arguments)
            else:
                outcome = "malformed" if name in attempt.seat.tools else "unknown"
                turn.calls.append(ToolUse(name=name, arguments=arguments, outcome=outcome, result="No."))
        attempt.turns.append(Turn(text=answer or ""))
        attempt.answer, attempt.stop = answer, stop
        attempt.score()
    trajectory = attempt.trajectory()
    assert trajectory.reward == 0, trajectory.error
    return cause_of(Case(task, trajectory, world()))


def find():
    return "list_tickets", {"search": row("tickets")["subject"]}


def update(at=0, **arguments):
    return "update_ticket", {"ticket_id": row("tickets", at)["id"], "priority": "urgent"} | arguments


def calm():
    """The place of another ticket, which making urgent would change."""
    return next(at for at in range(1, 20) if row("tickets", at)["priority"] != "urgent")


WAYS = {
    "nothing": (list, "gave_up", None),
    "only the look-up": (lambda: [find()], "gave_up", UPDATE),
    "a search that finds nothing": (lambda: [("list_tickets", {"search": "qzx"})], "failed_lookup", LIST),
    "a search among other things": (lambda: [("list_tags", {})], "wrong_tool", LIST),
    "another write": (lambda: [find(), ("create_tag", {"name": "urgent!"})], "wrong_tool", UPDATE),
    "no such tool": (lambda: [find(), ("escalate", {})], "wrong_tool", UPDATE),
    "no such tool, between look-ups": (lambda: [("escalate", {}), find()] * 2, "wrong_tool", UPDATE),
    "the tool's name as a diagnosis spells it": (
        lambda: [find(), (UPDATE, update()[1])],
        "wrong_tool",
        UPDATE,
    ),
    "broken JSON": (lambda: [find(), ("update_ticket", "{oops")], "malformed_call", UPDATE),
    "an unknown argument": (lambda: [find(), update(level="high")], "malformed_call", UPDATE),
    "a malformed look-up": (lambda: [("list_tickets", {"title": "x"})], "malformed_call", LIST),
    "a made-up id": (lambda: [update(ticket_id="zz9")], "invented_id", UPDATE),
    "the title as the id": (lambda: [update(ticket_id=row("tickets")["subject"])], "invented_id", UPDATE),
    "a guessed id that exists": (lambda: [update(calm())], "invented_id", UPDATE),
    "a made-up id in a read": (
        lambda: [("get_ticket", {"ticket_id": "zz9"})],
        "invented_id",
        "helpdesk.get_ticket",
    ),
    "a sibling": (lambda: [("list_tickets", {"limit": 100}), update(calm())], "wrong_record", UPDATE),
    "another value": (lambda: [find(), update(priority="high")], "wrong_value", UPDATE),
    "the old value": (lambda: [find(), update(priority=row("tickets")["priority"])], "wrong_value", UPDATE),
    "a second row too": (lambda: [find(), update(), update(calm())], "damage", UPDATE),
    "a second column too": (lambda: [find(), update(subject="Urgent")], "damage", UPDATE),
    "undoing it": (lambda: [find(), update(), update(priority="low")], "damage", UPDATE),
    "damage after a mended slip": (
        lambda: [find(), update(ticket_id="zz9"), update(), ("create_tag", {"name": "urgent!"})],
        "damage",
        "helpdesk.create_tag",
    ),
    "a mended slip, and then nothing": (
        lambda: [("list_tickets", {"title": "x"}), find()],
        "gave_up",
        UPDATE,
    ),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_failure_is_named_for_what_went_wrong_and_where(way):
    calls, kind, tool = WAYS[way]
    assert cause(urgent(), *calls())[:2] == (kind, tool)


def test_the_evidence_gives_both_values():
    assert cause(urgent(), find(), update(priority="high")).what == (
        'it gave helpdesk.update_ticket "high" as priority, not "urgent"'
    )


def test_a_loop_that_meets_a_limit_ran_out():
    found = cause(urgent(), find(), find(), find(), answer=None, stop="turns")
    assert (found.kind, "3 times" in found.what) == ("ran_out", True)


def test_a_call_in_the_last_reply_is_malformed():
    assert cause(urgent(), answer='<tool_call>{"name": "list_tickets"').kind == "malformed_call"


def test_a_masked_tool_is_blamed_by_its_real_name():
    view = View(
        names={"helpdesk": {"update_ticket": "tool_1"}},
        faults=[Fault(service="helpdesk", tool="update_ticket")],
    )
    assert cause(urgent_task(view=view), find(), ("tool_1", update()[1]))[:2] == ("no_retry", UPDATE)


def test_of_two_writes_the_one_that_failed_is_blamed():
    ticket = row("tickets")
    task = admit(
        f'Add the tag "zebra", and make the ticket "{ticket["subject"]}" urgent.',
        step("create_tag", name="zebra"),
        step("list_tickets", search=ticket["subject"]),
        step("update_ticket", ticket_id=ticket["id"], priority="urgent"),
    )
    tag = "create_tag", {"name": "zebra"}
    assert cause(task, find(), update())[:2] == ("skipped_step", "helpdesk.create_tag")
    assert cause(task, tag, find(), update(priority="high"))[:2] == ("wrong_value", UPDATE)


def test_an_answer_is_wrong_only_if_one_was_ventured():
    ticket = row("tickets")
    task = admit(
        f'How urgent is the ticket "{ticket["subject"]}"?',
        step("list_tickets", search=ticket["subject"]),
        answer=ticket["priority"],
        checks=Checks(candidates=["low", "normal", "high", "urgent"]),
    )
    assert cause(task, find(), answer="Answer: blue")[:2] == ("wrong_answer", LIST)
    assert "without reading" in cause(task, answer="Answer: blue").what
    assert cause(task, answer="I cannot see that.").kind == "gave_up"
