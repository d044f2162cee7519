import errno
import shutil
from pathlib import Path

import pytest
from tests.build.sources import contents

from worldfleet.build.files import read_service, replace_service, write_files
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace

OLD = {"servers/a/tools.py": "old", "servers/a/service.yaml": "old", "tool_tests/a/gone.yaml": "old"}
NEW = {"servers/a/tools.py": "new", "servers/a/service.yaml": "new", "tool_tests/a/come.yaml": "new"}


def fail_second(monkeypatch, owner, name, error):
    real, calls = getattr(owner, name), []

    def failing(*args):
        calls.append(args)
        if len(calls) == 2:
            raise error
        return real(*args)

    monkeypatch.setattr(owner, name, failing)


def test_files_that_someone_else_changed_are_not_replaced(empty):
    assert replace_service(empty, "a", {}, OLD)
    assert not replace_service(empty, "a", {}, NEW)
    assert read_service(empty, "a") == OLD


def test_a_full_disk_leaves_the_service_as_it_was(empty, monkeypatch):
    replace_service(empty, "a", {}, OLD)
    fail_second(monkeypatch, Path, "write_bytes", OSError(errno.ENOSPC, "No space left on device"))
    with pytest.raises(BadInput, match="No space left"):
        replace_service(empty, "a", OLD, NEW)
    assert contents(empty.root) == dict.fromkeys(OLD, b"old")


def test_a_change_that_was_cut_short_is_completed_by_the_next_reader(empty, monkeypatch):
    replace_service(empty, "a", {}, OLD)
    fail_second(monkeypatch, shutil, "move", KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        replace_service(empty, "a", OLD, NEW)
    assert read_service(empty, "a") == NEW
    assert contents(empty.root) == dict.fromkeys(NEW, b"new")


def test_a_file_in_the_way_of_a_folder_leaves_no_half_service(empty):
    empty.root.mkdir()
    (empty.root / "tool_tests").write_text("")
    with pytest.raises(BadInput, match="cannot be written"):
        replace_service(empty, "a", {}, NEW)
    assert list((empty.root / "servers").iterdir()) == []


def test_a_pending_change_that_came_with_a_workspace_reaches_only_its_service(tmp_path):
    outside, root = tmp_path / "outside", tmp_path / "theirs"
    pending = root / "servers/.notes.pending"
    write_files(pending, {"link/planted": b"x", "servers/notes/tools.py": b"pass"})
    outside.mkdir()
    (root / "link").symlink_to(outside)
    assert read_service(Workspace(root), "notes") == {"servers/notes/tools.py": "pass"}
    assert list(outside.iterdir()) == []
