"""Diagnosis names a planted weakness first, among other failures, and the next tasks concentrate on it."""

import pytest
from benchmarks.planted import FLAWS, Planted, weak_at_tool
from tests.tasks.desk import HOME, world

from worldfleet.arena.diagnosis.lessons import aim_of
from worldfleet.arena.diagnosis.run import diagnose
from worldfleet.formats.task import write_tasks
from worldfleet.graph.tools import ToolGraph
from worldfleet.tasks.synthesis.aims import Want, rivals
from worldfleet.tasks.synthesis.run import Order, make_tasks
from worldfleet.tasks.synthesis.views import Hardships

PROBE, AIMED = 30, 8
BUSY = Hardships(faults=0.1)


def written(name, file, count, **options):
    tasks = make_tasks(world(name), Order(count, **options)).tasks
    assert len(tasks) == count
    write_tasks(HOME[0] / file, tasks.values())
    return HOME[0] / file


@pytest.fixture(scope="module")
def probe():
    return written("helpdesk", "probe.jsonl", PROBE, hardships=BUSY)


def shares(flaw, probe, folder, on="helpdesk", **options):
    """The diagnosis, and the share of tasks on which the flaw shows, before and after aiming."""
    before, after = Planted(flaw, noise=0.15), Planted(flaw)
    diagnosis = diagnose(before.evaluate(probe, folder / "before"), HOME[0])
    aimed = written(on, "aimed.jsonl", AIMED, seed=1, aim=aim_of(diagnosis), **options)
    after.evaluate(aimed, folder / "after")
    return diagnosis, len(before.struck) / diagnosis.attempts, len(after.struck) / AIMED


@pytest.mark.parametrize(
    "kind",
    [
        pytest.param(kind, marks=() if kind == "damage" else pytest.mark.heavy)
        for kind in FLAWS
        if kind not in ("missed_follow_up", "ran_out")
    ],
)
def test_a_planted_kind_of_failure_is_named_and_aimed_at(kind, probe, tmp_path):
    diagnosis, before, after = shares(FLAWS[kind], probe, tmp_path)
    assert diagnosis.kinds[0].name == kind
    assert kind in diagnosis.guidelines[0].text
    assert after > before


@pytest.mark.heavy
def test_running_out_is_named_and_aimed_at(tmp_path):
    # Nearly every longer task has a look-up to loop on, aimed or not.
    probe = written("helpdesk", "easy.jsonl", PROBE, difficulty="easy")
    diagnosis, before, after = shares(FLAWS["ran_out"], probe, tmp_path, difficulty="easy")
    assert diagnosis.kinds[0].name == "ran_out"
    assert after > before


@pytest.mark.heavy
def test_missed_follow_ups_are_named_and_aimed_at(tmp_path):
    probe = written("saas", "company.jsonl", 16)
    diagnosis, before, after = shares(FLAWS["missed_follow_up"], probe, tmp_path, "saas")
    assert diagnosis.kinds[0].name == "missed_follow_up"
    assert before < 0.5 < after


@pytest.mark.parametrize(
    "tool", ["helpdesk.delete_ticket", pytest.param("helpdesk.list_agents", marks=pytest.mark.heavy)]
)
def test_a_planted_tool_is_named_and_aimed_at(tool, probe, tmp_path):
    diagnosis, before, after = shares(weak_at_tool(tool), probe, tmp_path)
    assert diagnosis.tools[0].name == tool
    assert diagnosis.tools[0].failed >= round(before * PROBE)
    assert before < 0.5 < after


def test_a_tool_that_only_accompanies_a_weak_one_is_not_blamed(probe, tmp_path):
    run = Planted(weak_at_tool("helpdesk.update_ticket")).evaluate(probe, tmp_path / "run")
    assert [one.name for one in diagnose(run, HOME[0]).tools] == ["helpdesk.update_ticket"]


def test_an_aim_steers_and_does_not_only_filter():
    made = make_tasks(world(), Order(AIMED, aim=(Want("values", 1, {"helpdesk.create_customer": 1}),)))
    assert all("create_customer" in [step.tool for step in task.solution] for task in made.tasks.values())
    assert (len(made.tasks), made.rejections["it is off target"] < AIMED / 2) == (AIMED, True)


@pytest.mark.heavy
def test_a_world_without_the_weak_tool_gets_the_trait_and_one_without_the_trait_gives_nothing():
    asking = make_tasks(world(), Order(3, aim=(Want("question", 1, {"crm.get_deal": 1}),)))
    assert [task.answer is not None for task in asking.tasks.values()] == [True] * 3
    assert make_tasks(world(), Order(3, aim=(Want("follow_up", 1, {}),))).tasks == {}


@pytest.mark.heavy
def test_what_an_order_rules_out_gives_way_to_the_next_best():
    aim = (Want("indirect", 1, {"helpdesk.delete_ticket": 1}),)
    tasks = make_tasks(world(), Order(2, kinds=("graph",), difficulty="easy", aim=aim)).tasks.values()
    assert [(task.chain, task.solution[-1].tool) for task in tasks] == [(2, "delete_ticket")] * 2


@pytest.mark.heavy
def test_few_shown_tools_include_those_that_could_be_mistaken():
    aim = (Want("rivals", 1, {"helpdesk.update_ticket": 1}),)
    order = Order(3, difficulty="easy", hardships=Hardships(max_tools=3), aim=aim)
    graph = ToolGraph(world())
    for task in make_tasks(world(), order).tasks.values():
        used = {step.tool for step in task.solution}
        alike = {name for tool in used for _, name in rivals(graph, "helpdesk", tool)}
        assert set() < set(task.view.tools["helpdesk"]) - used <= alike
