"""The tool that starts the job of a world."""

from worldfleet.build.authoring.desk import Desk
from worldfleet.planet.authoring.job import WorldJob
from worldfleet.planet.scenario import scenario_of
from worldfleet.studio.author.steps import CONTEXT, Request, start


class StartWorld(Request):
    """Start a draft of a whole simulated company from a business scenario: several services on one store,
    with sample data, automations and rules that span them.

    Its steps are a plan, a short design for each new service, and the wiring.
    """

    name: str
    """The world's: lower-case letters, digits and hyphens."""
    scenario: str
    """What the company is, where, and what it does: a few sentences, or the text of a whole PRD."""
    restart: bool = False
    """Discard the open draft of this name, which is otherwise resumed."""

    def run(self, desk: Desk, author: str) -> str:
        job = WorldJob.of(desk.workspace, self.name, scenario_of(self.scenario, "scenario"), context=CONTEXT)
        return start(desk, job, restart=self.restart)
