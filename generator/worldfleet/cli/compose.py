"""`worldfleet compose`."""

import textwrap
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.planet.compose import Composition

_WIDTH = 100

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
    if name in home.services() and name not in services:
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
        show(f"{_describe(composition, rejections=True)}\n\nWrote {path}")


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
        say(_describe(composition, rejections=False) + "\n")


def _describe(composition: "Composition", *, rejections: bool) -> str:
    manifest = composition.manifest
    systems = (
        f"{name} ({', '.join(kinds)})" if kinds else name for name, kinds in composition.systems.items()
    )
    lines = [f"Services: {', '.join(systems)}", "Linked:" if manifest.links else "Linked: nothing"]
    for what, link in zip(composition.joined, manifest.links, strict=True):
        lines.append(f"  {what}: {link.column} = {link.same_as}")
    lines.append("Kept:" if manifest.invariants else "Kept: no invariant")
    for verdict, invariant in zip(composition.kept, manifest.invariants, strict=True):
        lines += [f"  {verdict.name}: {verdict.trigger} -> {verdict.target}", _wrapped(invariant.policy)]
    if rejections and composition.rejected:
        lines.append("Rejected:")
        for verdict in composition.rejected:
            lines += [
                f"  {verdict.name}: {verdict.trigger} -> {verdict.target}",
                _wrapped(verdict.reason or ""),
            ]
    return "\n".join(lines)


def _wrapped(text: str) -> str:
    return textwrap.indent(textwrap.fill(text, _WIDTH, break_on_hyphens=False), "    ")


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
    }
