"""Many distinct worlds, sampled across industries and countries."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle, islice
from typing import TypeVar

from worldfleet.build.pool import spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.almanac import Country, Industry, countries, industries
from worldfleet.planet.choice import Choice
from worldfleet.planet.founding import Charter, Founded, check_free, draw_charter, found
from worldfleet.planet.offers import Offer, install

T = TypeVar("T")

_SIZES = (4, 5, 5, 6)
"""How many services a world is given, if its industry has that many at hand."""
_BARREN = 200
"""After this many draws in a row that give no new set of services, there are none left."""
_ROUNDS = 6


@dataclass
class Batch:
    worlds: list[Founded] = field(default_factory=list)
    discarded: list[tuple[Charter, str]] = field(default_factory=list)
    """The draws that failed a check, and why. They were not written."""


def found_many(
    workspace: Workspace,
    prefix: str,
    count: int,
    offers: Sequence[Offer],
    *,
    industry: Industry | None = None,
    country: Country | None = None,
    seed: int = 0,
    force: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Batch:
    """Worlds named `PREFIX-1` and so on, on every core. There are fewer if `offers` allow no more."""
    names = [f"{prefix}-{number:0{len(str(count))}}" for number in range(1, count + 1)]
    for name in names:
        check_free(workspace, name, force=force)
    draws, batch = _draws(offers, industry, country, random.Random(seed)), Batch()

    def done(charter: Charter, result: Founded | WorldfleetError) -> None:
        if isinstance(result, WorldfleetError):
            batch.discarded.append((charter, result.line))
        elif result.succeeded:
            batch.worlds.append(result)
        else:
            batch.discarded.append((charter, next(one.faults[0] for one in result.checks if not one.passed)))
        if progress:
            progress(len(batch.worlds), count)

    # In rounds, so that which draw takes which name does not depend on the workers' timing.
    for _ in range(_ROUNDS):
        made = {world.charter.name for world in batch.worlds}
        free = [name for name in names if name not in made]
        charters = [
            replace(draw, name=name) for name, draw in zip(free, islice(draws, len(free)), strict=False)
        ]
        install(workspace, dict.fromkeys(offer for charter in charters for offer in charter.offers))
        spread(partial(found, workspace, force=force, only_sound=True), charters, done)
    batch.worlds.sort(key=lambda world: world.charter.name)
    return batch


def _draws(
    offers: Sequence[Offer], industry: Industry | None, country: Country | None, rng: random.Random
) -> Iterator[Charter]:
    """Each has a set of services that no earlier one had. Industries and countries take turns."""
    trades = _shuffled([industry] if industry else [*industries().values()], rng)
    places = _shuffled([country] if country else [*countries().values()], rng)
    seen: set[frozenset[str]] = set()
    barren = 0
    while barren < _BARREN:
        trade = next(trades)
        choice, size = Choice(offers, partial(_weighted, rng)), rng.choice(_SIZES)
        choice.fill(trade.core)
        for kind in rng.sample(trade.extras, len(trade.extras)):
            choice.fill([kind] if len(choice.chosen) < size else [])
        if len(choice.chosen) < 2 or (services := frozenset(choice.chosen)) in seen:
            barren += 1
            continue
        seen.add(services)
        barren = 0
        yield draw_charter("", trade, next(places), [*choice.chosen.values()], rng, rng.randrange(10**6))


def _shuffled(items: list[T], rng: random.Random) -> Iterator[T]:
    return cycle(rng.sample(items, len(items)))


def _weighted(rng: random.Random, offers: Sequence[Offer]) -> Offer:
    """A service that can do more is likelier, but not so that the small ones never come up."""
    return rng.choices(offers, [min(offer.writes, 8) for offer in offers])[0]
