"""`worldfleet harvest`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.cli.reading import reads_sources
from worldfleet.harvest.reading import PLAINLY, Reading

if TYPE_CHECKING:
    from worldfleet.formats.spec import Spec, ToolSpec


@reads_sources
def harvest(
    sources: Annotated[
        list[str], typer.Argument(metavar="SOURCE...", help="A file, a folder, a URL or a server's command.")
    ],
    reading: Reading = PLAINLY,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Show the tools that sources describe.

    It says what had to be repaired, and writes nothing.
    """
    from worldfleet.harvest import sources as reader
    from worldfleet.harvest.selection import crowding

    found = reader.harvest(sources, reading)
    skipped = found.skipped + [entry for spec in found.specs for entry in spec.skipped]
    for entry in skipped:
        tell(f"{'skipped' if found.specs else 'error'}: {entry.source}: {entry.reason}")
    for spec in found.specs:
        if warning := crowding(spec):
            tell(f"warning: {spec.name}: {warning}")
    if as_json:
        specs = [{"name": spec.name, "tools": list(map(_as_mcp, spec.tools))} for spec in found.specs]
        show_json({"specs": specs, "skipped": [entry.model_dump() for entry in skipped]})
    elif found.specs:
        _show_specs(found.specs)
    if not found.specs:
        raise typer.Exit(2)


def _as_mcp(tool: "ToolSpec") -> dict[str, Any]:
    optional = {"outputSchema": tool.output_schema, "annotations": tool.annotations}
    return {"name": tool.name, "description": tool.description, "inputSchema": tool.input_schema} | {
        key: value for key, value in optional.items() if value
    }


def _show_specs(specs: list["Spec"]) -> None:
    width = max(len(spec.name) for spec in specs)
    for spec in specs:
        repaired = sum(bool(tool.repairs) for tool in spec.tools)
        show(f"{spec.name:<{width}}  {_tools(len(spec.tools))}, {repaired} repaired, from {spec.source}")
    if len(specs) > 1:
        show(f"{len(specs):,} services, {_tools(sum(len(spec.tools) for spec in specs))}")
        return
    tools = specs[0].tools
    width = max(len(tool.name) for tool in tools)
    for tool in tools:
        summary = " ".join(tool.description.split())
        show(f"  {tool.name:<{width}}  {summary if len(summary) <= 70 else summary[:67] + '...'}".rstrip())
        for repair in tool.repairs:
            show(f"    repaired: {repair}")


def _tools(count: int) -> str:
    return f"{count:,} tool{'' if count == 1 else 's'}"
