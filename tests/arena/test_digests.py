from tests.arena.chores import note

from worldfleet.formats.digests import digest_of
from worldfleet.formats.task import Step, Task


def test_a_field_that_a_later_release_adds_leaves_a_digest_as_it_was():
    class LaterStep(Step):
        pause: int = 0

    class LaterTask(Task):
        tags: list[str] = []
        solution: list[LaterStep]

    task = note("alpha", "0")
    assert digest_of([LaterTask(**task.to_data())]) == digest_of([task])
    assert digest_of([LaterTask(**task.to_data(), tags=["new"])]) != digest_of([task])


def test_a_digest_is_the_one_that_stored_runs_hold():
    task = Task(id="a", world="w", world_digest="0", instruction="Why?", answer=1, solution=[], checks={})
    assert digest_of([task]) == "d58b2d2d78e4842d5dc96fe4e26d23fe"
