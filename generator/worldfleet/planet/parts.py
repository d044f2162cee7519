"""Services as worlds of one. Composing many worlds would otherwise read the same few over and over."""

from contextlib import suppress
from functools import lru_cache

from worldfleet.build.refresh import refresh
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.runtime.program import assemble, stamp
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.world import Ungated, World


def alone(workspace: Workspace, service: str) -> World:
    """The same object for as long as its files are the same."""
    report = workspace.service_folder(service) / "report.json"
    return _alone(workspace, service, Draft.read(workspace, service).digest, stamp(str(report)))


def together(workspace: Workspace, name: str, manifest: Manifest) -> World:
    """The world of an unwritten manifest, gated if need be."""
    with suppress(BadInput):  # Reading them as one says what is wrong, or leaves out a service with no tool.
        boxes = {service: alone(workspace, service).program.toolbox(service) for service in manifest.services}
        recipe = Recipe(Place.of(name), manifest, [box.draft for box in boxes.values()], None)
        return World(name, assemble(Place.of(name), manifest, recipe, boxes, {}))
    return _gated(workspace, name, manifest)


@lru_cache(maxsize=128)
def _alone(workspace: Workspace, service: str, *version: object) -> World:
    return _gated(workspace, service, Manifest(services=[service]))


def _gated(workspace: Workspace, name: str, manifest: Manifest) -> World:
    try:
        return World.of_manifest(workspace, name, manifest)
    except Ungated as ungated:
        refresh(workspace, ungated.services)
    return World.of_manifest(workspace, name, manifest)
