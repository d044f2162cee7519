"""`tools` and `call`: using a world from the shell."""

import json
import sys
from typing import Annotated, Any

import typer

from worldfleet.cli.options import HERE, EpisodeOption, JsonOption, WorkspaceOption, WorldArgument
from worldfleet.cli.output import show, show_json, tell
from worldfleet.fleet.address import MAIN
from worldfleet.formats.errors import BadInput

_LONGEST_SUMMARY = 80


def tools(world: WorldArgument, workspace: WorkspaceOption = HERE, as_json: JsonOption = False) -> None:
    """List the tools that a world serves.

    With `--json`: `{"tools": [...]}`, each an MCP tool object with its `service` and `kind`.
    """
    from worldfleet.build.loading import load

    served = load(world, workspace=workspace).tools()
    if as_json:
        described = [
            {"service": tool.service, "name": tool.name, "kind": tool.kind, "description": tool.description}
            | {"inputSchema": tool.input_schema, "annotations": tool.annotations}
            | ({"outputSchema": tool.output_schema} if tool.output_schema else {})
            for tool in served
        ]
        show_json({"tools": described})
        return
    services, names = max(len(tool.service) for tool in served), max(len(tool.name) for tool in served)
    for tool in served:
        show(f"{tool.service:{services}}  {tool.name:{names}}  {_summary(tool.description)}".rstrip())


def call(
    world: WorldArgument,
    service: Annotated[str, typer.Argument(metavar="SERVICE", help="One of the world's services.")],
    tool: Annotated[str, typer.Argument(metavar="TOOL", help="One of that service's tools.")],
    arguments: Annotated[
        str | None,
        typer.Argument(metavar="[JSON]", help="Its arguments as a JSON object, or `-` for standard input."),
    ] = None,
    episode: EpisodeOption = MAIN,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Call one tool, and print its result.

    A refusal exits with 1. With `--json`: `{"ok", "value", "error"}`.
    """
    from worldfleet.build.loading import load

    if tool == "-" or tool.lstrip().startswith("{"):
        hint = "name the service too, even if it is the only one: worldfleet call WORLD SERVICE TOOL JSON"
        raise BadInput("the arguments stand where the tool's name should", hint)
    given = {} if arguments is None else _parse_arguments(arguments)
    loaded = load(world, workspace=workspace)
    loaded.program.toolbox(service).find(tool)  # A mistyped name must not leave a new episode behind.
    with loaded.episode(episode) as opened:
        result = opened.call(service, tool, given)
    if as_json:
        show_json({"ok": result.ok, "value": result.value, "error": result.error})
    elif result.ok:
        show_json(result.value, indent=2)
    else:
        tell(f"refused: {result.error}")
    if not result.ok:
        raise typer.Exit(1)


def _summary(description: str) -> str:
    line = description.strip().partition("\n")[0].strip()
    return line if len(line) <= _LONGEST_SUMMARY else f"{line[: _LONGEST_SUMMARY - 3]}..."


def _parse_arguments(text: str) -> dict[str, Any]:
    hint = """give one object, quoted for your shell: '{"limit": 5}'"""
    try:
        value = json.loads(sys.stdin.buffer.read() if text == "-" else text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f"the arguments are not JSON: {error}", hint) from None
    if not isinstance(value, dict):
        raise BadInput("the arguments are not a JSON object", hint)
    return value
