"""Writes the manifest of a world that is made straight from sources."""

from collections.abc import Sequence
from pathlib import Path

import yaml

from worldfleet.build.files import locked
from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.names import check_name
from worldfleet.formats.workspace import Workspace


def write_manifest(workspace: Workspace, name: str, services: Sequence[str]) -> Path:
    """Make `name` a world of `services`. An edited manifest only gains those that it lacks."""
    path = workspace.manifest_path(check_name(name, "world"))
    with locked(workspace):
        old = read_text(path) if path.exists() else None
        new = _unedited(services)
        if old is not None and old != _unedited(listed := Manifest.parse(old, str(path)).services):
            new = _extended(old, listed, [one for one in services if one not in listed], path)
        if new != old:
            path.parent.mkdir(exist_ok=True)
            staged = path.with_name(f".{name}.staged")
            try:
                staged.write_bytes(new.encode())
                staged.replace(path)
            finally:
                staged.unlink(missing_ok=True)
    return path


def _unedited(services: Sequence[str]) -> str:
    # The description repeats the list, so that editing only the list also shows as an edit.
    return Manifest(description=f"Twins of {', '.join(services)}.", services=list(services)).to_yaml()


def _extended(text: str, listed: list[str], more: list[str], path: Path) -> str:
    """`text` with a longer list of services, and its comments and layout as they were."""
    if not more:
        return text
    root = yaml.compose(text, yaml.SafeLoader)
    pairs = root.value if root else []
    if node := next((value for key, value in pairs if key.value == "services"), None):
        start, end = node.value[-1].start_mark, node.value[-1].end_mark.index
        lead = ", " if node.flow_style else "\n" + text[start.index - start.column : start.index]
        if not node.flow_style:
            end = f"{text}\n".index("\n", end)
        items = (yaml.safe_dump([name], default_flow_style=True).strip("[]\n") for name in more)
        text = text[:end] + "".join(lead + item for item in items) + text[end:]
        if Manifest.parse(text, str(path)).services == [*listed, *more]:
            return text
    raise BadInput(f"{path}: its list of services cannot be extended", f"add {', '.join(more)} to it")
