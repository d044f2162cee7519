"""A world's files, as they were when they were read."""

import hashlib
import logging
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.names import check_found
from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.tools import Toolbox
from worldfleet.runtime.wiring.handbook import NAME, Handbook
from worldfleet.runtime.wiring.invariants import Invariants
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.reactions import Reactions

_log = logging.getLogger("worldfleet")
_WATCHED = ("spec.json", "blueprint.yaml", "service.yaml", "schema.sql", "tools.py", "report.json", "data")
"""Not the tests: they are many, and each file costs every call a `stat`."""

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
    manifest: Manifest
    recipe: Recipe
    toolboxes: Mapping[str, Toolbox]
    reactions: Reactions
    invariants: Invariants
    stamps: Stamps

    @cached_property
    def code(self) -> dict[str, str]:
        """For each service, a digest of all that a call to it may run."""
        manifest, boxes = self.manifest, self.toolboxes
        called = {step.call.partition(".")[0] for one in manifest.reactions for step in one.do if step.call}
        shared = [
            *(boxes[service].digest for service in sorted(called)),
            *(
                reaction.model_dump_json(exclude={"description"}, exclude_defaults=True)
                for reaction in manifest.reactions
            ),
            *(invariant.sql for invariant in manifest.invariants if invariant.blocking),
        ]
        return {
            service: hashlib.sha256(ascii([box.digest, *shared]).encode()).hexdigest()[:16]
            for service, box in boxes.items()
        }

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


def read_program(
    workspace: Workspace, name: str, *, manifest: Manifest | None = None, like: Recipe | None = None
) -> Program:
    """The workspace's world of that name, or else the built-in one. Its cache is the workspace's.

    A `manifest` stands in for the file, and its base is not cached. `like` is used if it would do as well.
    """
    cache = None if manifest else workspace.state / "bases"
    stamps = _stamps(workspace.manifest_path(name))
    home, place, manifest = _source(workspace, name, manifest, stamps)
    known = home.services()
    for at, service in enumerate(manifest.services):
        if service not in known:
            hint = suggest(service, known)
            if service in Workspace.builtin().services():
                hint = f"it is a built-in; copy it here with: worldfleet compose NEW_WORLD {service} OTHER..."
            raise (place / "services" / at).error(f'there is no service "{service}"', hint)
    for service in manifest.services:
        folder = home.service_folder(service)
        stamps |= _stamps(*(folder / file for file in _WATCHED), *folder.glob("data/*.jsonl"))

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
    recipe = Recipe(place, manifest, drafts, cache, name=name, frozen=cache and workspace.frozen)
    return assemble(place, manifest, like if like and like.is_like(recipe) else recipe, toolboxes, stamps)


def assemble(
    place: Place, manifest: Manifest, recipe: Recipe, toolboxes: Mapping[str, Toolbox], stamps: Stamps
) -> Program:
    """Checks the manifest against the services, and its invariants against the seed."""
    if pages := [*manifest.invariants, *manifest.policies]:
        if NAME in manifest.services:
            raise (place / "services").error(
                f'"{NAME}" is the service that holds the policies', "rename yours"
            )
        toolboxes = {**toolboxes, NAME: Handbook(pages)}
    reactions = Reactions(manifest.reactions, place / "reactions", recipe, toolboxes)
    invariants = Invariants(manifest.invariants, place / "invariants", recipe)
    if manifest.links or manifest.prepare:
        recipe.base(recipe.now)  # So that their faults are found now, and not by the first episode.
    invariants.check_seed()
    drafts = recipe.drafts
    description = manifest.description or (drafts[0].spec.description if len(drafts) == 1 else "")
    return Program(description, manifest, recipe, toolboxes, reactions, invariants, stamps)


def _stamps(*paths: Path) -> Stamps:
    return {str(path): stamp(str(path)) for path in paths}


def home_of(workspace: Workspace, name: str) -> Workspace:
    builtin = Workspace.builtin()
    own = [*workspace.manifests(), *workspace.services()]
    if name in own:
        check_found(name, workspace.root)
        return workspace
    if name in builtin.manifests() or name in builtin.services():
        return builtin
    known = dict.fromkeys([*own, *builtin.manifests()])
    hint = suggest(name, known) if known else "make one: worldfleet generate SOURCE"
    raise BadInput(f'{workspace.root} has no world or service "{name}"', hint)


def _source(
    workspace: Workspace, name: str, given: Manifest | None, stamps: Stamps
) -> tuple[Workspace, Place, Manifest]:
    """Where a world's services are, and the manifest that lists them, with the world's own `rounds`."""
    home = workspace if given else home_of(workspace, name)
    stamps |= _stamps(home.manifest_path(name))
    place, manifest = (Place.of(name, given.to_yaml()), given) if given else _manifest(home, name)
    rounds, seen = manifest.rounds, {(home, name)}
    while other := manifest.extends:
        try:
            home = home_of(Workspace.builtin() if other == name else home, other)
        except BadInput as error:
            raise (place / "extends").error(f'there is no world "{other}" to extend', error.hint) from None
        if (home, other) in seen:
            raise (place / "extends").error(
                "the world extends itself", "name another world, or list `services`"
            )
        seen.add((home, name := other))
        stamps |= _stamps(home.manifest_path(name))
        place, manifest = _manifest(home, name)
    return home, place, manifest.model_copy(update={"rounds": rounds})


def _manifest(home: Workspace, name: str) -> tuple[Place, Manifest]:
    path = home.manifest_path(name)
    if not path.is_file():
        return Place.of(name), Manifest(services=[name])
    place = Place.of(name, read_text(path))
    return place, Manifest.parse(place.text, place.path)


def _current_report(home: Workspace, draft: Draft) -> Report | None:
    with suppress(BadInput):  # The gate writes a missing or damaged report anew.
        report = Report.read(home.service_folder(draft.name) / "report.json")
        if report.digest == draft.digest:
            return report
    return None
