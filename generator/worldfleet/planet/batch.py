"""Many distinct worlds, sampled across industries and countries."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle, islice

from worldfleet.build.pool import CORES, Pool, spread
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.workspace import Workspace
from worldfleet.planet.almanac import Country, Industry, countries, industries, needs
from worldfleet.planet.choice import Choice, suiting
from worldfleet.planet.coherence import available, lacking, suits
from worldfleet.planet.founding import Charter, Founded, check_free, draw_charter, found
from worldfleet.planet.offers import Offer, install
from worldfleet.planet.remote import found_remotely

_SIZES = (4, 5, 5, 6)
"""How many services a world is given, if its industry has that many at hand."""
_BARREN = 200
"""After this many draws in a row that give no new set of services, there are none left."""
_ROUNDS = 10


@dataclass
class Batch:
    worlds: list[Founded] = field(default_factory=list)
    discarded: list[tuple[Charter, str]] = field(default_factory=list)
    """The draws that failed a check or had a loose end, and why. They were not written."""
    uncovered: dict[str, list[str]] = field(default_factory=dict)
    """The industries that were left out, each with what it needs and no service keeps."""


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
    pool: Pool = CORES,
) -> Batch:
    """Worlds named `PREFIX-1` and so on, on every worker. There are fewer if `offers` allow no more."""
    names = [f"{prefix}-{number:0{len(str(count))}}" for number in range(1, count + 1)]
    for name in names:
        check_free(workspace, name, force=force)
    trades = [industry] if industry else [*industries().values()]
    batch = Batch(uncovered={one.name: [*gaps.values()] for one in trades if (gaps := lacking(one, offers))})
    covered = [one for one in trades if one.name not in batch.uncovered]
    draws = _draws(offers, covered, country, random.Random(seed))

    def done(charter: Charter, result: Founded | WorldfleetError) -> None:
        if isinstance(result, WorldfleetError):
            batch.discarded.append((charter, result.line))
        elif flaws := result.flaws:
            batch.discarded.append((charter, flaws[0]))
        else:
            batch.worlds.append(result)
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
        if pool.is_remote:
            found_remotely(workspace, charters, done, pool, force=force)
        else:
            spread(partial(found, workspace, force=force, only_sound=True), charters, done, pool)
    batch.worlds.sort(key=lambda world: world.charter.name)
    batch.discarded.sort(key=lambda pair: pair[0].name)
    return batch


def _draws(
    offers: Sequence[Offer], covered: list[Industry], country: Country | None, rng: random.Random
) -> Iterator[Charter]:
    """Each has a set of services that no earlier one had. Industries and countries take turns."""
    trades = cycle(rng.sample(covered, len(covered)))
    places = rng.sample([*countries().values()], len(countries()))
    seen: set[frozenset[str]] = set()
    barren = 0
    while covered and barren < _BARREN:
        trade = next(trades)
        choice, size = Choice(offers, suiting(trade, partial(_weighted, rng))), rng.choice(_SIZES)
        choice.fill(trade.core)
        for kind in rng.sample(needs().talking, len(needs().talking)):
            choice.fill([] if any(map(choice.serving, needs().talking)) else [kind])
        for kind in rng.sample(trade.extras, len(trade.extras)):
            choice.fill([kind] if len(choice.chosen) < size else [])
        chosen, services = [*choice.chosen.values()], frozenset(choice.chosen)
        if len(chosen) < 2 or services in seen or not suits(trade, chosen):
            barren += 1
            continue
        seen.add(services)
        barren = 0
        place = country or next(one for one in places if available(one, chosen))
        places.append(places.pop(places.index(place)))
        yield draw_charter("", trade, place, chosen, rng, rng.randrange(10**6))


def _weighted(rng: random.Random, offers: Sequence[Offer]) -> Offer:
    """A service that can do more is likelier, but not so that the small ones never come up."""
    return rng.choices(offers, [min(offer.writes, 8) for offer in offers])[0]
