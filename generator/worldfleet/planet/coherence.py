"""Whether services, and the world made of them, add up to a company of some industry."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from worldfleet.planet.almanac import Country, Industry, needs
from worldfleet.planet.checks import FEWEST_RULES, reach
from worldfleet.planet.compose import Composition
from worldfleet.planet.offers import Offer
from worldfleet.planet.prose import listed
from worldfleet.planet.vocabulary import Pattern, patterns, vocabulary


def lacking(industry: Industry, offers: Sequence[Offer]) -> dict[str, str]:
    """The kinds of its core that none of these covers, with what each would keep. No stand-in counts."""
    gaps = {}
    for kind in industry.core:
        if not any(offer.serves_as(kind) for offer in offers):
            gaps[kind] = needs().kinds[kind].keeps
        elif not any(_covers(industry, kind, offer) for offer in offers):
            gaps[kind] = f"{industry.holds[kind]}s"
    return gaps


def suits(industry: Industry, offers: Sequence[Offer]) -> bool:
    stray = any(offer.serves_as(kind) for offer in offers for kind in industry.never)
    return not stray and not lacking(industry, offers)


def available(country: Country, offers: Sequence[Offer]) -> bool:
    """Whether a company there could plausibly sign up for all of these."""
    processing = needs().processing
    nouns = {noun for offer in offers for noun in offer.nouns}
    return country.code in processing.countries or nouns.isdisjoint(processing.nouns)


def fittest(industry: Industry, offers: Sequence[Offer]) -> Sequence[Offer]:
    """Of rivals for one job in its core, those that hold what it must, and then those that can be linked."""
    core = [kind for kind in industry.core if all(offer.serves_as(kind) for offer in offers)]
    whole = [offer for offer in offers if all(_covers(industry, kind, offer) for kind in core)] or offers
    return [offer for offer in whole if offer.linkable or not core] or whole


def patterns_for(industry: Industry) -> list[Pattern]:
    """Those about its own work come first, lest the rules that any company has leave them no room."""
    suited = [pattern for pattern in patterns() if pattern.name not in industry.unsuited]
    return sorted(suited, key=lambda one: industry.core[0] not in _kinds([*one.when, *one.needs]))


def loose_ends(industry: Industry, offers: Sequence[Offer], composition: Composition) -> Iterator[str]:
    """What keeps a composed world from being one company."""
    core = {
        kind: offer.name
        for kind in industry.core
        for offer in reversed(offers)
        if _covers(industry, kind, offer) and not needs().kinds[kind].office
    }
    links = [{_service(one.column), _service(one.same_as)} for one in composition.manifest.links]
    homes = composition.homes
    links += [{service for service in homes if homes[service] == home} for home in {*homes.values()}]
    shared = [_kinds(group.among) for group in vocabulary().groups.values()]
    for kind, other in combinations(core, 2):
        if any({kind, other} <= kinds for kinds in shared) and core[other] not in reach(core[kind], links):
            yield f"{listed([core[kind], core[other]])} keep the same records, and are not linked"
    rules = [{_service(one.trigger), _service(one.target)} for one in composition.kept]
    for service in dict.fromkeys(core.values()):
        if reach(service, links + rules) == {service}:
            yield f"no link or invariant joins {service} to another service"
    if len(composition.manifest.invariants) < FEWEST_RULES:
        yield f"it has fewer than {FEWEST_RULES} invariants"


def _covers(industry: Industry, kind: str, offer: Offer) -> bool:
    return offer.serves_as(kind) and (kind not in industry.holds or industry.holds[kind] in offer.nouns)


def _kinds(descriptions: Sequence[str]) -> set[str]:
    return {description.split()[0] for description in descriptions}


def _service(path: str) -> str:
    return path.partition(".")[0]
