import subprocess
import sys

from tests.gate.drafts import FAILS, PASSES, make_draft, write_draft


def test_pytest_runs_one_item_for_each_case_in_any_workspace(tmp_path):
    write_draft(make_draft(echo=[PASSES, FAILS, PASSES], files={"divide.yaml": "cases: ["}), tmp_path)
    command = [sys.executable, "-m", "pytest", "tool_tests", "-q"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert "2 failed, 2 passed" in output
    assert "FAILED tool_tests/notes/echo.yaml::case 2" in output
    assert 'expected the result to have "bye", got {"word": "hi"}\ncall: echo {"word": "hi"}' in output
    assert "not YAML" in output


def test_the_plugin_costs_other_projects_nothing():
    code = "import sys, worldfleet.gate.pytest_plugin; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"pydantic", "yaml", "mcp", "worldfleet.runtime"}.isdisjoint(modules.split())
