"""The scripted endpoint stands for no model: these test control flow and faults."""

import json

import pytest
from tests.build.authoring.library import BY_RULES, CODE, PLANS, TESTS, TOOLS
from tests.llm.scripted import Scripted, fail, overflow, say

from worldfleet.cli.main import main

ALL = [tool["name"] for tool in TOOLS]
ANSWERS = [say(PLANS), say(TESTS), say(CODE)]


@pytest.fixture
def run(at, capsys):
    """Runs a command on the library as the rules made it, and gives its status, output and errors."""
    root = at("rules").workspace.root

    def run(*arguments):
        with pytest.raises(SystemExit) as ended:
            main([*map(str, arguments), "--workspace", str(root), "--json"])
        out, err = capsys.readouterr()
        return ended.value.code, out and json.loads(out), err

    return run


def author(run, server, *options):
    status, result, errors = run("generate", "--author", "model", *server.flags, *options)
    return status, [tool["name"] for tool in result["services"][0]["tools"] if tool["kept"]], errors


def test_a_model_is_asked_once_and_then_found_in_the_cache(run, stages):
    with Scripted(*ANSWERS) as server:
        status, kept, errors = author(run, server)
        assert (status, kept) == (0, ALL)
        assert "model: 3 requests, 30 tokens in, 15 out; 0 from the cache" in errors
        assert "corrected it already" in author(run, server)[2]

        status, kept, errors = author(run, server, stages / "library.json", "--force")
        assert (kept, len(server.requests)) == (ALL, 3)
        assert "3 from the cache" in errors


def test_a_spent_budget_leaves_the_rules_twin_and_a_draft_to_resume(run):
    with Scripted(*ANSWERS) as server:
        status, kept, errors = author(run, server, "--budget", 20)
        assert (status, kept, len(server.requests)) == (1, BY_RULES, 2)
        assert "raise --budget" in errors

        status, kept, errors = author(run, server)
        assert (status, kept, len(server.requests)) == (0, ALL, 3)
        assert "resuming" in errors and "0 from the cache" in errors


def test_bad_replies_and_a_lack_of_structured_output_are_survived_and_traced(run, tmp_path):
    fenced = f"Here {{it}} is:\n```json\n{json.dumps(PLANS)}\n```"
    replies = iter([say('{"tools": {"zap', finish="length"), say("Sorry."), say(fenced), *ANSWERS[1:]])

    def plain_text_only(request):
        return (
            fail(400, "response_format is not supported") if "response_format" in request else next(replies)
        )

    with Scripted(plain_text_only) as server:
        assert author(run, server)[:2] == (0, ALL)

    out = tmp_path / "traces.jsonl"
    assert run("export-traces", "--out", out)[1]["conversations"] == 3
    first = json.loads(out.read_text().splitlines()[0])
    assert [message["role"] for message in first["messages"]] == ["system", "user", "assistant"]
    assert (first["messages"][2]["content"], first["round"], first["outcome"]) == (fenced, 3, "succeeded")
    run("export-traces", "library", "--all", "--out", out)
    assert "ends before it is complete" in json.loads(out.read_text().splitlines()[0])["findings"][0]


def test_a_useless_model_is_asked_a_bounded_number_of_times(run):
    with Scripted(overflow(), say("[]")) as server:
        status, kept, errors = author(run, server)
    assert (status, kept, len(server.requests)) == (0, BY_RULES, 4)
    assert "blueprint-1: skipped, since it is too long" in errors
    assert "the model changed nothing" in errors


def test_a_step_that_failed_is_asked_afresh_and_not_of_the_cache(run):
    with Scripted(*[say("No.")] * 6, *ANSWERS) as server:
        assert author(run, server)[:2] == (0, BY_RULES)
        assert author(run, server)[:2] == (0, ALL)


def test_a_wrong_key_is_an_error_and_not_a_verdict(run):
    with Scripted(fail(401, "bad key")) as server:
        status, kept, errors = author(run, server)
    assert (status, kept) == (2, BY_RULES)
    assert "check --api-key" in errors


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["generate", "--model", "m"], "add --author model"),
        (["generate", "--author", "model"], "no model is named"),
        (["export-traces", "--out", "unwritten.jsonl"], "holds no construction traces"),
    ],
)
def test_a_misuse_is_named(run, arguments, message):
    status, _, errors = run(*arguments)
    assert status == 2 and message in errors
