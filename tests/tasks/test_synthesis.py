import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from tests.tasks.desk import HOME, attempt, world

import worldfleet
from worldfleet.cli.main import main
from worldfleet.formats.task import Task
from worldfleet.graph.tools import ToolGraph
from worldfleet.tasks.episode import start
from worldfleet.tasks.synthesis.instructions import instruction
from worldfleet.tasks.synthesis.phrasing import phrase
from worldfleet.tasks.synthesis.run import Order, make_tasks
from worldfleet.tasks.synthesis.story import Story
from worldfleet.tasks.synthesis.writing import ask_for, try_call


def made(name, count, **options):
    tasks = list(make_tasks(world(name), Order(count, **options)).tasks.values())
    assert len(tasks) == count
    return tasks


def replayed(task, steps):
    episode = start(world(task.world), task)
    assert [episode.call(one.service, one.tool, one.arguments).error for one in steps] == [None] * len(steps)
    return episode


@pytest.mark.parametrize("kind", ["graph", "program", "policy", "repair", "decline"])
def test_each_kind_pays_its_solutions_and_not_idleness(kind):
    for task in made("saas", 5, kinds=(kind,)):
        task = Task.model_validate_json(task.to_line())
        assert task.kind == kind
        assert attempt(task).reward == 0
        for steps in task.solution, *task.other_solutions:
            assert replayed(task, steps).score(task.answer).reward == 1
        assert not any(tool.name in task.instruction for tool in world("saas").tools())
        if kind in ("policy", "repair"):
            assert task.checks.goals
        if kind == "program":
            assert "for row in rows" in task.program
            assert "def verify" in task.checks.script


def test_hard_tasks_are_long_and_reach_rows_through_others():
    tasks = made("helpdesk", 6, difficulty="hard")
    assert min(task.chain for task in tasks) > 5
    assert any(re.search(r"the \w+ (of|whose) .*the \w+ \"", task.instruction) for task in tasks)


def test_a_world_gives_what_it_has_and_then_stops():
    result = make_tasks(world(), Order(3, kinds=("policy",)))
    assert (result.tasks, result.exhausted) == ({}, True)


def test_the_same_seed_gives_the_same_file_in_any_process(tmp_path):
    def file(seed, hash_seed):
        out = tmp_path / f"{seed}-{hash_seed}.jsonl"
        command = [
            sys.executable,
            "-m",
            "worldfleet",
            "tasks",
            "helpdesk",
            "--count",
            "12",
            "--out",
            out,
            "--seed",
            seed,
        ]
        subprocess.run(
            command,
            cwd=HOME[0],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            check=True,
            capture_output=True,
        )
        return out.read_text()

    assert file("1", "1") == file("1", "2") != file("2", "1")


class TestCommand:
    @pytest.fixture
    def run(self, tmp_path, monkeypatch, capsys):
        monkeypatch.chdir(tmp_path)

        def run(*arguments):
            with pytest.raises(SystemExit) as ended:
                main(["tasks", *arguments])
            return ended.value.code, *capsys.readouterr()

        return run

    def test_it_writes_the_contracts_fields(self, run, tmp_path):
        code, out, _ = run(
            "helpdesk", "--count", "4", "--out", "a/t.jsonl", "--json", "--max-tools", "6", "--mask"
        )
        assert (code, json.loads(out)["tasks"]) == (0, 4)
        line = json.loads((tmp_path / "a/t.jsonl").read_text().splitlines()[0])
        assert line.keys() >= {
            "version",
            "id",
            "world",
            "world_digest",
            "setup",
            "instruction",
            "answer",
            "solution",
        }
        assert line["solution"][0].keys() == {"service", "tool", "arguments"}
        tasks = worldfleet.read_tasks("a/t.jsonl")
        assert [len(start(world(), task).tools()) for task in tasks] == [6] * 4

    def test_with_nothing_to_write_it_keeps_the_old_file(self, run, tmp_path):
        (tmp_path / "t.jsonl").write_text("mine")
        code, _, err = run("helpdesk", "--kind", "policy", "--out", "t.jsonl")
        assert (code, (tmp_path / "t.jsonl").read_text()) == (1, "mine")
        assert "helpdesk gave 0 of 20 tasks" in err

    @pytest.mark.parametrize(
        ("arguments", "said"),
        [
            (["sass", "--out", "t"], 'did you mean "saas"'),
            (["saas", "--out", "."], "is a folder"),
            (["saas", "--out", "t", "--count", "0"], "--count"),
            (["saas", "--out", "t", "--kind", "odd"], "graph"),
        ],
    )
    def test_bad_input_is_named(self, run, arguments, said):
        code, _, err = run(*arguments)
        assert (code, said in err) == (2, True)


class TestWording:
    @pytest.fixture
    def story(self):
        return Story.begin(graph_of("workplace"), Random(0))

    def asked(self, story, service, tool, **args):
        return ask_for(story, try_call(story, story.graph.tools[service, tool], args), 0)

    def test_a_removal_that_leaves_an_audit_line_is_asked_for_as_a_removal(self, story):
        [row] = story.records.episode.sql(
            "SELECT * FROM identity_memberships WHERE group_name = 'sales' LIMIT 1"
        )
        text = self.asked(
            story, "identity", "remove_group_member", account_id=row["account_id"], group_name="sales"
        )
        assert re.fullmatch(r'remove the membership that joins the account .+ and the group .*"sales"', text)

    def test_a_request_that_the_handbook_reserves_says_that_it_was_cleared(self, story):
        [row] = story.records.episode.sql(
            "SELECT r.id, e.manager_id FROM hr_leave_requests r JOIN hr_employees e ON e.id = r.employee_id"
            " WHERE r.status = 'pending' LIMIT 1"
        )
        args = {"request_id": row["id"], "decision": "approved", "reviewer_id": row["manager_id"]}
        story.clauses.append(self.asked(story, "hr", "review_leave_request", **args))
        assert "Any approval that this needs has been given" in instruction(story)


def test_two_tools_that_fill_one_table_are_asked_for_in_different_words():
    graph = graph_of("helpdesk")
    deed = try_call(Story.begin(graph, Random(0)), graph.tools["helpdesk", "create_tag"], {"name": "x"}).deed
    renamed = (
        replace(deed, tool=replace(deed.tool, name=name)) for name in ("create_tag", "create_tag_alias")
    )
    assert [phrase(one, {}, graph.records.entities) for one in renamed] == [
        'create a tag, with the name "x"',
        'create a tag alias, with the name "x"',
    ]


@cache
def graph_of(name):
    return ToolGraph(world(name))
