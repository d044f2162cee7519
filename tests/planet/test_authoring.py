import copy
import json
import runpy
import sys
from pathlib import Path

import pytest
from mcp import Client
from tests.llm.scripted import Scripted, fail, say
from tests.planet.library import FEES, SCENARIO, SUSPENSION, answers, example

import worldfleet
from worldfleet.cli.main import main
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.authoring.job import WorldJob
from worldfleet.planet.authoring.wiring import Rewiring, Wiring
from worldfleet.planet.scenario import Scenario
from worldfleet.studio.author import build_server

BENCHMARK = Path(__file__).parents[2] / "benchmarks" / "planet_authoring.py"


@pytest.fixture
def job(tmp_path):
    return WorldJob.of(Workspace(tmp_path), "county", Scenario(SCENARIO), context=8192)


@pytest.fixture
def unwired(job):
    for step, answer in list(answers().items())[:-1]:
        assert job.submit(step, answer).accepted
    return job


def findings(job, step, answer):
    try:
        return "\n".join(job.submit(step, answer).findings)
    except BadInput as error:
        return error.line


async def test_a_client_authors_a_world_from_the_guides_own_examples(tmp_path):
    async with Client(build_server(Workspace(tmp_path))) as client:

        async def call(tool, **arguments):
            return (await client.call_tool(tool, {"name": "county", **arguments})).content[0].text

        assert "Open steps: plan" in await call("start_world", scenario=SCENARIO)
        for step, answer in answers().items():
            assert "is not finished" in await call("publish")
            assert not (tmp_path / "servers").exists()
            assert (await call("submit", step=step, answer=answer)).startswith("Accepted"), step
        assert "Passed all 12 checks" in await call("publish")

    world = worldfleet.load("county", workspace=tmp_path)
    assert (world.verify().demonstrated, world.verify().findings) == (2, [])
    assert world.invariants[1].policy.endswith("from now on.")
    with world.episode() as episode:
        [loan] = episode.sql("SELECT id FROM lending_loans WHERE status = 'out' LIMIT 1")
        assert not episode.call("lending", "update_loan", loan | {"status": "lost"}).ok
        assert episode.call("lending", "mark_loan_lost", loan).ok
        assert "out" in episode.call("lending", "return_loan", loan).error
        assert [breach.invariant for breach in episode.violations()] == ["lost-loan-is-charged"]
        assert episode.sql("SELECT text FROM chat_messages") == [{"text": f"Loan {loan['id']} is lost."}]
        assert episode.sql("SELECT DISTINCT status FROM fees_charges WHERE reason <> ''") == [
            {"status": "written_off"}
        ]
        assert episode.sql("SELECT 1 FROM lending_members WHERE email LIKE '%@wren-library%'") == []
        assert episode.sql("SELECT 1 FROM chat_users WHERE email LIKE '%@wren-library%'")


@pytest.mark.parametrize(
    ("path", "value", "finding"),
    [
        (("rules", 0, "target"), "lending", "rules.0: both ends are in lending"),
        (("rules", 1, "trigger"), "fee", 'did you mean "fees"?'),
        (("services", 0, "reuse"), True, '"lending" is not at hand'),
        (("services", 0, "name"), "../lending", "not a valid service name"),
        (("services", 1, "name"), "county", "the name of the world itself"),
        (("company", "timezone"), "GMT+1", "give its IANA name"),
    ],
)
def test_a_faulty_plan_is_sent_back(job, path, value, finding):
    plan = part = example("plan")
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    assert finding in findings(job, "plan", plan)
    assert job.steps() == ["plan"]


def test_every_fault_of_a_service_is_named_at_once(job):
    job.submit("plan", example("plan"))
    table = copy.deepcopy(FEES["tables"]["charges"])
    table["columns"] |= {"loan_id": "-> loans", "amount": "money"}
    table["actions"] = {"pay_charge": {"from": ["opened"], "to": "paid", "takes": ["method"]}}
    found = findings(job, "service-fees", FEES | {"tables": {"charges": table}})
    assert 'columns.loan_id: this service has no table "loans"' in found
    assert "columns.amount: 'money' is no kind of column" in found
    assert '"opened" is no status; did you mean "open"?' in found
    assert '"method" is no column' in found
    assert "none leads to the status written_off" in found


def test_every_fault_of_the_wiring_is_named_at_once_and_only_they_need_sending_again(unwired):
    good, wiring = answers()["wiring"], copy.deepcopy(answers()["wiring"])
    wiring["prepare"].append("UPDATE lending_loan SET status = 'out'")
    wiring["invariants"][1]["demonstration"]["mend"][0]["args"] = {"member": "${charge.member}"}
    wiring["invariants"].append({"name": "half", "policy": "Half a rule."})
    found = findings(unwired, "wiring", wiring)
    assert 'did you mean "lending_loans"?' in found
    assert '"write-off-suspends" has a step that is refused' in found
    assert '(at mend.0: {"call":"lending.suspend_member"' in found
    assert "invariants.half.sql: Field required" in found
    assert "lost-loan-is-charged" in unwired.brief("wiring").task

    mended = {"prepare": good["prepare"], "invariants": [SUSPENSION], "remove": ["half"]}
    assert findings(unwired, "wiring", mended) == ""
    assert unwired.steps() == []


def within_one_service(sql):
    step = {"select": "SELECT id FROM lending_loans WHERE status = 'out' ORDER BY id", "save": "loan"}
    moved = [
        {"call": "lending.update_loan", "args": {"id": "${loan.id}", "due_on": day}}
        for day in ("1999-01-01", "2026-06-01")
    ]
    shown = {"breach": [step, moved[0]], "mend": [moved[1]]}
    return {"name": "due-dates", "policy": "Keep due dates sane.", "sql": sql, "demonstration": shown}


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        (
            {"invariants": [within_one_service("SELECT id FROM lending_loans WHERE due_on < '2000'")]},
            "reads the tables of lending alone",
        ),
        (
            {
                "invariants": [
                    within_one_service("SELECT l.id FROM lending_loans l, fees_charges WHERE due_on < '2000'")
                ]
            },
            "is both broken and mended in lending",
        ),
        ({"remove": ["write-off-suspends"]}, "fewer than 2 of its own invariants work"),
        ({"remove": ["announce-loss"]}, "joins chat to lending and fees"),
        (
            {"reactions": [example("wiring")["reactions"][0] | {"when": "${new.status} = 'back'"}]},
            'no call of a demonstration sets off reaction "announce-loss"',
        ),
    ],
)
def test_one_failed_check_fails_the_world(unwired, change, finding):
    wiring = Rewiring(**change).over(Wiring(**answers()["wiring"]))
    assert finding in findings(unwired, "wiring", wiring.model_dump())
    assert unwired.steps() == ["wiring"]


def test_a_world_that_is_given_up_writes_nothing(unwired, tmp_path):
    unwired.give_up("wiring")
    assert not unwired.publish(Workspace(tmp_path)).succeeded
    assert not (tmp_path / "servers").exists()


def test_a_service_is_reopened_only_once(unwired):
    unwired.submit("wiring", {"redesign": {"fees": "It needs a due date."}})
    assert unwired.steps() == ["service-fees"]
    assert "It needs a due date." in unwired.brief("service-fees").task
    unwired.submit("service-fees", FEES)
    assert "reopened once already" in findings(unwired, "wiring", {"redesign": {"fees": "More."}})


def test_an_endpoint_that_stops_is_resumed_where_it_stopped(tmp_path, capsys):
    def run(*script):
        with Scripted(*script) as server, pytest.raises(SystemExit) as ended:
            options = ["--concurrency", "1", "--workspace", str(tmp_path), "--json", *server.flags]
            main(["planet", "county", SCENARIO, *options])
        return ended.value.code, capsys.readouterr()

    *first, last = map(say, answers().values())
    code, said = run(*first, fail(401))
    assert (code, said.out) == (2, "")
    assert not (tmp_path / "manifests").exists()
    code, said = run(say("I would rather not."), last)
    assert (code, json.loads(said.out)["services"]) == (0, ["lending", "fees", "chat"])
    assert "county: wiring: 1 finding, so it is asked again" in said.err


def test_the_benchmark_counts_an_endpoints_fault_apart_from_a_failure(monkeypatch, capsys):
    with Scripted(*[say("No.")] * 3, fail(401)) as server:
        monkeypatch.setattr(sys, "argv", ["benchmark", "ferry", "ski", *server.flags])
        scenarios = runpy.run_path(str(BENCHMARK), run_name="__main__")["SCENARIOS"]
    summary = json.loads(capsys.readouterr().out)
    assert len(set(scenarios.values())) == 30
    assert [summary[key] for key in ("errors", "succeeded", "given_up_at")] == [1, 0, {"plan": 1}]


@pytest.mark.parametrize(
    ("country", "said"),
    [
        ("Kenya", "people's names. American unless you give sample values: phones, addresses and towns."),
        ("Germany", "Local without sample values: people's names, phones, addresses and towns.\n"),
        ("Atlantis", "American unless you give sample values: people's names, phones"),
    ],
)
def test_a_services_brief_says_what_the_locale_gives(job, country, said):
    plan = copy.deepcopy(answers()["plan"])
    plan["company"]["country"] = country
    assert job.submit("plan", plan).accepted
    assert said in job.brief(job.steps()[0]).task
