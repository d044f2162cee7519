"""Each attempt of the proof can fail: here is a task for each."""

import pytest
from tests.tasks.desk import admit, prover, row, step, urgent_task, world

from worldfleet.formats.task import Allowed, Checks, Required, Setup
from worldfleet.tasks.proof.derive import Deriver
from worldfleet.tasks.proof.grounding import Grounds
from worldfleet.tasks.proof.play import Rejected, play


def rejection(*arguments, **more):
    with pytest.raises(Rejected) as rejected:
        admit(*arguments, **more)
    return rejected.value.reason


def raised():
    return step("update_ticket", ticket_id=row("tickets")["id"], priority="urgent")


def ask():
    return f"Make {row('tickets')['id']} urgent."


def requirement(**more):
    place = {"service": "helpdesk", "table": "tickets", "op": "update", "key": row("tickets")["id"]}
    return Required(**place | {"values": {"priority": "urgent"}} | more)


def test_a_sound_task_gets_its_checks_and_counts_only_needed_steps():
    task = urgent_task()
    assert (task.checks.required, task.chain, task.difficulty) == ([requirement()], 2, "easy")
    assert admit(ask(), step("list_tags"), step("list_tickets"), raised()).chain == 1


def test_a_refused_step():
    assert rejection("Delete nope.", step("delete_ticket", ticket_id="nope")) == "a step is refused"


def test_a_solution_that_changes_nothing():
    same = step("update_ticket", ticket_id=row("tickets")["id"], priority=row("tickets")["priority"])
    assert rejection(ask(), same) == "the solution changes nothing, and there is no answer"


def test_checks_that_the_solution_does_not_meet():
    checks = Checks(required=[requirement(values={"priority": "low"})])
    assert rejection(ask(), raised(), checks=checks) == "the solution scores 0"


def test_checks_that_doing_nothing_meets():
    anything = Checks(script="def verify(world, answer):\n    return True")
    assert rejection("Look at the tags.", step("list_tags"), checks=anything) == "doing nothing scores 1"


def test_a_write_that_no_check_needs():
    scope = [Allowed(service="helpdesk", table="tags", op="insert")]
    checks = Checks(required=[requirement()], scope=scope)
    reason = rejection(f'{ask()} Add the tag "x".', raised(), step("create_tag", name="x"), checks=checks)
    assert reason == "a write is not needed"


def test_a_value_that_no_check_looks_at():
    checks = Checks(required=[requirement(values={}, free=["priority"])])
    assert rejection(ask(), raised(), checks=checks) == "a wrong value scores 1"


def test_a_target_that_no_check_looks_at():
    ticket = row("tickets")["id"]
    checks = Checks(
        required=[Required(service="helpdesk", table="comments", op="insert", values={"body": "Hi"})]
    )
    comment = step("add_comment", ticket_id=ticket, body="Hi")
    assert rejection(f'Comment "Hi" on {ticket}.', comment, checks=checks) == "a wrong target scores 1"


@pytest.mark.parametrize(
    ("free", "reason"),
    [("subject", "an unrelated write scores 1"), ("priority", "acting on every candidate scores 1")],
)
def test_a_scope_that_is_too_wide(free, reason):
    scope = [Allowed(service="helpdesk", table="tickets", op="update", free=[free], most=100)]
    assert rejection(ask(), raised(), checks=Checks(required=[requirement()], scope=scope)) == reason


def test_checks_that_depend_on_the_order():
    made = [step("create_tag", name=name) for name in ("one", "two")]
    key = world().episode().call("helpdesk", "create_tag", {"name": "one"}).value["id"]
    rows = [{"name": "one", "id": key}, {"name": "two"}]
    checks = Checks(
        required=[Required(service="helpdesk", table="tags", op="insert", values=one) for one in rows]
    )
    assert rejection('Add the tags "one" and "two".', *made, checks=checks) == "another order scores 0"


def test_checks_that_depend_on_the_time():
    now = world().episode().now.strftime("%Y-%m-%dT%H:%M:%SZ")
    checks = Checks(required=[requirement(values={"priority": "urgent", "updated_at": now})])
    assert rejection(ask(), raised(), checks=checks) == "the solution scores 0 later, with more reads"


def test_an_id_or_a_value_that_nothing_gives():
    assert rejection("Make my ticket urgent.", raised()) == "a needed value is given nowhere"
    assert (
        rejection(f"Raise the priority of {row('tickets')['id']}.", raised())
        == "a needed value is given nowhere"
    )
    secret = step("list_tickets", search=row("tickets")["subject"])
    assert rejection("Make my ticket urgent.", secret, raised()) == "a needed value is given nowhere"


def test_a_value_that_is_left_to_the_agent_is_free():
    ticket = row("tickets")["id"]
    task = admit(f"Leave some comment on {ticket}.", step("add_comment", ticket_id=ticket, body="Zebras"))
    assert task.checks.required[0].values == {"ticket_id": ticket}


def test_a_name_that_two_rows_have():
    ticket = row("tickets")
    twin = Setup(steps=[step("create_ticket", customer_id=ticket["customer_id"], subject=ticket["subject"])])
    with pytest.raises(Rejected, match="a reference fits several rows"):
        urgent_task(setup=twin)


def test_an_instruction_that_names_a_tool():
    assert rejection(f"{ask()} Use update_ticket.", raised()) == "the instruction names a tool"


class TestQuestions:
    NAMES = Checks(candidates="SELECT name FROM helpdesk_customers")

    def look(self):
        return step("get_customer", customer_id=row("customers")["id"])

    def test_an_answer_in_the_instruction(self):
        name = row("customers")["name"]
        reason = rejection(
            f"Is {row('customers')['id']} {name}?", self.look(), answer=name, checks=self.NAMES
        )
        assert reason == "the instruction gives the answer away"

    def test_an_answer_that_no_result_holds(self):
        reason = rejection(
            f"Who is {row('customers')['id']}?", self.look(), answer="Nobody", checks=self.NAMES
        )
        assert reason == "no result holds the answer"

    def test_an_answer_with_nothing_to_tell_it_from(self):
        reason = rejection(f"Who is {row('customers')['id']}?", self.look(), answer=row("customers")["name"])
        assert reason == "the answer has no rival"

    def test_a_script_that_disagrees_with_the_program(self):
        program = "def solve(w):\n  return len(w.call('helpdesk', 'list_tickets', {'limit': 3})['tickets'])"
        script = "def verify(w, answer):\n  return answer == len(w.before('SELECT 1 FROM helpdesk_tickets'))"
        reason = rejection("How many tickets are there?", program=program, checks=Checks(script=script))
        assert reason == "the solution scores 0"

    @pytest.mark.parametrize("body", ["open('/etc/passwd')", "world.sql('SELECT 1')", "world.score()"])
    def test_a_program_reaches_only_the_tools(self, body):
        assert rejection("Count.", program=f"def solve(world):\n    return {body}") == "it cannot be run"


def test_a_row_that_a_reaction_made_and_a_later_step_changed_is_a_required_new_row():
    episode = world("workplace").episode()
    [boss] = episode.sql("SELECT * FROM hr_employees WHERE status = 'active' LIMIT 1")
    hire = step(
        "hr.hire_employee",
        name="Ada Quill",
        email="ada@example.com",
        job_title="Analyst",
        location=boss["location"],
        department_code=boss["department_code"],
        manager_id=boss["id"],
        salary_cents=9000000,
        start_date="2026-02-02",
    )
    made = episode.call(hire.service, hire.tool, hire.arguments).changes
    account = next(change.key for change in made if change.table == "accounts")
    steps = [hire, step("identity.activate_account", account_id=account)]
    records = prover("workplace").records
    played = play(records, prover("workplace").tools, records.episode, steps)
    required = Deriver(records, Grounds("", played.moves), [played], 2, "").required()
    [row] = [one for one in required if one.table == "accounts"]
    assert (row.op, row.values["status"]) == ("insert", "active")
