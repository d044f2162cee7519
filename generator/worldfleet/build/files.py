"""Reads and replaces a service's files as a whole, safely among several processes.

A change is staged in a hidden folder, and renaming that folder commits it. Whoever holds the lock next
completes a committed change that was cut short, so a service is never left half old and half new.
"""

import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.limits import MAX_BYTES
from worldfleet.formats.workspace import Workspace

Files = Mapping[str, str]
"""Texts by their paths within a workspace."""

_OURS = (
    "spec.json",
    "blueprint.yaml",
    "service.yaml",
    "schema.sql",
    "tools.py",
    "server.py",
    "recording.jsonl",
)
_RECORDS = ("generated.json", "report.json")
_REMOVALS = "removals.txt"


def read_service(workspace: Workspace, name: str) -> Files:
    with locked(workspace):
        return _read(workspace, name)


def replace_service(workspace: Workspace, name: str, old: Files, new: Files) -> bool:
    """Turn `old` into `new`. False, with nothing written, if the files are no longer `old`."""
    with locked(workspace):
        if _read(workspace, name) != old:
            return False
        if new != old:
            _commit(workspace, name, old, new)
            _complete(workspace, name)
        return True


def write_files(root: Path, files: Mapping[str, bytes]) -> None:
    """Into a folder that nobody else uses yet."""
    for path, data in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(data)


@contextmanager
def locked(workspace: Workspace) -> Iterator[None]:
    """Keeps other writers out of the workspace, and explains what the file system refuses."""
    try:
        workspace.state.mkdir(parents=True, exist_ok=True)
        with FileLock(workspace.state / "write.lock"):
            yield
    except OSError as error:
        raise BadInput(
            f"{error.filename or workspace.root}: cannot be written: {error.strerror}",
            "check its permissions and the free space, or choose another --workspace",
        ) from None


def _read(workspace: Workspace, name: str) -> Files:
    _complete(workspace, name)
    return {path: read_text(workspace.root / path) for path in _paths(workspace, name)}


def _paths(workspace: Workspace, name: str) -> list[str]:
    folder = workspace.service_folder(name)
    paths = [path for file in (*_OURS, *_RECORDS) if (path := folder / file).exists()]
    paths += [*folder.glob("data/*.jsonl"), *workspace.tests_folder(name).glob("*.yaml")]
    return [path.relative_to(workspace.root).as_posix() for path in sorted(paths)]


def _pending(workspace: Workspace, name: str) -> Path:
    return workspace.service_folder(f".{name}.pending")


def _commit(workspace: Workspace, name: str, old: Files, new: Files) -> None:
    staging = workspace.service_folder(".staging")
    shutil.rmtree(staging, ignore_errors=True)
    changed = {path: text for path, text in new.items() if text != old.get(path)}
    try:
        staging.mkdir(parents=True)
        write_files(staging, {path: text.encode() for path, text in changed.items()})
        for path in (path for path in changed if (staging / path).stat().st_size > MAX_BYTES):
            raise BadInput(f"{path}: would be larger than {MAX_BYTES >> 20} MiB", "give fewer rows or tools")
        (staging / _REMOVALS).write_bytes("\n".join(old.keys() - new.keys()).encode(errors="replace"))
        # What stands in the way of a folder must be found before the commit, not after it.
        for folder in {(workspace.root / path).parent for path in changed}:
            folder.mkdir(parents=True, exist_ok=True)
        staging.rename(_pending(workspace, name))
    except BaseException:
        shutil.rmtree(staging, ignore_errors=True)
        for folder in (workspace.service_folder(name), workspace.tests_folder(name)):
            with suppress(OSError):
                folder.rmdir()
        raise


def _complete(workspace: Workspace, name: str) -> None:
    """It touches the service's own files alone, since the change may have come with someone's workspace."""
    pending = _pending(workspace, name)
    if not pending.is_dir():
        return
    if (removals := pending / _REMOVALS).exists():
        for path in set(read_text(removals).split("\n")).intersection(_paths(workspace, name)):
            (workspace.root / path).unlink()
    # A new service is listed once it has a service.yaml, so that goes last.
    for path in sorted(_paths(Workspace(pending), name), key=lambda path: path.endswith("/service.yaml")):
        target = workspace.root / path
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(pending / path, target)
    shutil.rmtree(pending)
