import pytest

from worldfleet.formats.errors import BadInput, NewerFormat
from worldfleet.formats.run import Cause, Run, Settings, Trajectory, find_runs
from worldfleet.formats.workspace import Workspace

FACTS = {"task": "t", "world": "w", "kind": "graph", "difficulty": "easy"}
PASSED = Trajectory(**FACTS, reward=1, answer="Zoë \u2028 \ud800")
FAULTED = Trajectory(**FACTS, error=Cause(kind="endpoint", message="down"))


def run_of(root, *lines):
    (folder := root / "runs/one").mkdir(parents=True)
    (folder / "run.json").write_text(Settings(agent="idle").to_json())
    (folder / "trajectories.jsonl").write_bytes(b"".join(lines))
    return Run.read(*find_runs(Workspace(root)))


def test_a_later_attempt_replaces_an_error(tmp_path):
    run = run_of(tmp_path, FAULTED.to_line(), PASSED.to_line())
    assert (list(run.attempts()), run.trajectories()) == ([FAULTED, PASSED], [PASSED])


def test_a_half_written_last_line_is_not_read(tmp_path):
    assert run_of(tmp_path, FAULTED.to_line(), PASSED.to_line()[:-9]).trajectories() == [FAULTED]


def test_a_whole_last_line_needs_no_line_end(tmp_path):
    assert run_of(tmp_path, PASSED.to_line().strip()).trajectories() == [PASSED]


@pytest.mark.parametrize(
    ("line", "error", "said"),
    [
        (b'{"task": \n', BadInput, "not a line of JSON"),
        (PASSED.to_line().replace(b"\n", b"\r") * 2, BadInput, "not a line of JSON"),
        (b"[]\n", BadInput, "is not a JSON object"),
        (PASSED.to_line().replace(b"1.0", b"null"), BadInput, "either a reward or an error"),
        (b'{"version": 2}\n', NewerFormat, "version 2"),
    ],
)
def test_a_damaged_line_is_named(tmp_path, line, error, said):
    with pytest.raises(error, match=f"trajectories.jsonl:2: .*{said}"):
        run_of(tmp_path, PASSED.to_line(), line).trajectories()


def test_a_folder_without_settings_is_no_run(tmp_path):
    with pytest.raises(BadInput, match="not an evaluation run"):
        Run.read(tmp_path)
