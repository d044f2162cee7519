"""What reading a source gives, and how the services found get names that do not collide."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import LONGEST_DERIVED, distinct, service_name, sql_prefix
from worldfleet.formats.spec import Skipped, Spec
from worldfleet.harvest.parsing import encodable


@dataclass(frozen=True)
class Found:
    spec: Spec
    origin: str
    """Equal for two mentions of one source. It may hold secrets, so it is only compared."""
    qualifier: str = ""
    """A word that may tell it from another service of the same name."""
    place: str = ""
    """Where it was read, without secrets. By this the catalog knows it again."""


def skip(source: str, error: BadInput) -> Skipped:
    return Skipped(source=encodable(source), reason=encodable(error.line.removeprefix(f"{source}: ")))


def name_apart(found: Sequence[Found]) -> list[Found]:
    """Each source once, in the order given, under names that do not depend on that order."""
    once = {item.origin: item for item in found}
    uses = Counter(sql_prefix(item.spec.name) for item in once.values())
    alike = Counter((sql_prefix(item.spec.name), item.qualifier) for item in once.values())

    def wanted(item: Found) -> str:
        key = sql_prefix(item.spec.name)
        if item.qualifier and alike[key, item.qualifier] < uses[key]:
            return service_name(f"{item.spec.name}-{item.qualifier}")
        return item.spec.name

    ranked = sorted(once.values(), key=lambda item: (wanted(item) != item.spec.name, item.origin))
    names = distinct(map(wanted, ranked), limit=LONGEST_DERIVED, joiner="-", key=sql_prefix)
    chosen = {item.origin: name for item, name in zip(ranked, names, strict=True)}
    return [
        replace(item, spec=item.spec.model_copy(update={"name": chosen[origin]}))
        for origin, item in once.items()
    ]
