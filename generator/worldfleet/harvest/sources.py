"""Reads any mix of sources into specs."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.clients import read_client
from worldfleet.harvest.files import read_path
from worldfleet.harvest.git import Repository, as_repository, read_repository
from worldfleet.harvest.launches import Launch, permit
from worldfleet.harvest.licences import licence_of
from worldfleet.harvest.outcomes import Found, name_apart
from worldfleet.harvest.parsing import encodable
from worldfleet.harvest.reading import PLAINLY, Reading
from worldfleet.harvest.registry import as_registry
from worldfleet.harvest.selection import select
from worldfleet.harvest.served import is_document, or_document, read_document
from worldfleet.harvest.targets import LiveSource, locate

_Step = Found | Skipped | LiveSource | Launch


@dataclass(frozen=True)
class Harvest:
    specs: list[Spec]
    """In the order of their sources, with distinct names. Each has at least one tool."""
    skipped: list[Skipped]
    """The sources that gave no spec. A tool that was left out is in its own spec's `skipped`."""
    whole: list[Found] = field(default_factory=list)
    """The same services, with their places and all their tools, whatever `--include` chose."""
    searched: list[str] = field(default_factory=list)
    """For each folder and repository that was read, what the places within it start with."""


def harvest(sources: Sequence[str], reading: Reading = PLAINLY) -> Harvest:
    searched: list[str] = []
    planned = [step for source in dict.fromkeys(sources) for step in _plan(source, reading, searched)]
    permitted = iter(permit([step for step in planned if isinstance(step, Launch)], reading))
    steps = [next(permitted) if isinstance(step, Launch) else step for step in planned]
    answers = iter(_read_servers([step for step in steps if isinstance(step, LiveSource)], reading.timeout))
    outcomes: list[Found | Skipped] = []
    for step in steps:
        if not isinstance(step, LiveSource):
            outcomes.append(step)
        else:
            outcomes += [next(answers)] if step.name else or_document(step, next(answers), reading)
    whole = [
        replace(one, place=encodable(one.place or f"{one.spec.source}#{one.spec.name}"))
        for one in name_apart([one for one in outcomes if isinstance(one, Found)])
    ]
    specs, emptied = select([one.spec for one in whole], reading)
    skipped = {(one.source, one.reason): one for one in outcomes if isinstance(one, Skipped)}
    return Harvest(specs, [*skipped.values(), *emptied], whole, searched)


def _plan(source: str, reading: Reading, searched: list[str]) -> Sequence[_Step]:
    """What can be read at once, and the servers that remain to be asked."""
    if repository := as_repository(source):
        if not isinstance(repository, Repository):
            return [repository]
        outcomes = read_repository(repository, reading)
        searched += [repository.place] * isinstance(outcomes[0], Found)
        return outcomes
    # Unlike Path.exists, this takes "" for no path, and a long command for no error.
    if os.path.exists(source):  # noqa: PTH110
        path = Path(source)
        searched += [f"{path.resolve()}{os.sep}"] * path.is_dir()
        return list(_read_local(path, reading))
    if source.startswith("catalog:"):
        from worldfleet.harvest.catalog.choosing import read_catalog  # importing sqlite-utils takes a while

        return read_catalog(source, reading)
    if registry := as_registry(source):
        reason = "is a registry, which lists no tools; `worldfleet harvest` it, then give catalog:NAME"
        return [Skipped(source=registry.shown, reason=reason)]
    step = locate(source, reading.headers, reading.env)
    return read_document(step, reading) if isinstance(step, LiveSource) and is_document(step) else [step]


def _read_local(path: Path, reading: Reading) -> Iterator[_Step]:
    """Only here is a client's configuration read: one in a repository or behind a URL is a stranger's."""
    for outcome in read_path(path, reading):
        if isinstance(outcome, Found):
            licence = outcome.spec.licence or licence_of(Path(outcome.origin), path.resolve())
            yield replace(
                outcome, spec=outcome.spec.model_copy(update={"licence": licence}), place=outcome.origin
            )
        else:
            is_file = os.path.isfile(outcome.source)  # noqa: PTH113  # Path raises on an overlong name
            yield from (read_client(Path(outcome.source)) if is_file else []) or [outcome]


def _read_servers(sources: list[LiveSource], timeout: float) -> list[Found | Skipped]:
    if not sources:
        return []
    from worldfleet.harvest.live import read_servers  # importing mcp takes a second

    return read_servers(sources, timeout)
