"""The first step's answer: the company, its services and its rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from worldfleet.formats.documents import Model
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.manifest import Company, Manifest, Policy
from worldfleet.formats.names import check_name, sql_prefix
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.almanac import country_named
from worldfleet.planet.checks import FEWEST_RULES
from worldfleet.planet.founding import about
from worldfleet.planet.offers import Offer

Text = Annotated[str, Field(min_length=1, max_length=1500)]


class Identity(Model):
    name: Annotated[str, Field(min_length=1, max_length=80)]
    industry: Text
    country: Text
    currency: Text
    timezone: Text


class Planned(Model):
    name: str
    purpose: Text
    reuse: bool = False


class Rule(Model):
    trigger: str
    target: str
    rule: Text


class Plan(Model):
    company: Identity
    description: Text
    services: list[Planned] = Field(min_length=2, max_length=8)
    rules: list[Rule] = Field(min_length=FEWEST_RULES, max_length=8)
    automations: list[Rule] = Field(min_length=1, max_length=8)

    @property
    def new(self) -> list[str]:
        return [service.name for service in self.services if not service.reuse]

    @property
    def locale(self) -> str:
        with suppress(BadInput):
            return country_named(self.company.country).locale
        return str(Manifest.model_fields["locale"].default)

    def manifest(self, companions: Sequence[str], seed: int) -> Manifest:
        """With no wiring yet."""
        said = {key: " ".join(text.split()) for key, text in self.company}
        company = Company.model_validate(said)
        services = [service.name for service in self.services]
        description = f"{company.name}, {company.country}: {self.description}"
        return Manifest(
            description=description,
            company=company,
            services=list(dict.fromkeys([*services, *companions])),
            seed=seed,
            locale=self.locale,
            policies=[Policy(name="about-the-company", policy=about(description, company))],
        )


def plan_faults(plan: Plan, world: str, workspace: Workspace, offers: Sequence[Offer]) -> Iterator[str]:
    if not plan.company.name.strip():
        yield "company.name: is empty"
    if not re.fullmatch(r"[A-Z]{3}", plan.company.currency):
        yield "company.currency: give its ISO code, such as EUR"
    if not re.fullmatch(r"UTC|[A-Z]\w+(/[\w+-]+)+", plan.company.timezone):
        yield "company.timezone: give its IANA name, such as Europe/Dublin"
    at_hand, names = {offer.name: offer for offer in offers}, [service.name for service in plan.services]
    brought = [
        name
        for one in plan.services
        if one.reuse and one.name in at_hand
        for name in at_hand[one.name].companions
    ]
    for at, service in enumerate(plan.services):
        place, name = f"services.{at}", service.name
        try:
            check_name(name)
        except BadInput as error:
            yield f"{place}: {error.line}"
            continue
        if service.reuse and name not in at_hand:
            yield f'{place}: "{name}" is not at hand; leave out `reuse`, or {suggest(name, at_hand)}'
        elif name == world:
            yield f'{place}: "{name}" is the name of the world itself; choose another'
        elif sql_prefix(name) in map(sql_prefix, names[:at]):
            yield f'{place}: "{name}" is there twice'
        elif not service.reuse and (workspace.service_folder(name).exists() or name in brought):
            yield f'{place}: "{name}" is taken; reuse it, or choose another name, such as "{world}-{name}"'
    yield from _rule_faults(plan, [*names, *brought])


def _rule_faults(plan: Plan, services: Sequence[str]) -> Iterator[str]:
    for key, rules in {"rules": plan.rules, "automations": plan.automations}.items():
        for at, rule in enumerate(rules):
            for end in dict.fromkeys([rule.trigger, rule.target]):
                if end not in services:
                    yield f'{key}.{at}: "{end[:80]}" is not among the services; {suggest(end, services)}'
            if key == "rules" and rule.trigger == rule.target:
                yield f"{key}.{at}: both ends are in {rule.trigger[:80]}; the follow-up belongs in another"
