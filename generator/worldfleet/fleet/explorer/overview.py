"""A world as a whole: its services, what ties them together, and how clients connect."""

import shlex
from typing import Any

from worldfleet.fleet.address import MAIN, Address
from worldfleet.fleet.clients.entries import entries_for
from worldfleet.fleet.clients.files import merge
from worldfleet.fleet.clients.known import CLIENTS
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Reaction
from worldfleet.runtime.world import World


def overview(world: World) -> dict[str, Any]:
    program = world.program
    manifest, schemas = program.manifest, program.recipe.schemas
    owners = {table.name: service for service, tables in schemas.items() for table in tables.values()}
    return {
        "name": world.name,
        "description": world.description,
        "company": manifest.company and manifest.company.introduction,
        "services": [
            {
                "name": name,
                "description": box.draft.spec.description,
                "tools": len(box.functions),
                "tables": [
                    {
                        "name": own,
                        "refers": sorted({c.refers for c in table.meaning.columns.values() if c.refers}),
                    }
                    for own, table in schemas[name].items()
                ],
            }
            for name, box in program.toolboxes.items()
        ],
        "links": [link.model_dump(include={"column", "same_as", "also"}) for link in manifest.links],
        "reactions": [_reaction(reaction) for reaction in manifest.reactions],
        "invariants": [
            {
                **check.invariant.model_dump(include={"name", "sql", "blocking"}),
                "policy": check.policy,
                "services": sorted({owners[table] for table in check.query.tables}),
            }
            for check in program.invariants.checks.values()
        ],
        "policies": [policy.model_dump() for policy in manifest.policies],
    }


def _reaction(reaction: Reaction) -> dict[str, Any]:
    targets = (step.call or step.insert or step.update or step.delete for step in reaction.do)
    shown = reaction.model_dump(include={"name", "description", "table", "after", "when"})
    return shown | {"targets": [*dict.fromkeys(filter(None, targets))]}


def connections(world: World, episode: str, origin: str) -> dict[str, Any]:
    """Only an episode on disk can be reached by a client that starts its own servers."""
    if "@" in episode:
        raise BadInput("an archived episode is not served", "switch to another one")
    root, on_disk = world.workspace().root, episode in world.episodes()
    clients = []
    for name, client in CLIENTS.items():
        command = ["worldfleet", "connect", world.name, "--client", name, "--write", "--workspace", str(root)]
        command += ["--episode", episode] if episode != MAIN else []
        ways = {}
        if on_disk:
            ways["stdio"] = (entries_for(client, world, episode, root), command)
        if client.url_key:
            ways["http"] = (entries_for(client, world, episode, origin), [*command, "--url", origin])
        texts = {
            way: {"text": merge("", client, entries, name).strip(), "command": shlex.join(words)}
            for way, (entries, words) in ways.items()
        }
        clients.append({"name": name, "title": client.title, "file": str(client.locate(root)), "ways": texts})
    return {"url": origin + Address(episode).path, "clients": clients}
