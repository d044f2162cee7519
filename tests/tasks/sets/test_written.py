import json
import re
from pathlib import Path

import pytest
from tests.tasks.sets.ledger import ACME, DEAR_PLANS, FIND, LONGER_TERMS, SETUP, TERMS, write

import worldfleet
from worldfleet.build import loading
from worldfleet.formats.task import write_tasks
from worldfleet.tasks.agents import play_reference
from worldfleet.tasks.episode import start
from worldfleet.tasks.sets.again import prove_again

GUIDE = (Path(__file__).parents[3] / "docs/task-sets.md").read_text()
MASKED = {"names": {"billing": {"update_customer": "tool_1", "search_customers": "update_customer"}}}


def rewards(world, task):
    idle, done = start(world, task), start(world, task)
    return idle.score().reward, done.score(play_reference(done)).reward


def test_the_guides_tasks_are_proven_in_an_empty_folder(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.yaml").write_text(re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1])
    assert run("taskset", "prove", "mine.yaml", "--out", "mine.jsonl").returncode == 0
    refund, count = worldfleet.read_tasks("mine.jsonl")
    assert refund.checks.goals == ["refund-ends-entitlement"]
    assert "${" not in refund.instruction
    world = loading.load("saas", workspace=Path())
    assert rewards(world, refund) == rewards(world, count) == (0, 1)


def test_checks_are_derived_from_what_the_solution_changes(prove, prover):
    [task], [] = prove(LONGER_TERMS)
    assert [(one.table, one.values) for one in task.checks.required] == [("customers", {"net_days": 45})]
    assert rewards(prover.world, task) == (0, 1)


def test_placeholders_fill_the_answer_and_given_checks_after_time_has_passed(prove):
    setup = {"now": "2026-03-01T09:00:00Z", "steps": [*SETUP["steps"], {"advance": {"days": 3}}]}
    row = {"service": "billing", "table": "customers", "op": "update", "key": "${acme.id}"}
    more = {
        "setup": setup,
        "instruction": 'It is ${today}. Give "${acme.name}" 45 days to pay, and tell me their email.',
        "answer": "${found.customers.0.email}",
        "candidates": "SELECT email FROM billing_customers",
        "required": [row | {"values": {"net_days": 45}}],
    }
    [task], [] = prove(LONGER_TERMS | more)
    assert task.instruction.startswith('It is 2026-03-04. Give "Acme Anvils"')
    assert '"Answer:"' in task.instruction
    assert task.answer == ACME["email"]
    assert task.checks.required[0].key == task.solution[1].arguments["customer_id"]


def program(body):
    return DEAR_PLANS | {"script": None, "program": f"def solve(world):\n    {body}\n"}


def script(body):
    return DEAR_PLANS | {"script": f"def verify(world, answer):\n    {body}\n"}


PLANS = 'world.call("billing", "list_plans", {})["plans"]'
ANY_CUSTOMER = {"service": "billing", "table": "customers", "op": "update", "free": ["net_days"], "most": 99}


@pytest.mark.parametrize(
    ("task", "line", "reason", "remedy"),
    [
        (
            LONGER_TERMS | {"instruction": 'Give "Acme Anvils" longer.'},
            "update_customer",
            "given nowhere",
            "state",
        ),
        (
            LONGER_TERMS | {"instruction": 'update_customer "Acme Anvils" 45'},
            "instruction:",
            "names a tool",
            "say",
        ),
        (LONGER_TERMS | {"setup": {}}, "update_customer", "placeholder names nothing", "found.customers"),
        (LONGER_TERMS | {"solution": [FIND]}, "solution:", "changes nothing", "ask for a change"),
        (
            LONGER_TERMS | {"solution": [FIND, TERMS | {"call": "billing.updat"}]},
            "updat",
            "cannot be run",
            "updat",
        ),
        (
            LONGER_TERMS | {"solution": [{"call": "billing.create_customer", "args": ACME}]},
            "- call: billing.create_c",
            "refused",
            "correct the step",
        ),
        (
            LONGER_TERMS | {"setup": {"steps": [{"select": "SELECT 1 WHERE 0"}]}},
            "select",
            "cannot be run",
            "no row",
        ),
        (LONGER_TERMS | {"scope": [ANY_CUSTOMER]}, "scope:", "scores 1", "narrow `scope`"),
        (LONGER_TERMS | {"goals": ["nonesuch"]}, "goals:", "cannot be run", 'no invariant "nonesuch"'),
        (LONGER_TERMS | {"view": {"tools": {"billing": ["list_plan"]}}}, "view:", "view", '"list_plans"?'),
        (
            LONGER_TERMS | {"view": {"tools": {"billing": ["list_plans"]}}},
            "view:",
            "view",
            "search_customers",
        ),
        (
            program(f'return len([p for p in {PLANS} if p["seat_price"] > 1999])'),
            "program:",
            "knows more",
            "1999",
        ),
        (program(f'return len([p for p in {PLANS} if p["id"] != "zzz"])'), "program:", "knows more", "zzz"),
        (program(f"{PLANS}\n    return 2"), "program:", "knows more", "always returns 2"),
        (program("return open('/nonesuch').read()"), "program:", "cannot be run", "line 2"),
        (script("return True"), "script:", "checks nothing", "never looks"),
        (script("return bool(world.after('SELECT 1'))"), "script:", "checks nothing", "doing nothing"),
        (
            script("return answer + 0 >= len(world.after('SELECT 1'))"),
            "script:",
            "cannot be run",
            "TypeError",
        ),
    ],
)
def test_a_rejection_names_its_line_its_reason_and_a_remedy(prove, task, line, reason, remedy):
    [], [(finding, text)] = prove(task)
    assert reason in finding.reason
    assert remedy in f"{finding.detail} {finding.remedy}"
    assert line in text


INVOICE = {"call": "billing.create_invoice", "args": {"customer_id": "${acme.id}"}}
OTHER = {"name": "Bo Bells", "domain": "bells.example.com", "email": "pay@bells.example.com"}


@pytest.mark.parametrize(
    ("instruction", "step", "detail"),
    [
        ('Start an invoice for "Acme Anvils".', INVOICE, 'create_invoice takes "cus_'),
        (
            f"Add the customer {' '.join(OTHER.values())}, with a month and a half to pay.",
            {"call": "billing.create_customer", "args": OTHER | {"net_days": 45}},
            "create_customer takes 45",
        ),
    ],
)
def test_a_new_rows_reference_or_number_is_never_left_unchecked(prove, instruction, step, detail):
    [], [(finding, text)] = prove({"setup": SETUP, "instruction": instruction, "solution": [step]})
    assert (finding.reason, detail in finding.detail) == ("a needed value is given nowhere", True)
    assert step["call"] in text


def test_a_program_may_choose_its_page_size_and_use_a_number_with_separators(prove):
    found = 'world.call("billing", "list_invoices", {"limit": 99})["invoices"]'
    task = program(f'return len([one for one in {found} if one["total"] > 2000])')
    proven, findings = prove(task | {"instruction": "How many invoices are for over 2,000 cents?"})
    assert (len(proven), findings) == (1, [])


def test_the_good_tasks_are_written_beside_a_rejected_one(ledger, run):
    write(ledger / "mine.yaml", DEAR_PLANS, DEAR_PLANS, LONGER_TERMS)
    done = run("taskset", "prove", "mine.yaml", "--out", "mine.jsonl", "--json")
    assert done.returncode == 1
    assert [one["reason"] for one in json.loads(done.stdout)["rejected"]] == ["it repeats an earlier task"]
    assert len(worldfleet.read_tasks("mine.jsonl")) == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\ntasks: []", "upgrade worldfleet"),
        ("tasks:\n- {instruction: Do., program: x}", "mine.yaml:2: tasks.0: it names no world"),
        ("\nworld: biling\ntasks:\n- {instruction: Do., program: x}", "mine.yaml:2: "),
        ("world: billing\ntasks:\n- {instrucion: Do., program: x}", 'did you mean "instruction"'),
        (
            "world: billing\ntasks:\n- instruction: Do.\n  solution: [{call: a.b, args: {id: ${x}}}]",
            "in quotes",
        ),
        (
            "world: billing\ntasks:\n- {instruction: Do., solution: [{advance: {days: 1}}]}",
            "cannot be a step",
        ),
    ],
)
def test_a_file_that_cannot_be_read_is_bad_input(ledger, run, text, message):
    Path("mine.yaml").write_text(text)
    done = run("taskset", "prove", "mine.yaml", "--out", "mine.jsonl")
    assert (done.returncode, message in done.stderr, Path("mine.jsonl").exists()) == (2, True, False)


def test_the_source_is_never_overwritten(ledger, run):
    before = write(ledger / "mine.yaml", LONGER_TERMS).read_text()
    assert run("taskset", "prove", "mine.yaml", "--out", "./mine.yaml").returncode == 2
    assert Path("mine.yaml").read_text() == before


def test_proving_again_changes_nothing_on_the_same_world(prove, prover):
    ways = {"solution": [], "follow_ups": [[FIND, TERMS], [FIND, FIND, TERMS]], "view": MASKED}
    row = {"service": "billing", "table": "customers", "op": "update", "key": "${acme.id}"}
    tasks, [] = prove(LONGER_TERMS | ways | {"required": [row | {"values": {"net_days": 45}}]}, DEAR_PLANS)
    assert [step.tool for step in tasks[0].other_solutions[0]] == ["update_customer"] * 2 + ["tool_1"]
    assert [prove_again(prover, task) for task in tasks] == tasks


def test_after_an_edit_only_the_tasks_that_still_hold_get_the_new_digest(prove, ledger, run):
    old, [] = prove(LONGER_TERMS | {"view": MASKED}, DEAR_PLANS)
    write_tasks(ledger / "old.jsonl", old)
    (ledger / "manifests").mkdir()
    edit = "services: [billing]\nprepare: ['UPDATE billing_plans SET seat_price = 5']"
    (ledger / "manifests/billing.yaml").write_text(edit)
    done = run("taskset", "prove", "old.jsonl", "--out", "new.jsonl")
    assert done.returncode == 1
    assert f"old.jsonl:2: task {old[1].id}: the program gives another answer: 0" in done.stdout
    [new] = worldfleet.read_tasks("new.jsonl")
    assert new.world_digest != old[0].world_digest
    assert (new.id, new.solution) == (old[0].id, old[0].solution)
    assert rewards(loading.load("billing", workspace=Path()), new) == (0, 1)
