import shutil
from itertools import count
from random import Random

import pytest
from filelock import FileLock
from tests.arena.rounds.town import NOUNS, Crash, Pupil, arena, comparable, learned

from worldfleet.arena.rounds.stock import Stock
from worldfleet.arena.rounds.supply import apportion
from worldfleet.build import loading
from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import read_tasks, write_tasks
from worldfleet.tasks.sets.leakage import leakage
from worldfleet.tasks.synthesis.run import Order, make_tasks


def sets_of(folder):
    return {
        path.parent.relative_to(folder).as_posix(): read_tasks(path)
        for path in folder.rglob("tasks.jsonl")
        if (path.parent / "bases").exists()
    }


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*") if ".worldfleet" not in path.parts}


def test_a_planted_world_is_named_complexified_and_trained_on_and_the_control_is_not_aimed(played):
    folder, results, weak = played
    first, second = results.rounds
    assert [one.name for one in first.weak_worlds] == [weak]
    assert first.growth.rounds == {weak: 1}
    assert first.arms["targeted"].tasks == {weak: 8}
    assert first.arms["control"].tasks == dict.fromkeys(first.worlds, 2)
    assert (first.probe.rate.value, second.probe.rate.value) == (0.75, 1)
    assert [learned(folder / arm.weights) for arm in second.arms.values()] == [{weak}, set()]


def test_tasks_are_fresh_and_none_leaks_into_the_held_out_set(played):
    sets = sets_of(played[0])
    held_out = sets.pop("held-out")
    assert len(sets) == 6
    assert not leakage([task for own in sets.values() for task in own], held_out).leaks("world")
    for other in "targeted", "control":
        ids = [task.id for name, own in sets.items() if other not in name for task in own]
        assert len(ids) == len(set(ids)) == 32


def test_every_run_replays_after_its_world_was_complexified(played, run):
    folder, _, weak = played
    sets = sets_of(folder)
    digests = [
        {task.world_digest for task in sets[name] if task.world == weak}
        for name in ("round-1/probe", "round-2/control/tasks", "round-1/targeted/tasks", "round-2/probe")
    ]
    assert digests[0] == digests[1] != digests[2] == digests[3]
    assert [run("replay", path.parent).returncode for path in folder.rglob("run.json")] == [0] * 7


@pytest.mark.heavy
def test_the_users_files_are_neither_changed_nor_needed_again(town, tmp_path):
    before = files_of(town)
    arena(tmp_path / "a", town, Pupil(("mail",)), rounds=1, control=False)
    assert files_of(town) == before
    shutil.rmtree(town / "servers")
    assert len(arena(tmp_path / "a", town, Pupil(("mail",)), rounds=1).rounds[0].arms) == 2


@pytest.mark.heavy
def test_a_crash_at_every_stage_in_turn_ends_as_if_there_had_been_none(played, gated_town, tmp_path):
    stages, pupil = [], Pupil(("mail",))

    def crash_at_each_new(stage):
        if stage not in stages:
            stages.append(stage)
            raise Crash

    for crashes in count():  # noqa: B007
        try:
            results = arena(tmp_path / "two", gated_town, pupil, crash_at_each_new)
            break
        except Crash:
            continue
    assert crashes == 19
    assert len(pupil.calls) == len(set(pupil.calls)) == 11
    assert comparable(results, tmp_path / "two") == comparable(played[1], played[0])


@pytest.mark.heavy
def test_with_nothing_to_aim_at_the_arms_share_their_work(gated_town, tmp_path):
    [only] = arena(tmp_path / "a", gated_town, pupil := Pupil(), rounds=1).rounds
    assert only.arms["control"] == only.arms["targeted"]
    assert [out.name for out in pupil.calls] == ["before", "probe-run", "training", "held-out-run"]
    assert only.lead.low < only.lead.value == 0 < only.lead.high


@pytest.mark.parametrize(
    ("other", "said"),
    [
        ({"recipe": {"steps": 1, "seed": 1}}, "seed 0, not 1"),
        ({"rounds": 1}, "rounds 2, not 1"),
        ({"control": False}, "control on, not off"),
        ({"recipe": {"steps": 2}}, "steps 1, not 2"),
    ],
)
def test_other_settings_are_refused_and_change_nothing(played, gated_town, other, said):
    before = files_of(played[0])
    with pytest.raises(BadInput, match=said):
        arena(played[0], gated_town, Pupil(), **other)
    assert files_of(played[0]) == before


@pytest.mark.heavy
def test_a_mistaken_first_command_can_be_corrected_in_place(gated_town, tmp_path):
    for pool, said in (["male"], 'did you mean "mail"'), (["mail"], "--by pattern"):
        with pytest.raises(BadInput, match=said):
            arena(tmp_path / "a", gated_town, Pupil(), pool=pool)
    results = arena(tmp_path / "a", gated_town, Pupil(), pool=["mail"], by="pattern", rounds=1)
    sets = sets_of(tmp_path / "a")
    assert results.held_out_worlds == list(results.rounds[0].worlds) == ["mail"]
    assert not leakage(sets["round-1/targeted/tasks"], sets["held-out"]).leaks("pattern")


def test_a_folder_that_is_in_use_or_holds_other_things_is_refused(played, gated_town):
    with pytest.raises(BadInput, match="neither an empty folder nor an arena"):
        arena(gated_town, gated_town, Pupil())
    with FileLock(played[0] / ".lock"), pytest.raises(BadInput, match="another command"):
        arena(played[0], gated_town, Pupil())


@pytest.mark.heavy
def test_ones_own_held_out_set_keeps_its_world_out_of_training_and_a_leak_stops_the_arena(town, tmp_path):
    tasks = list(make_tasks(loading.load("agenda", workspace=town), Order(3)).tasks.values())
    write_tasks(file := tmp_path / "mine.jsonl", tasks)
    results = arena(tmp_path / "a", town, Pupil(), own_set=file, rounds=1, worlds_per_round=9)
    assert results.before.passed.keys() == {task.id for task in tasks}
    assert results.rounds[0].worlds.keys() == NOUNS.keys() - {"agenda"}
    write_tasks(tmp_path / "a/round-1/targeted/tasks/tasks.jsonl", tasks[:1])
    with pytest.raises(BadInput, match="leaks into the held-out set"):
        arena(tmp_path / "a", town, Pupil(), own_set=file, rounds=1, worlds_per_round=9)


def test_a_sample_takes_each_category_before_any_twice(played):
    stock = Stock(played[0] / "worlds")
    categories = {one.category for one in stock.worlds.values()}
    assert 2 < len(categories) < len(NOUNS)
    for seed in range(10):
        sample = stock.sample(NOUNS, len(categories), Random(seed))
        assert {stock.worlds[name].category for name in sample} == categories


def test_shares_become_whole_numbers_that_add_up():
    assert apportion(10, {"a": 0.61, "b": 0.38, "c": 0.01}) == {"a": 6, "b": 4}
    assert apportion(2, dict.fromkeys("abc", 1)) == {"a": 1, "b": 1}
