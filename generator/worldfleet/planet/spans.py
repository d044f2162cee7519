"""Which services an invariant involves."""

from collections.abc import Iterable
from typing import NamedTuple

from worldfleet.formats.manifest import Invariant, Step
from worldfleet.runtime.recipe import Recipe
from worldfleet.runtime.wiring.place import Place
from worldfleet.runtime.wiring.sql import CLOCK, Query


class Span(NamedTuple):
    readers: list[str]
    """Those whose tables its query reads."""
    breakers: list[str]
    """Those that its breach calls."""
    menders: list[str]
    """Those that its mend calls."""

    @property
    def targets(self) -> list[str]:
        """Those that it reads, and that its breach leaves alone."""
        return [service for service in self.readers if service not in self.breakers]


def span_of(invariant: Invariant, recipe: Recipe) -> Span:
    """Raises `BadInput` if its query does not compile."""
    read = Query(invariant.sql, Place.of(invariant.name), CLOCK, recipe.vetter).tables
    schemas, shown = recipe.schemas.items(), invariant.demonstration
    readers = [service for service, tables in schemas if any(one.name in read for one in tables.values())]
    return Span(readers, _called(shown.breach if shown else []), _called(shown.mend if shown else []))


def _called(steps: Iterable[Step]) -> list[str]:
    return list(dict.fromkeys(step.call.partition(".")[0] for step in steps if step.call))
