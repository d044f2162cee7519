"""Taking up the folder of a run, a training or an arena: who may write it, and with which settings."""

from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from worldfleet.formats.errors import BadInput

_ELSEWHERE = "name another folder with --out"


def claimed(folder: Path, marker: str, noun: str) -> AbstractContextManager[object]:
    """Locks a folder that is new, is empty, or holds the file `marker`. `noun` has its article."""
    if (
        folder.exists()
        and not (folder / marker).is_file()
        and (folder.is_file() or any(folder.glob("[!.]*")))
    ):
        raise BadInput(f"{folder}: is neither an empty folder nor {noun}", _ELSEWHERE)
    folder.mkdir(parents=True, exist_ok=True)
    try:
        return FileLock(folder / ".lock").acquire(blocking=False)
    except Timeout:
        raise BadInput(f"{folder}: another command is writing there", f"wait, or {_ELSEWHERE}") from None


def resumes(
    folder: Path,
    noun: str,
    old: Mapping[str, Any],
    new: Mapping[str, Any],
    *,
    may_grow: Collection[str],
    has_work: bool,
) -> bool:
    """Whether the settings are the same. Others are refused, unless starting afresh would lose no work."""
    changes = [
        f"other {worded(name.removesuffix('_digest'))}"
        if name.endswith("_digest")
        else f"{worded(name)} {spelled(old[name])}, not {spelled(now)}"
        for name, now in new.items()
        if now != old[name] and not (name in may_grow and now > old[name])
    ]
    if changes and has_work:
        hint = f"to resume it, give its settings; to start another, {_ELSEWHERE}"
        raise BadInput(f"{folder}: holds {noun} with {'; '.join(changes)}", hint)
    return not changes


def worded(setting: str) -> str:
    return setting.replace("_", " ")


def spelled(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "all"
    if isinstance(value, bool):
        return "on" if value else "off"
    return "unset" if value is None else str(value)
