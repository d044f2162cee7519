import os
import subprocess
import sys
from pathlib import Path

import pytest
from tests.build.jobs import die_twice, invert

from worldfleet.build.pool import spread

INTERRUPTED = """
import pathlib, signal, sys
from tests.build.jobs import interrupt_and_hang
from worldfleet.build.pool import spread
signal.signal(signal.SIGINT, signal.default_int_handler)  # A shell's background job starts with it ignored.
try:
    spread(interrupt_and_hang, [pathlib.Path(sys.argv[1])] * 9, print)
except KeyboardInterrupt:
    sys.exit(130)
"""


def test_a_job_that_raises_or_kills_its_worker_affects_no_other():
    results = {}
    spread(invert, [1, -1, 2, 0, 4], results.__setitem__)
    assert [results[number] for number in (1, 2, 4)] == [1, 0.5, 0.25]
    assert results[-1].message == "its worker process died, 3 times over"
    assert "ZeroDivisionError" in results[0].message


def test_a_job_whose_worker_dies_goes_to_another_and_is_reported_once(tmp_path):
    marks, results = [tmp_path / "a", tmp_path / "b"], []
    marks[0].write_text("")
    marks[1].write_text("xx")
    spread(die_twice, marks, lambda mark, result: results.append((mark.name, result)))
    assert sorted(results) == [("a", "xxx"), ("b", "xxx")]


def test_ctrl_c_stops_the_workers_without_a_word(tmp_path):
    command = [sys.executable, "-c", INTERRUPTED, str(tmp_path)]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True, start_new_session=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, "", "")
    for worker in tmp_path.iterdir():
        with pytest.raises(ProcessLookupError):
            os.kill(int(worker.name), 0)


def test_a_worker_imports_nothing_from_the_current_folder(tmp_path, monkeypatch):
    for module in "anyio", "pickle":
        (tmp_path / f"{module}.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    results = []
    spread(abs, [-1, -2], lambda _, result: results.append(result))
    assert sorted(results) == [1, 2]
