import json
from itertools import product
from random import Random

import pytest

from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Checks, Step, Task, read_tasks, write_tasks
from worldfleet.tasks.sets.leakage import NEAR, alike, leakage
from worldfleet.tasks.sets.splitting import split


def task(name, world="w", services=("s",), pattern=None, instruction=None, digest=None):
    return Task(
        id=name,
        world=world,
        world_digest=digest or world,
        pattern=pattern or name,
        instruction=instruction or f"do {name}",
        answer=1,
        solution=[Step(service=service, tool="t") for service in services],
        checks=Checks(),
    )


def test_each_kind_of_leak_is_found_and_a_handbook_is_none():
    first = [task("a", "shop", ["mail", "handbook"], "p", "Please refund invoice IN_1.")]
    second = [task("b", "copy", ["mail", "handbook"], "p", "Could you refund invoice in_1?", digest="shop")]
    found = leakage(first, second)
    assert [one.name for one in (*found.worlds, *found.services, *found.patterns)] == ["copy", "mail", "p"]
    assert [(one.first, one.second) for one in found.instructions] == [("a", "b")]
    assert not leakage(first, [task("c", "other", ["handbook"])]).leaks("world")


def test_text_without_spaces_can_be_near_too():
    one, other = (task(end, instruction=f"請求書を払い戻して、契約を終了{end}") for end in "ねよ")
    assert len(list(alike([one], [other]))) == 1


def test_the_index_misses_no_pair_that_comparing_all_would_find():
    rng = Random(0)
    sets = [set(rng.sample("abcdefghijklm", rng.randint(3, 11))) for _ in range(200)]
    tasks = [task(str(at), instruction=" ".join(words)) for at, words in enumerate(sets)]
    pairs = product(enumerate(sets[:100]), sets[100:])
    expected = {str(at) for (at, one), other in pairs if len(one & other) / len(one | other) >= NEAR}
    assert {one.first for one in alike(tasks[:100], tasks[100:])} == expected != set()


@pytest.mark.parametrize(("seed", "by"), list(product(range(4), ["world", "pattern"])))
def test_a_split_never_leaks_and_accounts_for_every_task(seed, by):
    rng = Random(seed)
    tasks = [
        task(
            f"{world}-{number}",
            f"w{world}",
            [f"s{world}", *["chat"] * (rng.random() < 0.2)],
            f"p{rng.randrange(300)}",
            f"job {rng.randrange(500)}",
        )
        for world, number in product(range(10), range(20))
    ]
    result = split(tasks, 0.2, by, seed)
    assert not leakage(result.train, result.test).leaks(by)
    ids = [*(one.id for one in (*result.train, *result.test)), *result.dropped]
    assert sorted(ids) == sorted(one.id for one in tasks)
    assert 0.1 < len(result.test) / (len(result.test) + len(result.train)) < 0.3
    assert result == split(tasks, 0.2, by, seed)


def test_worlds_that_share_a_service_stay_together_where_that_drops_nothing():
    tasks = [
        task(f"t{world}{at}", f"w{world}", [f"s{world // 2}"]) for world, at in product(range(10), range(3))
    ]
    result = split(tasks, 0.2, "world", 0)
    assert (len(result.train), len(result.test), result.dropped) == (24, 6, {})


def test_worlds_that_share_everything_cannot_be_split():
    with pytest.raises(BadInput, match="share too much"):
        split([task("a", "one"), task("b", "two")], 0.5, "world", 0)


def test_a_single_world_is_split_by_pattern_when_the_user_says_so(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_tasks(tmp_path / "all", [task(f"t{at}", pattern=f"p{at // 2}") for at in range(20)])
    command = ["taskset", "split", "all", "--train", "a", "--test", "b"]
    refused = run(*command)
    assert (refused.returncode, "--by pattern" in refused.stderr) == (2, True)
    assert run(*command[:-1], "all", "--by", "pattern").returncode == 2
    assert json.loads(run(*command, "--by", "pattern", "--json").stdout)["dropped"] == {}
    assert [len(read_tasks(name)) for name in ("all", "a", "b")] == [20, 16, 4]
    assert run("taskset", "leakage", "a", "b").returncode == 1
    assert run("taskset", "leakage", "a", "b", "--by", "pattern").returncode == 0
    assert run("taskset", "leakage", "a", "all", "--by", "pattern").returncode == 1
