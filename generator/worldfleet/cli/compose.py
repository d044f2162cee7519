"""`worldfleet compose`."""

import shlex
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.formats.workspace import Workspace
    from worldfleet.planet.compose import Composition

_WIDTH = 110

ForceOption = Annotated[bool, typer.Option("--force", help="Replace a manifest that you have edited.")]


def compose(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The name to give the world.")],
    services: Annotated[
        list[str], typer.Argument(metavar="SERVICE...", help="The workspace's services, or built-in ones.")
    ],
    force: ForceOption = False,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Make one company of several services.

    It links their data, and keeps the invariants that it can demonstrate.
    """
    from worldfleet.build.manifest import check_replaceable, write_manifest
    from worldfleet.formats.workspace import Workspace
    from worldfleet.planet import compose as planet

    home = Workspace(workspace)
    if name in {*home.services(), *Workspace.builtin().services()} and name not in services:
        raise BadInput(
            f'"{name}" is a service, which a world of that name would hide',
            f"give the world's name first: worldfleet compose NAME {name} ...",
        )
    check_replaceable(home, name, force=force)
    composition = planet.compose(home, name, services)
    path = write_manifest(home, name, composition.manifest, force=force)
    if as_json:
        show_json({"world": name, "manifest": str(path), **_as_data(composition)})
    else:
        show("\n".join([*_kept(composition), *_rest(composition), "", written(home, name)]))


def compose_for_up(
    root: Path, name: str, services: list[str], *, force: bool, say: Callable[[str], None]
) -> None:
    """Like `compose`, except that an edited manifest is served, with any services that it lacks."""
    from worldfleet.build.manifest import extend_manifest, is_edited, write_manifest
    from worldfleet.formats.workspace import Workspace
    from worldfleet.planet import compose as planet

    home = Workspace(root)
    if not force and is_edited(home, name):
        tell(f"Kept your edits to {extend_manifest(home, name, services)}; --force composes it anew.")
        return
    composition = planet.compose(home, name, services)
    write_manifest(home, name, composition.manifest, force=force)
    if len(services) > 1:
        say("\n".join([*_kept(composition), ""]))


def written(home: "Workspace", name: str) -> str:
    where = "" if home.root == Path() else f" --workspace {shlex.quote(str(home.root))}"
    return f"Wrote {home.manifest_path(name)}. Serve it: worldfleet up {name}{where}"


def wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )


def _kept(composition: "Composition") -> Iterator[str]:
    from worldfleet.planet.almanac import needs

    manifest = composition.manifest
    yield "Services:"
    for name, kinds in composition.systems.items():
        yield f"  {name}: {'; '.join(needs().kinds[kind].keeps for kind in kinds)}" if kinds else f"  {name}"
    yield "Links:" if manifest.links else "Links: none"
    for what, link in zip(composition.joined, manifest.links, strict=True):
        yield f"  {what}: {link.column} = {link.same_as}"
    yield "Invariants:" if manifest.invariants else "Invariants: none"
    for verdict, invariant in zip(composition.kept, manifest.invariants, strict=True):
        yield f"  {verdict.name}: {verdict.trigger} -> {verdict.target}"
        yield wrapped(invariant.policy, "    ")


def _rest(composition: "Composition") -> Iterator[str]:
    if composition.rejected:
        yield "Rejected:"
    for verdict in composition.rejected:
        yield f"  {verdict.name}: {verdict.trigger} -> {verdict.target}"
        yield wrapped(verdict.reason or "", "    ")
    if composition.notes:
        yield from ["", *map(wrapped, composition.notes)]


def _as_data(composition: "Composition") -> dict[str, Any]:
    manifest = composition.manifest
    return {
        "services": [{"name": name, "kinds": kinds} for name, kinds in composition.systems.items()],
        "links": [
            {"joins": what, "column": link.column, "same_as": link.same_as}
            for what, link in zip(composition.joined, manifest.links, strict=True)
        ],
        "invariants": [
            {"name": one.name, "trigger": one.trigger, "target": one.target, "policy": invariant.policy}
            for one, invariant in zip(composition.kept, manifest.invariants, strict=True)
        ],
        "rejected": [asdict(verdict) for verdict in composition.rejected],
        "notes": composition.notes,
    }
