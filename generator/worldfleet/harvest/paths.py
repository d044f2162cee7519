"""What to tell a user whose path names nothing."""

from pathlib import Path

from worldfleet.formats.errors import suggest


def suggest_path(missing: str) -> str:
    try:
        hint = suggest(Path(missing).name, sorted(path.name for path in Path(missing).parent.iterdir()))
    except (OSError, ValueError):
        hint = ""
    return hint if hint.startswith("did you mean") else "check the path"
