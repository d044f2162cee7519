"""A world's files, as they were when they were read."""

import logging
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from worldfleet.formats.documents import line_of, read_text
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.tools import Toolbox

_log = logging.getLogger("worldfleet")

Stamps = dict[str, tuple[int, int] | None]
"""The time and size of each file, by path."""


class Ungated(BadInput):
    """The gate has not seen these services as they are now."""

    def __init__(self, workspace: Workspace, services: Sequence[str]) -> None:
        names = " ".join(services)
        super().__init__(
            f"the gate has not run on the current files of: {names}", f"run: worldfleet test {names}"
        )
        self.workspace, self.services = workspace, list(services)
        self.args = (workspace, self.services)


@dataclass(frozen=True)
class Program:
    description: str
    recipe: Recipe
    toolboxes: Mapping[str, Toolbox]
    stamps: Stamps

    def toolbox(self, service: str) -> Toolbox:
        if toolbox := self.toolboxes.get(service):
            return toolbox
        raise BadInput(f'there is no service "{service[:200]}"', suggest(service[:200], self.toolboxes))


def stamp(path: str) -> tuple[int, int] | None:
    try:
        stat = os.stat(path)  # noqa: PTH116 - a server asks before every call, and this is twice as quick
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_size


def changed(stamps: Stamps) -> bool:
    return any(stamp(path) != seen for path, seen in stamps.items())


def read_program(workspace: Workspace, name: str) -> Program:
    """The workspace's world of that name, or else the built-in one. Its cache is the workspace's."""
    home = _home(workspace, name)
    stamps = _stamps(home.manifest_path(name))
    manifest = _manifest(home, name)
    for service in manifest.services:
        folder = home.service_folder(service)
        files = ("spec.json", "service.yaml", "schema.sql", "tools.py", "report.json", "data")
        stamps |= _stamps(*(folder / file for file in files), *folder.glob("data/*.jsonl"))

    drafts = [Draft.read(home, service) for service in dict.fromkeys(manifest.services)]
    reports = {draft.name: _current_report(home, draft) for draft in drafts}
    if ungated := [service for service, report in reports.items() if report is None]:
        raise Ungated(home, ungated)
    toolboxes = {draft.name: Toolbox(draft, reports[draft.name]) for draft in drafts}
    idle = [service for service, toolbox in toolboxes.items() if not toolbox.functions]
    if len(idle) == len(drafts):
        raise BadInput(
            f"the gate kept none of the tools of {name}", f"see why: worldfleet test {' '.join(idle)}"
        )
    for service in idle:
        _log.warning("%s is not served, because the gate kept none of its tools", service)
        del toolboxes[service]
    description = manifest.description or (drafts[0].spec.description if len(drafts) == 1 else "")
    return Program(description, Recipe(name, manifest, drafts, workspace.state / "bases"), toolboxes, stamps)


def _stamps(*paths: Path) -> Stamps:
    return {str(path): stamp(str(path)) for path in paths}


def _home(workspace: Workspace, name: str) -> Workspace:
    builtin = Workspace.builtin()
    own = [*workspace.manifests(), *workspace.services()]
    if name in own:
        return workspace
    if name in builtin.manifests() or name in builtin.services():
        return builtin
    known = dict.fromkeys([*own, *builtin.manifests()])
    hint = suggest(name, known) if known else "make one: worldfleet generate SOURCE"
    raise BadInput(f'{workspace.root} has no world or service "{name}"', hint)


def _manifest(home: Workspace, name: str) -> Manifest:
    path = home.manifest_path(name)
    if not path.is_file():
        return Manifest(services=[name])
    manifest, known = Manifest.read(path), home.services()
    for at, service in enumerate(manifest.services):
        if service not in known:
            line = line_of(read_text(path), ("services", at))
            raise BadInput(f'{path}:{line}: there is no service "{service}"', suggest(service, known))
    return manifest


def _current_report(home: Workspace, draft: Draft) -> Report | None:
    with suppress(BadInput):  # The gate writes a missing or damaged report anew.
        report = Report.read(home.service_folder(draft.name) / "report.json")
        if report.digest == draft.digest:
            return report
    return None
