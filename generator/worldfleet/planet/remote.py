"""Founding worlds on workers that cannot read the workspace."""

from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from worldfleet.build.files import Files, read_service, write_files
from worldfleet.build.manifest import write_manifest
from worldfleet.build.pool import Pool, attempt, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.founding import Charter, Founded, found

_Job = tuple[Charter, list[Callable[[], Files]]]


def found_remotely(
    workspace: Workspace,
    charters: Iterable[Charter],
    done: Callable[[Charter, Founded | WorldfleetError], None],
    pool: Pool,
    *,
    force: bool,
) -> None:
    """Writes those that have no flaw. Their services must be installed."""
    shared = cache(lambda service: pool.share(read_service(workspace, service)))

    def write(founded: Founded) -> Founded:
        if not founded.flaws:
            write_manifest(workspace, founded.charter.name, founded.composition.manifest, force=force)
        return founded

    def finish(job: _Job, result: Founded | WorldfleetError) -> None:
        done(job[0], attempt(write, result) if isinstance(result, Founded) else result)

    jobs = ((charter, [shared(offer.name) for offer in charter.offers]) for charter in charters)
    spread(_found, jobs, finish, pool)


def _found(job: _Job) -> Founded:
    charter, services = job
    with TemporaryDirectory() as folder:
        for fetch in services:
            write_files(Path(folder), {path: text.encode() for path, text in fetch().items()})
        return found(Workspace(Path(folder)), charter)
