"""Making a company of existing services: who it is, its world, and the proof that this verifies."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from worldfleet.build.manifest import check_replaceable, write_manifest
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Company, Manifest, Policy
from worldfleet.formats.workspace import Workspace
from worldfleet.harvest.prd.english import is_english
from worldfleet.planet.almanac import Country, Industry, countries, industries, needs
from worldfleet.planet.catalog import catalog_offers
from worldfleet.planet.checks import Check, check_world
from worldfleet.planet.choice import Choice, Coverage, choose, fullest, suiting
from worldfleet.planet.coherence import lacking, loose_ends, patterns_for
from worldfleet.planet.compose import Composition, compose_on
from worldfleet.planet.documents import coverage_of, product_of, requirements_in
from worldfleet.planet.offers import Offer, install, offers_at_hand
from worldfleet.planet.proof import variant
from worldfleet.planet.prose import listed
from worldfleet.planet.scenario import Scenario, Wish, read_scenario

_HOME = "US"


@dataclass(frozen=True)
class Charter:
    """All that decides a world."""

    name: str
    company: str
    industry: Industry
    country: Country
    city: str
    seed: int
    offers: tuple[Offer, ...]


@dataclass(frozen=True)
class Founded:
    charter: Charter
    composition: Composition
    checks: list[Check]
    coverage: list[Coverage] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def succeeded(self) -> bool:
        return all(check.passed for check in self.checks)

    @property
    def loose_ends(self) -> list[str]:
        return list(loose_ends(self.charter.industry, self.charter.offers, self.composition))

    @property
    def flaws(self) -> list[str]:
        """Why a batch would discard it."""
        return [*(fault for check in self.checks for fault in check.faults), *self.loose_ends]


def found_from(
    workspace: Workspace,
    name: str,
    scenario: Scenario,
    *,
    industry: Industry | None = None,
    country: Country | None = None,
    seed: int = 0,
    force: bool = False,
) -> Founded:
    """Writes the world even if it fails a check, as the best that these services allow."""
    check_free(workspace, name, force=force)
    if not is_english(scenario.text):
        raise BadInput(
            f"{scenario.file or 'the scenario'}: is not in English, which is all that is read with no model",
            "translate it, or give --model",
        )
    requirements, notes = requirements_in(scenario), []
    reading = read_scenario(scenario, f"{requirements.title}. {requirements.theme}" if requirements else "")
    if not (industry := industry or reading.industry):
        industry = next(iter(industries().values()))
        notes.append(f"The scenario names no known industry, so it is {industry.name}; --industry sets it.")
    if not (country := country or reading.country):
        country = countries()[_HOME]
        notes.append(f"The scenario names no known country, so it is the {country.name}; --country sets it.")
    if scenario.file and requirements:
        product = product_of(workspace, name, requirements, scenario.file)
        choice = Choice(
            offers_for(workspace, industry.core), suiting(industry, fullest), {product.name: product}
        )
        choice.fill(industry.core)
        coverage = coverage_of(requirements, product)
    else:
        offers = offers_for(workspace, industry.core, reading.wishes)
        choice, coverage = choose(offers, industry, reading.wishes)
    if len(choice.chosen) < 2:
        choice.fill(industry.extras)
    rng = random.Random(f"{seed} {scenario.text}")
    city = reading.city if reading.city in country.cities else None
    charter = draw_charter(name, industry, country, [*choice.chosen.values()], rng, seed, reading.name, city)
    founded = found(workspace, charter, force=force)
    # A product made from a document may be the very system that the industry's core lacks.
    if not requirements and (gaps := lacking(industry, charter.offers)):
        notes.append(f"Not covered, though {industry.firm} needs it: {'; '.join(gaps.values())}.")
    notes += [f"A loose end: {end}." for end in founded.loose_ends]
    if homes := sorted(set(founded.composition.homes.values())):
        notes.append(f"The built-in services keep the records of {listed(homes)}, whatever the industry.")
    return replace(founded, coverage=coverage, notes=notes)


def check_free(workspace: Workspace, name: str, *, force: bool) -> None:
    check_replaceable(workspace, name, force=force)
    if workspace.service_folder(name).exists():
        raise _hiding(name)


def _hiding(name: str) -> BadInput:
    return BadInput(f'"{name}" is a service, which a world of that name would hide', "choose another name")


def offers_for(workspace: Workspace, kinds: Sequence[str], wishes: Sequence[Wish] = ()) -> list[Offer]:
    """What is at hand; and from the catalog, what the workspace lacks of these kinds and wishes."""
    offers = offers_at_hand(workspace)
    own = [offer for offer in offers if offer.origin == "workspace"]
    wanted = [*kinds, *(wish.kind for wish in wishes if wish.kind)]
    wanted += [other for kind in wanted for other in needs().kinds[kind].instead]
    missing = [kind for kind in dict.fromkeys(wanted) if not any(offer.serves_as(kind) for offer in own)]
    return offers + catalog_offers(workspace, missing, [wish.words for wish in wishes if not wish.kind])


def draw_charter(
    name: str,
    industry: Industry,
    country: Country,
    offers: Sequence[Offer],
    rng: random.Random,
    seed: int,
    company: str | None = None,
    city: str | None = None,
) -> Charter:
    invented = f"{rng.choice(needs().names)} {rng.choice(industry.trades)} {country.legal_form}"
    return Charter(
        name, company or invented, industry, country, city or rng.choice([*country.cities]), seed, (*offers,)
    )


def found(
    workspace: Workspace, charter: Charter, *, force: bool = False, only_sound: bool = False
) -> Founded:
    """Composes, checks and writes the world. With `only_sound`, one that has a flaw is not written."""
    name, services = charter.name, [offer.name for offer in charter.offers]
    if name in services:
        raise _hiding(name)
    if not services:
        raise BadInput(
            "no service at hand fits that company", "generate some, or give --model to author them"
        )
    install(workspace, charter.offers)
    composition, trial = compose_on(workspace, name, _start(charter), patterns_for(charter.industry))
    world = variant(trial, composition.manifest, trial.program.recipe)
    founded = Founded(charter, composition, check_world(world))
    if not only_sound or not founded.flaws:
        write_manifest(workspace, name, composition.manifest, force=force)
    return founded


def about(description: str, company: Company) -> str:
    return f"{description} Money is in {company.currency}, and local time is {company.timezone}."


def purpose(offer: Offer) -> str:
    """What a company keeps in it."""
    kinds = [kind for kind in offer.systems if offer.serves_as(kind)]
    return "; ".join(needs().kinds[kind].keeps for kind in kinds) or f"{listed(offer.nouns[:3])} records"


def _start(charter: Charter) -> Manifest:
    country = charter.country
    who = f"{charter.company} is {charter.industry.firm} in {charter.city}, {country.name}."
    systems = "; ".join(f"{offer.name} for {purpose(offer)}" for offer in charter.offers)
    company = Company(
        name=charter.company,
        industry=charter.industry.name,
        country=country.name,
        currency=country.currency,
        timezone=country.cities[charter.city],
        products=charter.industry.goods,
    )
    return Manifest(
        description=who,
        company=company,
        services=[offer.name for offer in charter.offers],
        seed=charter.seed,
        locale=country.locale,
        policies=[Policy(name="about-the-company", policy=f"{about(who, company)} We use {systems}.")],
    )
