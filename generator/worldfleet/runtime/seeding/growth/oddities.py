"""Edge cases. Each makes a copy odd in one way, and says whether it could."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from worldfleet.runtime.seeding.clock import DAY
from worldfleet.runtime.seeding.growth import dates, naming
from worldfleet.runtime.seeding.growth.copying import Variation
from worldfleet.runtime.seeding.growth.survey import Ledger, Record
from worldfleet.runtime.seeding.vocabulary import vocabulary

LONG = 2000
"""The characters of a long text."""
_LARGE = 1000
_DISPENSABLE = ("description", "notes", "phone", "image", "url", "website", "location", "job", "tag")


@dataclass
class Sketch:
    """A copy while it is being planned."""

    variation: Variation
    leeway: range
    directory: naming.Directory
    rng: Random

    @property
    def root(self) -> Record:
        return self.variation.story[0]

    @property
    def name(self) -> str | None:
        value = self.root.cells.get(self.root.ledger.name or "")
        return value if isinstance(value, str) and value.strip() else None

    def rename(self, name: str) -> None:
        root, old = self.root, self.name or ""
        self.variation.edits[root, root.ledger.name or ""] = name
        if len(old) > 3:
            self.variation.wording.phrases[old] = name


Oddity = Callable[[Sketch], bool]


def lookalike(sketch: Sketch) -> bool:
    if name := sketch.name:
        sketch.rename(naming.lookalike(name, sketch.directory.sort(sketch.root.ledger, name), sketch.rng))
    return bool(name)


def _bare(sketch: Sketch) -> bool:
    root = sketch.root
    names = [
        name for name, value in root.cells.items() if value is not None and _is_optional(root.ledger, name)
    ]
    sketch.variation.edits |= {(root, name): None for name in names}
    return bool(names)


def _is_optional(ledger: Ledger, name: str) -> bool:
    column = ledger.columns[name]
    if ledger.sheet.must_have(name) or name in (ledger.table.title, ledger.state, ledger.sheet.anchor):
        return False
    if column.generate or column.stamp or column.default is not None or column.type == "boolean":
        return False
    if any(name in group for group in ledger.distinct) or (name in ledger.references and not column.refers):
        return False
    if ledger.shaped or ledger.kinds[name].make in ("time", "money"):
        return ledger.kinds[name].name in _DISPENSABLE
    return True


def _long(sketch: Sketch) -> bool:
    root = sketch.root
    for name in root.ledger.prose[:1]:
        limit = (root.ledger.columns[name].shape or {}).get("maxLength")
        text, filler = "", vocabulary().growth["filler"]
        while len(text.strip()) < LONG:
            text += " ".join(sketch.rng.sample(filler, 4)) + "\n\n"
        sketch.variation.edits[root, name] = text.strip()[: limit if isinstance(limit, int) else None]
    return bool(root.ledger.prose)


def _awkward(how: str) -> Oddity:
    def apply(sketch: Sketch) -> bool:
        root, name, rng = sketch.root, sketch.name, sketch.rng
        if name and not naming.is_slug(name) and root.ledger.name != root.ledger.table.key:
            sketch.rename(naming.awkward(name, sketch.directory.sort(root.ledger, name), how, rng))
            return True
        for column in root.ledger.prose[:1]:
            text = rng.choice(vocabulary().growth["filler"])
            sketch.variation.edits[root, column] = naming.awkward(text, "thing", how, rng)
        return bool(root.ledger.prose)

    return apply


def _scaled(factor: int, bound: str) -> Oddity:
    """Multiplying every sum of money in a story keeps its totals right."""

    def apply(sketch: Sketch) -> bool:
        edits: dict[tuple[Record, str], Any] = {}
        for record in sketch.variation.story:
            for name, value in record.cells.items():
                limit = (record.ledger.columns[name].shape or {}).get(bound)
                if not isinstance(value, int | float) or not record.ledger.is_free(name):
                    continue
                if limit is not None and not record.ledger.shaped and [name] not in record.ledger.distinct:
                    edits[record, name] = limit
                elif value and record.ledger.is_money(name):
                    edits[record, name] = round(value * factor, 2)
        sketch.variation.edits |= edits
        return bool(edits)

    return apply


def _month_end(sketch: Sketch) -> bool:
    root = sketch.root
    times = list(dates.times(root.ledger, root.cells))
    time = sketch.rng.choice(times) if times else None
    for days in range(min(0, sketch.leeway.stop - 1), max(-32, sketch.leeway.start - 1), -1):
        if time is not None and dates.is_month_end(time + days * DAY):
            sketch.variation.days = days
            return True
    return False


EDGE_CASES: tuple[Oddity, ...] = (
    _bare,
    _long,
    _awkward("unicode"),
    _awkward("quotes"),
    _scaled(0, "minimum"),
    _scaled(_LARGE, "maximum"),
    _month_end,
)
