import json

import pytest
from tests.tasks.desk import urgent_task

from worldfleet import BadInput, read_tasks


@pytest.fixture(scope="module")
def task():
    return urgent_task()


def test_a_file_saved_on_windows_reads_the_same(task, tmp_path):
    (tmp_path / "t.jsonl").write_bytes(f"\n{task.to_line()}\n".replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_tasks(tmp_path / "t.jsonl") == [task]


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (lambda data: data | {"version": 2}, ":2: has format version 2"),
        (lambda data: data | {"checks": {}}, ":2: checks: nothing is checked"),
        (lambda data: data | {"solutoin": []}, ":2: solutoin"),
        (lambda data: [data], ":2: is not a JSON object"),
        (lambda data: data, "is used twice"),
    ],
)
def test_a_bad_line_is_named(task, tmp_path, edit, said):
    (tmp_path / "t.jsonl").write_text(task.to_line() + json.dumps(edit(task.to_data())))
    with pytest.raises(BadInput, match=said):
        read_tasks(tmp_path / "t.jsonl")


def test_written_tasks_are_sent_to_the_proof(tmp_path):
    (tmp_path / "mine.yaml").write_text("world: saas\n")
    with pytest.raises(BadInput, match="taskset prove"):
        read_tasks(tmp_path / "mine.yaml")


@pytest.mark.parametrize(("text", "said"), [("", "holds no tasks"), ('{"id":', ":1: not JSON")])
def test_a_file_that_is_not_tasks_is_named(tmp_path, text, said):
    (tmp_path / "t.jsonl").write_text(text)
    with pytest.raises(BadInput, match=said):
        read_tasks(tmp_path / "t.jsonl")
