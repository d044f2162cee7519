"""Control flow, on a scripted endpoint. None of these replies is a model's."""

import json
from pathlib import Path

import anyio
import pytest
from tests.llm.scripted import Scripted, fail, say, use
from tests.tasks.sets.ledger import DEAR_PLANS, LONGER_TERMS

import worldfleet
from worldfleet.arena.consistency import require_consistency
from worldfleet.formats.task import View
from worldfleet.llm.chat import Chat
from worldfleet.llm.errors import EndpointFault
from worldfleet.tasks.episode import start
from worldfleet.tasks.model.programs import write_program
from worldfleet.tasks.model.questions import write_question
from worldfleet.tasks.model.rewording import reword
from worldfleet.tasks.proof.play import Rejected

SAME = say({"difference": "", "same": True})
BETTER = 'Morning! "Acme Anvils" should get 45 days to settle up.'
PASS, FAIL = (say({"reason": "So.", "passed": passed}) for passed in (True, False))


def ask(server, work, *given):
    async def main():
        async with Chat(server.endpoint()) as chat:
            return await work(chat, *given)

    return anyio.run(main)


def told(request):
    return request["messages"][-1]["content"]


@pytest.fixture
def terms(prove):
    return prove(LONGER_TERMS)[0][0]


@pytest.mark.parametrize(
    ("first", "complaint"),
    [
        ('Give "Acme Anvils" longer to pay.', 'keep ["45"]'),
        ('Give "Acme Anvils" 45 days to pay, up from 30.', 'leave out ["30"]'),
        ("Give Acme Anvils 45 days to pay.", "quotation marks"),
        ('Use update_customer to give "Acme Anvils" 45 days.', "names a tool"),
    ],
)
def test_a_rewording_is_repaired_and_changes_only_the_instruction(prover, terms, first, complaint):
    with Scripted(say({"instruction": first}), say({"instruction": BETTER}), SAME) as server:
        assert ask(server, reword, prover, terms) == terms.model_copy(update={"instruction": BETTER})
    assert complaint in told(server.requests[1])
    assert terms.solution[1].arguments["customer_id"] not in json.dumps(server.requests)


def test_a_rewording_that_means_something_else_is_rejected(prover, terms):
    replies = say({"instruction": BETTER}), say({"difference": "It deletes.", "same": False})
    with Scripted(*replies) as server, pytest.raises(Rejected, match="means something else"):
        ask(server, reword, prover, terms)


def test_a_program_is_repaired_from_the_proofs_findings(prover, terms):
    secret = DEAR_PLANS | {"instruction": "How many plans are dear?"}
    with Scripted(say(DEAR_PLANS | {"program": "def solve(:"}), say(secret), say(DEAR_PLANS)) as server:
        task = ask(server, write_program, prover, terms, lambda _: View(), 0)
    brief, *findings = map(told, server.requests)
    assert "search_customers(query?" in brief
    assert "billing_customers(id, " in brief
    assert "SyntaxError" in findings[0]
    assert "line 3 has 2000" in findings[1]
    assert (task.kind, task.checks.script) == ("program", DEAR_PLANS["script"])


def test_repair_is_bounded(prover, terms):
    vacuous = say(DEAR_PLANS | {"script": "def verify(world, answer):\n    return True"})
    with Scripted(vacuous) as server, pytest.raises(Rejected, match="the script checks nothing"):
        ask(server, write_program, prover, terms, lambda _: View(), 0)
    assert len(server.requests) == 3


@pytest.fixture
def plans(prove):
    return prove(DEAR_PLANS)[0][0]


@pytest.fixture
def question(prover):
    [plan] = prover.world.episode().sql("SELECT * FROM billing_plans ORDER BY seat_price DESC LIMIT 1")
    facts = [{"about": name, "value": str(plan[name])} for name in ("seat_price", "support_tier")]
    answer = f"It is {plan['seat_price']} a seat, with {plan['support_tier']} support."
    return {
        "question": "What does our dearest plan cost, and with what support?",
        "facts": facts,
        "answer": answer,
    }


def test_a_questions_facts_come_from_results_and_become_its_rubric(prover, plans, question):
    invented = question | {"facts": [*question["facts"], {"about": "its colour", "value": "mauve"}]}
    leading = question | {"question": question["answer"] + " Right?"}
    with Scripted(say(invented), say(leading), say(question), PASS, FAIL) as server:
        task = ask(server, write_question, prover, plans, lambda _: View(), 0)
    assert "no result holds a fact" in told(server.requests[1])
    assert "gives the answer away" in told(server.requests[2])
    assert task.kind == "question"
    assert all(fact["value"] in task.checks.rubric for fact in question["facts"])
    assert start(prover.world, task).score().reward == 0


def test_a_question_is_rejected_if_the_judge_passes_anything(prover, plans, question):
    with Scripted(say(question), PASS) as server, pytest.raises(Rejected, match="passes an empty answer"):
        ask(server, write_question, prover, plans, lambda _: View(), 0)


def runs(task, pattern):
    """1 solves the task, 0 does nothing, and ! is a fault of the endpoint."""
    solve = use(*((step.tool, step.arguments) for step in task.solution))
    replies = {"1": [solve, say("Done.")], "0": [say("Done.")], "!": [fail(500)]}
    return [reply for run in pattern for reply in replies[run]]


@pytest.mark.parametrize("pattern", ["11", "00011", "1!!01"])
def test_two_runs_of_five_keep_a_task_and_no_more_are_made(prover, terms, pattern):
    with Scripted(*(replies := runs(terms, pattern))) as server:
        assert ask(server, require_consistency, prover.world, terms) == terms
    assert len(server.requests) == len(replies)


@pytest.mark.parametrize(
    ("pattern", "ending"), [("10000", Rejected), ("!0000", Rejected), ("1000!", EndpointFault)]
)
def test_a_fault_of_the_endpoint_is_never_a_vote(prover, terms, pattern, ending):
    with Scripted(*runs(terms, pattern)) as server, pytest.raises(ending):
        ask(server, require_consistency, prover.world, terms)


def test_the_command_keeps_originals_adds_programs_and_resumes_after_a_fault(ledger, run):
    command = ["tasks", "billing", "--count", 1, "--reword", "--model-programs", 1, "--out", "t", "--json"]
    is_down = True

    def reply(request):
        if "reword" in request["messages"][0]["content"]:
            return say({"instruction": ""})
        return fail(500) if is_down else say(DEAR_PLANS)

    with Scripted(reply) as server:
        first = run(*command, *server.flags)
        [original] = worldfleet.read_tasks("t")
        is_down, asked = False, len(server.requests)
        second = run(*command, *server.flags)
    figures = json.loads(first.stdout)["model"]
    assert (first.returncode, second.returncode, len(server.requests)) == (1, 0, asked + 1)
    assert figures["reword"]["rejections"] == {"the rewording is none": 1}
    assert (figures["programs"]["rejections"], len(figures["programs"]["errors"])) == ({}, 1)
    kept, added = worldfleet.read_tasks("t")
    assert (kept, added.program) == (original, DEAR_PLANS["program"])


def test_a_wrong_key_stops_the_command_and_writes_nothing(ledger, run):
    with Scripted(fail(401)) as server:
        done = run("tasks", "billing", "--count", 1, "--consistency", "--out", "t", *server.flags)
    assert (done.returncode, len(server.requests), Path("t").exists()) == (2, 1, False)


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--reword"], "no model is named"), (["--model", "m"], "nothing to do"), (["--count", 0], "no task")],
)
def test_options_that_do_not_fit_together_are_refused(run, tmp_path, flags, message):
    done = run("tasks", "billing", "--out", tmp_path / "t", *flags)
    assert (done.returncode, message in done.stderr) == (2, True)
