"""Lets pytest collect `tool_tests/SERVICE/*.yaml` in any workspace.

pytest loads this in every project where worldfleet is installed, so it imports nothing until it is needed.
"""

from pathlib import Path

import pytest


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    folder = file_path.parent
    if file_path.suffix != ".yaml" or folder.parent.name != "tool_tests":
        return None
    if not (folder.parent.parent / "servers" / folder.name).is_dir():
        return None
    from worldfleet.gate.pytest_nodes import CasesFile

    return CasesFile.from_parent(parent, path=file_path)
