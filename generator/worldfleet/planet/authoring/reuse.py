"""The services that an author may reuse, read without writing anything to the workspace."""

from collections.abc import Sequence

from worldfleet.build.files import Files, read_service
from worldfleet.build.job import Order, carry_out, draft_of
from worldfleet.formats.report import Report
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.planet.almanac import plain
from worldfleet.planet.choice import choose
from worldfleet.planet.founding import offers_for
from worldfleet.planet.offers import Offer, catalog_order
from worldfleet.planet.scenario import Scenario, read_scenario
from worldfleet.runtime.tools import Toolbox

_SHOWN = 24


def reusable(workspace: Workspace, scenario: str) -> list[Offer]:
    """Those that would be chosen with no model come first."""
    reading = read_scenario(Scenario(scenario))
    core = reading.industry.core if reading.industry else []
    offers = offers_for(workspace, core, reading.wishes)
    chosen = choose(offers, reading.industry, reading.wishes)[0].chosen
    return sorted(offers, key=lambda offer: offer.name not in chosen)


def menu(offers: Sequence[Offer], scenario: str) -> list[Offer]:
    """Of many, one for each kind of system, and those whose records the scenario names."""
    if len(offers) <= _SHOWN:
        return list(offers)
    said, kinds, shown = set(plain(scenario)), set[str](), []
    for offer in offers:
        is_named = not offer.systems and len(said.intersection(offer.nouns)) > 1
        if offer.writes and (is_named or {*offer.systems} - kinds):
            shown.append(offer)
            kinds |= {*offer.systems}
    return shown[:_SHOWN]


def toolbox_of(workspace: Workspace, offer: Offer) -> Toolbox:
    name = offer.name
    if workspace.service_folder(name).exists():
        files, built = carry_out(Order(name, "load"), read_service(workspace, name))
    elif offer.origin == "built-in":
        builtin = Workspace.builtin()
        return Toolbox(Draft.read(builtin, name), Report.read(builtin.service_folder(name) / "report.json"))
    else:
        files, built = carry_out(catalog_order(workspace, name), {})
    return toolbox_from(name, files, built.report)


def toolbox_from(name: str, files: Files, report: Report) -> Toolbox:
    return Toolbox(draft_of(Order(name, "load"), files), report)
