"""`connect`: giving a world to an MCP client."""

from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from worldfleet.cli.options import HERE, EpisodeOption, JsonOption, WorkspaceOption, WorldArgument
from worldfleet.cli.output import show, show_json, tell
from worldfleet.fleet.address import MAIN
from worldfleet.fleet.clients.known import CLIENTS, Client, Entry, find_client
from worldfleet.formats.errors import BadInput


def connect(
    world: WorldArgument,
    client_name: Annotated[
        str, typer.Option("--client", metavar="NAME", help=f"One of: {', '.join(CLIENTS)}.")
    ],
    write: Annotated[
        bool, typer.Option("--write", help="Merge it into the client's file, and keep a backup.")
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="PATH", help="The client's file, if it is not in the usual place."),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option("--url", metavar="URL", help="Use the fleet that is running there, instead of stdio."),
    ] = None,
    episode: EpisodeOption = MAIN,
    workspace: WorkspaceOption = HERE,
    as_json: JsonOption = False,
) -> None:
    """Print a client's configuration for a world, or merge it in.

    Each service gets an entry named SERVICE-twin. With `--json`: `{"file", "servers", "written", "backup"}`.
    """
    from worldfleet.build.loading import load
    from worldfleet.fleet.clients.entries import entries_for
    from worldfleet.formats.names import check_name

    client, root = find_client(client_name), workspace.resolve()
    origin = None if url is None else _origin(url)
    check_name(episode, "episode")
    loaded = load(world, workspace=root)
    entries = entries_for(client, loaded, episode, origin or root)
    path = file.expanduser().absolute() if file else client.locate(root)
    configure(client, entries, path, write=write, as_json=as_json)
    if client.tool_cap and (count := len(loaded.tools())) > client.tool_cap:
        tell(f"warning: {world} has {count} tools, and {client.title} may use only {client.tool_cap} in all")
        tell("  switch off those that you do not need in its settings")


def configure(client: Client, entries: dict[str, Entry], path: Path, *, write: bool, as_json: bool) -> None:
    """Print the entries, or merge them into the client's file."""
    from worldfleet.fleet.clients import files

    written = files.write(path, client, entries) if write else files.Written(changed=False)
    if as_json:
        backup = written.backup and str(written.backup)
        show_json({"file": str(path), "servers": entries, "written": written.changed, "backup": backup})
    elif not write:
        show(files.merge("", client, entries, str(path)).strip())
        tell(f"This goes in {path}; --write puts it there.")
    elif written.changed:
        show(f"Wrote {', '.join(entries)} to {path}. Restart {client.title} to use them.")
        if written.backup:
            show(f"The file as it was: {written.backup}")
    else:
        show(f"{path} is up to date.")


def _origin(url: str) -> str:
    """Where the fleet is, from any of the URLs that `up` prints."""
    wrong = BadInput(f"--url {url}: is not a fleet's address", "give it as `up` does: http://127.0.0.1:8765")
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        raise wrong from None
    if not valid or not (parts.path in ("", "/") or parts.path.endswith("/mcp")):
        raise wrong
    if parts.path.startswith("/e/"):
        raise BadInput(f"--url {url}: names an episode", "leave out the path, and name it with --episode")
    return f"{parts.scheme}://{parts.netloc}"
