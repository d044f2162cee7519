"""A requirements document as a scenario. Its own records become a service, with no model."""

from worldfleet.build.generate import generate
from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import service_name
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.prd import Requirements, read_requirements
from worldfleet.planet.choice import Coverage
from worldfleet.planet.offers import Offer, offers_in
from worldfleet.planet.scenario import Scenario

_SHORTEST = 600
"""Less text than this describes a company, and specifies nothing."""


def requirements_in(scenario: Scenario) -> Requirements | None:
    """None, unless it is a document that names records of its own."""
    if len(scenario.text) < _SHORTEST:
        return None
    requirements = read_requirements(scenario.text, scenario.file or "the scenario")
    return requirements if requirements.entities and scenario.file else None


def product_of(workspace: Workspace, world: str, file: str) -> Offer:
    name = service_name(f"{world}-app")
    outcome = generate(workspace, [file], name=name)
    for offer in offers_in(workspace, outcome.servable, "workspace"):
        return offer
    causes = "; ".join(one.reason for one in outcome.skipped) or "the gate kept none of its tools"
    raise BadInput(f"{file}: gave no service: {causes}", "describe the company in a few sentences instead")


def coverage_of(requirements: Requirements, product: Offer) -> list[Coverage]:
    gaps = {
        "partly": (product.name, f"{product.name} enforces a part of it"),
        "not": (None, "no service enforces it"),
    }
    return [
        *(Coverage(noun, product.name) for noun in requirements.entities),
        *(Coverage(rule.text, *gaps.get(rule.enforced, (product.name, None))) for rule in requirements.rules),
        *(Coverage(sentence, None, "it was not understood") for sentence in requirements.not_understood),
    ]
