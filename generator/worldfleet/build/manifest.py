"""Writes a composed world's manifest, and never over a user's edits."""

import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import yaml

from worldfleet.build.files import locked
from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.names import check_name
from worldfleet.formats.workspace import Workspace
from worldfleet.formats.writing import write_whole


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str", text, "|" if "\n" in text else None
    ),
)


def is_edited(workspace: Workspace, name: str) -> bool:
    """Whether there is a manifest of that name that is not as `write_manifest` left it."""
    path = workspace.manifest_path(check_name(name, "world"))
    return path.exists() and (text := read_text(path)) != _signed(text.partition("\n")[2])


def check_replaceable(workspace: Workspace, name: str, *, force: bool) -> None:
    Manifest.check_replaceable(workspace.manifest_path(check_name(name, "world")))
    if not force and is_edited(workspace, name):
        raise BadInput(
            f"{workspace.manifest_path(name)}: was written or edited by hand",
            "choose another name, or replace it with --force",
        )


def write_manifest(workspace: Workspace, name: str, manifest: Manifest, *, force: bool = False) -> Path:
    body = yaml.dump(
        manifest.to_data(),
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        width=110,
        default_flow_style=None,
    )
    with locked(workspace):
        check_replaceable(workspace, name, force=force)
        return _write(workspace.manifest_path(name), _signed(body))


def extend_manifest(workspace: Workspace, name: str, services: Sequence[str]) -> Path:
    """Add the services that an edited manifest lacks, and change nothing else."""
    path = workspace.manifest_path(name)
    with locked(workspace):
        old = read_text(path)
        listed = Manifest.parse(old, str(path)).services
        more = [one for one in services if one not in listed]
        return _write(path, _extended(old, listed, more, path)) if more else path


def set_rounds(workspace: Workspace, name: str, manifest: Manifest) -> Path:
    """Write `manifest` if there is none. Otherwise take only its `rounds`, and keep comments and layout."""
    path = workspace.manifest_path(name)
    with locked(workspace):
        if not path.is_file():
            return _write(path, manifest.to_yaml())
        text = read_text(path)
        Manifest.parse(text, str(path))
        root = cast(yaml.MappingNode, yaml.compose(text, yaml.SafeLoader))
        if node := next((value for key, value in root.value if key.value == "rounds"), None):
            text = f"{text[: node.start_mark.index]}{manifest.rounds}{text[node.end_mark.index :]}"
        else:
            start = next(key.start_mark for key, _ in root.value if key.value in ("services", "extends"))
            gap = ", " if root.flow_style else "\n" + " " * start.column
            text = f"{text[: start.index]}rounds: {manifest.rounds}{gap}{text[start.index :]}"
        if Manifest.parse(text, str(path)).to_data() != manifest.to_data():
            raise BadInput(f"{path}: has changed since it was read", "run the command again")
        return _write(path, text)


def _signed(body: str) -> str:
    digest = hashlib.sha256(body.encode()).hexdigest()[:12]
    return f"# Composed by worldfleet ({digest}). Once you edit it, it is replaced only with --force.\n{body}"


def _write(path: Path, text: str) -> Path:
    if not path.is_file() or read_text(path) != text:  # A running server reloads whatever is touched.
        path.parent.mkdir(exist_ok=True)
        write_whole(path, text)
    return path


def _extended(text: str, listed: list[str], more: list[str], path: Path) -> str:
    """`text` with a longer list of services, and its comments and layout as they were."""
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
