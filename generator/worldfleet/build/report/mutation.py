"""Mutates many services' tools on every core, and remembers the result until a service changes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from worldfleet.build.files import locked
from worldfleet.build.outcome import Progress
from worldfleet.build.pool import spread
from worldfleet.build.report.model import Mutants, Share, Survivor
from worldfleet.formats.documents import Document
from worldfleet.formats.errors import BadInput, WorldfleetError
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.formats.writing import write_whole
from worldfleet.gate.mutation import mutate

_TOOLS_A_JOB = 12
"""Each job seeds its own world, which is worth doing for no fewer."""

_Job = tuple[Draft, Sequence[str]]


class _Cached(Document):
    digest: str
    release: str
    tools: dict[str, Mutants] = {}


def mutate_all(
    workspace: Workspace, wanted: Sequence[_Job], progress: Progress
) -> tuple[dict[str, Mapping[str, Mutants]], dict[str, WorldfleetError]]:
    """The results for the tools wanted of each draft, and what stopped any, by service."""
    caches = {draft.name: _recall(workspace, draft) for draft, _ in wanted}
    errors: dict[str, WorldfleetError] = {}
    jobs: list[_Job] = []
    for draft, tools in wanted:
        missing = [tool for tool in tools if tool not in caches[draft.name].tools]
        bare = Draft(draft.name, draft.files)  # Without what it has parsed, it is cheap to send.
        jobs += [(bare, missing[at : at + _TOOLS_A_JOB]) for at in range(0, len(missing), _TOOLS_A_JOB)]
    finished, total = 0, sum(len(tools) for _, tools in jobs)

    def done(job: _Job, result: dict[str, Mutants] | WorldfleetError) -> None:
        nonlocal finished
        draft, tools = job
        if isinstance(result, WorldfleetError):
            errors[draft.name] = result
        else:
            caches[draft.name].tools |= result
            _remember(workspace, draft.name, caches[draft.name])
        finished += len(tools)
        progress(finished, total)

    if jobs:
        progress(0, total)
        spread(_work, jobs, done)
    return {name: cache.tools for name, cache in caches.items()}, errors


def _work(job: _Job) -> dict[str, Mutants]:
    draft, tools = job
    return {
        tool: Mutants(
            caught=Share(count=result.caught, total=result.total),
            by_origin=result.by_origin,
            survivors=[Survivor(line=one.line, change=one.change) for one in result.survivors],
        )
        for tool, result in mutate(draft, tools=tools).items()
    }


def _path(workspace: Workspace, service: str) -> Path:
    return workspace.state / "mutation" / f"{service}.json"


def _recall(workspace: Workspace, draft: Draft) -> _Cached:
    fresh = _Cached(digest=draft.digest, release=version("worldfleet"))
    with suppress(BadInput):
        cached = _Cached.read(_path(workspace, draft.name))
        if (cached.digest, cached.release) == (fresh.digest, fresh.release):
            return cached
    return fresh


def _remember(workspace: Workspace, service: str, cached: _Cached) -> None:
    """A cache that cannot be written, or is cut short, only costs time."""
    with suppress(BadInput), locked(workspace):
        _path(workspace, service).parent.mkdir(exist_ok=True)
        write_whole(_path(workspace, service), cached.to_json())
