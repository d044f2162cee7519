"""The services at hand, and what kind of system each is."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from worldfleet.build.batch import build_one
from worldfleet.build.job import Order
from worldfleet.formats.errors import BadInput
from worldfleet.formats.report import Report
from worldfleet.formats.service import Service
from worldfleet.formats.tables import Table
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.catalog.entries import open_catalog
from worldfleet.planet.almanac import needs
from worldfleet.planet.builtins import adopt, is_builtin
from worldfleet.planet.links import is_linkable
from worldfleet.planet.survey import nouns_of, systems_of

Origin = Literal["workspace", "catalog", "built-in"]


@dataclass(frozen=True)
class Offer:
    name: str
    origin: Origin
    systems: tuple[str, ...]
    nouns: tuple[str, ...]
    tools: int
    writes: int
    """How many of its tools change something."""
    linkable: bool

    @property
    def companions(self) -> list[str]:
        return needs().companions.get(self.name, []) if self.origin == "built-in" else []

    def serves_as(self, kind: str) -> bool:
        return (
            kind in self.systems
            and self.writes > 0
            and {*self.systems}.isdisjoint(needs().kinds[kind].unless)
        )


def offers_at_hand(workspace: Workspace) -> list[Offer]:
    """The workspace's services and the built-in ones, but for those that cannot be read or kept no tool."""
    own = [name for name in workspace.services() if not is_builtin(workspace, name)]
    builtin = Workspace.builtin()
    shipped = [name for name in builtin.services() if is_builtin(workspace, name)]
    whole = [name for name in shipped if {*needs().companions.get(name, [])} <= {*shipped}]
    return [*offers_in(workspace, own, "workspace"), *offers_in(builtin, whole, "built-in")]


def offers_in(workspace: Workspace, names: list[str], origin: Origin) -> Iterator[Offer]:
    for name in names:
        folder = workspace.service_folder(name)
        with suppress(BadInput):
            kept = [tool for tool in Report.read(folder / "report.json").tools if tool.kept]
            tables = Service.read(folder / "service.yaml").tables
            if kept:
                yield offer_of(name, origin, tables, len(kept), sum(bool(one.writes) for one in kept))


def offer_of(name: str, origin: Origin, tables: Mapping[str, Table], tools: int, writes: int) -> Offer:
    nouns = tuple(nouns_of(name, tables).values())
    systems = systems_of(nouns)
    return Offer(name, origin, systems, nouns, tools, writes, bool(systems) and is_linkable(name, tables))


def install(workspace: Workspace, offers: Iterable[Offer]) -> None:
    """Brings into the workspace those that are not there yet."""
    for offer in offers:
        if offer.origin == "built-in":
            adopt(workspace, [offer.name])
        elif not workspace.service_folder(offer.name).exists():
            build_one(workspace, catalog_order(workspace, offer.name))


def catalog_order(workspace: Workspace, name: str) -> Order:
    with open_catalog(workspace) as catalog:
        if spec := catalog.spec(name):
            return Order(name, "generate", spec=spec)
    raise BadInput(f"{name} is no longer in the workspace or its catalog", "harvest it, or start again")
