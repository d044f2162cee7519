from pathlib import Path

import httpx2
import pytest
from tests.commands import succeed

import worldfleet
from worldfleet import BadInput


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("api")


@pytest.fixture(scope="module")
def world(home):
    return worldfleet.load("helpdesk", workspace=str(home))


@pytest.fixture(scope="module")
def tasks(home):
    file = home / "tasks.jsonl"
    succeed("tasks", "helpdesk", "--count", 1, "--difficulty", "easy", "--out", file, "--workspace", home)
    return worldfleet.read_tasks(file)


def test_named_episodes_are_listed_verified_and_deleted(world):
    with world.episode("mine") as episode:
        assert episode.call("helpdesk", "create_tag", {"name": "new"}).ok
    assert (world.episodes(), world.verify("mine").replayed) == (["mine"], 1)
    world.delete_episode("mine")
    assert world.episodes() == []


def test_a_fleet_offers_its_tasks_and_keeps_to_its_limit(world, tasks):
    with world.serve(tasks=tasks, max_episodes=1) as fleet:
        headers = {"Authorization": f"Bearer {fleet.token}"}
        with httpx2.Client(base_url=fleet.origin, headers=headers, trust_env=False) as http:
            answers = [http.post("/api/episodes", json={"task": tasks[0].id}) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [201, 429]


@pytest.mark.parametrize(
    ("mistake", "remedy"),
    [
        (lambda world, task: worldfleet.World("helpdesk"), "worldfleet.load"),
        (lambda world, task: worldfleet.load(Path("manifests/shop.yaml")), "workspace=DIR"),
        (lambda world, task: world.episode(task=task.id), "read_tasks"),
        (lambda world, task: world.episode(task=task.model_dump()), "read_tasks"),
        (lambda world, task: world.episode("main", task=task), "give only `task`"),
        (lambda world, task: world.serve(tasks="tasks.jsonl"), "read_tasks"),
        (lambda world, task: world.serve(tasks=Path("tasks.jsonl")), "read_tasks"),
    ],
)
def test_a_newcomers_mistake_is_told_its_remedy(world, tasks, mistake, remedy):
    with pytest.raises(BadInput, match=remedy):
        mistake(world, tasks[0])


def test_a_result_is_true_only_if_the_call_succeeded(world):
    episode = world.episode()
    assert [bool(episode.call("helpdesk", "create_tag", args)) for args in ({"name": "a"}, {})] == [
        True,
        False,
    ]


def test_a_misspelt_parameter_cannot_pass_for_a_call_that_was_never_made(world):
    with pytest.raises(BadInput, match='did you mean "ticket_id"'):
        world.episode().assert_called("helpdesk", "get_ticket", {"ticketId": "1"}, times=0)
