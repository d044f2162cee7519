"""`worldfleet harvest`."""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.reading import reads_sources
from worldfleet.formats.counting import counted
from worldfleet.harvest.reading import PLAINLY, Reading

if TYPE_CHECKING:
    from worldfleet.formats.spec import Spec, ToolSpec
    from worldfleet.harvest.catalog.filling import Filed

_NEWS = {
    "changed": "has changed upstream:",
    "missing": "is no longer upstream; the catalog keeps its last reading",
    "removed": "was taken down by the registry, and has left the catalog",
}


@reads_sources
def harvest(
    sources: Annotated[
        list[str],
        typer.Argument(
            metavar="SOURCE...",
            help="A file, a folder, a URL, a command, a repository, `catalog:NAME` or `registry:[WORD]`.",
        ),
    ],
    reading: Reading = PLAINLY,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Read sources into the catalog.

    It shows their tools, what had to be repaired, and what has changed since they were last harvested.
    """
    from worldfleet.harvest import sources as reader
    from worldfleet.harvest.catalog.filling import add_specs, add_themes
    from worldfleet.harvest.registry import as_registry
    from worldfleet.harvest.selection import crowding

    registries = {source: registry for source in sources if (registry := as_registry(source))}
    filed, unread = [], []
    for registry in registries.values():
        themes, failures = add_themes(registry, reading, tell)
        filed += themes
        unread += failures
    found = reader.harvest([source for source in sources if source not in registries], reading)
    servers = add_specs(found, reading) if found.whole else []
    names = {one.spec.name: entry.name for one, entry in zip(found.whole, servers, strict=False)}
    specs = [spec.model_copy(update={"name": names[spec.name]}) for spec in found.specs]

    useful = bool(specs or filed or (registries and not unread))
    skipped = [*unread, *found.skipped, *(entry for spec in specs for entry in spec.skipped)]
    for entry in skipped:
        tell(f"{'skipped' if useful else 'error'}: {entry.source}: {entry.reason}")
    for spec in specs:
        if warning := crowding(spec):
            tell(f"warning: {spec.name}: {warning}")
    if as_json:
        listed = [{"name": spec.name, "tools": list(map(_as_mcp, spec.tools))} for spec in specs]
        show_json({"specs": listed, "skipped": [entry.model_dump() for entry in skipped]})
    elif specs:
        _show_specs(specs)
    if not useful:
        raise typer.Exit(2)
    _show_news([*filed, *servers], tell if as_json else show)


def _show_news(filed: list["Filed"], say: Callable[[str], None]) -> None:
    for one in filed:
        if one.status in _NEWS:
            say(f"{one.name} {_NEWS[one.status]}")
        for change in one.changes:
            say(f"  {change}")
    counts = Counter(one.status for one in filed)
    summary = ", ".join(f"{number:,} {status}" for status, number in counts.items()) or "no entries"
    repeats = [one for one in filed if one.same_as and one.status == "new"]
    if len(repeats) == 1:
        summary += f"; {repeats[0].name} is listed under {repeats[0].same_as}, which it nearly repeats"
    elif repeats:
        summary += f"; {len(repeats):,} near-duplicates merged"
    say(f"catalog: {summary}")


def _as_mcp(tool: "ToolSpec") -> dict[str, Any]:
    optional = {"outputSchema": tool.output_schema, "annotations": tool.annotations}
    return {"name": tool.name, "description": tool.description, "inputSchema": tool.input_schema} | {
        key: value for key, value in optional.items() if value
    }


def _show_specs(specs: list["Spec"]) -> None:
    width = max(len(spec.name) for spec in specs)
    for spec in specs:
        repaired = sum(bool(tool.repairs) for tool in spec.tools)
        size = counted(len(spec.tools), "tool")
        show(f"{spec.name:<{width}}  {size}, {repaired} repaired, from {spec.source}")
    if len(specs) > 1:
        show(f"{len(specs):,} services, {counted(sum(len(spec.tools) for spec in specs), 'tool')}")
        return
    tools = specs[0].tools
    width = max(len(tool.name) for tool in tools)
    for tool in tools:
        summary = " ".join(tool.description.strip().partition("\n\n")[0].split())
        show(f"  {tool.name:<{width}}  {summary if len(summary) <= 70 else summary[:67] + '...'}".rstrip())
        for repair in tool.repairs:
            show(f"    repaired: {repair}")
