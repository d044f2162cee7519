"""What a server tells an agent when it connects."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from worldfleet.formats.errors import Refusal
from worldfleet.formats.tables import Table
from worldfleet.runtime.db import Db
from worldfleet.runtime.episode import Episode
from worldfleet.runtime.world import World

_ME = "me"


def instructions(world: World, episode: Episode, service: str | None) -> str:
    services = [service] if service else world.services
    today = episode.now
    sentences = [
        f"This is a simulation of {', '.join(services)}: its data is invented, it remembers changes,"
        " and nothing done here reaches a real system.",
        f"Today is {today:%A}, {today:%Y-%m-%d} (UTC).",
    ]
    if company := world.program.manifest.company:
        sentences.append(f"You work for {company.introduction}.")
    for name in services:
        sentences += _who_me_is(world, episode, name)
    if world.policies:
        sentences.append("The company's policies, which your work must follow, are in the handbook service.")
    return " ".join(sentences)


def _who_me_is(world: World, episode: Episode, service: str) -> Iterator[str]:
    for name, table in world.program.recipe.schemas[service].items():
        if _ME in (alias.lower() for alias in table.meaning.aliases):
            with suppress(Refusal):  # The table is empty.
                person = episode.arrange(service, partial(_describe, name, table.meaning))
                yield f'In {service}, "{_ME}" is the {person}.'


def _describe(name: str, table: Table, db: Db) -> str:
    row = db.get(name, _ME)
    key = f"{table.key} {row.get(table.key)}"
    title = row.get(table.title or "")
    return f"{table.noun} {title} ({key})" if title else f"{table.noun} with {key}"
