"""The endpoint is scripted, and stands for no model."""

import json
from pathlib import Path

import pytest
from tests.arena.chores import diligent_but, note, result
from tests.arena.transitions.shop import oracle
from tests.fleet.office import NOTES
from tests.llm.scripted import Scripted, fail, overflow, say, use

import worldfleet
from worldfleet.arena.transitions import predicting
from worldfleet.formats.task import write_tasks
from worldfleet.formats.transitions import read_transitions

OUT = Path("transitions.jsonl")


def export(run, *sources):
    return result(run("transitions", "export", *sources, "--out", OUT, "--json"))


@pytest.fixture
def transitions(run, office):
    """Of the episode `main`: two writes, a read and a refusal."""
    with worldfleet.load("office", workspace=office).episode("main") as episode:
        made = episode.call("notes", "create_note", {"title": "Quokka"}).value
        for tool in "get_note", "delete_note", "get_note":
            episode.call("notes", tool, {"id": made["id"]})
    assert export(run, "office", "--episode", "main")["kinds"] == {"write": 2, "read": 1, "refusal": 1}
    return read_transitions(OUT)


def score(run, server, *more):
    return run("transitions", "score", OUT, *server.flags, "--concurrency", 1, "--json", *more)


def exact(figures):
    return figures["overall"]["exact"]["value"]


def test_a_solution_gives_real_names_and_leaves_out_planted_faults_and_repeats(run, digest):
    view = {
        "names": {"notes": {"create_note": "tool_1"}},
        "faults": [{"service": "notes", "tool": "create_note"}],
    }
    masked = [{"service": "notes", "tool": "tool_1", "arguments": {"title": "a"}}]
    write_tasks(Path("t.jsonl"), [note("a", digest, view=view, solution=masked), note("a", digest, id="b")])
    assert export(run, "t.jsonl")["left_out"] == {"it repeats an earlier call on the same rows": 1}
    assert [(one.tool, one.kind, one.source) for one in read_transitions(OUT)] == [
        ("create_note", "write", "task a")
    ]


def test_a_run_gives_the_calls_that_reached_the_world(run, chores):
    stray = use(("notes__get_note", {"id": "n99"}), ("no_such_tool", {}), ("notes__get_note", "{"))
    with Scripted(diligent_but(beta=stray)) as server:
        run("eval", chores, *server.flags, "--max-turns", 2, "--out", "run")
    assert export(run, "run")["kinds"] == {"write": 2, "refusal": 1}
    assert read_transitions(OUT)[1].source == "task beta, sample 0"


def test_a_call_that_edited_code_would_not_repeat_is_left_out(run, office, transitions):
    code = office / "servers/notes/tools.py"
    body = 'return db.get("notes", args["id"]) | {"more": 1}'
    code.write_text(f"{code.read_text()}\n\ndef get_note(db, args):\n    {body}\n")
    assert export(run, "office", "--episode", "main")["left_out"] == {
        "the tool no longer does what it did": 1
    }


def test_an_episode_of_an_earlier_schema_is_refused_and_left_alone(run, office, transitions):
    (office / "servers/notes/blueprint.yaml").write_text(
        NOTES.replace("noun: note", "noun: note\n    rows: 5")
    )
    run("generate", "--name", "notes", "--force")
    done = run("transitions", "export", "office", "--episode", "main", "--out", OUT)
    assert (done.returncode, "earlier schema" in done.stderr) == (2, True)
    assert run("episode", "list", "office").stdout == "main\n"
    assert read_transitions(OUT) == transitions


def test_a_conversation_teaches_the_reply_that_scoring_wants(run, transitions):
    run("transitions", "export", "office", "--episode", "main", "--chat", "--out", "chat.jsonl")
    taught = [json.loads(line)["messages"] for line in Path("chat.jsonl").read_text().splitlines()]
    with Scripted(*(say(messages[2]["content"]) for messages in taught)) as server:
        assert exact(result(score(run, server))) == 1
    assert [request["messages"] for request in server.requests] == [messages[:2] for messages in taught]
    assert "n4" not in taught[0][1]["content"]


def test_an_oracle_scores_1_and_the_baselines_do_not(run, transitions):
    with Scripted(oracle(transitions)) as server:
        done = score(run, server)
        text = run("transitions", "score", OUT, *server.flags).stdout
    figures = result(done)
    assert (done.returncode, figures["mistakes"], len(server.requests)) == (0, [], 4)
    assert figures["overall"]["exact"] == {"value": 1, "low": 0.510109, "high": 1, "count": 4}
    assert {name: exact(one) for name, one in figures["baselines"].items()} == {
        "nothing changes": 0,
        "always refuses": 0.25,
        "echoes the row": 0.25,
    }
    assert figures["baselines"]["nothing changes"]["overall"]["changes"]["value"] == 0.5
    assert "100.0% (51.0-100.0)" in text


def test_a_planted_weakness_shows_in_its_tool_and_its_kind(run, transitions):
    def forgets_deletes(transition, outcome):
        outcome["changes"] = [] if transition.tool == "delete_note" else outcome["changes"]

    with Scripted(oracle(transitions, forgets_deletes)) as server:
        figures = result(score(run, server))
    rates = figures["by_tool"] | figures["by_kind"]
    assert {name: own["exact"]["value"] for name, own in rates.items() if own["exact"]["value"] < 1} == {
        "notes.delete_note": 0,
        "write": 0.5,
    }
    assert [one["message"] for one in figures["mistakes"]] == ["the delete of notes n4 is missing"]


def test_an_endpoints_fault_is_an_error_and_nonsense_is_a_zero(run, transitions):
    troubles = dict(
        zip([one.id for one in transitions], [fail(500), overflow(), say("No idea.")], strict=False)
    )
    with Scripted(oracle(transitions, lambda one, _: troubles.get(one.id))) as server:
        first = score(run, server)
        troubles.clear()
        asked, second = len(server.requests), score(run, server)
    assert (first.returncode, len(result(first)["errors"]), exact(result(first))) == (1, 2, 0.5)
    assert (second.returncode, exact(result(second)), len(server.requests) - asked) == (0, 0.75, 2)


def test_a_spent_budget_or_an_outage_stops_it(run, transitions, monkeypatch):
    monkeypatch.setattr(predicting, "OUTAGE", 2)
    with Scripted(oracle(transitions)) as server, Scripted(fail(500)) as broken:
        thrifty, unlucky = score(run, server, "--budget", 20), score(run, broken)
    assert (thrifty.returncode, result(thrifty)["scored"], result(thrifty)["pending"]) == (1, 2, 2)
    assert (unlucky.returncode, result(unlucky)["overall"], result(unlucky)["pending"]) == (1, {}, 2)


def test_a_wrong_key_is_bad_input(run, transitions):
    with Scripted(fail(401)) as server:
        done = score(run, server)
    assert (done.returncode, done.stdout, len(server.requests)) == (2, "", 1)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "holds no transitions"),
        ("{", ":1: not JSON"),
        ('{"version": 2}', "upgrade"),
        ("[]", "without --chat"),
    ],
)
def test_a_file_that_is_not_of_transitions_is_refused(run, text, said):
    OUT.write_text(text)
    done = run("transitions", "score", OUT)
    assert (done.returncode, said in done.stderr) == (2, True)


def test_the_tasks_are_never_overwritten(run, chores):
    before = chores.read_bytes()
    assert run("transitions", "export", chores, "--out", chores).returncode == 2
    assert chores.read_bytes() == before
