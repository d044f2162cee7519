"""Has a model at an endpoint author worlds."""

from dataclasses import dataclass

from worldfleet.authors.model.protocol import Published
from worldfleet.build.authoring.desk import Desk
from worldfleet.build.authoring.endpoint import Asking, Run, Tell, drive
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.authoring.job import WorldJob
from worldfleet.planet.scenario import Scenario


@dataclass(frozen=True)
class Authored:
    run: Run
    published: Published | None
    """None if the endpoint or the budget stopped it. Its draft is then still open."""


def author_world(
    workspace: Workspace,
    name: str,
    scenario: Scenario,
    asking: Asking,
    tell: Tell = lambda _: None,
    *,
    seed: int = 0,
    force: bool = False,
) -> Authored:
    desk = Desk(workspace, [WorldJob])
    job = WorldJob.of(workspace, name, scenario, context=asking.context, seed=seed, force=force)
    if desk.start(job):
        tell(f"{name}: resuming")
    run = drive(desk, [name], asking, tell)
    return Authored(run, None if name in run.stopped else desk.publish(name))
