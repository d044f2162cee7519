"""`worldfleet author` and `worldfleet export-traces`, and what the commands that use a model author share."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldfleet.cli.connect import configure
from worldfleet.cli.options import HERE, JsonOption, WorkspaceOption
from worldfleet.cli.output import show, show_json, tell
from worldfleet.fleet.clients.known import CLIENTS, find_client
from worldfleet.formats.counting import counted
from worldfleet.formats.errors import BadInput

if TYPE_CHECKING:
    from worldfleet.build.authoring.endpoint import Asking, Run
    from worldfleet.build.outcome import Outcome
    from worldfleet.formats.workspace import Workspace


def author(
    client_name: Annotated[
        str | None,
        typer.Option(
            "--client",
            metavar="NAME",
            help=f"Print the configuration of this client instead: {', '.join(CLIENTS)}.",
        ),
    ] = None,
    write: Annotated[
        bool, typer.Option("--write", help="With --client, merge it into the client's file.")
    ] = False,
    workspace: WorkspaceOption = HERE,
) -> None:
    """Let the model in your MCP client author services and worlds.

    It is an MCP server on stdio, and writes only inside the workspace.
    """
    root = workspace.resolve()
    if client_name is not None:
        from worldfleet.fleet.clients.entries import own_command

        client = find_client(client_name)
        entry = client.stdio_entry(own_command("author", workspace=root))
        configure(client, {"worldfleet-author": entry}, client.locate(root), write=write, as_json=False)
        return
    if write:
        raise BadInput("--write needs a client", "add --client claude-desktop, or another")

    from worldfleet.fleet.stdio import run_stdio
    from worldfleet.formats.workspace import Workspace
    from worldfleet.studio.author import build_server

    run_stdio(build_server(Workspace(root)))


def export_traces(
    out: Annotated[Path, typer.Option("--out", metavar="FILE", help="The JSON Lines file to write.")],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="NAME", help="A service or a world. Default: all.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Rejected answers too, and jobs that did not succeed.")
    ] = False,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Export what authors were asked and answered, for fine-tuning.

    With `--json`: `{"file", "conversations", "traces"}`.
    """
    from worldfleet.build.authoring.traces import conversations, read_traces
    from worldfleet.formats.workspace import Workspace
    from worldfleet.formats.writing import write_whole

    found = read_traces(Workspace(workspace), names or [])
    lines = [json.dumps(one) for trace in found for one in conversations(trace, everything=everything)]
    if not lines:
        raise BadInput("no job that succeeded has an accepted answer", "export the others with --all")
    write_whole(out, "\n".join(lines) + "\n")
    if as_json:
        show_json({"file": str(out), "conversations": len(lines), "traces": len(found)})
    else:
        show(f"Wrote {counted(len(lines), 'conversation')} to {out}")


def improve(workspace: "Workspace", outcome: "Outcome", settings: "Asking") -> tuple["Outcome", int]:
    """The services afterwards; and the exit status, if the model's work on any is unfinished."""
    from worldfleet.build.authoring import improve as model_author

    outcome, run = model_author.improve(workspace, outcome, settings, tell)
    return outcome, conclude(run)


def conclude(run: "Run") -> int:
    """Tells the usage, and why any draft is unfinished. Gives the exit status that this calls for."""
    from worldfleet.llm.errors import EndpointUnusable

    tell(
        f"model: {counted(run.requests, 'request')}, {run.usage.input:,} tokens in,"
        f" {run.usage.output:,} out; {run.cached} from the cache"
    )
    for error in dict.fromkeys(map(str, run.stopped.values())):
        tell(f"error: {error}\n  then run the same command again: it goes on from where it stopped")
    return max((2 if isinstance(error, EndpointUnusable) else 1 for error in run.stopped.values()), default=0)
