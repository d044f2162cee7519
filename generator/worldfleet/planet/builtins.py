"""Built-in services in other worlds: their files, and the parts of their own worlds that come with them."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from worldfleet.build.files import replace_service
from worldfleet.formats.documents import Model, read_text
from worldfleet.formats.manifest import Invariant, Manifest, Step
from worldfleet.formats.names import sql_prefix
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.planet.almanac import needs
from worldfleet.runtime.world import World
from worldfleet.store.sqltext import quote

Part = TypeVar("Part", bound=Model | str)


@dataclass
class Inheritance:
    """What the built-in worlds give to a world that has some of their services."""

    manifest: Manifest
    homes: dict[str, str] = field(default_factory=dict)
    """The built-in world of each service that has one."""


def adopt(workspace: Workspace, services: Iterable[str]) -> list[str]:
    """Copies those that the workspace lacks and that are built in, and gives their names."""
    builtin, copied = Workspace.builtin(), []
    for name in services:
        if name in builtin.services() and not workspace.service_folder(name).exists():
            files = dict(Draft.read(builtin, name).files)
            for file in "server.py", "generated.json", "report.json":
                files[f"servers/{name}/{file}"] = read_text(builtin.service_folder(name) / file)
            if replace_service(workspace, name, {}, files):
                copied.append(name)
    return copied


def is_builtin(workspace: Workspace, name: str) -> bool:
    """Whether the name means the built-in service there: it has its tables, or is yet to be copied."""
    own, original = (one.service_folder(name) / "schema.sql" for one in (workspace, Workspace.builtin()))
    if not original.is_file():
        return False
    return read_text(own) == read_text(original) if own.is_file() else not own.parent.exists()


def inherit(workspace: Workspace, services: Sequence[str]) -> Inheritance:
    """Each link, statement, reaction and invariant of a built-in world that needs only these services."""
    inheritance = Inheritance(Manifest(services=list(services)))
    manifest, present = inheritance.manifest, [name for name in services if is_builtin(workspace, name)]
    for name, world in _worlds().items() if present else ():
        absent = [service for service in world.services if service not in present]
        if len(absent) == len(world.services):
            continue
        inheritance.homes |= {service: name for service in world.services if service in present}
        manifest.links += _without(absent, world.links)
        manifest.prepare += _without(absent, world.prepare)
        manifest.reactions += _without(absent, world.reactions)
        manifest.invariants += _without(absent, [_trimmed(one, absent) for one in world.invariants])
        manifest.policies += [] if absent else world.policies
    return inheritance


def missing_history(workspace: Workspace, world: World) -> Iterator[tuple[str, list[str], list[str]]]:
    """Each built-in service with tables that are empty for want of others; those tables; and the others."""
    present = [name for name in world.services if is_builtin(workspace, name)]
    companions = needs().companions
    with world.episode() as episode:
        for home in _worlds().values() if present else ():
            absent = [name for name in home.services if name not in present]
            for service in (name for name in present if name in home.services):
                fillers = {
                    own: [one for one in home.prepare if re.search(rf"\bINTO\s+{table.name}\b", one)]
                    for own, table in world.program.recipe.schemas[service].items()
                    if not episode.sql(f"SELECT 1 FROM {quote(table.name)} LIMIT 1")
                }
                text = "\n".join(one for statements in fillers.values() for one in statements)
                if read := [name for name in absent if _mention(name).search(text)]:
                    wanted = {*read, *(one for name in (service, *read) for one in companions.get(name, []))}
                    yield service, [own for own in fillers if fillers[own]], sorted(wanted & {*absent})


def _trimmed(invariant: Invariant, absent: Collection[str]) -> Invariant:
    """A mend also sees to other invariants, in services that may not be there."""
    if not (shown := invariant.demonstration):
        return invariant

    def trim(steps: list[Step]) -> list[Step]:
        return _without(absent, steps) or steps

    mends = {"mend": trim(shown.mend), "other_mends": [*map(trim, shown.other_mends)]}
    return invariant.model_copy(update={"demonstration": shown.model_copy(update=mends)})


def _without(absent: Collection[str], parts: Iterable[Part]) -> list[Part]:
    texts = ((part, part.model_dump_json() if isinstance(part, Model) else part) for part in parts)
    return [part for part, text in texts if not any(_mention(service).search(text) for service in absent)]


@cache
def _mention(service: str) -> re.Pattern[str]:
    """Finds one of its tables in SQL, or a path that starts with it in JSON."""
    tables = "|".join(Draft.read(Workspace.builtin(), service).service.tables)
    return re.compile(rf'{sql_prefix(service)}_({tables})\b|"{service}\.\w')


@cache
def _worlds() -> dict[str, Manifest]:
    builtin = Workspace.builtin()
    worlds = {name: Manifest.read(builtin.manifest_path(name)) for name in builtin.manifests()}
    # In a checkout, the worlds that a user composes there lie beside the built-in ones.
    return {name: world for name, world in worlds.items() if name in ("saas", "retail", "workplace")}
