"""The pipeline: harvest, author, gate, write."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from worldfleet.build.batch import build_all
from worldfleet.build.data.orders import accounted, has_own_tools, spec_of
from worldfleet.build.job import Order
from worldfleet.build.naming import assign_names
from worldfleet.build.outcome import Outcome, Progress
from worldfleet.build.pool import CORES, Pool
from worldfleet.build.recordings import read_recordings, specs_of, texts_for
from worldfleet.build.refresh import select_services
from worldfleet.formats.errors import BadInput
from worldfleet.formats.limits import MAX_ROWS
from worldfleet.formats.names import check_name
from worldfleet.formats.service import Service
from worldfleet.formats.workspace import Workspace
from worldfleet.gate.run import check_min_accuracy
from worldfleet.harvest.data.files import Data
from worldfleet.harvest.reading import PLAINLY, Reading
from worldfleet.harvest.selection import crowding
from worldfleet.harvest.sources import Harvest, harvest
from worldfleet.runtime.recipe import MOST_SEEDED
from worldfleet.runtime.world import World


def generate(
    workspace: Workspace,
    sources: Sequence[str],
    *,
    recordings: Sequence[Path] = (),
    data: Data | None = None,
    name: str | None = None,
    rows: int | None = None,
    seed: int | None = None,
    force: bool = False,
    min_accuracy: float | None = None,
    reading: Reading = PLAINLY,
    progress: Progress | None = None,
    pool: Pool = CORES,
) -> Outcome:
    """Make a gated service of each source. With none, emit the workspace's from their blueprints.

    `data` fills their tables. Alone, it fills those of the service `name`, or else makes a service.
    `rows`, `seed` and `min_accuracy` stay as they were last time unless they are given.
    """
    if name is not None:
        check_name(name)
    if min_accuracy is not None:
        check_min_accuracy(min_accuracy)
    if rows is not None and not 0 <= rows <= MAX_ROWS:
        raise BadInput(f"a table cannot have {rows} rows", f"give from 0 to {MAX_ROWS:,}")
    template = Order("", "generate", rows=rows, seed=seed, force=force, min_accuracy=min_accuracy)
    recorded = read_recordings(recordings)
    over_data = None
    if data and not sources and not recorded and not (name and has_own_tools(workspace, name)):
        over_data, data = spec_of(data)
    template = replace(template, data=tuple(data.datasets) if data else ())
    if not sources and not recorded and not over_data:
        chosen = select_services(workspace, [name] if name else [])
        outcome = _build(workspace, [replace(template, name=one) for one in chosen], progress, pool)
        return accounted(outcome, data)

    if sources:
        found = harvest(sources, reading)
    else:
        found = Harvest([over_data] if over_data else specs_of(recorded), [])
    if name and len(found.specs) > 1:
        raise BadInput(
            f'only one service can be named "{name}", and these sources hold {len(found.specs)}',
            "generate them one at a time, or leave out --name",
        )
    names = [name] * len(found.specs) if name else assign_names(workspace, found.specs)
    orders = []
    for spec, given, recording in zip(found.specs, names, texts_for(found.specs, recorded), strict=True):
        renamed = not name and given != spec.name
        notes = (f"named {given}, not {spec.name}, to keep it apart from another source",) if renamed else ()
        orders.append(
            replace(
                template,
                name=given,
                spec=spec.model_copy(update={"name": given}),
                recording=recording,
                notes=(*notes, *filter(None, [crowding(spec)])),
            )
        )
    outcome = accounted(_build(workspace, orders, progress, pool), data)
    tools_left_out = [one for spec in found.specs for one in spec.skipped]
    return replace(outcome, skipped=[*found.skipped, *tools_left_out, *outcome.skipped])


def _build(workspace: Workspace, orders: Sequence[Order], progress: Progress | None, pool: Pool) -> Outcome:
    """Also builds the bases that are slow to build, so that serving starts at once."""
    outcome = build_all(workspace, orders, progress, pool)
    for name in outcome.servable:
        if Service.read(workspace.service_folder(name) / "service.yaml").rows > MOST_SEEDED:
            recipe = World.load(workspace, name).program.recipe
            recipe.base(recipe.now)
    return outcome
