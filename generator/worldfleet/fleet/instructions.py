"""What a server tells an agent when it connects."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from worldfleet.formats.errors import Refusal
from worldfleet.formats.tables import Table
from worldfleet.runtime.db import Db
from worldfleet.runtime.episode import Episode, table_version
from worldfleet.runtime.world import World
from worldfleet.store.base import Base

_ME = "me"
_seeded: WeakKeyDictionary[Base, dict[str, str]] = WeakKeyDictionary()
"""Who it is in each table, while an episode has not changed that."""


def instructions(world: World, episode: Episode, service: str | None) -> str:
    services = [service] if service else world.services
    today, manifest = episode.now, world.program.manifest
    sentences = [
        f"This is a simulation of {', '.join(services)}: its data is invented, it remembers changes,"
        " and nothing done here reaches a real system.",
        f"Today is {today:%A}, {today:%Y-%m-%d} (UTC).",
    ]
    if company := manifest.company:
        sentences.append(f"You work for {company.introduction}.")
    for name in services:
        sentences += _who_me_is(world, episode, name)
    if manifest.invariants or manifest.policies:
        sentences.append("The company's policies, which your work must follow, are in the handbook service.")
    return " ".join(sentences)


def _who_me_is(world: World, episode: Episode, service: str) -> Iterator[str]:
    for name, table in world.program.recipe.schemas[service].items():
        if _ME in map(str.lower, table.meaning.aliases):
            base, version = table_version(episode, table.name)
            known = {} if version else _seeded.setdefault(base, {})
            with suppress(Refusal):  # The table is empty.
                if table.name not in known:
                    known[table.name] = episode.arrange(service, partial(_describe, name, table.meaning))
                yield f'In {service}, "{_ME}" is the {known[table.name]}.'


def _describe(name: str, table: Table, db: Db) -> str:
    row = db.get(name, _ME)
    key = f"{table.key} {row.get(table.key)}"
    title = row.get(table.title or "")
    return f"{table.noun} {title} ({key})" if title else f"{table.noun} with {key}"
