"""What a client's configuration says of a world: an entry for each service."""

import sys
from pathlib import Path

from worldfleet.fleet.address import MAIN, Address
from worldfleet.fleet.clients.known import Client, Entry
from worldfleet.fleet.naming import entry_name, served_tools
from worldfleet.runtime.world import World


def own_command(*words: str, workspace: Path) -> list[str]:
    # Clients inherit neither PATH nor the working folder; -P keeps their own folder's modules out.
    return [sys.executable, "-P", "-m", "worldfleet", *words, "--workspace", str(workspace)]


def entries_for(client: Client, world: World, episode: str, at: str | Path) -> dict[str, Entry]:
    """`at` is a running fleet's origin, or else the workspace in which the client is to start servers."""
    entries: dict[str, Entry] = {}
    for service in world.services:
        portable = served_tools(world, service, strict=True).keys() != served_tools(world, service).keys()
        address = Address(episode, service, portable)
        entries[entry_name(service)] = (
            client.http_entry(at + address.path)
            if isinstance(at, str)
            else client.stdio_entry(_stdio_command(world.name, address, at))
        )
    return entries


def _stdio_command(world: str, address: Address, workspace: Path) -> list[str]:
    command = own_command("stdio", f"{world}/{address.service}", workspace=workspace)
    if address.episode != MAIN:
        command += ["--episode", address.episode]
    if address.portable:
        command.append("--portable-names")
    return command
