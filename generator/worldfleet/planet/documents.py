"""A requirements document as a scenario. Its own records become a service, with no model."""

from pathlib import Path

from worldfleet.build.batch import build_one
from worldfleet.build.job import Order
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.prd import Requirements, read_requirements
from worldfleet.harvest.prd.service import service_of
from worldfleet.planet.choice import Coverage
from worldfleet.planet.offers import Offer, offers_in
from worldfleet.planet.scenario import Scenario

_FEWEST_OPERATIONS = 4
"""With fewer, the text describes a company, and specifies no product."""


def requirements_in(scenario: Scenario) -> Requirements | None:
    """None, unless it is a file that says what can be done to records of its own."""
    if scenario.file is None:
        return None
    requirements = read_requirements(scenario.text, scenario.file)
    return requirements if len(requirements.operations) >= _FEWEST_OPERATIONS else None


def product_of(workspace: Workspace, world: str, requirements: Requirements, file: str) -> Offer:
    name = service_name(f"{world}-app")
    build_one(workspace, Order(name, "generate", spec=service_of(requirements, name, Path(file).name)))
    if offer := next(offers_in(workspace, [name], "workspace"), None):
        return offer
    raise BadInput(f"{file}: the gate kept none of its tools", f"see why: worldfleet test {name}")


def coverage_of(requirements: Requirements, product: Offer) -> list[Coverage]:
    name = product.name
    outcomes = {
        "wholly": (name, None),
        "partly": (name, f"{name} enforces a part of it"),
        "not": (None, "no service enforces it"),
    }
    return [
        *(Coverage(noun, name) for noun in requirements.entities),
        *(Coverage(rule.text, *outcomes[rule.enforced]) for rule in requirements.rules),
        *(Coverage(sentence, None, "it was not understood") for sentence in requirements.not_understood),
    ]
